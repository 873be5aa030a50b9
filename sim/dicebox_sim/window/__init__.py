"""The box in a desktop window.

pygame is imported on first use, so asking `has_display` on a server does not load it.
"""

from __future__ import annotations

import os
import sys
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import pygame

    from dicebox_sim.box import SimulatedBox

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

_DISPLAY_VARIABLES = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")
_UNSEEN_DRIVERS = ("dummy", "offscreen", "evdev")


def has_display() -> bool:
    """Whether a window would be seen by anybody."""
    has_own_desktop = sys.platform in ("win32", "darwin")
    if not has_own_desktop and not any(map(os.environ.get, _DISPLAY_VARIABLES)):
        return False  # SDL would take over a Linux console, or complain about Wayland
    import pygame

    try:
        pygame.display.init()
        return pygame.display.get_driver().lower() not in _UNSEEN_DRIVERS
    except pygame.error:
        return False
    finally:
        pygame.display.quit()


def play_in_window(box: SimulatedBox) -> None:
    """Switch the box on and show it until the player quits."""
    from dicebox_sim.window.app import run

    run(box)


def render(box: SimulatedBox, size: tuple[int, int] | None = None) -> pygame.Surface:
    """A picture of the box as it is now. It needs no display."""
    from dicebox_sim.window.scene import picture_of

    return picture_of(box, size)
