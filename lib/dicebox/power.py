"""Looks after the cell: dims an idle box, watches the voltage, and decides when to sleep."""

from __future__ import annotations

from adafruit_debouncer import Debouncer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicebox.app import App

LOW_MV = 3600
EMPTY_MV = 3450  # below this the flash may be undervolted, and the chip would not notice
_NO_CELL_MV = 2500  # the chip could not run on this, so the gauge is not wired
_FLUTTER_MV = 40  # a smaller change does not move the level on the screen
_CHECK_MS = 1000
_WARN_EVERY_MS = 120_000
# A lithium cell at rest, at 0%, 10% and so on.
_LEVELS_MV = (3450, 3620, 3700, 3750, 3790, 3830, 3870, 3930, 4000, 4070, 4150)


class Power:
    def __init__(self, app: App) -> None:
        self._last_use = app.now
        self._app = app
        self._battery = app.box.battery if app.setup.file["battery_gauge"] else None
        self._is_dim = False
        self._check_at = self._warn_at = 0
        self._millivolts = self._shown_mv = self._measure()
        # A bright frame or a loud sound makes the cell sag for a moment.
        self._is_low = Debouncer(lambda: 0 < self._millivolts < LOW_MV, interval=5)
        self._is_empty = Debouncer(lambda: 0 < self._millivolts < EMPTY_MV, interval=3)

    @property
    def percent(self) -> int | None:
        if abs(self._millivolts - self._shown_mv) > _FLUTTER_MV:
            self._shown_mv = self._millivolts
        if not self._shown_mv:
            return None
        return 10 * len([level for level in _LEVELS_MV[1:] if self._shown_mv >= level])

    @property
    def is_empty(self) -> bool:
        return bool(self._is_empty.value)

    def can_erase(self) -> bool:
        return not 0 < self._measure() < LOW_MV

    def note_use(self) -> None:
        self._last_use = self._app.now
        if self._is_dim:
            self._set_dim(False)

    def is_idle_for(self, setting: str) -> bool:
        seconds: int = self._app.setup.file[setting]
        return 0 < 1000 * seconds <= self._app.now - self._last_use

    def check_cell(self) -> None:
        self._millivolts = self._measure()
        self._is_low.update()
        self._is_empty.update()

    def tick(self, can_warn: bool) -> None:
        app = self._app
        if app.now < self._check_at:
            return
        self._check_at = app.now + _CHECK_MS
        self.check_cell()
        if self.is_empty or self.is_idle_for("screen_off_after") or self.is_idle_for("sleep_after"):
            from dicebox.sleep import doze

            doze(app)
        elif self.is_idle_for("dim_after") != self._is_dim:
            self._set_dim(not self._is_dim)
        if can_warn and self._is_low.value and app.now >= self._warn_at:
            self._warn_at = app.now + _WARN_EVERY_MS
            app.announce("Battery low: charge soon", 3000)

    def _measure(self) -> int:
        """0 if there is nothing to go by."""
        millivolts = self._battery.millivolts() if self._battery else 0
        on_usb = self._app.box.chip.has_computer
        return 0 if millivolts < _NO_CELL_MV or (on_usb and millivolts < LOW_MV) else millivolts

    def _set_dim(self, is_dim: bool) -> None:
        box, brightness = self._app.box, self._app.setup.brightness
        self._is_dim = is_dim
        box.lights.brightness = max(2, brightness // 3) if is_dim else brightness
        box.lights.animate(self._app.now)
        box.display.dim(is_dim)
