import chip


class Runtime:
    autoreload = True
    usb_connected = False
    serial_bytes_available = 0


runtime = Runtime()


def ticks_ms():
    chip.spend(1)  # so that a loop which never sleeps still lets the player in
    return chip.ticks_ms()
