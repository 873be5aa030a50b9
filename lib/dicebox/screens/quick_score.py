"""Quick real dice: the box only keeps score, and the HOLD keys add up a turn's total."""

from __future__ import annotations

from dicebox.screens.glance import goal
from dicebox.screens.screen import Screen, after_bank
from dicebox.view import BANK, MENU, ROLL, key_label, numbered_dice, page, points
from farkle.turn import total_barred_by

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicebox.app import App
    from dicebox.match import Match
    from dicebox.view import Die, View

_AMOUNTS = (50, 100, 200, 500, 1000)
_CLEAR = 5
_MOST = 999_950


class QuickScore(Screen):
    def __init__(self, app: App, match: Match) -> None:
        super().__init__(app)
        self._match = match
        self._total = 0
        app.ignore(400, (ROLL,))

    def press(self, key: int) -> Screen | None:
        if key == MENU:
            return self.open_menu()
        if key < ROLL:
            self._total = 0 if key == _CLEAR else min(_MOST, self._total + _AMOUNTS[key])
            self.app.sound = "click"
            return None
        reason = self._why_not_bank() if key == BANK else "Clear it first" if self._total else ""
        if reason:
            self.refuse(reason)
            return None
        self._match.enter(self._total)
        if self._total:
            return after_bank(self.app, self._match)
        self.app.sound = "farkle"
        return self.app.carry_on()

    def dice(self) -> list[Die]:
        return numbered_dice(range(6))

    def view(self) -> View:
        match = self._match
        keys = [key_label(key, f"+{amount}") for key, amount in enumerate(_AMOUNTS)]
        keys.append(key_label(_CLEAR, "clear"))
        footer = key_label(BANK, "this") if self._total else key_label(ROLL, "farkle")
        top = (match.name, goal(match, brief=True) or points(match.game.standing.score))
        return page(top, points(self._total), ["  ".join(keys[:3]), "  ".join(keys[3:]), footer])

    def _why_not_bank(self) -> str:
        rules, standing = self._match.game.rules, self._match.game.standing
        if not self._total:
            return "Add the points"
        setting = total_barred_by(rules, standing.score, standing.on_board, self._total)
        if setting == "target":
            return f"Too many: need {points(rules.target - standing.score)}"
        if setting:
            aim = "open" if setting == "opening" else "bank"
            return f"Need {points(getattr(rules, setting))} to {aim}"
        return ""
