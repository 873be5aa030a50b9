"""A whole simulated box, seen from outside: a switch, keys, lights and a screen."""

from collections.abc import Sequence
from types import TracebackType
from typing import Self

from dicebox_sim.builds import BUILDS, Key, Wiring
from dicebox_sim.clock import PowerCut
from dicebox_sim.drive import SETTINGS_FILE, firmware_files
from dicebox_sim.hardware import Colour, Hardware
from dicebox_sim.interpreter import Interpreter
from dicebox_sim.oled import Oled
from dicebox_sim.standins import built_in_modules


class FirmwareStopped(Exception):
    """code.py ended, which on a real box would leave it dead."""


class SimulatedBox:
    """It starts switched off. Nothing happens, and no time passes, except during `wait`.

    `settings` is the text of dicebox.txt; without it the drive has the file as shipped.
    """

    def __init__(
        self,
        settings: str | bytes | None = None,
        *,
        build: str | Wiring = "box",
        seed: int | None = None,
        drive: dict[str, bytes] | None = None,
    ) -> None:
        self.wiring = BUILDS[build] if isinstance(build, str) else build
        self.hardware = Hardware(self.wiring, seed)
        self.drive = firmware_files() if drive is None else drive
        self.console: list[str] = []
        self.is_on = False
        self._failure: BaseException | None = None
        if settings is not None:
            self.write_settings(settings)

    def __enter__(self) -> Self:
        self.switch_on()
        return self

    def __exit__(self, *_: type[BaseException] | BaseException | TracebackType | None) -> None:
        self.switch_off()

    def write_settings(self, settings: str | bytes) -> None:
        self.drive[SETTINGS_FILE] = settings.encode() if isinstance(settings, str) else settings

    def switch_on(self) -> None:
        if not self.is_on:
            self.is_on = True
            self.hardware.clock.start(self._run_chip)

    def switch_off(self) -> None:
        self.is_on = False
        self.hardware.power_off()

    def key_down(self, key: Key) -> None:
        self.hardware.pins[self.wiring.key_gpios[key]].ground(True)

    def key_up(self, key: Key) -> None:
        self.hardware.pins[self.wiring.key_gpios[key]].ground(False)

    def script_dice(self, faces: Sequence[int]) -> None:
        """These faces come next, in place of any scripted before."""
        self.hardware.entropy.script_dice(faces)

    def wait(self, ms: float) -> None:
        self.hardware.clock.run_for(round(ms * 1000))
        if self._failure:
            failure, self._failure = self._failure, None
            raise FirmwareStopped(repr(failure)) from failure

    @property
    def now_ms(self) -> float:
        return self.hardware.clock.now_us / 1000

    @property
    def pixels(self) -> list[Colour]:
        return self.hardware.pixels

    @property
    def oled(self) -> Oled:
        return self.hardware.oled

    def _run_chip(self) -> None:
        try:
            self.hardware.reset_chip()
            for path in ("boot.py", "code.py"):
                self.hardware.in_boot_py = path == "boot.py"
                modules = built_in_modules(self.hardware, self.console.append)
                Interpreter(self.drive, modules, self.console.append).run(path)
            raise RuntimeError("code.py returned")
        except PowerCut:
            raise
        except BaseException as failure:
            self._failure = failure
