"""The computer player. It sees only what people at the table see."""

from __future__ import annotations

import sys
from collections import namedtuple

from farkle.computer.plan import NEVER, Plan
from farkle.rules import STEP
from farkle.scoring import DICE
from farkle.turn import after_hold

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import NamedTuple

    from farkle.game import Game
    from farkle.rules import Rules
    from farkle.scoring import Hold
    from farkle.table import Table

    class Advice(NamedTuple):
        keep: Hold
        bank: bool
        farkle_percent: int  # or of a bust, if the dice left after this hold were rolled

else:
    Advice = namedtuple("Advice", "keep bank farkle_percent")

LEVELS = ("easy", "steady", "expert")


class Computer:
    """Plays any seat at any level. Keep one for a game: it lists the rule set's moves once."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.plan = Plan()
        self._task: tuple[Table, str] | None = None
        self._work: Iterator[None] = iter(())

    def learn_rules(self) -> Iterator[None]:
        """The work that is needed once a game, in short slices. `think` does it if it is left."""
        if not self.plan.pace:
            yield from _load("options", "moves", "outfit")
            from farkle.computer.outfit import outfit

            yield from outfit(self.plan, self.rules)
            _unload("options", "moves", "outfit")
        yield from _load("choice")

    def think(self, game: Game, level: str) -> Iterator[None]:
        """Do the work that this turn still needs, in short slices. It may be left at any yield."""
        while True:
            task, self._task = self._task, None  # so that work which raises is begun again
            if not task or task[0] is not game.table or task[1] != level:
                task, self._work = (game.table, level), self._prepare(game.table, level)
            for _ in self._work:
                break
            else:
                self._task, self._work = task, iter(())  # a spent generator would pin its code
                return
            self._task = task
            yield

    def decide(self, game: Game, level: str) -> Advice:
        """What to do with the waiting roll."""
        for _ in self.think(game, level):
            pass
        from farkle.computer.choice import farkle_percent, merit

        plan, most, keep, kept = self.plan, -NEVER, game.holds[0], game.turn
        for hold in game.holds:
            turn = after_hold(self.rules, game.turn, hold)
            may_bank = hold.complete and not game.bank_barred_by(hold)
            total, dice, face, set_points = turn
            found = merit(plan, total // STEP, dice, face, set_points // STEP, may_bank)
            if found > most or (found == most and hold.points > keep.points):
                most, keep, kept = found, hold, turn
        total, dice, face, set_points = kept
        risk = farkle_percent(plan, total // STEP, dice, face, set_points // STEP)
        return Advice(keep, bool(most & 1), risk)

    def takes_offer(self, game: Game, level: str) -> bool:
        """Whether to carry on the turn that is on offer."""
        for _ in self.think(game, level):
            pass
        from farkle.computer.choice import going_on

        if not game.offer or level == "easy":
            return False
        total, dice, face, set_points = game.offer
        if level == "steady":
            return dice > 2
        taken = going_on(self.plan, total // STEP, dice, face, set_points // STEP)
        return taken > self.plan.values[DICE]

    def _prepare(self, table: Table, level: str) -> Iterator[None]:
        yield from self.learn_rules()
        yield from _load("chances", "stakes")
        from farkle.computer.stakes import appraise

        yield from appraise(self.plan, self.rules, table, level)
        _unload("chances", "stakes")


def _load(*names: str) -> Iterator[None]:
    """One module a slice, as an import blocks the board."""
    for name in names:
        yield
        __import__(__name__ + "." + name)
    yield


def _unload(*names: str) -> None:
    """The board's heap is too small for code that runs only once a turn."""
    for name in names:
        if sys.modules.pop(__name__ + "." + name, None):
            del globals()[name]
