"""What the next game will be: the settings file, with any choices made on the box."""

from __future__ import annotations

from dicebox.parts.font import CODE_POINTS
from dicebox.parts.lights import DEFAULT_BRIGHTNESS
from dicebox.view import COLOUR_NAMES
from farkle.settings import read_settings, whole_number

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

MOST_PLAYERS = 20
LONGEST_NAME = 16
LOWEST_SCORE = -9_999_950


def _number(least: int, most: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        number = whole_number(text.rstrip("% "))
        if not least <= number <= most:
            raise ValueError(f"use a number from {least} to {most}")
        return number

    return parse


# The box's own settings, beside the rules and players that a game record also has.
BOX_SETTINGS: dict[str, Callable[[str], object]] = {"brightness": _number(5, 50)}


class Setup:
    def __init__(self, settings_file: bytes) -> None:
        settings = read_settings(settings_file, BOX_SETTINGS)
        self.problems = list(settings.problems)
        self.house_rules = settings.rules if settings.rules.changes() else None
        self.rules = settings.rules
        self.is_house = self.house_rules is not None
        self.names = settings.players[:MOST_PLAYERS]
        self.players = len(self.names)
        self.scores = settings.scores
        brightness = settings.extras.get("brightness")
        self.brightness = brightness if isinstance(brightness, int) else DEFAULT_BRIGHTNESS
        if len(settings.players) > MOST_PLAYERS:
            reason = f"the box seats {MOST_PLAYERS}, so the rest are left out"
            self.problems.append((settings.lines["players"], reason))
        if self.scores and min(self.scores) < LOWEST_SCORE:
            self.scores = None
            self.problems.append((settings.lines["scores"], "a score is too far below zero"))

    def labels(self) -> list[str]:
        """What each seat is called: its name or colour, with its number if that is needed."""
        names = [_showable(name) for name in self.names[: self.players]]
        labels = []
        for seat in range(self.players):
            name = names[seat] if seat < len(names) else ""
            if not name or names.count(name) > 1:
                name = f"{name or colour_name(seat)} {seat + 1}"
            labels.append(name)
        return labels

    def starting_scores(self) -> tuple[int, ...] | None:
        """The file's scores, as long as they still suit the game."""
        scores = self.scores
        suits = scores and len(scores) == self.players and max(scores) < self.rules.target
        return scores if suits else None


def colour_name(seat: int) -> str:
    return COLOUR_NAMES[seat % len(COLOUR_NAMES)]


def _showable(name: str) -> str:
    """Leaves out emoji and the like. A name in another script becomes no name."""
    letters = "".join([letter for letter in name if 32 <= ord(letter) < CODE_POINTS])
    return letters[:LONGEST_NAME].strip()
