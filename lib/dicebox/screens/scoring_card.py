"""What scores under a rule set, as rows for people to read."""

from __future__ import annotations

from dicebox.screens.lists import Pages
from dicebox.view import points
from farkle.scoring import face_points, group_points

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicebox.app import App
    from dicebox.screens.lists import Action
    from farkle import Rules

_POINTS = (
    ("straight", "Straight, 1 to 6"),
    ("low_straight", "Straight, 1 to 5"),
    ("high_straight", "Straight, 2 to 6"),
    ("three_pairs", "Three pairs"),
    ("four_and_pair", "Four and a pair"),
    ("two_triples", "Two triples"),
    ("no_score", "Six with no score"),
    ("opening", "First bank at least"),
    ("minimum", "Any bank at least"),
)
_KINDS = (("four_of_a_kind", "Four"), ("five_of_a_kind", "Five"), ("six_of_a_kind", "Six"))
_SWITCHES = (
    ("extend_triples", "Later die on a set", "doubles it"),
    ("must_roll_hot_dice", "Hot dice", "must be rolled"),
    ("piggyback", "Piggyback", "on"),
    ("cutthroat", "Cutthroat", "on"),
)
_FINISHES = {"last_round": "Last round at", "first": "First to", "exact": "Land exactly on"}


def scoring(app: App, rules: Rules, back: Action) -> Pages:
    return Pages(app, "Scoring", scoring_card(rules), back)


def scoring_card(rules: Rules) -> list[tuple[str, str]]:
    rows = [(f"Each {face}", points(face_points(rules, face, 1))) for face in (1, 5)]
    for face in range(1, 7):
        rows.append((f"Three {face}s", points(group_points(rules, face, 3))))
    for name, word in _KINDS:
        value = getattr(rules, name)
        if isinstance(value, str):
            rows.append((word + " alike", f"triple {value[0]} {points(int(value[1:]))}"))
        elif value:
            rows.append((word + " alike", points(value)))
    rows += [(what, points(getattr(rules, name))) for name, what in _POINTS if getattr(rules, name)]
    if rules.three_farkles:
        rows.append(("3 farkles in a row", points(-rules.three_farkles)))
    rows += [(what, effect) for name, what, effect in _SWITCHES if getattr(rules, name)]
    return rows + [(_FINISHES[rules.finish], points(rules.target))]
