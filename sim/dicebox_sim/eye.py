"""How bright the box's lights look, as colours for a monitor."""

import itertools
import math

from dicebox_sim.hardware import Colour

# LED level against apparent brightness. At the usual setting the firmware sends only 2 to 30,
# which a monitor would show as black, so most of the range is spent there.
_CURVE = ((1, 0.22), (2, 0.28), (8, 0.48), (12, 0.62), (30, 0.92), (130, 1.0), (255, 1.0))
_WHITENESS = 0.12  # or a dim pure blue would vanish
_OLED_WHITE = (214, 238, 255)


def brightness(led: Colour) -> float:
    """From 0 to 1."""
    level = max(led)
    if not level:
        return 0.0
    (low, dim), (high, bright) = next(
        span for span in itertools.pairwise(_CURVE) if level <= span[1][0]
    )
    return dim + (bright - dim) * math.log(level / low, high / low)


def glare(led: Colour) -> float:
    """From 0 to 1: light beyond what a monitor can show, to be drawn as a halo."""
    return min(1.0, math.log(max(*led, 10) / 10, 13))


def led_colour(led: Colour) -> Colour:
    level = max(led) or 1
    red, green, blue = (255 * (_WHITENESS + (1 - _WHITENESS) * part / level) for part in led)
    return scaled((round(red), round(green), round(blue)), brightness(led))


def oled_colour(contrast: int) -> Colour:
    # The panel is still readable at contrast 0.
    return scaled(_OLED_WHITE, 0.5 + 0.5 * (contrast / 255) ** 0.4)


def scaled(colour: Colour, factor: float) -> Colour:
    red, green, blue = (min(255, round(part * factor)) for part in colour)
    return red, green, blue
