"""The black mask that carries the Jewels, and the openings in the lid that it sits behind."""

from collections.abc import Sequence

from build123d import Part

from case import layout as at
from case import parameters as p
from case.layout import Point, grown, moved, on_jewel
from case.shapes import block, cut, joined, pilot, rod
from dicebox_sim import face

_BOSS = 4.8
_EAR = 8.0
_JEWEL_POST = 4.2  # any wider would meet the LEDs


def diffuser_outline(dice: Sequence[Point]) -> tuple[Point, Point]:
    """The centre and size of the strip that covers these dice."""
    (left, y), (right, _) = dice[0], dice[-1]
    return ((left + right) / 2, y), (right - left + face.DIE_SIZE + 3, face.DIE_SIZE + 2)


def mask(dice: Sequence[Point], screws: Sequence[Point]) -> Part:
    centre, size = diffuser_outline(dice)
    solids = [block(centre, grown(size, 1.2), at.CEILING, at.MASK_BACK, 1.5)]
    holes = []
    for screw in screws:
        solids.append(rod(screw, _EAR, at.CEILING, at.MASK_BACK))
        holes.append(rod(screw, _BOSS + 2 * p.FIT, at.CEILING, at.MASK_BOSS_END))
        holes.append(rod(screw, p.M2_CLEARANCE, at.MASK_BOSS_END, at.MASK_BACK))
    for die in dice:
        for offset in face.PIP_OFFSETS:
            holes.append(rod(moved(die, *offset), face.PIP_DIAMETER, at.CEILING, at.MASK_BACK))
        for hole in p.JEWEL_HOLES:
            solids.append(rod(on_jewel(die, hole), _JEWEL_POST, at.MASK_BACK, at.JEWEL_FRONT))
            # Deep enough for a Jewel whose board is only 1 mm thick.
            holes.append(pilot(on_jewel(die, hole), at.JEWEL_FRONT, 1, depth=4.3))
    return cut(joined(solids), holes)


def mask_bosses(screws: Sequence[Point]) -> list[Part]:
    return [rod(screw, _BOSS, at.CEILING, at.MASK_BOSS_END) for screw in screws]


def dice_openings(dice: Sequence[Point], screws: Sequence[Point]) -> list[Part]:
    centre, size = diffuser_outline(dice)
    return [
        block(centre, grown(size, 0.4), at.CEILING, at.CEILING + p.DIFFUSER_THICKNESS + 0.1),
        *(block(die, (face.DIE_SIZE, face.DIE_SIZE), 0, at.CEILING, 4) for die in dice),
        *(pilot(screw, at.MASK_BOSS_END, 1) for screw in screws),
    ]
