"""A small ray-casting renderer, which needs no display or graphics card."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import cos, radians, sin

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from trimesh import Trimesh

from case.meshes import RayCaster

Colour = tuple[int, int, int]
Floats = NDArray[np.float64]

_BACKGROUND = (250, 249, 246)
_OVERSAMPLING = 1.5
_SUN = np.array((-0.35, -0.3, 0.887))


@dataclass(frozen=True)
class Body:
    mesh: Trimesh
    colours: NDArray[np.float64]  # one for each triangle
    glows: bool = False


def render(
    bodies: Sequence[Body],
    turn: float,
    tilt: float,
    width: int,
    side_margin: float = 8,
    shadows: bool = True,
) -> tuple[Image.Image, Callable[[Floats], tuple[float, float]]]:
    """The picture, from `tilt` degrees above the table, and where a point falls in it."""
    a, b = radians(turn), radians(tilt)
    towards = np.array((sin(a) * cos(b), -cos(a) * cos(b), sin(b)))
    right = np.array((cos(a), sin(a), 0))
    axes = np.array((right, np.cross(towards, right), towards))
    seen = np.concatenate([body.mesh.vertices for body in bodies]) @ axes.T
    margin = np.array((side_margin, 8, 8))
    low, high = seen.min(axis=0) - margin, seen.max(axis=0) + margin
    scale = width / (high[0] - low[0])
    step = 1 / (scale * _OVERSAMPLING)
    across, down = np.meshgrid(np.arange(low[0], high[0], step), np.arange(high[1], low[1], -step))
    origins = np.stack((across.ravel(), down.ravel(), np.full(across.size, high[2])), 1) @ axes

    pixels = _shaded(bodies, origins, towards, across.shape, shadows)
    picture = Image.fromarray(pixels.clip(0, 255).astype(np.uint8))
    size = (width, round((high[1] - low[1]) * scale))

    def locate(point: Floats) -> tuple[float, float]:
        x, y, _ = axes @ point
        return (x - low[0]) * scale, (high[1] - y) * scale

    return picture.resize(size, Image.Resampling.LANCZOS), locate


def _shaded(
    bodies: Sequence[Body], origins: Floats, towards: Floats, shape: tuple[int, ...], shadows: bool
) -> Floats:
    caster = RayCaster([body.mesh for body in bodies])
    colours = np.concatenate([body.colours for body in bodies])
    glowing = np.concatenate([np.full(len(body.colours), body.glows) for body in bodies])
    distances, triangles = caster.cast(origins, -towards)
    hit = triangles >= 0
    normals = caster.normals[triangles[hit]]
    points = origins[hit] - distances[hit, None] * towards + 0.02 * normals
    sunlit = caster.cast(points, _SUN)[1] < 0 if shadows else True
    light = 0.5 + 0.25 * normals @ towards + 0.33 * (normals @ _SUN).clip(0) * (0.3 + 0.7 * sunlit)
    light[glowing[triangles[hit]]] = 1
    pixels = np.full((len(origins), 3), _BACKGROUND, float)
    pixels[hit] = colours[triangles[hit]] * light[:, None]

    # A line wherever the depth jumps tells apart surfaces that face the same way.
    depth = np.minimum(distances, 1e4).reshape(shape)
    edges = np.zeros(shape, bool)
    edges[1:-1] |= np.abs(np.diff(depth, 2, axis=0)) > 0.7
    edges[:, 1:-1] |= np.abs(np.diff(depth, 2, axis=1)) > 0.7
    pixels[edges.ravel() & hit] *= 0.68
    return pixels.reshape((*shape, 3))
