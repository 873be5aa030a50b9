"""What every screen has in common."""

from __future__ import annotations

from dicebox.view import DARK, View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicebox.app import App
    from dicebox.match import Match
    from dicebox.view import Die

_REFUSAL_MS = 2000


class Screen:
    """`press`, `long_press` and `wake` return the screen to go to, or None to stay."""

    def __init__(self, app: App) -> None:
        self.app = app
        app.now = app.box.clock.now()  # loading it may have taken a while
        self.is_stale = True
        self.wake_at: int | None = None
        self.notice = ""

    def press(self, key: int) -> Screen | None:
        return None

    def long_press(self, key: int) -> Screen | None:
        return None

    def wake(self) -> Screen | None:
        """The time asked for with `wake_in` has come."""
        self.notice = ""
        return None

    def dice(self) -> list[Die]:
        return [DARK] * 6

    def view(self) -> View:
        raise NotImplementedError

    def wake_in(self, ms: int) -> None:
        self.wake_at = self.app.now + ms

    def announce(self, notice: str, ms: int) -> None:
        """Show this in the headline's place, for a moment or until the next press."""
        self.notice = notice
        self.wake_in(ms)

    def refuse(self, reason: str) -> None:
        self.announce(reason, _REFUSAL_MS)

    def current_view(self) -> View:
        view = self.view()
        if not self.notice:
            return view
        return View(view.top, self.notice, view.lines, view.with_dice, view.corner)

    def roll(self, match: Match) -> Screen:
        self.app.before_loading("tumble")
        from dicebox.screens.tumble import roll

        return roll(self.app, match)

    def open_menu(self) -> Screen:
        self.app.before_loading("menu")
        from dicebox.screens.menu import main_menu

        return main_menu(self.app)
