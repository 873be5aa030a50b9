"""All the parts that this build has."""

from __future__ import annotations

from dicebox.parts.chip import Chip
from dicebox.parts.clock import Clock
from dicebox.parts.display import Display, NoScreen
from dicebox.parts.keys import Keys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicebox.builds import Build
    from dicebox.parts.battery import Battery
    from dicebox.parts.beeper import Beeper
    from dicebox.parts.lights import Lights
    from dicebox.parts.motion import Motion
    from dicebox.parts.speaker import Speaker


class Box:
    """An optional part is None where the build lacks it, and its driver is then never loaded."""

    def __init__(self, build: Build, lights: Lights) -> None:
        self.build = build
        self.lights = lights
        self.chip = Chip()
        self.clock = Clock()
        self.keys = Keys(build, self.clock)
        try:
            self.display = Display(build)
        except NoScreen as error:
            from dicebox.parts.distress import wait_for_screen

            self.display = wait_for_screen(build, lights, error)
        self.speaker = _speaker(build)
        self.battery = _battery(build)

    def set_power(self, is_on: bool) -> None:
        """Of the lights, the amplifier and the screen."""
        if self.speaker:
            self.speaker.stop()
        self.lights.set_power(is_on)
        self.display.set_power(is_on)

    def find_motion(self) -> Motion | None:
        if not self.build.has_accelerometer or not self.display.i2c:
            return None
        from dicebox.parts.motion import Motion

        try:
            return Motion(self.display.i2c)
        except (OSError, RuntimeError, ValueError):
            return None


def _speaker(build: Build) -> Speaker | Beeper | None:
    if len(build.speaker) == 2:
        from dicebox.parts.beeper import Beeper

        return Beeper(build)
    if build.speaker:
        from dicebox.parts.speaker import Speaker

        return Speaker(build)
    return None


def _battery(build: Build) -> Battery | None:
    if not build.battery:
        return None
    from dicebox.parts.battery import Battery

    return Battery(build)
