"""Which screen goes with each state of the game."""

from __future__ import annotations

from dicebox.screens.between import Farkle, HandOver, LastRound
from dicebox.screens.turn import Choosing

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicebox.app import App
    from dicebox.screens.screen import Screen


def next_screen(app: App) -> Screen:
    match = app.match
    if app.setup.problems:
        from dicebox.screens.problems import Problems

        return Problems(app)
    if match is None:
        from dicebox.screens.ready import Ready

        return Ready(app)
    moment, match.moment = match.moment, ""
    if moment:
        return Farkle(app, match) if moment == "farkle" else LastRound(app, match)
    if match.game.winner is not None:
        app.show_loading()
        from dicebox.screens.win import Win

        return Win(app, match)
    return Choosing(app, match) if match.game.faces else HandOver(app, match)
