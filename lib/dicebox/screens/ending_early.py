"""Ending a game early."""

from __future__ import annotations

from dicebox.screens.question import Question

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicebox.app import App
    from dicebox.match import Match
    from dicebox.screens.screen import Screen


def new_game(app: App, match: Match) -> Screen:
    def leave() -> Screen:
        app.saves.leave_game()
        return app.carry_on()

    if match.game.winner is not None:
        return leave()
    answers = [("Keep playing", app.carry_on), ("Leave it", leave)]
    return Question(app, "Its scores will be lost", "Leave this game?", answers)


def last_round(app: App, match: Match) -> Screen:
    def call() -> Screen:
        match.call_last_round()
        return app.carry_on()

    answers = [("Not yet", app.carry_on), ("End with this round", call)]
    return Question(app, "Equal turns; top score wins", "Last round now?", answers)
