import chip


def sleep(seconds):
    chip.spend(round(seconds * 1000))
