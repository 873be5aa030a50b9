import chip


class AnalogIn(chip.Inert):
    value = 39_000  # a healthy cell
