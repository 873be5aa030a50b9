"""What `os.urandom` returns: scripted bytes first, then seeded or truly random ones."""

import random
from collections import deque
from collections.abc import Iterable


class Entropy:
    def __init__(self, seed: int | None) -> None:
        self._source = random.SystemRandom() if seed is None else random.Random(seed)
        self.scripted: deque[int] = deque()

    def script_dice(self, faces: Iterable[int]) -> None:
        """Queue the bytes that a fair reading, byte % 6 + 1, turns into these faces."""
        self.scripted = deque(face - 1 for face in faces)

    def urandom(self, size: int) -> bytes:
        return bytes(
            self.scripted.popleft() if self.scripted else self._source.getrandbits(8)
            for _ in range(size)
        )
