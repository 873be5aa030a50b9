import chip

Group = TileGrid = chip.Inert
release_displays = chip.nothing


def Palette(count):  # noqa: N802 - a class on the board
    return [0] * count


class Bitmap(bytearray):
    """One bit a pixel in rows of whole words, so that it takes the heap that it would there."""

    def __init__(self, width, height, value_count):
        self.stride = (width + 31) // 32 * 4
        self.width, self.height = width, height
        super().__init__(self.stride * height)

    def fill(self, value):
        memoryview(self)[:] = (b"\xff" if value else b"\0") * len(self)

    def dirty(self, *area):
        pass
