"""The key caps, at rest on their keys."""

from build123d import Part, Pos

from case import layout as at
from case import parameters as p
from case.layout import grown, moved
from case.shapes import block, cut, joined, lettering, rod, taper
from dicebox_sim import face

_STEM_TOP = p.KEY_ABOVE_PLATE + p.KEY_STEM_HEIGHT
_RIM = p.KEY_TRAVEL + 1.6
_ROOF = p.KEY_ABOVE_PLATE + p.KEY_TRAVEL + 0.6
TOP = _ROOF + 1.8
_LEAN = 0.15
_SKIRT = 1.3


def cap(key: str) -> Part:
    centre = at.KEYS[key]
    size = (face.ROLL_CAP_WIDTH if key == "roll" else face.CAP_SIZE, face.CAP_SIZE)
    outside = taper(centre, size, 2.6, _RIM, TOP, _LEAN * (TOP - _RIM))
    inside = taper(centre, grown(size, -_SKIRT), 1.3, _RIM, _ROOF, _LEAN * (_ROOF - _RIM))
    stem = rod(centre, p.CAP_STEM_DIAMETER, p.KEY_ABOVE_PLATE, _ROOF)
    cross = [
        block(centre, slot, p.KEY_ABOVE_PLATE, _STEM_TOP)
        for slot in (p.CAP_CROSS, p.CAP_CROSS[::-1])
    ]
    lettered = cut(joined([cut(outside, [inside]), stem]), [*cross, *_legend(key)])
    return lettered.moved(Pos(Z=at.KEY_SEATS[key]))


def _legend(key: str) -> list[Part]:
    centre = at.KEYS[key]
    word, _, number = key.upper().partition("_")
    if not number:
        return [lettering(word, centre, 7.4 if key == "roll" else 4.2, TOP)]
    return [
        lettering(word, moved(centre, up=4.4), 3.9, TOP),
        lettering(number, moved(centre, up=-2), 9, TOP),
    ]
