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
HOLD_CENTRES = tuple((x, -20.0) for x, _ in DIE_CENTRES)
ROLL_CENTRE = (54.0, -44.0)
BANK_CENTRE = (-54.0, -44.0)
MENU_CENTRE = (-54.0, 38.0)

SCREEN_CENTRE = (0.0, 38.0)
SCREEN_SIZE = (29.4, 14.7)  # the lit area
SWITCH_CENTRE = (54.0, 54.0)
SPEAKER_CENTRE = (54.0, 38.0)
SPEAKER_SIZE = (30.0, 20.0)
