"""Starting up. The lights come first, because the imports that follow take a second."""

from __future__ import annotations

import board
import supervisor

from dicebox.builds import BUILDS
from dicebox.parts.lights import Lights
from dicebox.view import PLAYER


def run() -> None:
    # A computer that touches the drive must not restart a game.
    supervisor.runtime.autoreload = False
    build = BUILDS[board.board_id]
    lights = Lights(build)
    lights.show([(die + 1, PLAYER + die) for die in range(6)], 0)

    from dicebox.app import App
    from dicebox.parts.clock import Clock
    from dicebox.parts.display import Display
    from dicebox.parts.keys import Keys
    from dicebox.setup import Setup

    display = Display(build)
    setup = Setup(_read_settings_file())
    clock = Clock()
    app = App(build, clock, lights, display, Keys(build, clock), setup)
    while True:
        app.step()


def _read_settings_file() -> bytes:
    try:
        with open("/dicebox.txt", "rb") as file:
            return file.read()
    except OSError:
        return b""
