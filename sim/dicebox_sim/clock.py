"""Virtual time, and the hand-over between the firmware's thread and whoever drives it.

Only one of the two ever runs. Time passes only when the firmware sleeps or waits for a part, so
a run is repeatable, and a driver can press a key in the middle of a screen refresh.
"""

import heapq
import itertools
import threading
from collections.abc import Callable


class PowerCut(BaseException):
    """Unwinds the firmware's thread when the chip stops."""


def _taken_lock() -> threading.Lock:
    lock = threading.Lock()
    lock.acquire()
    return lock


class Clock:
    def __init__(self) -> None:
        self.now_us = 0
        self._deadline_us = 0
        self._quiet_until_us = 0
        self._alarms: list[tuple[int, int, Callable[[], None]]] = []
        self._order = itertools.count()
        self._thread: threading.Thread | None = None
        self._firmware_turn = _taken_lock()
        self._driver_turn = _taken_lock()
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
                self._driver_turn.release()
                self._firmware_turn.acquire()
            elif self._alarms:
                self._quiet_until_us = min(self._deadline_us, self._alarms[0][0])
            else:
                self._quiet_until_us = self._deadline_us
        self.now_us = end_us

    def start(self, program: Callable[[], None]) -> None:
        """Driver side: make `program` the firmware. It first runs in the next `run_for`."""

        def run() -> None:
            self._firmware_turn.acquire()
            try:
                self.spend(0)
                program()
            except PowerCut:
                pass
            finally:
                self._thread = None
                self._driver_turn.release()

        self._stopping = False
        self._thread = threading.Thread(target=run, daemon=True)
        self._thread.start()

    @property
    def is_running(self) -> bool:
        return self._thread is not None

    def run_for(self, duration_us: int) -> None:
        """Driver side: let the firmware run."""
        self._deadline_us = self.now_us + duration_us
        self._quiet_until_us = 0
        if self._thread:
            self._firmware_turn.release()
            self._driver_turn.acquire()
        self.now_us = self._deadline_us

    def stop(self) -> None:
        """Driver side: stop the firmware wherever it is."""
        self._stopping = True
        self.run_for(0)
        self.cancel_alarms()

    def cancel_alarms(self) -> None:
        self._alarms.clear()
