"""Plays what the box's speaker is playing. With no sound device it stays quiet."""

import io
import struct
import wave

import pygame

from dicebox_sim.loudspeaker import Clip, Noise, Tone

_TONE_RATE = 48000
_GAIN = 3  # the firmware holds a real amplifier well back


class Loudspeaker:
    def __init__(self) -> None:
        self._playing: Noise = None
        try:
            pygame.mixer.init(buffer=512)
        except (pygame.error, NotImplementedError):
            self.channel = None
        else:
            self.channel = pygame.mixer.Channel(0)

    def follow(self, noise: Noise) -> None:
        if noise is self._playing or not self.channel:
            return
        self._playing = noise
        if isinstance(noise, Clip):
            self.channel.play(_sound(noise.samples, noise.rate))
            self.channel.set_volume(min(1, _GAIN * noise.level))
        elif isinstance(noise, Tone):
            self.channel.play(_sound(_square_wave(noise.pitch), _TONE_RATE), loops=-1)
            self.channel.set_volume(noise.duty)
        else:
            self.channel.stop()

    def close(self) -> None:
        if self.channel:
            pygame.mixer.quit()


def _square_wave(pitch: int) -> bytes:
    half = round(_TONE_RATE / pitch / 2)
    return struct.pack(f"<{2 * half}h", *[12000] * half, *[-12000] * half) * 50


def _sound(samples: bytes, rate: int) -> pygame.mixer.Sound:
    """By way of a WAV, so that SDL converts it to whatever the device wants."""
    file = io.BytesIO()
    with wave.open(file, "wb") as wav:
        wav.setparams((1, 2, rate, 0, "NONE", ""))
        wav.writeframes(samples)
    file.seek(0)
    return pygame.mixer.Sound(file=file)
