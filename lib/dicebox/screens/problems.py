"""Lines of dicebox.txt that were not understood, one at a time. The box plays without them."""

from __future__ import annotations

from dicebox.screens.screen import Screen
from dicebox.view import ROLL, key_label, page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicebox.view import View


class Problems(Screen):
    def press(self, key: int) -> Screen | None:
        self.app.setup.problems.pop(0)
        self.app.ignore(400)
        return self.app.carry_on()

    def view(self) -> View:
        problems = self.app.setup.problems
        line, reason = problems[0]
        if line < 0:
            return page("The saved game", "", [reason, key_label(ROLL, "OK")])
        footer = key_label(ROLL, "next problem" if len(problems) > 1 else "play anyway")
        return page(("dicebox.txt", f"line {line}" if line else ""), "", [reason, footer])
