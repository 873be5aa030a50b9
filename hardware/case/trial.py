"""The one-die test print: a piece of the lid and of the mask, made as the whole ones are."""

from build123d import Part

from case import layout as at
from case.dice import dice_openings, mask, mask_bosses
from case.keys import key_well, well_opening
from case.layout import moved
from case.shapes import block, cut, joined
from dicebox_sim import face

_DIE = face.DIE_CENTRES[at.TEST_DIE]
_KEY = face.HOLD_CENTRES[at.TEST_DIE]
_SCREWS = [screw for screw in at.MASK_SCREWS if abs(screw[0] - _DIE[0]) < face.DIE_SIZE]


def trial_lid() -> Part:
    plate = block(moved(_DIE, up=-10), (38, 64), 0, at.CEILING, 4)
    holes = [*dice_openings([_DIE], _SCREWS), *well_opening(_KEY)]
    return cut(joined([plate, key_well(_KEY), *mask_bosses(_SCREWS)]), holes)


def trial_mask() -> Part:
    return mask([_DIE], _SCREWS)
