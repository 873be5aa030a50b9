"""Why a roll that scores was too much for an exact finish."""

from __future__ import annotations

from dicebox.view import points
from farkle.scoring import holds

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicebox.match import Match


def explain_bust(match: Match, score: int) -> str:
    ending, turn, rules = match.ending, match.last_turn, match.game.rules
    assert ending
    scoring = holds(rules, ending.faces, turn.set_face, turn.set_points)
    rolled = min([hold.points for hold in scoring if hold.complete])
    return f"Rolled {points(rolled)}, needed {points(rules.target - score - turn.total)}"
