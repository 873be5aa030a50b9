"""A game on the box: the engine's game, the dice as they lie, and what has just happened."""

from __future__ import annotations

from dicebox.tray import Tray
from farkle import Game
from farkle.table import ranking

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from farkle import Event, Hold, Rules


class Match:
    def __init__(
        self, rules: Rules, names: Sequence[str], starter: int, scores: Sequence[int] | None = None
    ) -> None:
        self.game = Game(rules, names, scores=scores, starter=starter, history=False)
        self.tray = Tray()
        self.ending: Event | None = None  # how the last turn ended
        self.last_turn = self.game.turn  # as it stood before the last roll
        self.penalty = 0  # what else that cost
        self.moment = ""  # "farkle" or "last round", until it has been shown

    @property
    def name(self) -> str:
        return self.game.players[self.game.player]

    @property
    def dice_to_throw(self) -> int:
        hold = self.tray.hold if self.game.faces else None
        return self.game.dice_left - (len(hold.faces) if hold else 0) or 6

    @property
    def turn_points(self) -> int:
        hold = self.tray.hold if self.game.faces else None
        return self.game.turn_total + (hold.points if hold else 0)

    @property
    def score_to_beat(self) -> int:
        """The best score among the other players."""
        game = self.game
        others = [player for player in ranking(game.table.standings) if player != game.player]
        return game.table.standings[others[0]].score if others else 0

    def roll(self, faces: Sequence[int]) -> None:
        game = self.game
        if game.faces and self.tray.hold:
            game.keep(self.tray.hold.faces)
        score, self.last_turn = game.standing.score, game.turn
        event = game.roll(faces)
        self.tray.lay(faces, game.holds)
        if event.kind != "roll":
            self.ending, self.moment = event, "farkle"
            self.penalty = score - game.table.standings[event.player].score

    def bank(self, hold: Hold) -> None:
        game = self.game
        was_last_round = game.is_last_round
        self.tray.take(hold)
        game.keep(hold.faces)
        self.ending = game.bank()
        if game.is_last_round and not was_last_round:
            self.moment = "last round"

    def take_over(self) -> None:
        self.game.piggyback()

    def call_last_round(self) -> None:
        self.game.call_last_round()
        self.moment = "last round"
