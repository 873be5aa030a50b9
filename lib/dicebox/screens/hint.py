"""What the expert would do. It holds the dice, and leaves ROLL or BANK to the player."""

from __future__ import annotations

from dicebox.screens.glance import tray_dice
from dicebox.screens.screen import Screen
from dicebox.view import MENU, page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicebox.app import App
    from dicebox.match import Match
    from dicebox.view import Die, View

_READ_MS = 6000


class Hint(Screen):
    def __init__(self, app: App, match: Match) -> None:
        super().__init__(app)
        self._match = match
        match.entry = []  # the hold that it was for may change
        app.thinking = match.think("expert")
        self.waits_for_thinking()

    def press(self, key: int) -> Screen | None:
        return self.app.carry_on() if key == MENU else None

    def wake(self) -> Screen | None:
        app, match = self.app, self._match
        if self.waits_for_thinking():
            return None
        if match.game.faces:
            advice = match.computer().decide(match.game, "expert")
            match.tray.take(advice.keep)
            move = "Bank" if advice.bank else "Roll"
            app.announce(f"{move}! Farkle risk {advice.farkle_percent}%", _READ_MS)
        else:
            takes = match.computer().takes_offer(match.game, "expert")
            app.announce("Take it" if takes else "Go fresh", _READ_MS // 2)
        return app.carry_on()

    def dice(self) -> list[Die]:
        return tray_dice(self._match)

    def view(self) -> View:
        return page("Hint", "Thinking", [""])
