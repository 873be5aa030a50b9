import chip


class Mixer(chip.Inert):
    def __init__(self, *, voice_count, buffer_size, **options):
        self.voice = [chip.Inert() for _ in range(voice_count)]
        self._buffer = bytearray(buffer_size)  # the board takes this from the heap too
