import chip
from busdisplay import BusDisplay

board_id = chip.board_id
DISPLAY = BusDisplay()


def __getattr__(pin_name):
    return pin_name
