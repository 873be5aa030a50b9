"""The nine keys. `keypad` scans them from an interrupt, so a busy screen cannot hide a tap."""

from __future__ import annotations

import time

import keypad
from adafruit_debouncer import Button

import board

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicebox.builds import Build
    from dicebox.parts.clock import Clock

LONG_PRESS_MS = 600
_NAP_MS = 4  # the end of every sleep is a busy wait, so shorter naps would cost battery
_REPEAT_MS = 150
_MOST_REPEATS = 20  # a key that is down for longer is stuck, or sat on


class Keys:
    def __init__(self, build: Build, clock: Clock) -> None:
        self.pressed_at = 0
        self.down = 0  # a bit for each key
        self._clock = clock
        self._keypad = keypad.Keys(
            [getattr(board, name) for name in build.keys],
            value_when_pressed=False,
            interval=0.005,
            debounce_threshold=2,
        )
        self._event = keypad.Event()
        self._latest: int | None = None
        self._long_press = Button(
            lambda: self._latest is not None,
            long_duration_ms=LONG_PRESS_MS,
            value_when_pressed=True,
            interval=0,
        )
        self._repeats_left = 0
        self._repeat_at = 0

    def next_press(self) -> int | None:
        """The oldest press not yet taken, with its time in `pressed_at`."""
        event = self._event
        while self._keypad.events.get_into(event):
            key = event.key_number
            self._follow(None)
            if event.pressed:
                self.down |= 1 << key
                self._follow(key)
                self.pressed_at = self._clock.time_of(event.timestamp)
                return key
            self.down &= ~(1 << key)
        return None

    def forget_presses(self) -> int:
        """Drop the presses made so far, and return how many keys are still down."""
        time.sleep(0.015)  # time for a key that is held from the start to be scanned
        while self.next_press() is not None:
            pass
        self._follow(None)
        return bin(self.down).count("1")

    def next_repeat(self, now: int) -> int | None:
        """The key last pressed, once it has been down for long, and then again at intervals."""
        if self._latest is None:
            return None
        self._long_press.update()
        if self._long_press.long_press:
            self._repeats_left, self._repeat_at = _MOST_REPEATS, now
        if not self._repeats_left or now < self._repeat_at:
            return None
        key = self._latest
        self._repeats_left -= 1
        self._repeat_at = now + _REPEAT_MS
        if not self._repeats_left:
            self._follow(None)
        return key

    def wait(self, ms: int) -> None:
        """Rest until a key moves, or for about this long."""
        events = self._keypad.events
        for _ in range(max(1, (ms if self._latest is None else min(ms, 30)) // _NAP_MS)):
            if events:
                return
            time.sleep(_NAP_MS / 1000)

    def deinit(self) -> None:
        self._keypad.deinit()

    def _follow(self, key: int | None) -> None:
        self._latest = key
        self._repeats_left = 0
        # A debouncer believes a change when it has seen it twice.
        self._long_press.update()
        self._long_press.update()
