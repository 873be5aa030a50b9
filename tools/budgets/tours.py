"""What is played on the emulated board, by keys alone."""

import re
from itertools import pairwise
from random import Random

from budgets.emulated_box import EmulatedBox
from budgets.timings import signature
from dicebox_sim.box import SimulatedBox
from dicebox_sim.builds import Key
from dicebox_sim.hands import Hands
from dicebox_sim.self_play import make_a_move, play_until

SETTINGS = """\
players = Ann, Christopher
rules = retail
target = 1500
piggyback = yes
"""


def wait_for_first_screen(box: EmulatedBox) -> None:
    while not re.search(r"\[|Hold dice", Hands(box).screen.text):
        if box.now_ms > 10_000:
            raise TimeoutError("no first screen within 10 s")
        box.wait(10)


def visit_the_set_up(hands: Hands) -> None:
    hands.tap(Key.MENU)
    for entry in ("Players", "Rules", "Finish", "Brightness"):
        hands.choose(entry)
        hands.tap(Key.HOLD6)
        hands.tap(Key.HOLD1)
        hands.tap(Key.ROLL)
    hands.press(Key.ROLL)


def visit_the_menu(hands: Hands) -> None:
    hands.standings()
    hands.tap(Key.MENU)
    hands.choose("Scoring")
    hands.read_pages()
    hands.tap(Key.MENU)
    hands.choose("New game")
    hands.choose("Keep playing")


def play_a_game(hands: Hands) -> None:
    """From the first screen or the last game's end, with a look at the menu on the way."""
    if hands.sees("rematch"):
        hands.box.wait(2000)
        hands.roll()
    play_until(hands, "Hold dice")
    visit_the_menu(hands)
    play_until(hands, "THE WINNER IS")


def free_heap(box: EmulatedBox) -> int:
    """Anything typed on the console makes the firmware report it."""
    box.type("?")
    box.wait(700)
    found = re.search(r"(\d+) bytes free", box.console[-1])
    if not found:
        raise ValueError(f"no heap report in {box.console[-3:]}")
    return int(found[1])


def count_lost_taps(box: EmulatedBox, taps: int) -> int:
    """Tap while the last tap is being drawn: half on the number of players, half on a die."""
    hands, rng = Hands(box), Random(1)
    lost = 0
    hands.tap(Key.MENU, 600)
    hands.choose("Players")
    for _ in range(taps // 20):
        before = int(hands.screen.headline)
        for _ in range(10):
            hands.tap(Key.HOLD6, rng.uniform(20, 110))
        box.wait(250)
        lost += (before + 10 - int(hands.screen.headline)) % 20
    hands.pick("1")
    hands.press(Key.ROLL)
    play_until(hands, "Hold dice")
    die = hands.looks().index("scores")
    first = len(box.frames) - 1
    for _ in range(taps // 2):
        hands.tap(die, rng.uniform(20, 110))
    box.wait(250)
    looks = [signature(pixels, die) for _, pixels in box.frames[first:]]
    return lost + taps // 2 - sum(this != following for this, following in pairwise(looks))


def late_save(records: int = 400) -> bytes:
    """The flash of a simulated six-player game that is well on, with a roll waiting."""
    with SimulatedBox("players = 6\ntarget = 100000", seed=1) as box:
        box.wait(500)
        hands = Hands(box)
        while box.hardware.flash.writes < records or not hands.sees("Hold dice"):
            make_a_move(hands)
        return bytes(box.hardware.flash.data)
