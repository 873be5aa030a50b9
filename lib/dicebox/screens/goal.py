"""What the player whose turn it is must do to win, in a few words."""

from __future__ import annotations

from dicebox.view import points
from farkle.turn import least_bank

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicebox.match import Match

_WITHIN_REACH = 2000


def goal(match: Match, brief: bool = False) -> str:
    """Empty until the end is near."""
    game = match.game
    if game.is_last_round and len(game.players) > 1:
        return f"Beat {points(match.score_to_beat)}"
    needed = game.rules.target - game.standing.score - match.turn_points
    if game.rules.finish == "exact" and (needed < _WITHIN_REACH or only_a_win_banks(match)):
        if brief:
            return f"{points(needed)} to go"
        return f"Exactly {points(needed)} to win" if needed else "Bank it to win!"
    return ""


def only_a_win_banks(match: Match) -> bool:
    """Whether the least that may be banked would reach or pass an exact target."""
    rules, standing = match.game.rules, match.game.standing
    least = least_bank(rules, standing.on_board)
    return rules.finish == "exact" and standing.score + least >= rules.target
