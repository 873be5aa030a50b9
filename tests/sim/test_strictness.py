"""The stand-ins refuse what the board refuses."""

import pytest

from dicebox_sim.box import FirmwareStopped, SimulatedBox
from dicebox_sim.drive import firmware_files

PIXELS = "import board, neopixel; p = neopixel.NeoPixel(board.D5, 3, auto_write=False); "
PICTURES = "import displayio, bitmaptools as t; a, b = [displayio.Bitmap(8, 8, 2) for _ in 'ab']; "
BLIT = "t.blit(a, b, {}, 0, x1=0, y1=0, x2=8, y2=8, skip_source_index=0)"


@pytest.mark.parametrize(
    ("program", "complaint"),
    [
        (PIXELS + "import digitalio; digitalio.DigitalInOut(board.D5)", "in use"),
        (PIXELS + "p[0:2] = [1, 2, 3]", "Unmatched number"),
        ("open('/save.txt', 'w')", "Read-only"),
        ("import itertools", "no module named"),
        ("import dicebox_sim", "no module named"),
        ("import board; board.DISPLAY", "DISPLAY"),
        ("format(1)", "not defined"),
        ("import usb_hid; usb_hid.disable()", "Cannot change USB"),
        (PICTURES + BLIT.format(1), "clipped"),
        (PICTURES + "a.fill(1); b.fill(1); " + BLIT.format(0), "drawn over"),
        ("", "code.py returned"),
    ],
)
def test_refused(program, complaint):
    drive = {**firmware_files(), "code.py": program.encode()}
    with SimulatedBox(drive=drive) as box, pytest.raises(FirmwareStopped, match=complaint):
        box.wait(100)


def test_pixels_stay_dark_until_their_rail_is_on():
    program = PIXELS.replace("D5", "EXTERNAL_NEOPIXELS") + "p.fill(255); p.show(); time.sleep(9)"
    drive = {**firmware_files(), "code.py": b"import time; " + program.encode()}
    with SimulatedBox(drive=drive) as box:
        box.wait(100)
        assert box.pixels == [(0, 0, 0)] * 42
