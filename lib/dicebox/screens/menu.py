"""What MENU opens during and after a game."""

from __future__ import annotations

from dicebox.screens.choices import Menu, Pages, Picker, Question
from dicebox.screens.glance import standings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicebox.app import App
    from dicebox.match import Match
    from dicebox.screens.choices import Action, Entry
    from dicebox.screens.screen import Screen
    from farkle import Rules

_BRIGHTNESS = (5, 8, 12, 20, 30, 50)


def main_menu(app: App) -> Screen:
    match = app.match
    if match is None:
        from dicebox.screens.setup_menu import setup_menu

        return setup_menu(app)
    game = match.game
    entries: list[Entry] = [
        ("Standings", lambda: Pages(app, "Standings", standings(match), app.carry_on)),
        ("Scoring", lambda: scoring(app, game.rules, app.carry_on)),
        ("Brightness", lambda: brightness(app, lambda: main_menu(app))),
        ("New game", lambda: _new_game(app, match)),
    ]
    if game.winner is None and not game.is_last_round:
        entries.append(("Last round", lambda: _last_round(app, match)))
    return Menu(app, "Menu", entries, app.carry_on)


def scoring(app: App, rules: Rules, back: Action) -> Screen:
    app.before_loading("scoring_card")
    from dicebox.screens.scoring_card import scoring_card

    return Pages(app, "Scoring", scoring_card(rules), back)


def brightness(app: App, back: Action) -> Screen:
    levels = sorted(set(_BRIGHTNESS + (app.setup.brightness,)))

    def choose(index: int) -> None:
        app.box.lights.brightness = app.setup.brightness = levels[index]

    options = [(f"{level}%", "Dimmer lasts longer") for level in levels]
    return Picker(app, "Brightness", options, levels.index(app.setup.brightness), choose, back)


def _new_game(app: App, match: Match) -> Screen:
    def leave() -> Screen:
        app.match = None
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
