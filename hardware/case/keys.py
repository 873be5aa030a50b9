"""The places in the lid that the keys snap into."""

from build123d import Part

from case import layout as at
from case import parameters as p
from case.layout import Point, grown
from case.shapes import block, taper
from dicebox_sim import face

_CUTOUT = (p.KEY_CUTOUT, p.KEY_CUTOUT)
_WELL = grown((face.CAP_SIZE, face.CAP_SIZE), 0.5)
_WELL_RADIUS = 2.8
_WELL_WALL = 1.3
_SEAT = -p.KEY_SINK


def key_opening(centre: Point) -> list[Part]:
    """The lid is thinned from behind to the plate that a key's clips expect."""
    return [
        block(centre, _CUTOUT, 0, -p.KEY_PLATE),
        block(centre, grown(_CUTOUT, 1), -p.KEY_PLATE, at.CEILING),
    ]


def key_well(centre: Point) -> Part:
    outside = grown(_WELL, _WELL_WALL)
    return block(centre, outside, at.CEILING, _SEAT - p.KEY_PLATE, _WELL_RADIUS + _WELL_WALL)


def well_opening(centre: Point) -> list[Part]:
    """The sides lean in towards the seat, which is printed over thin air."""
    lean = 1.0
    return [
        block(centre, _WELL, 0, _SEAT + lean, _WELL_RADIUS),
        taper(centre, _WELL, _WELL_RADIUS, _SEAT + lean, _SEAT, lean),
        block(centre, _CUTOUT, _SEAT, _SEAT - p.KEY_PLATE),
    ]
