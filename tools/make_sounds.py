"""Synthesise the box's sounds into lib/dicebox/sounds/. Run by `make sounds`."""

import math
import struct
import wave
from pathlib import Path

RATE = 16000
FOLDER = Path(__file__).parents[1] / "lib" / "dicebox" / "sounds"

Sound = list[float]


def times(seconds: float) -> list[float]:
    return [index / RATE for index in range(int(seconds * RATE))]


def bell(pitch: float, seconds: float) -> Sound:
    """A struck bar. Its upper partials are what a 30 mm speaker can carry."""
    partials = ((1, 1.0), (2, 0.45), (3, 0.2))
    return [
        min(1, t * 500)
        * sum(
            level * math.sin(math.tau * pitch * n * t) * math.exp(-5 * n**0.5 * t / seconds)
            for n, level in partials
        )
        for t in times(seconds)
    ]


def mix(*parts: tuple[float, Sound]) -> Sound:
    """Each part is a start time and a sound."""
    mixed = [0.0] * max(int(start * RATE) + len(sound) for start, sound in parts)
    for start, sound in parts:
        for index, sample in enumerate(sound, int(start * RATE)):
            mixed[index] += sample
    return mixed


def chime() -> Sound:
    return mix(*[(0.2 * index, bell(pitch, 0.4)) for index, pitch in enumerate((784, 988, 1175))])


# Each with its peak level.
SOUNDS = {"chime": (chime, 0.9)}


def write(name: str, sound: Sound, peak: float) -> None:
    scale = 32767 * peak / max(map(abs, sound))
    with wave.open(str(FOLDER / f"{name}.wav"), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(struct.pack(f"<{len(sound)}h", *[round(scale * it) for it in sound]))


if __name__ == "__main__":
    for name, (synthesise, peak) in SOUNDS.items():
        write(name, synthesise(), peak)
