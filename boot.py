"""Runs once at power-on. The box is not a keyboard or an instrument, so it does not claim to be."""

import usb_hid
import usb_midi

usb_hid.disable()
usb_midi.disable()
