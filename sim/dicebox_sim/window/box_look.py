"""The reference build, in its printed case."""

from dicebox_sim import face
from dicebox_sim.builds import Key
from dicebox_sim.window.controls import KeyCap, PowerSwitch
from dicebox_sim.window.lights import Die, Screen
from dicebox_sim.window.looks import Look, paint_glass, paint_switch_labels
from dicebox_sim.window.painter import Painter, View, grown, moved

_CASE = (face.WIDTH, face.DEPTH)
_ORANGE = (232, 112, 28)
_PRINT = (112, 105, 94)
_LIT_EDGE, _SHADED_EDGE = (255, 253, 247), (160, 152, 138)


class BoxLook(Look):
    def __init__(self, view: View) -> None:
        self._screen = Screen(view, face.SCREEN_CENTRE, widest_mm=68)
        self.parts = [
            self._screen,
            *(Die(view, number) for number in range(6)),
            *(KeyCap(view, key) for key in Key),
            PowerSwitch(view, face.SWITCH_CENTRE),
        ]

    def paint_backdrop(self, painter: Painter) -> None:
        _paint_case(painter)
        bezel = grown(self._screen.size_mm, 5.2)
        painter.slab(face.SCREEN_CENTRE, bezel, 2.6, _SHADED_EDGE, _LIT_EDGE)
        paint_glass(painter, face.SCREEN_CENTRE, self._screen.size_mm, 1.9)
        _paint_wells(painter)
        _paint_speaker(painter)
        _paint_name(painter)
        paint_switch_labels(painter, face.SWITCH_CENTRE, _PRINT)


def _paint_case(painter: Painter) -> None:
    radius = face.CORNER_RADIUS
    painter.shadow((0, -4), _CASE, radius, 4, 210)
    painter.slab((0, -2.4), _CASE, radius, _ORANGE, (176, 78, 18))
    painter.slab((0, -0.8), _CASE, radius, (176, 168, 153))
    painter.slab((0, 0), _CASE, radius, _LIT_EDGE, (226, 219, 205))
    painter.slab((0, 0), grown(_CASE, -1.6), radius - 0.8, (235, 230, 218), (213, 206, 191))


def _paint_wells(painter: Painter) -> None:
    well = (face.DIE_SIZE, face.DIE_SIZE)
    for centre in face.DIE_CENTRES:
        painter.slab(centre, grown(well, 1), 4.5, _SHADED_EDGE, _LIT_EDGE)
        painter.slab(centre, well, 4, (3, 3, 5), (44, 46, 53))
        painter.slab(centre, grown(well, -1), 3.5, (11, 12, 15), (19, 20, 25))
        for offset in face.PIP_OFFSETS:
            pip = moved(centre, *offset)
            painter.disc(pip, face.PIP_DIAMETER + 0.5, (5, 5, 7), (27, 28, 34))
            painter.disc(pip, face.PIP_DIAMETER, (14, 15, 18))


def _paint_speaker(painter: Painter) -> None:
    for offset in face.GRILLE_OFFSETS:
        hole = moved(face.SPEAKER_CENTRE, *offset)
        painter.disc(moved(hole, up=-0.2), face.GRILLE_HOLE_DIAMETER + 0.1, _LIT_EDGE)
        painter.disc(hole, face.GRILLE_HOLE_DIAMETER, (30, 28, 26), (74, 69, 62))


def _paint_name(painter: Painter) -> None:
    painter.slab(face.BADGE_CENTRE, (8, 8), 1.9, _ORANGE)
    for offset in face.BADGE_PIP_OFFSETS:
        painter.disc(moved(face.BADGE_CENTRE, *offset), 1.5, _LIT_EDGE)
    painter.text(moved(face.NAME_CENTRE, up=-0.25), "DICE BOX", 5, _LIT_EDGE)
    painter.text(face.NAME_CENTRE, "DICE BOX", 5, (70, 66, 60))
