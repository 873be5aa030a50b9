"""Beginning a game, which is the one time that the flash is erased as a matter of course.

It takes two visits, so that the code for making the game has gone before that for saving it comes.
"""

from __future__ import annotations

from dicebox.match import Match

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from dicebox.screens.context import Context
    from dicebox.screens.screen import Destination


def make(context: Context, makings: tuple[Any, ...], then: Destination) -> Destination:
    from dicebox.save.snapshot.game import snapshot_of

    match = Match(*makings)
    return "visits.beginning.save", match, snapshot_of(match), then


def save(context: Context, match: Match, snapshot: object, then: Destination) -> Destination:
    from dicebox.save.snapshot.writing import start_game

    start_game(context.saves, match, snapshot)
    return then
