"""What stays in the heap. It is too small for all the firmware, so where a file lies decides.

A module is loaded when it is first needed. It then stays while its folder is in the phase's row
below, and otherwise only while it is in use. So that it can really go, a module must not import
at its top from a folder that leaves sooner than its own.
"""

from __future__ import annotations

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    Phase = tuple[str, ...]

ALWAYS = ("dicebox", "dicebox.parts", "dicebox.save", "dicebox.screens", "farkle")
# fmt: off
SET_UP =         ("dicebox.screens.start", "farkle.seats")
PERSONS_TURN =   ("dicebox.screens.play",)
COMPUTERS_TURN = ("dicebox.screens.computer", "farkle.computer")
COACHED_TURN =   ("dicebox.screens.coach", "dicebox.screens.play", "farkle.computer",
                  "farkle.computer.figures")
IN_A_MENU =      ("dicebox.screens.menu", "dicebox.screens.dialogs") + SET_UP
ON_A_VISIT =     ("dicebox.screens.dialogs",) + SET_UP  # from the menu of a game
GAME_OVER =      ("dicebox.screens.over",)
# fmt: on


class Memory:
    """`show_loading` is called before each load, as an import cannot be cut into slices."""

    def __init__(self, show_loading: Callable[[], None]) -> None:
        self.phase: Phase = ()
        self.show_loading = show_loading
        self._swept_at = 0  # how many modules were left

    def enter(self, phase: Phase) -> None:
        self.phase, self._swept_at = phase, 0

    def sweep(self) -> None:
        """Drop whatever has no place in this phase. It costs nothing if nothing has changed."""
        if len(sys.modules) != self._swept_at:
            keep_only(self.phase)
            self._swept_at = len(sys.modules)

    def load(self, path: str, sweeps: bool = False) -> Any:
        """Such as `dicebox.restore.loading.load`: a module, and then a name in it."""
        module, name = path.rsplit(".", 1)
        if module not in sys.modules:
            self.show_loading()  # at once, as a sweep takes time too
        if sweeps:
            self.sweep()
        if module not in sys.modules:  # even if it was there before the sweep
            self.show_loading()
            try:
                __import__(module)
            except MemoryError:  # compiling source needs a wide gap, so clear all that can go
                keep_only(())
                __import__(module)
        return getattr(sys.modules[module], name)


def keep_only(phase: Phase) -> None:
    staying = ALWAYS + phase
    for name in list(sys.modules):
        dot = name.rfind(".")
        if dot < 0 or name in staying:
            continue
        folder = name[:dot]
        # A folder of screens is all but empty itself, and keeping it saves an import.
        if folder in staying and (folder == "dicebox.screens" or not _is_package(name)):
            continue
        if name[: name.find(".")] in ALWAYS:  # and so is not a library's
            del sys.modules[name]
            if folder in sys.modules:
                delattr(sys.modules[folder], name[dot + 1 :])


def _is_package(name: str) -> bool:
    return "__path__" in sys.modules[name].__dict__
