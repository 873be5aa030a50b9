"""Ending a game early."""

from __future__ import annotations

from dicebox.screens.question import Question
from farkle.table import players_from, with_last_round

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

    game = match.game
    if game.is_last_round:
        app.announce("This is the last round", 2000)
        return app.carry_on()
    order = players_from(game.table.standings, game.player)
    last = game.players[order[with_last_round(game.table).turns_left - 1]]
    answers = [("Not yet", app.carry_on), ("End with this round", call)]
    return Question(app, f"{last} plays last", "Last round now?", answers)
