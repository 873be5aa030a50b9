"""Starting up. The lights come first, because the imports that follow take a second."""

from __future__ import annotations

import board
import supervisor

from dicebox.builds import BUILDS
from dicebox.parts.lights import Lights
from dicebox.view import PLAYER


def run() -> None:
    build = BUILDS.get(board.board_id)
    if not build:
        from dicebox.parts.distress import unknown_board

        unknown_board()
    # A computer that touches the drive must not restart a game.
    supervisor.runtime.autoreload = False
    lights = Lights(build)
    lights.show([(die + 1, PLAYER + die) for die in range(6)], 0)

    from dicebox.app import App
    from dicebox.parts.box import Box
    from dicebox.setup import Setup

    app = App(Box(build, lights), Setup(_read_settings_file()))
    while True:
        app.step()


def _read_settings_file() -> bytes:
    try:
        with open("/dicebox.txt", "rb") as file:
            return file.read()
    except OSError:
        return b""
