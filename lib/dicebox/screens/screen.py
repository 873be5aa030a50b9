"""What every screen has in common."""

from __future__ import annotations

from dicebox.setup import BOX_DICE, REFEREED
from dicebox.view import DARK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicebox.app import App
    from dicebox.match import Match
    from dicebox.view import Die, View

DOUBLE_TAP_MS = 350
_REFUSAL_MS = 2000
_POLL_MS = 100


class Screen:
    """`press`, `long_press` and `wake` return the screen to go to, or None to stay."""

    can_be_hurried = False  # true where no press can make a move
    pauses_thinking = False  # true where presses come quickly, as a slice can hold one up
    shows_warnings = False  # true where one in the headline's place cannot be misread

    def __init__(self, app: App) -> None:
        self.app = app
        app.now = app.box.clock.now()  # loading it may have taken a while
        self.wake_at: int | None = None

    def press(self, key: int) -> Screen | None:
        return None

    def long_press(self, key: int) -> Screen | None:
        return None

    def wake(self) -> Screen | None:
        """The time asked for with `wake_in` has come."""
        return None

    def rolls_on_shake(self) -> bool:
        return False

    def takes_entry(self) -> bool:
        """Whether a HOLD key starts keying in real dice."""
        return False

    def dice(self) -> list[Die]:
        return [DARK] * 6

    def view(self) -> View:
        raise NotImplementedError

    def wake_in(self, ms: int) -> None:
        self.wake_at = self.app.now + ms

    def waits_for_thinking(self) -> bool:
        """Whether the app still has work in hand. If so, this screen is woken again soon."""
        if self.app.thinking:
            self.wake_in(_POLL_MS)
        return bool(self.app.thinking)

    def refuse(self, reason: str) -> None:
        self.app.announce(reason, _REFUSAL_MS)

    def roll(self, match: Match) -> Screen:
        """Ask what was thrown. The computer always throws the box's dice."""
        if match.dice == BOX_DICE or match.level:
            self.app.before_loading("tumble")
            from dicebox.screens.tumble import roll

            return roll(self.app, match)
        return entry_screen(self.app, match)

    def open_menu(self) -> Screen:
        app, match = self.app, self.app.saves.match
        app.before_loading("menu" if match else "setup_menu")
        if match:
            from dicebox.screens.menu import game_menu

            return game_menu(app, match)
        from dicebox.screens.setup_menu import setup_menu

        return setup_menu(app)


def entry_screen(app: App, match: Match) -> Screen:
    """Where real dice are keyed in."""
    if match.dice == REFEREED:
        app.before_loading("real_dice")
        from dicebox.screens.real_dice import EnterFaces

        return EnterFaces(app, match)
    app.before_loading("quick_score")
    from dicebox.screens.quick_score import QuickScore

    return QuickScore(app, match)


def after_bank(app: App, match: Match) -> Screen:
    app.sound = "gobble" if match.game.rules.preset == "turkey" else "cluck"
    return app.carry_on()
