"""What the speaker is playing."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Clip:
    started_us: int
    samples: bytes  # mono, signed, 16 bits
    rate: int
    level: float


@dataclass(frozen=True)
class Tone:
    pitch: int
    duty: float


Noise = Clip | Tone | None
