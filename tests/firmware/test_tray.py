from itertools import combinations, permutations
from random import Random

import pytest

from dicebox.tray import Tray
from farkle.turn import FRESH, legal_holds
from random_play import random_faces, random_rules


def random_rolls(seed):
    rng = Random(seed)
    for _ in range(25):
        rules, faces = random_rules(rng), random_faces(rng, 6)
        yield rng, faces, legal_holds(rules, rng.randrange(0, rules.target, 50), FRESH, faces)


def laid(faces, options):
    tray = Tray()
    tray.lay(faces, options)
    return tray


@pytest.mark.parametrize("seed", range(4))
def test_every_legal_hold_is_reached_by_pressing_its_dice_in_any_order(seed):
    for _, faces, options in random_rolls(seed):
        for hold in options:
            for dice in combinations(range(6), len(hold.faces)):
                if tuple(sorted(faces[die] for die in dice)) != hold.faces:
                    continue
                for order in permutations(dice):
                    tray = laid(faces, options)
                    assert all(tray.press(die) for die in order)
                    assert (tray.hold, tray.held) == (hold, sum(1 << die for die in dice))


@pytest.mark.parametrize("seed", range(8))
def test_any_presses_leave_a_legal_hold_and_two_always_let_a_die_go(seed):
    for rng, faces, options in random_rolls(seed):
        tray = laid(faces, options)
        for die in rng.choices(range(6), k=20):
            before, was_pressed = tray.held, tray.is_pressed(die)
            if not tray.press(die):
                assert tray.held == before
            else:
                assert bool(tray.held >> die & 1) != was_pressed
            lit = tuple(sorted(faces[die] for die in range(6) if tray.held >> die & 1))
            assert lit == (tray.hold.faces if tray.hold else ())
            assert tray.hold is None or tray.hold in options
