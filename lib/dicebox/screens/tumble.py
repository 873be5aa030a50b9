"""The half second in which the box's own dice roll. Their faces are already decided."""

from __future__ import annotations

from dicebox.parts.dice import throw
from dicebox.screens.screen import Screen
from dicebox.view import ASIDE, MENU, PLAYER, page, points

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from dicebox.app import App
    from dicebox.match import Match
    from dicebox.view import Die, View

TUMBLE_MS = 500
SETTLE_MS = 300
_FRAME_MS = 28
# No face follows itself, so every frame visibly moves.
_FACES = (3, 5, 1, 4, 6, 2, 5, 3, 6, 1, 2, 4, 1)


class Tumble(Screen):
    """Spins the dice whose look is a player's colour, and leaves the rest as they are."""

    def __init__(self, app: App, dice: list[Die], view: View, then: Callable[[], Screen]) -> None:
        super().__init__(app)
        app.sound = "rattle"
        self._dice = dice
        self._view = view
        self._then = then
        self._frame = app.now % len(_FACES)
        self._ends_at = app.now + TUMBLE_MS
        self._next_frame = app.now + _FRAME_MS
        self.wake_at = self._next_frame
        app.ignore(TUMBLE_MS, range(MENU + 1))
        app.ignore(TUMBLE_MS + SETTLE_MS)

    def wake(self) -> Screen | None:
        if self.app.now >= self._ends_at:
            return self._then()
        self._frame += 1
        self._next_frame = max(self._next_frame + _FRAME_MS, self.app.now + 1)
        self.wake_at = min(self._next_frame, self._ends_at)
        return None

    def dice(self) -> list[Die]:
        return [
            (_FACES[(self._frame + 4 * index) % len(_FACES)], die[1]) if die[1] >= PLAYER else die
            for index, die in enumerate(self._dice)
        ]

    def view(self) -> View:
        return self._view


def roll(app: App, match: Match) -> Screen:
    """Throw the dice that are not held."""
    game = match.game
    seat = game.player
    top = (match.name, points(game.standing.score))
    view = page(top, points(match.turn_points), ["Rolling"], bool(app.box.build.lit_keys))
    match.roll(throw(match.dice_to_throw))
    if not game.faces:
        app.thinking = None  # the turn that it was about is over
    tray = match.tray
    dice = [
        (face, ASIDE if tray.aside >> die & 1 else PLAYER + seat)
        for die, face in enumerate(tray.faces)
    ]
    return Tumble(app, dice, view, app.carry_on)
