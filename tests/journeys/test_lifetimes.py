"""No module outlives its phase: not in sys.modules, and not because something still holds it."""

import gc
import re
import weakref

import pytest

from dicebox import memory
from dicebox_sim.builds import Key
from dicebox_sim.interpreter import Interpreter


class Marker:
    """Lies in a module's globals, which last for as long as any of its code can be reached."""

    def __init__(self, path):
        self.module = path.removeprefix("lib/").removesuffix(".py").replace("/", ".")


@pytest.fixture
def strays(monkeypatch):
    """Gives the firmware's modules that are in the heap, but have no place in a phase."""
    alive, execute = weakref.WeakSet(), Interpreter._execute

    def execute_marked(interpreter, path, module):
        if path.startswith(("lib/dicebox/", "lib/farkle/")):
            vars(module)["marker"] = marker = Marker(path)
            alive.add(marker)
        execute(interpreter, path, module)

    def find(phase):
        gc.collect()
        modules = [marker.module for marker in alive]
        assert "dicebox.app" in modules
        assert len(modules) == len(set(modules)), "a module is in the heap twice"
        screen_folders = {it for it in modules if re.fullmatch(r"dicebox.screens.\w+.__init__", it)}
        staying = {it for it in modules if it.rpartition(".")[0] in memory.ALWAYS + phase}
        return set(modules) - staying - screen_folders

    monkeypatch.setattr(Interpreter, "_execute", execute_marked)
    return find


def test_through_set_up_and_its_menu(strays, switch_on):
    hands = switch_on("Brightness: 20%\nplayers = Ann, Bob")
    assert strays(memory.SET_UP) == set()
    hands.tap(Key.MENU)
    for entry in ("House rules", "Combos", "Three pairs"):
        hands.choose(entry)
    hands.pick("Other")
    hands.key_in(50)
    assert not [it for it in strays(memory.IN_A_MENU) if it.startswith("dicebox.restore")]
    hands.press(Key.ROLL)
    hands.press(Key.ROLL)
    assert strays(memory.IN_A_MENU) == set()
    hands.choose("Scoring")
    assert "dicebox.screens.visits.scoring_card" in strays(memory.IN_A_MENU)
    hands.press(Key.ROLL)
    hands.choose("Computer")
    assert "dicebox.screens.visits.seats_menu" in strays(memory.IN_A_MENU)
    hands.press(Key.ROLL)
    for entry in ("Names", "Remove", "Bob", "Remove it", "New name"):
        hands.choose(entry)
    assert "dicebox.screens.visits.people.keyboard" in strays(memory.IN_A_MENU)
    hands.press(Key.ROLL)
    assert "dicebox.screens.visits.people.keyboard" not in strays(memory.IN_A_MENU)
    hands.press(Key.ROLL)
    assert strays(memory.IN_A_MENU) == set()
    hands.press(Key.ROLL)
    assert strays(memory.SET_UP) == set()


def test_through_a_game_against_the_expert(strays, start):
    hands = start("computer = Bob; level = expert; target = 1000; finish = first")
    assert strays(memory.PERSONS_TURN) == set()
    hands.roll([6, 6, 6, 2, 3, 4])
    for entry in ("Standings", "Scoring", "Hint", "Players", "Dice count", "Take back"):
        hands.tap(Key.MENU)
        assert strays(memory.IN_A_MENU) == set()
        hands.choose(entry)
        hands.box.wait(1500)
        if entry == "Hint":
            hands.press(Key.MENU)
        if not hands.sees("[BANK]"):
            hands.press(Key.ROLL)
        assert strays(memory.PERSONS_TURN) == set(), entry
    hands.box.cycle_power()
    assert strays(memory.PERSONS_TURN) == set()
    hands.box.script_dice([2, 3, 4, 6, 6, 2])
    hands.press(Key.BANK)
    assert strays(memory.COMPUTERS_TURN) == set()
    assert "farkle.computer.choice" in strays(memory.PERSONS_TURN)
    hands.box.wait(9000)
    assert strays(memory.PERSONS_TURN) == set()
    hands.roll([6, 6, 6, 2, 3, 4])
    hands.press(Key.BANK)
    hands.box.wait(15_000)
    assert strays(memory.GAME_OVER) == set()
    hands.roll([6, 1])
    assert strays(memory.PERSONS_TURN) == set()


@pytest.mark.parametrize("settings", ["computer = Ann; level = expert", "coach = yes"])
def test_one_part_of_the_planner_is_loaded_at_a_time(settings, strays, start, monkeypatch):
    together, execute = [], Interpreter._execute

    def execute_and_look(interpreter, path, module):
        execute(interpreter, path, module)
        if re.search(r"planning/[a-z]", path):
            together.append(re.findall(r"planning\.([a-z]+)", " ".join(strays(()))))

    monkeypatch.setattr(Interpreter, "_execute", execute_and_look)
    start(settings).box.wait(1000)
    assert together[:3] == [["terms"], ["gains"], ["values"]]


def test_with_the_coach_on(strays, start):
    hands = start("coach = yes; computer = Bob")
    hands.roll([1, 1, 1, 5, 5, 2])
    hands.hold(range(5))
    assert strays(memory.COACHED_TURN) == set()
    hands.press(Key.ROLL)
    hands.choose("Show me")
    hands.press(Key.MENU)
    assert strays(memory.COACHED_TURN) == set()
    hands.press(Key.BANK)
    assert strays(memory.COMPUTERS_TURN) == set()


def test_after_a_question_at_the_console(strays, start):
    hands = start()
    hands.box.hardware.runtime.typed = b"?"
    hands.box.wait(1000)
    assert hands.box.console[-1].endswith("bytes free")
    hands.roll([6, 6, 6, 2, 3, 4])
    assert strays(memory.PERSONS_TURN) == set()


def test_a_module_that_finds_no_room_is_tried_again_with_less_loaded(strays, start, monkeypatch):
    loaded_at_each_try, execute = [], Interpreter._execute

    def execute_short_of_room(interpreter, path, module):
        if path.endswith("visits/scoring_card.py"):
            loaded_at_each_try.append(set(interpreter._modules))
            if len(loaded_at_each_try) == 1:
                raise MemoryError
        execute(interpreter, path, module)

    monkeypatch.setattr(Interpreter, "_execute", execute_short_of_room)
    hands = start()
    hands.roll([6, 6, 6, 2, 3, 4])
    hands.tap(Key.MENU)
    hands.choose("Scoring")
    first, second = loaded_at_each_try
    assert second < first
    hands.press(Key.ROLL)
    assert hands.sees("[BANK]")
    assert strays(memory.PERSONS_TURN) == set()
