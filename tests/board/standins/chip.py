"""What the stand-ins share: a clock that moves only when asked, the keys, and what was shown.

Every other file here is imported in place of the CircuitPython module of its name. They accept
much and model little: the desktop simulator is the strict one.
"""

board_id = ""
player = None  # a generator that moves keys, and yields the milliseconds until it next acts
now_ms = 0
key_events = []
light_changes = 0
refreshes = 0

_player_acts_at = 0


def spend(ms):
    global now_ms, _player_acts_at
    now_ms += ms
    while now_ms >= _player_acts_at:
        _player_acts_at += next(player)


def ticks_ms():
    return (now_ms - 65_536) % (1 << 29)  # as on the board, the first wrap comes early


def move_key(number, pressed):
    key_events.append((number, pressed, ticks_ms()))


class Inert:
    """A part that only has to exist. Any method may be called, and does nothing."""

    def __init__(self, *args, **options):
        pass

    def __getattr__(self, name):
        return nothing


def nothing(*args, **options):
    pass
