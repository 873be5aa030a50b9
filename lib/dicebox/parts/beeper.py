"""The MacroPad's speaker, which is good only for beeps."""

from __future__ import annotations

import board
import digitalio
import pwmio

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicebox.builds import Build

# Pitch in Hz and length in ms, by turns. A pitch of 0 is a rest.
TUNES = {
    "chime": (1047, 150, 1319, 150, 1568, 300),
}


class Beeper:
    def __init__(self, build: Build) -> None:
        signal, enable = [getattr(board, name) for name in build.speaker]
        self._amplifier = digitalio.DigitalInOut(enable)
        self._amplifier.switch_to_output(False)
        self._output = pwmio.PWMOut(signal, variable_frequency=True)
        self._tune: tuple[int, ...] = ()
        self._duty = 0
        self._next_note: int | None = None

    def play(self, name: str, percent: int, now: int) -> None:
        self._tune, self._next_note = TUNES[name], now
        self._duty = 3 * percent * percent
        self._amplifier.value = True
        self.tick(now)

    def tick(self, now: int) -> int | None:
        """Go on to the next note if it is due, and return when to call again."""
        if self._next_note is not None and now >= self._next_note:
            if not self._tune:
                self.stop()
                return None
            pitch, ms, self._tune = self._tune[0], self._tune[1], self._tune[2:]
            if pitch:
                self._output.frequency = pitch
            self._output.duty_cycle = self._duty if pitch else 0
            self._next_note = now + ms
        return self._next_note

    def stop(self) -> None:
        self._next_note = None
        self._output.duty_cycle = 0
        self._amplifier.value = False
