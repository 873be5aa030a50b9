"""Refereed real dice: the HOLD keys enter the faces that were thrown."""

from __future__ import annotations

from dicebox.screens.screen import Screen
from dicebox.view import BANK, MENU, ROLL, dice_count, key_label, numbered_dice, page, points

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicebox.app import App
    from dicebox.match import Match
    from dicebox.view import Die, View


class EnterFaces(Screen):
    def __init__(self, app: App, match: Match) -> None:
        super().__init__(app)
        self._match = match
        self._faces = match.entry
        app.ignore(350)

    def press(self, key: int) -> Screen | None:
        missing = self._match.dice_to_throw - len(self._faces)
        if key == MENU:
            return self.open_menu()
        if key == BANK:
            if not self._faces:
                self.app.ignore(700)  # one BANK too many must not bank
                return self.app.carry_on()
            self._faces.pop()
        elif key == ROLL and not missing:
            self._match.roll(self._faces)
            self.app.ignore(500)
            return self.app.carry_on()
        elif key == ROLL:
            self.refuse(f"Enter {missing} more" if self._faces else f"Enter {dice_count(missing)}")
        elif missing:
            self._faces.append(key + 1)
            self.app.sound = "click"
        else:
            self.refuse("That's all: press ROLL")
        return None

    def dice(self) -> list[Die]:
        return numbered_dice(range(6))

    def view(self) -> View:
        match = self._match
        count = match.dice_to_throw
        missing = count - len(self._faces)
        entered = " ".join([str(face) for face in self._faces] + ["?"] * missing)
        top = (match.name, "on " + points(match.turn_points) if match.turn_points else "")
        ask = f"Throw {count}, press each face" if missing else "Is that right?"
        erase = key_label(BANK, "erase" if self._faces else "back")
        return page(top, entered, [ask, (erase, "" if missing else key_label(ROLL, "yes"))])
