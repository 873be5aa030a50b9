"""Milliseconds that only go up, so that nothing else need know that the board's ticks wrap."""

from __future__ import annotations

from adafruit_ticks import ticks_diff
from supervisor import ticks_ms


class Clock:
    def __init__(self) -> None:
        self._ticks = ticks_ms()
        self._now = 0

    def now(self) -> int:
        ticks = ticks_ms()
        self._now, self._ticks = self.time_of(ticks), ticks
        return self._now

    def time_of(self, ticks: int) -> int:
        return self._now + int(ticks_diff(ticks, self._ticks))
