"""The small parts that hold the speaker, the power switch and the cell."""

from collections.abc import Iterable

from build123d import Part

from case import layout as at
from case import parameters as p
from case.layout import Point, grown, moved
from case.shapes import block, cut, joined, oval, rod
from dicebox_sim import face


def speaker_strap() -> Part:
    length = at.SPEAKER_SCREWS[1][0] - at.SPEAKER_SCREWS[0][0] + 7
    strap = oval(face.SPEAKER_CENTRE, (length, 7), at.STRAP_TOP, at.STRAP_TOP - p.SMALL_WALL)
    return _drilled(strap, at.SPEAKER_SCREWS)


def switch_cradle() -> Part:
    centre, floor = face.SWITCH_CENTRE, at.SWITCH_BOTTOM
    pocket = grown(p.SWITCH_BODY[:2], p.FIT)
    outside = grown(pocket, 1.4)
    length = at.SWITCH_SCREWS[1][0] - at.SWITCH_SCREWS[0][0] + 7
    solids = [
        oval(centre, (length, outside[1]), floor, floor - p.SMALL_WALL),
        block(centre, outside, floor, at.SWITCH_TOP),
    ]
    holes = [
        block(centre, pocket, floor, at.SWITCH_TOP),
        block(centre, (8.4, 2.8), floor, floor - p.SMALL_WALL),  # for the pins and their wires
    ]
    return _drilled(cut(joined(solids), holes), at.SWITCH_SCREWS)


def switch_slider() -> Part:
    """Lengthens the switch's lever, which is too short to come through the lid."""
    centre, flange_top, top = face.SWITCH_CENTRE, at.CEILING - p.FIT, 2.0
    solids = [
        block(centre, (14, 7.2), at.SLIDER_BOTTOM, flange_top, 1),
        block(centre, at.SLIDER_KNOB, flange_top, top, 1),
    ]
    socket = grown((p.SWITCH_LEVER, p.SWITCH_LEVER), p.FIT)
    holes = [
        block(centre, socket, at.SLIDER_BOTTOM, at.SWITCH_TOP + p.SWITCH_LEVER_HEIGHT + 0.4),
        *(block(moved(centre, x), (0.8, 6), top - 0.5, top) for x in (-1.1, 1.1)),
    ]
    return cut(joined(solids), holes)


def cell_cover() -> Part:
    """Keeps the cell in its bay, and the lid's solder joints off it."""
    z1, z2 = at.BAY_TOP, at.BAY_TOP + p.SMALL_WALL
    plate = block(at.BAY_CENTRE, grown(p.CELL_BAY[:2], p.SMALL_WALL), z1, z2, 2)
    ears = block(at.BAY_CENTRE, (8, at.BAY_SCREWS[1][1] - at.BAY_SCREWS[0][1] + 6), z1, z2, 2.5)
    return _drilled(joined([plate, ears]), at.BAY_SCREWS)


def _drilled(part: Part, screws: Iterable[Point]) -> Part:
    return cut(part, (rod(screw, p.M2_CLEARANCE, 0, at.BOTTOM) for screw in screws))
