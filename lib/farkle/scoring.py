"""What a roll scores, with no regard to anyone's total."""

from __future__ import annotations

from collections import namedtuple

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import NamedTuple

    from farkle.rules import Rules

    class Hold(NamedTuple):
        faces: tuple[int, ...]  # in rising order
        points: int
        complete: bool  # leaves no counter on the table

else:
    Hold = namedtuple("Hold", "faces points complete")

DICE = 6
FACES = (1, 2, 3, 4, 5, 6)

_SINGLE = (0, 100, 0, 0, 0, 50, 0)
_OF_A_KIND = {4: "four_of_a_kind", 5: "five_of_a_kind", 6: "six_of_a_kind"}
_BY_SHAPE = {(2, 2, 2): "three_pairs", (2, 4): "four_and_pair", (3, 3): "two_triples"}
_SHORT_STRAIGHTS = (("low_straight", FACES[:5]), ("high_straight", FACES[1:]))


def holds(rules: Rules, faces: Sequence[int], set_face: int = 0, set_points: int = 0) -> list[Hold]:
    """Every way to hold from a roll, each at its best split, fewest dice first.

    `set_face` and `set_points` describe the set that `extend_triples` lets later dice double.

    >>> from farkle import Rules
    >>> [(hold.faces, hold.points) for hold in holds(Rules(), [5, 3, 1])]
    [((1,), 100), ((5,), 50), ((1, 5), 150)]
    """
    worth: dict[tuple[int, ...], int] = {(): 0}
    counters = []
    for face in FACES:
        showing = faces.count(face)
        if showing < 3 and not _SINGLE[face] and face != set_face:
            continue
        so_far = list(worth.items())
        most = 0
        for count in range(1, showing + 1):
            if face == set_face:
                points = (set_points << count) - set_points
            else:
                points = face_points(rules, face, count)
            if points:
                most = count
                for held, held_points in so_far:
                    worth[held + (face,) * count] = held_points + points
        if most:
            counters.append((face, most))
    del worth[()]
    if len(faces) >= 5:
        _add_combinations(rules, tuple(sorted(faces)), worth)

    found = []
    for count in range(1, len(faces) + 1):
        for held in sorted([held for held in worth if len(held) == count]):
            complete = True
            for face, most in counters:
                complete = complete and held.count(face) >= most
            found.append(Hold(held, worth[held], complete))
    return found


def face_points(rules: Rules, face: int, count: int) -> int:
    """The best split of `count` dice of one face, or 0 if they cannot all score."""
    best = _SINGLE[face] * count
    for size in range(3, count + 1):
        group = group_points(rules, face, size)
        rest = face_points(rules, face, count - size)
        if group and (rest or size == count):
            best = max(best, group + rest)
    return best


def group_points(rules: Rules, face: int, size: int) -> int:
    """What three or more of a kind score as one group, or 0 if that group is off."""
    triple = rules.three_ones if face == 1 else 100 * face
    if size == 3:
        return triple
    value: int | str = getattr(rules, _OF_A_KIND[size])
    if isinstance(value, int):
        return value
    return triple * int(value[1:]) if value[0] == "x" else triple + int(value[1:])


def combination(faces: Sequence[int]) -> str | None:
    """The setting that scores all six dice as one group of mixed faces, if they form one."""
    if len(faces) < DICE:
        return None
    shape = tuple(sorted([faces.count(face) for face in FACES if face in faces]))
    return "straight" if len(shape) == DICE else _BY_SHAPE.get(shape)


def _add_combinations(
    rules: Rules, roll: tuple[int, ...], worth: dict[tuple[int, ...], int]
) -> None:
    whole = 0
    name = combination(roll)
    if name:
        whole = getattr(rules, name)
    for name, run in _SHORT_STRAIGHTS:
        points = getattr(rules, name)
        if points and all(face in roll for face in run):
            worth[run] = points
            spare = _SINGLE[sum(roll) - sum(run)]
            if spare:
                whole = max(whole, points + spare)
    if not worth and not whole and len(roll) == DICE:
        whole = rules.no_score
    if whole > worth.get(roll, 0):
        worth[roll] = whole
