"""The main loop, and what the screens share."""

from __future__ import annotations

import gc
import sys

from dicebox.layout import Layout
from dicebox.parts.console import answer_console
from dicebox.parts.lights import FRAME_MS
from dicebox.screens.flow import next_screen
from dicebox.view import BANK, CHOICE, MENU, ROLL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicebox.match import Match
    from dicebox.parts.box import Box
    from dicebox.screens.screen import Screen
    from dicebox.setup import Setup

_LOADING = [(1, CHOICE)] * 6
_LONGEST_REST_MS = 500


class App:
    def __init__(self, box: Box, setup: Setup) -> None:
        self.box = box
        self.setup = setup
        self.match: Match | None = None
        self.now = box.clock.now()
        self._layout = Layout(box.display.canvas, dice_in_grid=bool(box.build.lit_keys))
        self._ignored_until = [0] * (MENU + 1)
        self._next_frame = 0
        self._made_garbage = False
        box.lights.brightness = setup.brightness
        # Any two keys, so that one dead or stuck key neither hides the self-test nor forces it.
        self._screen = self.self_test() if box.keys.forget_presses() >= 2 else self.carry_on()

    def carry_on(self) -> Screen:
        """The screen for wherever the game now stands."""
        return next_screen(self)

    def self_test(self) -> Screen:
        self.before_loading("self_test")
        from dicebox.screens.self_test import SelfTest

        return SelfTest(self)

    def ignore(self, ms: int, keys: range | tuple[int, ...] = (ROLL, BANK)) -> None:
        """Drop presses of these keys made in the next `ms`, however late they are noticed."""
        for key in keys:
            self._ignored_until[key] = max(self._ignored_until[key], self.now + ms)

    def before_loading(self, screen_module: str) -> None:
        """An import cannot be sliced, so if one is about to happen the lights answer first."""
        if "dicebox.screens." + screen_module not in sys.modules:
            self.box.lights.show(_LOADING, self.now)

    def step(self) -> None:
        """One pass: take events, let the screen decide, and send what changed to the parts."""
        self._take_events()
        screen = self._screen
        if screen.is_stale:
            screen.is_stale = False
            dice = screen.dice()
            self.box.lights.show(dice, self.now)
            self._next_frame = self.now + FRAME_MS
            if self._layout.draw(screen.current_view(), dice):
                self.box.display.present()
                self._made_garbage = True
        elif self.box.display.is_sending:
            self.box.display.send_band()
        elif self.box.lights.is_moving and self.now >= self._next_frame:
            self.box.lights.animate(self.now)
            self._next_frame = self.now + FRAME_MS
        else:
            self._rest()

    def _take_events(self) -> None:
        keys = self.box.keys
        while True:
            self.now = self.box.clock.now()
            screen = self._screen
            if screen.wake_at is not None and self.now >= screen.wake_at:
                screen.wake_at = None
                self._go(screen.wake())
            key = keys.next_press()
            if key is None:
                break
            if keys.pressed_at >= self._ignored_until[key]:
                self._screen.notice = ""
                self._go(self._screen.press(key))
        key = keys.next_repeat(self.now)
        if key is not None:
            self._go(self._screen.long_press(key))

    def _go(self, successor: Screen | None) -> None:
        self._screen = successor or self._screen
        self._screen.is_stale = True

    def _rest(self) -> None:
        until = self._next_frame if self.box.lights.is_moving else self.now + _LONGEST_REST_MS
        if self._screen.wake_at is not None:
            until = min(until, self._screen.wake_at)
        if self.box.speaker:
            until = min(until, self.box.speaker.tick(self.now) or until)
        if self._made_garbage and until - self.now > 30:
            # Now, while nobody is waiting, rather than in the middle of the next press.
            self._made_garbage = False
            gc.collect()
        else:
            answer_console()
            self.box.keys.wait(until - self.now)
