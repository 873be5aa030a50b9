"""The lid, which carries everything that a player sees or touches."""

from build123d import Part

from case import layout as at
from case import parameters as p
from case.dice import dice_openings, mask_bosses
from case.keys import key_opening, key_well, well_opening
from case.layout import grown, moved
from case.shapes import (
    block,
    cut,
    joined,
    lettering,
    oval,
    pilot,
    rod,
    taper,
    upright_lettering,
)
from dicebox_sim import face

_CHAMFER = 1.4
_PINHOLE = 2.0


def lid() -> Part:
    solids = [
        _shell(),
        *(rod(screw, 7, at.CEILING, at.POST_FOOT) for screw in at.BASE_SCREWS),
        *(key_well(centre) for centre in at.SUNK_KEYS),
        *mask_bosses(at.MASK_SCREWS),
        *(rod(screw, 4.3, at.CEILING, at.SCREEN_BOARD_FRONT) for screw in at.SCREEN_SCREWS),
        _speaker_rim(),
        *(rod(screw, 5.2, at.CEILING, at.STRAP_TOP) for screw in at.SPEAKER_SCREWS),
        *(rod(screw, 5.2, at.CEILING, at.SWITCH_BOTTOM) for screw in at.SWITCH_SCREWS),
        _pin_guide(),
    ]
    holes = [
        *(rod(screw, p.M3_PILOT, at.POST_FOOT, at.POST_FOOT + 10) for screw in at.BASE_SCREWS),
        *dice_openings(face.DIE_CENTRES, at.MASK_SCREWS),
        *(hole for centre in at.SUNK_KEYS for hole in well_opening(centre)),
        *key_opening(face.ROLL_CENTRE),
        *key_opening(face.MENU_CENTRE),
        *_screen_openings(),
        *_speaker_openings(),
        *_switch_openings(),
        *(rod(hole, _PINHOLE, 0, at.FEATHER_TOP) for hole in at.PINHOLES.values()),
    ]
    return cut(cut(joined(solids), holes), _labels())


def _shell() -> Part:
    def inset(by: float, z1: float, z2: float) -> Part:
        return block((0, 0), grown(at.OUTLINE, -by), z1, z2, face.CORNER_RADIUS - by)

    lip_end = at.SEAM - 2.5
    edge = taper((0, 0), at.OUTLINE, face.CORNER_RADIUS, -_CHAMFER, 0, _CHAMFER)
    body = joined([edge, inset(0, -_CHAMFER, at.SEAM), inset(p.WALL + p.FIT, at.SEAM, lip_end)])
    return cut(body, [inset(p.WALL + p.FIT + 1.4, at.CEILING, lip_end)])


def _pin_guide() -> Part:
    """Leads a paper clip down to RESET and BOOT, and away from the rest of the board."""
    (left, y), (right, _) = at.PINHOLES["CHARGE"], at.PINHOLES["BOOT"]
    end = at.FEATHER_TOP + p.FEATHER_LOW_PARTS + 1
    return block(((left + right) / 2, y - 0.15), (right - left + 4.5, 5.2), at.CEILING, end, 1.5)


def _screen_openings() -> list[Part]:
    # Longer towards the player, who sees the bottom line of text over the near edge.
    centre, bevel = moved(face.SCREEN_CENTRE, up=-1.3), 1.5
    window = (face.SCREEN_SIZE[0] + 2, face.SCREEN_SIZE[1] + 4.6)
    return [
        block(centre, window, -bevel, at.CEILING, 0.8),
        taper(centre, grown(window, bevel), 0.8 + bevel, 0, -bevel, bevel),
        *(pilot(screw, at.SCREEN_BOARD_FRONT, 1) for screw in at.SCREEN_SCREWS),
    ]


def _speaker_rim() -> Part:
    centre, pocket, end = face.SPEAKER_CENTRE, grown(face.SPEAKER_SIZE, p.FIT), at.CEILING - 2.5
    return oval(centre, grown(pocket, 1.4), at.CEILING, end)


def _speaker_openings() -> list[Part]:
    centre, size = face.SPEAKER_CENTRE, face.SPEAKER_SIZE
    return [
        oval(centre, grown(size, p.FIT), at.CEILING, at.STRAP_TOP),
        oval(centre, grown(size, -1.2), at.CEILING, at.CEILING + 0.8),  # room for the cone to move
        *(
            rod(moved(centre, *offset), face.GRILLE_HOLE_DIAMETER, 0, at.CEILING + 0.8)
            for offset in face.GRILLE_OFFSETS
        ),
        *(pilot(screw, at.STRAP_TOP, 1) for screw in at.SPEAKER_SCREWS),
    ]


def _switch_openings() -> list[Part]:
    slot = grown((at.SLIDER_KNOB[0] + p.SWITCH_TRAVEL + 0.6, at.SLIDER_KNOB[1]), p.FIT)
    return [
        block(face.SWITCH_CENTRE, slot, 0, at.CEILING, 1),
        *(pilot(screw, at.SWITCH_BOTTOM, 1) for screw in at.SWITCH_SCREWS),
    ]


def _labels() -> list[Part]:
    badge, depth = face.BADGE_CENTRE, -p.LETTER_DEPTH
    return [
        lettering("DICE BOX", face.NAME_CENTRE, 7.4),
        cut(block(badge, (9, 9), depth, 1, 2.2), [block(badge, (7.6, 7.6), depth, 1, 1.5)]),
        *(rod(moved(badge, *offset), 1.5, depth, 1) for offset in face.BADGE_PIP_OFFSETS),
        lettering("OFF", moved(face.SWITCH_CENTRE, -11.5), 4),
        lettering("ON", moved(face.SWITCH_CENTRE, 10.5), 4),
        *(upright_lettering(name, (x, 26.5), 3.8) for name, (x, _) in at.PINHOLES.items()),
    ]
