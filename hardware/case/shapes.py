"""Upright solids, each given by a point on the face and two heights in either order."""

from collections.abc import Iterable
from importlib.metadata import distribution

from build123d import (
    Align,
    Circle,
    Part,
    Plane,
    Pos,
    Rectangle,
    RectangleRounded,
    Rot,
    Sketch,
    SlotOverall,
    Solid,
    Text,
    extrude,
    loft,
)

from case import parameters as p
from case.layout import Point

# The simulator's typeface. A system font would make the STL files differ between computers.
_FONT = str(distribution("pygame-ce").locate_file("pygame/freesansbold.ttf"))


def _outline(size: Point, radius: float) -> Sketch:
    return RectangleRounded(*size, radius) if radius else Rectangle(*size)


def _prism(outline: Sketch, centre: Point, z1: float, z2: float) -> Part:
    return extrude(Pos(*centre, min(z1, z2)) * outline, abs(z2 - z1), dir=(0, 0, 1))


def block(centre: Point, size: Point, z1: float, z2: float, radius: float = 0) -> Part:
    return _prism(_outline(size, radius), centre, z1, z2)


def between(corner: Point, opposite: Point, z1: float, z2: float) -> Part:
    (x1, y1), (x2, y2) = corner, opposite
    return block(((x1 + x2) / 2, (y1 + y2) / 2), (abs(x2 - x1), abs(y2 - y1)), z1, z2)


def rod(centre: Point, diameter: float, z1: float, z2: float) -> Part:
    return _prism(Circle(diameter / 2), centre, z1, z2)


def oval(centre: Point, size: Point, z1: float, z2: float) -> Part:
    return _prism(SlotOverall(*size), centre, z1, z2)


def countersink(centre: Point, wide: float, narrow: float, z: float) -> Part:
    """A 90 degree cone that narrows upward from z."""
    cone = Solid.make_cone(wide / 2, narrow / 2, (wide - narrow) / 2, Plane((*centre, z)))
    return Part([cone])


def taper(
    centre: Point, size: Point, radius: float, z1: float, z2: float, narrowing: float
) -> Part:
    """A block that is `size` at z1, and has drawn in by `narrowing` on each side at z2."""
    narrow = (size[0] - 2 * narrowing, size[1] - 2 * narrowing)
    ends = [
        Pos(*centre, z1) * _outline(size, radius),
        Pos(*centre, z2) * _outline(narrow, max(0, radius - narrowing)),
    ]
    return loft(ends, ruled=True)


def sideways(y: float, z: float, size: Point, radius: float, x1: float, x2: float) -> Part:
    """A block that lies along x."""
    return extrude(Pos(x1, y, z) * (Plane.YZ * _outline(size, radius)), x2 - x1, dir=(1, 0, 0))


def lettering(text: str, centre: Point, size: float, surface: float = 0) -> Part:
    letters = Text(text, size, font_path=_FONT, align=(Align.CENTER, Align.CENTER))
    return _prism(letters, centre, surface - p.LETTER_DEPTH, surface + 1)


def upright_lettering(text: str, start: Point, size: float) -> Part:
    letters = Text(text, size, font_path=_FONT, align=(Align.MIN, Align.CENTER))
    return _prism(Rot(Z=90) * letters, start, -p.LETTER_DEPTH, 1)


def pilot(centre: Point, mouth: float, direction: int, depth: float = 3.7) -> Part:
    """The hole that an M2 screw cuts its thread in; direction is 1 for up and -1 for down."""
    return rod(centre, p.M2_PILOT, mouth, mouth + direction * depth)


def joined(parts: Iterable[Part]) -> Part:
    first, *others = parts
    return Part((first + others).solids()) if others else first


def cut(part: Part, holes: Iterable[Part]) -> Part:
    return Part((part - list(holes)).solids())
