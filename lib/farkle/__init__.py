"""Farkle and its family, with no hardware, clock or randomness: dice arrive as arguments.

>>> game = Game(Rules("chicken"), ["Ann", "Bob"])
>>> game.roll([6, 6, 6, 2, 3, 4]).kind
'roll'
>>> game.bank().points
600
>>> game.scores, game.player
([600, 0], 1)

The names in `__all__` are the public surface. The modules behind them may change.
"""

from farkle.game import Event, Game, IllegalMove
from farkle.rolloff import RollOff
from farkle.rules import PRESETS, BadSetting, Rules
from farkle.scoring import Hold, holds

__all__ = [
    "PRESETS",
    "BadSetting",
    "Event",
    "Game",
    "Hold",
    "IllegalMove",
    "RollOff",
    "Rules",
    "holds",
]
