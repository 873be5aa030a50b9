class PixelBuf:
    def __init__(self, count, **options):
        self._colours = [0] * count

    def __len__(self):
        return len(self._colours)

    def __setitem__(self, index, colour):
        self._colours[index] = colour

    def fill(self, colour):
        self._colours[:] = [colour] * len(self)

    def show(self):
        self._transmit(self._colours)
