"""Smooth shapes and text, placed in millimetres with y upward."""

import functools
import itertools
import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import pygame

from dicebox_sim.hardware import Colour

Point = tuple[float, float]
Paint = Colour | tuple[int, int, int, int]


def moved(point: Point, right: float = 0, up: float = 0) -> Point:
    return point[0] + right, point[1] + up


def grown(size: Point, by: float) -> Point:
    return size[0] + by, size[1] + by


@dataclass(frozen=True)
class View:
    """Where millimetres fall on a surface."""

    scale: float  # pixels to the millimetre
    origin: Point

    def pixel(self, point: Point) -> tuple[int, int]:
        x, y = self.origin
        return round(x + point[0] * self.scale), round(y - point[1] * self.scale)

    def length(self, mm: float) -> int:
        return max(1, round(mm * self.scale))

    def rect(self, centre: Point, size: Point) -> pygame.Rect:
        rect = pygame.Rect(0, 0, self.length(size[0]), self.length(size[1]))
        rect.center = self.pixel(centre)
        return rect


class Painter:
    def __init__(self, surface: pygame.Surface, view: View) -> None:
        self.surface = surface
        self.view = view

    def slab(
        self, centre: Point, size: Point, radius: float, top: Paint, bottom: Paint | None = None
    ) -> None:
        """A rounded rectangle, shaded from `top` to `bottom`."""
        rect = self.view.rect(centre, size)
        corner = round(radius * self.view.scale)
        if bottom is None and len(top) == 3:
            pygame.draw.rect(self.surface, top, rect, border_radius=corner)
            return
        shape = pygame.Surface(rect.size, pygame.SRCALPHA)
        pygame.draw.rect(shape, "white", shape.get_rect(), border_radius=corner)
        shape.blit(_gradient(rect.size, top, bottom or top), special_flags=pygame.BLEND_RGBA_MULT)
        self.surface.blit(shape, rect)

    def disc(self, centre: Point, diameter: float, top: Paint, bottom: Paint | None = None) -> None:
        self.slab(centre, (diameter, diameter), diameter / 2, top, bottom)

    def shadow(self, centre: Point, size: Point, radius: float, blur: float, depth: int) -> None:
        # Blurred small and then enlarged, as a full-size blur takes seconds.
        scale = 4 / blur
        whole = grown(size, 4 * blur)
        small = pygame.Surface((round(whole[0] * scale), round(whole[1] * scale)), pygame.SRCALPHA)
        inner = small.get_rect().inflate(-16, -16)
        pygame.draw.rect(small, (0, 0, 0, depth), inner, border_radius=round(radius * scale))
        small = pygame.transform.gaussian_blur(small, 5)
        rect = self.view.rect(centre, whole)
        self.surface.blit(pygame.transform.smoothscale(small, rect.size), rect)

    def line(self, points: Sequence[Point], width: float, colour: Colour) -> None:
        """A stroke with round ends and joints."""
        radius = width * self.view.scale / 2
        for start, end in itertools.pairwise(map(self.view.pixel, points)):
            steps = max(1, math.ceil(3 * math.dist(start, end) / max(radius, 3)))
            for step in range(steps + 1):
                spot = pygame.Vector2(start).lerp(end, step / steps)
                pygame.draw.circle(self.surface, colour, spot, max(radius, 1))

    def text(self, centre: Point, words: str, height: float, colour: Colour) -> None:
        """`height` is that of a capital letter."""
        font = _font(self.view.length(height * 2))
        image = font.render(words, True, colour)
        x, baseline = self.view.pixel(moved(centre, up=-height / 2))
        self.surface.blit(image, (x - image.get_width() // 2, baseline - font.get_ascent()))


def painted(view: View, area: pygame.Rect, paint: Callable[[Painter], None]) -> pygame.Surface:
    """What `paint` draws within `area`, drawn large and then reduced to smooth its edges."""
    factor = 3 if area.width * area.height < 200_000 else 2
    large = pygame.Surface((area.width * factor, area.height * factor), pygame.SRCALPHA)
    origin = (view.origin[0] - area.left) * factor, (view.origin[1] - area.top) * factor
    paint(Painter(large, View(view.scale * factor, origin)))
    return pygame.transform.smoothscale(large, area.size)


@functools.lru_cache(maxsize=16)
def radial(diameter: int, profile: Callable[[float], float]) -> pygame.Surface:
    """A grey spot. `profile` gives its brightness from the centre, 0, to the rim, 1."""
    radius = max(64, diameter)
    spot = pygame.Surface((2 * radius, 2 * radius), depth=32)
    spot.fill([round(255 * profile(1))] * 3)
    for ring in range(radius, 0, -1):
        grey = round(255 * profile(ring / radius))
        pygame.draw.circle(spot, (grey, grey, grey), (radius, radius), ring)
    return pygame.transform.smoothscale(spot, (diameter, diameter))


def tinted(grey: pygame.Surface, colour: Colour) -> pygame.Surface:
    image = grey.copy()
    image.fill(colour, special_flags=pygame.BLEND_RGB_MULT)
    return image


def _gradient(size: tuple[int, int], top: Paint, bottom: Paint) -> pygame.Surface:
    column = pygame.Surface((1, size[1]), pygame.SRCALPHA)
    for y in range(size[1]):
        column.set_at((0, y), pygame.Color(top).lerp(bottom, y / size[1]))
    return pygame.transform.scale(column, size)


@functools.lru_cache(maxsize=32)
def _font(size: int) -> pygame.font.Font:
    pygame.font.init()
    return pygame.font.Font(None, size)
