"""The computer player. It sees only what people at the table see."""

from __future__ import annotations

from collections import namedtuple

from farkle.turn import after_hold, must_bank, richest

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import NamedTuple

    from farkle.game import Game
    from farkle.rules import Rules
    from farkle.scoring import Hold

    class Advice(NamedTuple):
        keep: Hold
        bank: bool
        farkle_percent: int  # if the dice left after this hold were rolled

else:
    Advice = namedtuple("Advice", "keep bank farkle_percent")

LEVELS = ("easy", "steady", "expert")
_FARKLE_PERCENT = (0, 67, 44, 28, 16, 8, 3)


class Computer:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules

    def think(self, game: Game, level: str) -> Iterator[None]:
        """Do the work that this turn still needs, in short slices."""
        yield

    def decide(self, game: Game, level: str) -> Advice:
        """What to do with the waiting roll."""
        banked = game.best_bank()
        keep = banked or richest(game.holds)
        assert keep is not None
        turn = after_hold(self.rules, game.turn, keep)
        stops = turn.dice_left < 4 or must_bank(self.rules, game.standing.score, turn.total)
        return Advice(keep, stops and banked is not None, _FARKLE_PERCENT[turn.dice_left])

    def takes_offer(self, game: Game, level: str) -> bool:
        return game.offer is not None and game.offer.dice_left > 2
