"""A Raspberry Pi Pico and loose parts on a breadboard, placed as on the box's face."""

import itertools

from dicebox_sim import face
from dicebox_sim.builds import Key
from dicebox_sim.eye import scaled
from dicebox_sim.hardware import Colour
from dicebox_sim.live import name_of
from dicebox_sim.window.controls import KEY_CENTRES, PowerSwitch, TactileButton
from dicebox_sim.window.lights import Die, Screen
from dicebox_sim.window.looks import Look, paint_glass, paint_switch_labels
from dicebox_sim.window.painter import Painter, Point, View, grown, moved

_BOARD = (face.WIDTH, face.DEPTH)
_PITCH = 2.54
_PICO = (0.0, -18 * _PITCH)
_SWITCH = (face.SPEAKER_CENTRE[0] + 12, face.SPEAKER_CENTRE[1])
_GOLD = (216, 180, 92)
_SILK = (232, 236, 240)
_TAPE, _PEN = (246, 226, 150), (48, 44, 38)
_RED, _BLACK, _BLUE = (214, 54, 48), (48, 48, 54), (52, 112, 210)
_YELLOW, _GREEN, _ORANGE, _VIOLET = (236, 196, 48), (52, 166, 90), (238, 130, 40), (146, 92, 196)


class PicoLook(Look):
    def __init__(self, view: View) -> None:
        self._screen = Screen(view, face.SCREEN_CENTRE, widest_mm=66)
        self.parts = [
            self._screen,
            *(Die(view, number, pip_mm=4.2) for number in range(6)),
            *(TactileButton(view, key) for key in Key),
            PowerSwitch(view, _SWITCH),
        ]

    def paint_backdrop(self, painter: Painter) -> None:
        _paint_breadboard(painter)
        _paint_pico(painter)
        _paint_wires(painter)
        for centre in face.DIE_CENTRES:
            _paint_jewel(painter, centre)
        _paint_breakout(painter, self._screen.size_mm)
        for key, centre in KEY_CENTRES.items():
            label = moved(centre, up=10 if centre in face.HOLD_CENTRES else -10)
            painter.slab(label, (13.5, 4.2), 0.3, _TAPE)
            painter.text(label, name_of(key), 2.4, _PEN)
        painter.slab(_SWITCH, (32, 8), 0.3, _TAPE)
        paint_switch_labels(painter, _SWITCH, _PEN)


def _paint_breadboard(painter: Painter) -> None:
    painter.shadow((0, -3.5), _BOARD, 2, 3.5, 200)
    painter.slab((0, -2), _BOARD, 2, (168, 168, 162))
    painter.slab((0, 0), _BOARD, 2, (240, 240, 235), (222, 222, 215))
    for row in range(-22, 23):
        y = row * _PITCH
        if row in (-18, -8, 15):
            painter.slab((0, y), (face.WIDTH, 2), 0, (192, 192, 186), (220, 220, 214))
            continue
        is_rail = abs(row) > 20
        for column in range(-33, 34):
            if not is_rail or column % 6:
                painter.slab((column * _PITCH, y), (0.95, 0.95), 0, (176, 176, 171))
    for side in (-1, 1):
        for rows, colour in ((22.6, _RED), (20.45, _BLUE)):
            painter.slab((0, side * rows * _PITCH), (face.WIDTH - 7, 0.35), 0, colour)


def _paint_pico(painter: Painter) -> None:
    painter.shadow(moved(_PICO, up=-1), (51, 21), 1, 1.1, 170)
    painter.slab(_PICO, (51, 21), 1, (26, 136, 78), (16, 108, 60))
    for pin, side in itertools.product(range(20), (-1, 1)):
        x = (pin - 9.5) * _PITCH
        painter.slab(moved(_PICO, x, side * 9.3), (1.6, 2.4), 0.5, _GOLD)
        painter.disc(moved(_PICO, x, side * 8.9), 1.1, (240, 242, 245), (120, 124, 130))
    for x, y in itertools.product((-23.4, 23.4), (-5.7, 5.7)):
        painter.disc(moved(_PICO, x, y), 3, _GOLD)
        painter.disc(moved(_PICO, x, y), 1.9, (70, 74, 70))
    painter.slab(moved(_PICO, -24), (5.8, 7.6), 0.6, (226, 229, 234), (146, 150, 158))
    painter.slab(moved(_PICO, -13, 3), (4.4, 3.4), 0.4, (186, 190, 196))
    painter.slab(moved(_PICO, -13, 3), (3, 2.2), 1.1, _SILK)
    painter.slab(moved(_PICO, -12, -3.4), (3, 3), 0.2, (30, 31, 34))
    painter.slab(moved(_PICO, -1), (7, 7), 0.4, (46, 47, 52), (24, 25, 28))
    painter.text(moved(_PICO, -1), "RP2", 1.4, (150, 152, 158))
    painter.text(moved(_PICO, 13, 2.2), "Raspberry Pi", 1.7, _SILK)
    painter.text(moved(_PICO, 13, -1.6), "Pico", 3, _SILK)


