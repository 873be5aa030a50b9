import chip

_shown = []


def neopixel_write(pin, colours):
    if colours != _shown:
        _shown[:] = colours
        chip.light_changes += 1
