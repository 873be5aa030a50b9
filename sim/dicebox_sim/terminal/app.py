"""The terminal view's loop: typed keys in, changed lines out."""

import contextlib
import re

from dicebox_sim.box import SimulatedBox
from dicebox_sim.live import KEY_FOR_CHARACTER, LiveBox
from dicebox_sim.terminal.ansi import AnsiScreen
from dicebox_sim.terminal.console import Console, has_true_colour
from dicebox_sim.terminal.drawing import draw

# A terminal reports no releases, so a press has one of two lengths.
TAP_MS = 60
LONG_PRESS_MS = 1200

# Escape sequences are taken whole: the down arrow is Esc [ B, and must neither quit nor bank.
_KEYSTROKE = re.compile(r"\x1b\[\[?[0-?]*[ -/]*[@-~]?|\x1bO.|\x1b[^\x1b]|\r\n|.", re.DOTALL)
_QUIT = ("q", "\x1b", "\x03", "\x04")
_REDRAW = "\x0c"


class TerminalView:
    def __init__(self, live: LiveBox, *, true_colour: bool) -> None:
        self.is_open = True
        self.screen = AnsiScreen(true_colour=true_colour)
        self._live = live
        self._long_press = False

    def step(self, typed: str, size: tuple[int, int]) -> str:
        """Take what was typed, and return what to send to the terminal."""
        self._live.catch_up()
        for keystroke in _KEYSTROKE.findall(typed):
            self._handle(keystroke.lower().replace("\r\n", "\r"))
        return self.screen.update(draw(self._live.box, size, long_press=self._long_press), size)

    def _handle(self, keystroke: str) -> None:
        if keystroke in _QUIT:
            self.is_open = False
        elif keystroke == "p":
            self._live.flip_switch()
        elif keystroke == "s":
            self._live.box.shake()
        elif keystroke == "l":
            self._long_press = not self._long_press
        elif keystroke == _REDRAW:
            self.screen.forget_what_is_shown()
        elif keystroke in KEY_FOR_CHARACTER:
            ms = LONG_PRESS_MS if self._long_press else TAP_MS
            self._live.tap(KEY_FOR_CHARACTER[keystroke], ms)
            self._long_press = False


def play_in_terminal(box: SimulatedBox) -> None:
    """Switch the box on and show it until the player quits."""
    live = LiveBox(box)
    view = TerminalView(live, true_colour=has_true_colour())
    with box, Console() as console, contextlib.suppress(EOFError):
        while view.is_open:
            typed = console.read(live.frame_seconds)
            if console.was_wiped:
                console.was_wiped = False
                view.screen.forget_what_is_shown()
            if output := view.step(typed, console.size):
                console.write(output)
