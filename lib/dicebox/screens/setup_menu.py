"""What MENU opens before a game: who plays, and by which rules."""

from __future__ import annotations

from dicebox.screens.lists import Menu, box_menu, visit
from dicebox.screens.picker import Picker, number_picker
from dicebox.screens.ready import FINISH_NAMES, preset_name
from dicebox.setup import MOST_PLAYERS
from dicebox.view import points
from farkle.rules import FINISHES, PRESETS, Rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicebox.app import App
    from dicebox.screens.lists import Action, Entry
    from dicebox.screens.screen import Screen

_ABOUT = {
    "farkle": "Just 1s, 5s and triples",
    "chicken": "Sets double; finish exactly",
    "turkey": "Chicken, but it gobbles",
    "retail": "As in the boxed game",
    "zilch": "Big sets; farkles cost you",
    "tavern": "A quick race to 4,000",
    "last_round": "The rest get one more turn",
    "first": "First to the target wins",
    "exact": "Land on the target exactly",
    "piggyback": "Carry on a banked turn",
    "cutthroat": "Start with the points just lost",
}
_DICE = (
    ("The box's", "It rolls them"),
    ("Refereed", "Your own: key in the faces"),
    ("Quick", "Your own: key in the totals"),
)
_LENGTHS = {2000: "A quick game", 5000: "A shorter game", 10000: "The full game"}


def setup_menu(app: App) -> Screen:
    def back() -> Screen:
        return setup_menu(app)

    entries: list[Entry] = [
        ("Players", lambda: _players(app, back)),
        ("Computer", visit(app, "seats_menu", "seats_menu", back)),
        ("Rules", lambda: _rules(app, back)),
        ("Length", lambda: _length(app, back)),
        ("Finish", lambda: _finish(app, back)),
        ("Piggyback", lambda: _switch(app, "piggyback", back)),
        ("Cutthroat", lambda: _switch(app, "cutthroat", back)),
        ("Dice", lambda: number_picker(app, "dice", (0, 1, 2), _DICE, back)),
        ("Hints", lambda: _hints(app, back)),
        ("Scoring", visit(app, "scoring_card", "scoring", app.setup.rules, back)),
    ]
    title, entries = box_menu(app, "Set up", entries, back)
    return Menu(app, title, entries + [("Self-test", app.self_test)], app.carry_on)


def _players(app: App, back: Action) -> Screen:
    def choose(index: int) -> None:
        app.setup.players = index + 1

    options = [(str(count + 1), "") for count in range(MOST_PLAYERS)]
    return Picker(app, "How many players?", options, app.setup.players - 1, choose, back)


def _hints(app: App, back: Action) -> Screen:
    about = "Hold MENU down for one"
    options = [("Auto", "On when one person plays"), ("On", about), ("Off", "")]
    return number_picker(app, "hints", (0, 1, 2), options, back)


def _rules(app: App, back: Action) -> Screen:
    setup = app.setup
    before, house = setup.rules, setup.house_rules
    options = [(preset_name(preset), _ABOUT[preset]) for preset in PRESETS]
    if house:
        options.append(("House", "Yours, from dicebox.txt"))
    start = len(PRESETS) if setup.is_house else PRESETS.index(before.preset)

    def choose(index: int) -> None:
        setup.is_house = index == len(PRESETS)
        if index == start:
            setup.rules = before
        elif house and setup.is_house:
            setup.rules = house
        else:
            rules = Rules(PRESETS[index], piggyback=before.piggyback, cutthroat=before.cutthroat)
            is_chosen_length = start < len(PRESETS) and "target" in before.changes()
            setup.rules = rules.replace(target=before.target) if is_chosen_length else rules

    return Picker(app, "Which rules?", options, start, choose, back)


def _length(app: App, back: Action) -> Screen:
    before = app.setup.rules
    targets = sorted(set(list(_LENGTHS) + [before.target, Rules(before.preset).target]))

    def choose(index: int) -> None:
        target = targets[index]
        app.setup.rules = before.replace(
            target=target, opening=min(target, before.opening), minimum=min(target, before.minimum)
        )

    options = [(points(target), _LENGTHS.get(target, "As the rules have it")) for target in targets]
    return Picker(app, "Play to", options, targets.index(before.target), choose, back)


def _finish(app: App, back: Action) -> Screen:
    def choose(index: int) -> None:
        app.setup.rules = app.setup.rules.replace(finish=FINISHES[index])

    options = [(FINISH_NAMES[finish], _ABOUT[finish]) for finish in FINISHES]
    index = FINISHES.index(app.setup.rules.finish)
    return Picker(app, "How does it end?", options, index, choose, back)


def _switch(app: App, name: str, back: Action) -> Screen:
    def choose(index: int) -> None:
        app.setup.rules = app.setup.rules.replace(**{name: bool(index)})

    options = [("Off", _ABOUT[name]), ("On", _ABOUT[name])]
    return Picker(
        app, preset_name(name), options, int(getattr(app.setup.rules, name)), choose, back
    )
