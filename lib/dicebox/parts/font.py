"""A bitmap font. tools/make_fonts.py makes the files, and describes them."""

from __future__ import annotations

from array import array

import bitmaptools
import displayio

from dicebox.view import CODE_POINTS

_FOLDER = __file__.rsplit("/", 2)[0] + "/fonts/"


def bytes_of(bitmap: displayio.Bitmap) -> memoryview:
    """Its rows, each padded to 32 bits, with the leftmost pixel in the top bit of a byte."""
    return memoryview(bitmap)  # type: ignore[arg-type]  # the stubs omit its buffer


class Font:
    def __init__(self, name: str) -> None:
        with open(_FOLDER + name + ".font", "rb") as file:
            self.capital, self.height, self._space, count = file.read(4)
            self._numbers = file.read(CODE_POINTS)
            self._edges = array("H", file.read(2 * count + 2))
            self._strip = displayio.Bitmap(self._edges[-1], self.height, 2)
            file.readinto(bytes_of(self._strip))
        self._gap = 1 if self.capital < 16 else 2
        self._unknown = self._numbers[ord("?")]

    def has(self, text: str) -> bool:
        for character in text:
            code = ord(character)
            if code != 32 and (code >= CODE_POINTS or not self._numbers[code]):
                return False
        return True

    def draw(self, text: str, x: int = 0, y: int = 0, on: displayio.Bitmap | None = None) -> int:
        """Draw `text` and return where it ends. With nothing to draw on, this only measures."""
        numbers, edges, gap = self._numbers, self._edges, self._gap
        for character in text:
            code = ord(character)
            if code == 32:
                x += self._space
                continue
            number = (code < CODE_POINTS and numbers[code]) or self._unknown
            left, right = edges[number - 1], edges[number]
            if on is not None:
                bitmaptools.blit(
                    on,
                    self._strip,
                    x,
                    y,
                    x1=left,
                    y1=0,
                    x2=right,
                    y2=self.height,
                    skip_source_index=0,
                )
            x += right - left + gap
        return x

    def width(self, text: str) -> int:
        return self.draw(text) - self._gap
