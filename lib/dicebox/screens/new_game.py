"""Beginning a game, which is the one time that the flash is erased as a matter of course."""

from __future__ import annotations

from dicebox.memory import unload
from dicebox.parts.dice import throw
from dicebox.screens.tumble import Tumble
from dicebox.view import PLAYER, page
from farkle.rolloff import RollOff

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from dicebox.app import App
    from dicebox.screens.screen import Screen
    from farkle import Rules


def start_at_once(
    app: App, rules: Rules, names: Sequence[str], scores: Sequence[int] | None = None
) -> Screen:
    """The box rolls off for everyone."""

    def begin() -> Screen:
        roll_off = RollOff(len(names))
        while roll_off.winner is None:
            roll_off.roll(throw(1)[0])
        begin_game(app, rules, names, roll_off.winner, scores)
        return app.carry_on()

    dice = [(1, PLAYER + die % len(names)) for die in range(6)]
    return Tumble(app, dice, page("", "New game", ["Rolling"]), begin)


def begin_game(
    app: App, rules: Rules, names: Sequence[str], starter: int, scores: Sequence[int] | None
) -> None:
    from dicebox.match import Match

    unload("dicebox.screens", "problems ready setup_menu roll_off waking")
    app.saves.start(Match(rules, names, starter, scores))
