"""What MENU opens during and after a game."""

from __future__ import annotations

from dicebox.screens.box_menu import brightness, scoring, titled
from dicebox.screens.choices import Menu, Pages, Question
from dicebox.screens.glance import standings
from dicebox.setup import HINTS_ON, HINTS_WHEN_ALONE
from dicebox.view import MENU

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicebox.app import App
    from dicebox.match import Match
    from dicebox.screens.choices import Entry
    from dicebox.screens.screen import Screen


class GameMenu(Menu):
    def long_press(self, key: int) -> Screen | None:
        """MENU opened this, and is still down."""
        match = self.app.saves.match
        return (
            _hint(self.app, match) if key == MENU and match and _can_hint(self.app, match) else None
        )


def game_menu(app: App, match: Match) -> Screen:
    game = match.game
    entries: list[Entry] = [
        ("Standings", lambda: Pages(app, "Standings", standings(match), app.carry_on)),
        ("Scoring", lambda: scoring(app, game.rules, app.carry_on)),
        ("Brightness", lambda: brightness(app, lambda: game_menu(app, match))),
        ("New game", lambda: _new_game(app, match)),
    ]
    if game.winner is None and not game.is_last_round:
        entries.append(("Last round", lambda: _last_round(app, match)))
    if _can_hint(app, match):
        entries.insert(2, ("Hint", lambda: _hint(app, match)))
    return GameMenu(app, titled(app, "Menu"), entries, app.carry_on)


def _can_hint(app: App, match: Match) -> bool:
    hints = app.setup.hints
    are_on = hints == HINTS_ON or (hints == HINTS_WHEN_ALONE and match.levels.count("0") == 1)
    return are_on and not match.level and bool(match.game.faces or match.game.offer)


def _hint(app: App, match: Match) -> Screen:
    app.before_loading("hint")
    from dicebox.screens.hint import Hint

    return Hint(app, match)


def _new_game(app: App, match: Match) -> Screen:
    def leave() -> Screen:
        app.saves.leave_game()
        return app.carry_on()

    if match.game.winner is not None:
        return leave()
    answers = [("Keep playing", app.carry_on), ("Leave it", leave)]
    return Question(app, "Its scores will be lost", "Leave this game?", answers)


def _last_round(app: App, match: Match) -> Screen:
    def call() -> Screen:
        match.call_last_round()
        return app.carry_on()

    answers = [("Not yet", app.carry_on), ("End with this round", call)]
    return Question(app, "Equal turns; top score wins", "Last round now?", answers)