def _paint_wires(painter: Painter) -> None:
    """A suggestion of the wiring, and no guide to it."""
    top = _PICO[1] + 12
    colours = (_VIOLET, _BLUE, _GREEN, _YELLOW, _ORANGE, _RED)
    for (x, y), colour in zip(face.HOLD_CENTRES, colours, strict=True):
        inward, outness = (1 if x < 0 else -1), round(abs(x) / 27 - 0.5)
        beside, lane = x + inward * 9, top + 0.6 - 1.3 * outness
        leg = [(x + inward * 5, y - 4), (beside, y - 4), (beside, lane)]
        _paint_wire(painter, [*leg, (-inward * (4.5, 21.5, 26.7)[outness], lane)], colour)
    for (x, y), colour in ((face.BANK_CENTRE, _GREEN), (face.ROLL_CENTRE, _ORANGE)):
        _paint_wire(painter, [(x, y), (28 if x > 0 else -29.5, y)], colour)
    x, y = face.MENU_CENTRE
    _paint_wire(painter, [(x, y), (x - 12.04, y), (x - 12.04, 21 * _PITCH)], _BLACK)
    _paint_wire(painter, [_SWITCH, (_SWITCH[0], 22 * _PITCH)], _RED)
    (left, y), (right, _) = face.DIE_CENTRES[0], face.DIE_CENTRES[-1]
    for rise, colour in ((2, _RED), (0, _GREEN), (-2, _BLACK)):
        _paint_wire(painter, [(left - 16.3, y + rise), (right, y + rise)], colour)
    for index, colour in enumerate((_BLACK, _RED, _BLUE, _YELLOW)):
        y = face.SCREEN_CENTRE[1] + (index - 1.5) * _PITCH
        _paint_wire(painter, [(0, y), (18 * _PITCH, y)], colour)


def _paint_wire(painter: Painter, points: list[Point], colour: Colour) -> None:
    painter.line([moved(point, up=-0.15) for point in points], 1.2, scaled(colour, 0.6))
    painter.line(points, 0.9, colour)


def _paint_jewel(painter: Painter, centre: Point) -> None:
    painter.shadow(moved(centre, up=-1), (23, 23), 11.5, 1.1, 170)
    painter.disc(centre, 23.4, (62, 63, 68), (14, 14, 16))
    painter.disc(centre, 22.8, (20, 21, 24))
    for y in (-9.5, 9.5):
        painter.disc(moved(centre, up=y), 2.2, _GOLD)
        painter.disc(moved(centre, up=y), 1.5, (96, 96, 94))
    # The LEDs' bodies are white, but next to a lit one the eye sees them as dark.
    for offset in face.PIP_OFFSETS:
        painter.slab(moved(centre, *offset), (5, 5), 0.4, (56, 57, 61), (42, 43, 47))
        painter.disc(moved(centre, *offset), 4.2, (17, 18, 20))


def _paint_breakout(painter: Painter, lit_size: Point) -> None:
    centre = face.SCREEN_CENTRE
    size = grown(lit_size, 6)[0] + 7, grown(lit_size, 6)[1]
    painter.shadow(moved(centre, up=-1), size, 2, 1.2, 170)
    painter.slab(centre, size, 2, (30, 78, 156), (20, 54, 118))
    for side in (-1, 1):
        x = side * (size[0] / 2 - 2.4)
        for y in (size[1] / 2 - 2.6, 2.6 - size[1] / 2):
            painter.disc(moved(centre, x, y), 3.1, _GOLD)
            painter.disc(moved(centre, x, y), 2, (110, 110, 106))
    for pin in range(4):
        pad = moved(centre, size[0] / 2 - 2.2, (pin - 1.5) * _PITCH)
        painter.disc(pad, 1.8, (240, 242, 245), (120, 124, 130))
    paint_glass(painter, centre, lit_size, 1.4)
