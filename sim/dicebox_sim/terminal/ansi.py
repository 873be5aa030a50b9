"""Coloured lines as escape sequences, sending only the lines that changed."""

import functools

from dicebox_sim.hardware import Colour
from dicebox_sim.terminal.drawing import Line, width_of

_CUBE_LEVELS = (0, 95, 135, 175, 215, 255)


class AnsiScreen:
    def __init__(self, *, true_colour: bool) -> None:
        self._code = _true_colour if true_colour else _indexed_colour
        self._shown: list[Line] = []
        self._size = (0, 0)

    def forget_what_is_shown(self) -> None:
        self._shown = []

    def update(self, lines: list[Line], size: tuple[int, int]) -> str:
        """What to send so that the terminal shows `lines`, centred."""
        is_fresh = size != self._size or len(lines) != len(self._shown)
        output = ["\x1b[0m\x1b[2J"] if is_fresh else []
        top = (size[1] - len(lines)) // 2 + 1
        for index, line in enumerate(lines):
            if is_fresh or line != self._shown[index]:
                left = (size[0] - width_of(line)) // 2 + 1
                output.append(f"\x1b[{top + index};{left}H")
                output.extend(
                    f"\x1b[38;{self._code(ink)};48;{self._code(paper)}m{text}"
                    for text, ink, paper in line
                    if text
                )
                output.append("\x1b[0m")
        self._shown, self._size = lines, size
        return "".join(output)


def _true_colour(colour: Colour) -> str:
    return "2;{};{};{}".format(*colour)


@functools.lru_cache(maxsize=1024)
def _indexed_colour(colour: Colour) -> str:
    """The nearest of the 256 colours, but never black for one that is lit."""
    brightest = max(colour)
    if brightest - min(colour) < 12 and 8 <= brightest <= 238:
        return f"5;{232 + round((brightest - 8) / 10)}"
    lift = max(1, _CUBE_LEVELS[1] / brightest) if brightest else 1
    red, green, blue = (_nearest_level(part * lift) for part in colour)
    return f"5;{16 + 36 * red + 6 * green + blue}"


def _nearest_level(part: float) -> int:
    return min(range(6), key=lambda level: abs(_CUBE_LEVELS[level] - part))
