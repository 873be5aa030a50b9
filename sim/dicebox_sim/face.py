"""Where things are on the face of the box, in millimetres from its centre, with y upward."""

WIDTH = 176.0
DEPTH = 120.0
CORNER_RADIUS = 10.0

DIE_SIZE = 25.0
DIE_CENTRES = tuple(((die - 2.5) * 27.0, 3.5) for die in range(6))
# The seven LEDs of a die, from its centre, in the order that they are chained.
PIP_OFFSETS = ((0, 0), (8, 0), (4, -6.9), (-4, -6.9), (-8.2, 0), (-4, 6.9), (4, 6.9))
PIP_DIAMETER = 5.0

CAP_SIZE = 18.0
ROLL_CAP_WIDTH = 27.5
HOLD_CENTRES = tuple((x, -24.5) for x, _ in DIE_CENTRES)
ROLL_CENTRE = (54.0, -46.0)
BANK_CENTRE = (-54.0, -46.0)
MENU_CENTRE = (-54.0, 38.0)

SCREEN_CENTRE = (0.0, 38.0)
SCREEN_SIZE = (29.4, 14.7)  # the lit area
SWITCH_CENTRE = (54.0, 51.5)
SPEAKER_CENTRE = (54.0, 34.0)
SPEAKER_SIZE = (30.0, 20.0)
GRILLE_HOLE_DIAMETER = 1.7
# A hexagonal pattern, from the speaker's centre, cut to its oval.
GRILLE_OFFSETS = tuple(
    (column * 1.6, row * 2.7)
    for row in range(-2, 3)
    for column in range(-8 + row % 2, 9, 2)
    if max(0, abs(column * 1.6) - 5) ** 2 + (row * 2.7) ** 2 < 8.4**2
)

BADGE_CENTRE = (-21.0, -46.0)
BADGE_PIP_OFFSETS = ((0, 0), (-2, -2), (-2, 2), (2, -2), (2, 2))
NAME_CENTRE = (3.5, -46.0)
