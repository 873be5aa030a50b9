import chip

DigitalInOut = chip.Inert


class Direction:
    INPUT, OUTPUT = range(2)
