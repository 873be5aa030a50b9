"""What MENU opens during and after a game."""

from __future__ import annotations

from dicebox import moves
from dicebox.screens.box_menu import box_entries, scoring, titled
from dicebox.screens.choices import Menu, Pages, Question
from dicebox.screens.glance import standings
from dicebox.setup import BOX_DICE, HINTS_ON, HINTS_WHEN_ALONE, QUICK
from dicebox.view import MENU, points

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
        ("Standings", lambda: _standings(app, match)),
        ("Scoring", lambda: scoring(app, game.rules, app.carry_on)),
    ]
    if _can_hint(app, match):
        entries.append(("Hint", lambda: _hint(app, match)))
    if _records_to_take_back(match):
        entries.append(("Take back", lambda: _take_back(app, match)))
    if game.winner is None:
        entries.append(("Players", lambda: _players(app, match)))
        if not game.is_last_round:
            entries.append(("Last round", lambda: _last_round(app, match)))
    entries.append(("New game", lambda: _new_game(app, match)))
    entries += box_entries(app, lambda: game_menu(app, match))
    entries.append(("Dice count", lambda: _dice_count(app)))
    return GameMenu(app, titled(app, "Menu"), entries, app.carry_on)


def _standings(app: App, match: Match) -> Screen:
    rows = standings(match)
    for name, standing in zip(match.game.players, match.game.table.standings):
        if not standing.is_playing:
            rows.append((name, f"left on {points(standing.score)}"))
    return Pages(app, "Standings", rows, app.carry_on)


def _records_to_take_back(match: Match) -> int:
    """A person's bank, with any piggyback on it, or what they keyed in. Never the box's roll."""
    kinds = [0, 0] + [each[0] for each in match.turn_records]
    count = 2 if kinds[-2:] == [moves.BANK, moves.PIGGYBACK] else 1
    kind = kinds[-count]
    was_keyed_in = match.dice != BOX_DICE and kind in (moves.ROLL, moves.FARKLE)
    mover = match.ending.player if match.ending and kind != moves.ROLL else match.game.player
    return count if (kind == moves.BANK or was_keyed_in) and not match.level_of(mover) else 0


def _take_back(app: App, match: Match) -> Screen:
    app.show_busy()
    app.saves.take_back(_records_to_take_back(match))
    app.thinking = None
    app.announce("Taken back", 1000)
    app.ignore(500, range(MENU))
    return app.carry_on()


def _players(app: App, match: Match) -> Screen:
    app.before_loading("players_menu")
    from dicebox.screens.players_menu import players_menu

    return players_menu(app, match)


def _dice_count(app: App) -> Screen:
    app.before_loading("dice_count")
    from dicebox.screens.dice_count import DiceCount

    return DiceCount(app)


def _can_hint(app: App, match: Match) -> bool:
    hints = app.setup.hints
    are_on = hints == HINTS_ON or (hints == HINTS_WHEN_ALONE and match.levels.count("0") == 1)
    return (
        are_on
        and not match.level
        and match.dice != QUICK
        and bool(match.game.faces or match.game.offer)
    )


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
