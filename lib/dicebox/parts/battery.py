"""The cell's voltage, through a divider that halves it."""

from __future__ import annotations

import analogio

import board

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicebox.builds import Build

_SAMPLES = 8


class Battery:
    def __init__(self, build: Build) -> None:
        self._pin = analogio.AnalogIn(getattr(board, build.battery))

    def millivolts(self) -> int:
        total = 0
        for _ in range(_SAMPLES):
            total += self._pin.value
        return total // _SAMPLES * 6600 // 65535
