"""One flash sector as a snapshot followed by six-byte records. docs/saves.md has the format.

Records are only ever written into blank bytes, which needs no erase, so a power cut can damage
nothing but the record being written.
"""

from __future__ import annotations

import json
import struct
from array import array
from binascii import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any, Protocol, overload

    class Flash(Protocol):
        @overload
        def __getitem__(self, where: int, /) -> int: ...
        @overload
        def __getitem__(self, where: slice, /) -> bytearray: ...
        def __setitem__(self, where: slice, data: bytes | bytearray, /) -> None: ...


VERSION = 1
SIZE = 4096
RECORD = 6
LARGEST_VALUE = 0xFFFFFF

_MAGIC = b"DB"
_BLANK = b"\xff" * RECORD
_BLANK_PAGE = b"\xff" * 128
_ZEROS_IN_NIBBLE = (4, 3, 3, 2, 3, 2, 2, 1, 3, 2, 2, 1, 2, 1, 1, 0)
_ZEROS = bytes([high + low for high in _ZEROS_IN_NIBBLE for low in _ZEROS_IN_NIBBLE])


def record(kind: int, detail: int = 0, value: int = 0) -> bytes:
    body = bytes((kind, detail, value & 255, value >> 8 & 255, value >> 16))
    return body + bytes((_check(body, 0),))


def as_json(value: object) -> bytes:
    return json.dumps(value, separators=(",", ":")).encode()


def value_at(data: bytes | Flash, at: int) -> int:
    return data[at + 2] | data[at + 3] << 8 | data[at + 4] << 16


def _check(data: bytes | Flash, at: int) -> int:
    """A torn write leaves bits at 1. That can only lower this count, and raise the stored one."""
    zeros = _ZEROS
    return (
        zeros[data[at]]
        + zeros[data[at + 1]]
        + zeros[data[at + 2]]
        + zeros[data[at + 3]]
        + zeros[data[at + 4]]
    )


class Journal:
    def __init__(self, flash: Flash) -> None:
        self.is_newer = False  # written by a later release
        self._flash = flash
        self._end = SIZE  # nothing can be added until there is a snapshot

    def has_room_for(self, records: bytes) -> bool:
        return self._end + len(records) <= SIZE

    def read(self) -> tuple[Any, Sequence[int]]:
        """The snapshot or None, and where in the flash each whole record starts."""
        data = self._flash
        magic, version, length = struct.unpack("<2sBH", data[0:5])
        first = 9 + length
        if magic != _MAGIC or first > SIZE:
            return None, ()
        if struct.pack("<I", crc32(data[0 : first - 4])) != data[first - 4 : first]:
            return None, ()
        if version != VERSION:
            self.is_newer = True
            return None, ()
        whole = array("H")
        at = first
        while at + RECORD <= SIZE:
            if _check(data, at) == data[at + 5]:
                whole.append(at)
            elif data[at : at + RECORD] == _BLANK:
                break
            at += RECORD
        self._end = at
        return json.loads(bytes(data[5 : first - 4])), whole

    def append(self, records: bytes) -> None:
        self._flash[self._end : self._end + len(records)] = records
        self._end += len(records)

    def rewrite(self, snapshot: object, records: bytes = b"") -> None:
        """Erase and start again. A power cut in here can lose everything."""
        text = as_json(snapshot)
        head = struct.pack("<2sBH", _MAGIC, VERSION, len(text)) + text
        used = head + struct.pack("<I", crc32(head)) + records
        if len(used) <= SIZE:  # or a turn is hundreds of rolls long, and the last save stands
            self._erase()
            self._flash[0 : len(used)] = used
            self._end, self.is_newer = len(used), False

    def close(self) -> None:
        """Add nothing more to what is there: the next save starts again."""
        self._end = SIZE

    def _erase(self) -> None:
        # Blanking any part erases the whole sector, so it is done in one piece if the heap allows.
        try:
            blank = bytearray(SIZE)
        except MemoryError:
            blank = bytearray(SIZE // 8)
        for at in range(0, len(blank), len(_BLANK_PAGE)):
            blank[at : at + len(_BLANK_PAGE)] = _BLANK_PAGE
        for at in range(0, SIZE, len(blank)):
            self._flash[at : at + len(blank)] = blank
