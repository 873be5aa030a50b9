"""Virtual time, and the hand-over between the firmware and whoever drives it.

Only one of the two ever runs. Time passes only when the firmware sleeps or waits for a part, so
a run is repeatable, and a driver can press a key in the middle of a screen refresh.
"""

import contextlib
import heapq
import itertools
from collections.abc import Callable

from greenlet import getcurrent, greenlet


class PowerCut(BaseException):
    """Unwinds the firmware when the chip stops."""


class Clock:
    def __init__(self) -> None:
        self.now_us = 0
        self._deadline_us = 0
        self._quiet_until_us = 0
        self._alarms: list[tuple[int, int, Callable[[], None]]] = []
        self._order = itertools.count()
        self._firmware: greenlet | None = None
        self._driver = getcurrent()
        self._stopping = False

    def call_at(self, when_us: int, action: Callable[[], None]) -> None:
        heapq.heappush(self._alarms, (when_us, next(self._order), action))
        self._quiet_until_us = min(self._quiet_until_us, when_us)

    def spend(self, duration_us: int) -> None:
        """Firmware side: let time pass. Raises PowerCut if the chip stops meanwhile."""
        end_us = self.now_us + duration_us
        while end_us >= self._quiet_until_us:
            if self._stopping:
                raise PowerCut
            if self._alarms and self._alarms[0][0] <= min(end_us, self._deadline_us):
                when_us, _, action = heapq.heappop(self._alarms)
                self.now_us = max(self.now_us, when_us)
                action()
            elif end_us >= self._deadline_us:
                self.now_us = self._deadline_us
                self._driver.switch()
            elif self._alarms:
                self._quiet_until_us = min(self._deadline_us, self._alarms[0][0])
            else:
                self._quiet_until_us = self._deadline_us
        self.now_us = end_us

    def start(self, program: Callable[[], None]) -> None:
        """Driver side: make `program` the firmware. It first runs in the next `run_for`."""

        def run() -> None:
            with contextlib.suppress(PowerCut):
                self.spend(0)
                program()
            self._firmware = None

        self._stopping = False
        self._firmware = greenlet(run)

    @property
    def is_running(self) -> bool:
        return self._firmware is not None

    def run_for(self, duration_us: int) -> None:
        """Driver side: let the firmware run."""
        self._deadline_us = self.now_us + duration_us
        self._quiet_until_us = 0
        if self._firmware is not None:
            self._driver = self._firmware.parent = getcurrent()
            self._firmware.switch()
        self.now_us = self._deadline_us

    def stop(self) -> None:
        """Driver side: stop the firmware wherever it is."""
        self._stopping = True
        self.run_for(0)
        self.cancel_alarms()

    def cancel_alarms(self) -> None:
        self._alarms.clear()
