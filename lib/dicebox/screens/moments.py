"""Moments that the whole table should see: a farkle, and the start of the last round."""

from __future__ import annotations

from dicebox.screens.glance import tray_dice
from dicebox.screens.screen import Screen
from dicebox.setup import BOX_DICE
from dicebox.view import (
    GLOW,
    MENU,
    PARTY,
    ROLL,
    page,
    points,
)
from farkle.scoring import combination
from farkle.table import ranking

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicebox.app import App
    from dicebox.match import Match
    from dicebox.view import Die, View

_MOMENT_MS = 4000


class Moment(Screen):
    """Stays for a few seconds, or until a key is pressed."""

    can_be_hurried = True

    def __init__(self, app: App, match: Match) -> None:
        super().__init__(app)
        self._match = match
        # With no pips on the keys, this is the only look that anyone gets at the dice.
        self.wake_in(2 * _MOMENT_MS if app.box.build.lit_keys else _MOMENT_MS)
        app.ignore(1000, range(0 if match.dice == BOX_DICE else ROLL, MENU))

    def press(self, key: int) -> Screen | None:
        if key == MENU:
            return self.open_menu()
        screen = self.wake()
        if key < ROLL and screen.takes_entry() and not self.app.is_hurrying:
            return screen.press(key)  # the next throw is being keyed in already
        return screen

    def wake(self) -> Screen:
        if self._match.game.winner is not None:
            self.app.sound = "win"
        return self.app.carry_on()


class Farkle(Moment):
    def __init__(self, app: App, match: Match) -> None:
        super().__init__(app, match)
        app.sound = "farkle"

    def dice(self) -> list[Die]:
        return tray_dice(self._match)

    def view(self) -> View:
        match = self._match
        game, ending = match.game, match.ending
        assert ending
        score = game.table.standings[ending.player].score
        top = (
            game.players[ending.player],
            f"lost {points(ending.points)}" if ending.points else "",
        )
        if ending.kind == "bust":
            from dicebox.screens.bust import explain_bust

            return page(top, "Too many", [explain_bust(match, score + match.penalty)], True)
        reason = self._near_miss()
        if match.penalty:
            reason = f"Third in a row: -{points(match.penalty)}"
        return page(top, "FARKLE", [reason], True)

    def _near_miss(self) -> str:
        tray = self._match.tray
        thrown = [tray.faces[die] for die in tray.in_play()]
        if combination(thrown):
            return "Three pairs don't score here"
        if any(tray.faces.count(face) >= 3 for face in thrown):
            return "Sets must come in one roll"
        return "Nothing scores"


class LastRound(Moment):
    def dice(self) -> list[Die]:
        return [(GLOW, PARTY)] * 6

    def view(self) -> View:
        game = self._match.game
        leader = ranking(game.table.standings)[0]
        lead = points(game.scores[leader])
        if game.scores[leader] <= 0:
            return page("Nobody has scored", "Last round", ["Top score wins"])
        return page((game.players[leader], "leads"), "Last round", [f"Score to beat: {lead}"])
