"""What MENU opens during and after a game."""

from __future__ import annotations

from dicebox import moves
from dicebox.memory import unload
from dicebox.screens.glance import standings
from dicebox.screens.lists import Menu, Pages, box_menu, visit
from dicebox.setup import BOX_DICE, HINTS_ON, HINTS_WHEN_ALONE, QUICK
from dicebox.view import MENU, points

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicebox.app import App
    from dicebox.match import Match
    from dicebox.screens.lists import Entry
    from dicebox.screens.screen import Screen


class GameMenu(Menu):
    def long_press(self, key: int) -> Screen | None:
        """MENU opened this, and is still down."""
        match = self.app.saves.match
        return (
            visit(self.app, "hint", "Hint", match)()
            if key == MENU and match and _can_hint(self.app, match)
            else None
        )


def game_menu(app: App, match: Match) -> Screen:
    game = match.game
    entries: list[Entry] = [
        ("Standings", lambda: _standings(app, match)),
        ("Scoring", visit(app, "scoring_card", "scoring", game.rules, app.carry_on)),
    ]
    if _can_hint(app, match):
        entries.append(("Hint", visit(app, "hint", "Hint", match)))
    count = _records_to_take_back(match)
    if count:
        entries.append(("Take back", lambda: _take_back(app, match, count)))
    if game.winner is None:
        entries.append(("Players", visit(app, "players_menu", "players_menu", match)))
        if not game.is_last_round:
            entries.append(("Last round", visit(app, "ending_early", "last_round", match)))
    entries.append(("New game", visit(app, "ending_early", "new_game", match)))
    title, entries = box_menu(app, "Menu", entries, lambda: game_menu(app, match))
    entries.append(("Dice count", visit(app, "dice_count", "DiceCount")))
    return GameMenu(app, title, entries, app.carry_on)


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


def _can_hint(app: App, match: Match) -> bool:
    hints = app.setup.hints
    are_on = hints == HINTS_ON or (hints == HINTS_WHEN_ALONE and match.levels.count("0") == 1)
    return (
        are_on
        and not match.level
        and match.dice != QUICK
        and bool(match.game.faces or match.game.offer)
    )


def _take_back(app: App, match: Match, count: int) -> Screen:
    app.show_busy()
    if app.thinking:  # about a turn that will not now be played, and holding heap for it
        app.thinking = match.brain = None
        unload("farkle", "computer")
    app.saves.take_back(count)
    app.announce("Taken back", 1000)
    app.ignore(500, range(MENU))
    return app.carry_on()
