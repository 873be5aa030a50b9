"""The two things that the box asks before a bank."""

from __future__ import annotations

from dicebox.screens.glance import loses_last_round
from dicebox.screens.question import Question
from dicebox.screens.screen import after_bank
from dicebox.view import dice_count, points

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicebox.app import App
    from dicebox.match import Match
    from dicebox.screens.lists import Action
    from dicebox.screens.screen import Screen
    from farkle import Hold


def ask_before_bank(app: App, match: Match, smaller: Hold | None, best: Hold) -> Screen:
    """Ask which reading, if the player has held a `smaller` one; then whether to lose."""
    game = match.game

    def bank(hold: Hold) -> Screen:
        match.bank(hold)
        return after_bank(app, match)

    def bank_unless_it_loses(hold: Hold) -> Screen:
        total = game.turn_total + hold.points
        if loses_last_round(match, total):
            return ask_before_losing(app, match, total, lambda: bank(hold))
        return bank(hold)

    def reading(hold: Hold) -> str:
        return f"{points(game.turn_total + hold.points)} with {dice_count(len(hold.faces))}"

    if not smaller:
        return bank_unless_it_loses(best)
    answers = [
        (reading(best), lambda: bank_unless_it_loses(best)),
        (reading(smaller), lambda: bank_unless_it_loses(smaller)),
    ]
    return Question(app, "These dice score two ways", "Bank which?", answers)


def ask_before_losing(app: App, match: Match, total: int, bank: Action) -> Screen:
    top = f"{points(match.game.standing.score + total)} won't beat {points(match.score_to_beat)}"
    answers = [("Keep playing", app.carry_on), ("Bank anyway", bank)]
    return Question(app, top, "Bank and lose?", answers)
