"""The simulator refuses to draw off the edge or over other ink; these take it to the extremes."""

import pytest

from dicebox_sim.builds import Key

NAMES = ["WWWWWWWWWWWWWWWWWWWWWW", "Maximiliana-Josephine", "A B C D E F G H I J K", "gyp jq"]
TWENTY = ", ".join(NAMES * 5)
HUGE = "target = 100000; three ones = 100000; six of a kind = x20; piggyback = yes; cutthroat = yes"


@pytest.mark.parametrize("build", ["box", "macropad"])
def test_twenty_long_names_with_huge_and_negative_scores(start, pinned, build):
    scores = [99950, -999950] * 10
    hands = start(f"{HUGE}; scores = {str(scores)[1:-1]}", players=TWENTY, build=build)
    assert sorted(score for _, score in hands.standings()) == sorted(scores)
    hands.roll([1, 1, 1, 2, 3, 4])
    hands.hold([0, 1, 2])
    assert hands.screen.headline == "100,000"
    hands.press(Key.BANK)
    assert hands.sees("199,950")
    hands.skip_moments()
    assert hands.sees("100,000 with 3 dice")
    hands.choose("Fresh 6")
    pinned(hands, f"crowded-{build}")
    hands.roll([1] * 6)
    assert hands.sees("-999,950")
    assert hands.sees("[BANK] 2,000,000")
    hands.hold(range(6))
    hands.roll([2, 2, 3, 3, 4, 6])
    assert hands.sees("lost 2,000,000")
    hands.skip_moments()
    assert hands.sees("On 2,000,000")


def test_ten_thousand_has_all_its_digits(start):
    hands = start("three ones = 10000")
    hands.roll([1, 1, 1, 2, 3, 4])
    hands.hold([0, 1, 2])
    assert hands.screen.headline == "10,000"
    hands.press(Key.BANK)
    hands.skip_moments()
    assert hands.sees("Ann 10,000")


def test_the_hand_over_shows_all_twenty_players_in_turn(start):
    hands = start(players="20")
    seen = set()
    for _ in range(7):
        seen |= {line.split()[1] for line in hands.screen.lines[2:]}
        hands.box.wait(2500)
    assert seen == {str(seat) for seat in range(1, 21)}
