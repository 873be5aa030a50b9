"""Which seats the computer takes, and how well it plays them."""

from __future__ import annotations

from dicebox.screens.lists import Menu
from dicebox.screens.picker import Picker

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicebox.app import App
    from dicebox.screens.lists import Action, Entry
    from dicebox.screens.screen import Screen

# In the order of a seat's digit in Setup.computers.
_SITTERS = (
    ("Person", "Not the computer"),
    ("Easy", "A child can beat it"),
    ("Steady", "A sensible player"),
    ("Expert", "All but perfect"),
)


def seats_menu(app: App, back: Action) -> Screen:
    setup = app.setup

    def entry(seat: int) -> Entry:
        def choose(index: int) -> None:
            levels = setup.levels()
            setup.computers = (levels[:seat] + str(index) + levels[seat + 1 :]).rstrip("0")

        level = int(setup.levels()[seat])
        title = f"Who is in seat {seat + 1}?"
        label = _SITTERS[level][0] if level else f"Seat {seat + 1}"
        return label, lambda: Picker(app, title, _SITTERS, level, choose, back)

    return Menu(app, "Computer takes", [entry(seat) for seat in range(setup.players)], back)
