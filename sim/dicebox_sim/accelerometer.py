"""A LIS3DH: its registers, and the acceleration that it feels."""

import struct
from collections.abc import Callable

ADDRESS = 0x18
_WHO_AM_I, _RATE, _RANGE, _OUTPUT = 0x0F, 0x20, 0x23, 0x28
_COUNTS_PER_G = (16380, 8190, 4096, 1365)


class Accelerometer:
    def __init__(self) -> None:
        self.feels: Callable[[], tuple[float, float, float]] = lambda: (0, 0, 1)  # in g
        self._registers = bytearray(128)
        self._registers[_WHO_AM_I] = 0x33
        self._at = 0

    @property
    def is_sampling(self) -> bool:
        return self._registers[_RATE] >> 4 != 0

    def write(self, data: bytes) -> None:
        self._at = data[0] & 0x7F
        self._registers[self._at : self._at + len(data) - 1] = data[1:]

    def read(self, count: int) -> bytes:
        if self.is_sampling:
            scale = _COUNTS_PER_G[self._registers[_RANGE] >> 4 & 3]
            counts = [max(-32768, min(32767, round(g * scale))) for g in self.feels()]
            struct.pack_into("<3h", self._registers, _OUTPUT, *counts)
        return bytes(self._registers[self._at : self._at + count])
