"""Between turns: the farkle, the start of the last round, and the hand-over."""

from __future__ import annotations

from dicebox.screens.goal import goal
from dicebox.screens.screen import Screen
from dicebox.screens.tumble import roll
from dicebox.screens.turn import tray_dice
from dicebox.view import (
    ASIDE,
    BANK,
    GLOW,
    MENU,
    PARTY,
    PLAYER,
    ROLL,
    dice_count,
    key_label,
    numbered_dice,
    page,
    points,
)
from farkle.scoring import combination
from farkle.table import ranking

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicebox.app import App
    from dicebox.match import Match
    from dicebox.view import Die, Line, View

HAND_OVER_GUARD_MS = 700
PAGE_MS = 2500
_MOMENT_MS = 4000
_CRIES = {"chicken": "Cluck! ", "turkey": "Gobble! "}


class Moment(Screen):
    """Stays for a few seconds, or until a key is pressed."""

    def __init__(self, app: App, match: Match) -> None:
        super().__init__(app)
        self._match = match
        self.wake_in(_MOMENT_MS)
        app.ignore(1000, range(MENU))

    def press(self, key: int) -> Screen | None:
        return self.open_menu() if key == MENU else self.wake()

    def wake(self) -> Screen | None:
        return self.app.carry_on()


class Farkle(Moment):
    def dice(self) -> list[Die]:
        return tray_dice(self._match)

    def view(self) -> View:
        match = self._match
        game, ending = match.game, match.ending
        assert ending
        score = game.table.standings[ending.player].score
        top = (
            game.players[ending.player],
            f"lost {points(ending.points)}" if ending.points else "",
        )
        if ending.kind == "bust":
            from dicebox.screens.bust import explain_bust

            return page(top, "Too many", [explain_bust(match, score + match.penalty)], True)
        reason = self._near_miss()
        if match.penalty:
            reason = f"Third in a row: -{points(match.penalty)}"
        return page(top, "FARKLE", [reason], True)

    def _near_miss(self) -> str:
        tray = self._match.tray
        thrown = [tray.faces[die] for die in tray.in_play()]
        if combination(thrown):
            return "Three pairs don't score here"
        if any(tray.faces.count(face) >= 3 for face in thrown):
            return "Sets must come in one roll"
        return "Nothing scores"


class LastRound(Moment):
    def dice(self) -> list[Die]:
        return [(GLOW, PARTY)] * 6

    def view(self) -> View:
        game = self._match.game
        leader = ranking(game.table.standings)[0]
        lead = points(game.scores[leader])
        return page((game.players[leader], "leads"), "Last round", [f"Score to beat: {lead}"])


class HandOver(Screen):
    """The next player in large type, the standings, and any piggyback offer."""

    def __init__(self, app: App, match: Match) -> None:
        super().__init__(app)
        self._match = match
        self._is_offering = match.game.offer is not None
        self._page = 0
        self.wake_in(PAGE_MS)
        app.ignore(HAND_OVER_GUARD_MS, range(MENU))

    def press(self, key: int) -> Screen | None:
        if key == MENU:
            return self.open_menu()
        if not self._is_offering:
            if key == ROLL:
                return roll(self.app, self._match)
            self.refuse("Roll before you bank" if key == BANK else "Press ROLL first")
        elif key > 1:
            self.refuse("Press 1 or 2")
        else:
            self._is_offering = False
            if key == 0:
                self._match.take_over()
        return None

    def wake(self) -> Screen | None:
        self._page += 1
        self.wake_in(PAGE_MS)
        return super().wake()

    def dice(self) -> list[Die]:
        match = self._match
        game, tray = match.game, match.tray
        if self._is_offering:
            return numbered_dice((0, 1))
        if match.ending and match.ending.kind != "bank":
            return tray_dice(match)
        dice = [(GLOW, PLAYER + game.player)] * 6
        if game.dice_left < 6:
            kept = tray.aside | tray.held
            dice = [(tray.faces[die], ASIDE) if kept >> die & 1 else dice[die] for die in range(6)]
        return dice

    def view(self) -> View:
        match = self._match
        game = match.game
        aim = goal(match, brief=self._is_offering)
        lines: list[Line] = []
        if self._is_offering and game.offer and match.ending:
            take = f"Take {game.players[match.ending.player]}'s {points(game.offer.total)}"
            lines = [
                (key_label(0, take), ""),
                ("      with " + dice_count(game.offer.dice_left), ""),
                (key_label(1, "Fresh 6"), aim),
            ]
            return page("", match.name, lines)
        if game.turn_total:
            lines.append((f"On {points(game.turn_total)} with {dice_count(game.dice_left)}", ""))
        if aim:
            lines.append((aim, ""))
        room = 3 - len(lines)
        rows = standings(match)
        first = self._page % ((len(rows) + room - 1) // room) * room
        lines += rows[max(0, min(first, len(rows) - room)) :][:room]
        return page(self._news(), match.name, lines, corner=key_label(ROLL))

    def _news(self) -> Line:
        game, ending = self._match.game, self._match.ending
        if not ending:
            return "Rolled highest, so starts:" if len(game.players) > 1 else "Good luck!"
        name = game.players[ending.player]
        if ending.kind == "bank":
            cry = _CRIES.get(game.rules.preset, "")
            return f"{cry}{name} banked {points(ending.points)}"
        verb = "farkled" if ending.kind == "farkle" else "went bust"
        return f"{name} lost {points(ending.points)}" if ending.points else f"{name} {verb}"


def standings(match: Match) -> list[Line]:
    """A row for each player, leader first."""
    game = match.game
    return [
        (game.players[player], points(game.table.standings[player].score))
        for player in ranking(game.table.standings)
    ]
