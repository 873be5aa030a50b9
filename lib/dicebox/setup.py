"""What the next game will be: the settings file, with any choices made on the box."""

from __future__ import annotations

from dicebox.settings import read_box_settings, setting
from dicebox.view import CODE_POINTS, COLOUR_NAMES

LONGEST_NAME = 16


class Setup:
    def __init__(self, settings_file: bytes) -> None:
        settings = read_box_settings(settings_file)
        self.problems = settings.problems
        self.house_rules = settings.rules if settings.rules.changes() else None
        self.rules = settings.rules
        self.is_house = self.house_rules is not None
        self.names = settings.players
        self.players = len(self.names)
        self.scores = settings.scores
        self.brightness = setting(settings, "brightness")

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
