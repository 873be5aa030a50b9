"""dicebox.txt: the rules and players, as in a game record, and the box's own settings."""

from __future__ import annotations

from farkle.settings import read_settings, whole_number

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from farkle.settings import Settings

MOST_PLAYERS = 20
LARGEST_FILE = 16 * 1024
_LOWEST_SCORE = -9_999_950  # the widest that the screen can show beside a name
_DEFAULTS = {"brightness": 12}


def _number(least: int, most: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        number = whole_number(text.rstrip("% "))
        if not least <= number <= most:
            raise ValueError(f"use a number from {least} to {most}")
        return number

    return parse


BOX_SETTINGS: dict[str, Callable[[str], object]] = {"brightness": _number(5, 50)}


def read_box_settings(data: bytes) -> Settings:
    """As `read_settings`, within what the box can seat and show."""
    settings = read_settings(data, BOX_SETTINGS)
    if len(settings.players) > MOST_PLAYERS:
        settings.players = settings.players[:MOST_PLAYERS]
        reason = f"the box seats {MOST_PLAYERS}, so the rest are left out"
        settings.problems.append((settings.lines["players"], reason))
    if settings.scores and min(settings.scores) < _LOWEST_SCORE:
        settings.scores = None
        settings.problems.append((settings.lines["scores"], "a score is too far below zero"))
    settings.problems.sort()
    return settings


def setting(settings: Settings, name: str) -> int:
    value = settings.extras.get(name)
    return value if isinstance(value, int) else _DEFAULTS[name]
