"""Quick fingers: no tap is lost, and no double tap plays a move that nobody meant."""

import pytest

from dicebox_sim.builds import Key


@pytest.mark.parametrize("gap_ms", range(20, 740, 60))
def test_a_second_roll_during_or_just_after_the_tumble_does_nothing(start, gap_ms):
    hands = start()
    hands.box.script_dice([2, 2, 3, 3, 4, 6] + [1] * 6)
    hands.tap(Key.ROLL, gap_ms)
    hands.tap(Key.ROLL, 1000)
    assert hands.screen.headline == "FARKLE"
    assert len(hands.box.hardware.entropy.scripted) == 6


@pytest.mark.parametrize("second", [Key.ROLL, Key.BANK, Key.HOLD1, Key.HOLD2])
def test_a_stray_tap_after_bank_does_not_play_the_next_turn(start, second):
    hands = start("piggyback = yes" if second < Key.ROLL else "")
    hands.roll([6, 6, 6, 2, 3, 4])
    hands.tap(Key.BANK, 400)
    before = hands.screen
    hands.tap(second, 1000)
    assert hands.screen == before


def test_a_double_tap_does_not_wipe_the_win(start):
    hands = start("finish = first; scores = 9500, 0")
    hands.roll([6, 6, 6, 2, 3, 4])
    hands.tap(Key.BANK)
    for _ in range(8):
        hands.tap(Key.ROLL)
    assert hands.sees("THE WINNER IS Ann")


def test_two_holds_30_ms_apart_both_count(start):
    hands = start()
    hands.roll([1, 5, 2, 3, 4, 4])
    hands.box.key_down(Key.HOLD1)
    hands.box.wait(30)
    hands.tap(Key.HOLD2, 0)
    hands.box.key_up(Key.HOLD1)
    hands.box.wait(300)
    assert hands.screen.headline == "150"


def test_no_tap_is_lost_at_any_point_of_a_refresh(start):
    hands = start()
    hands.roll([1, 5, 2, 3, 4, 4])
    for gap_ms in range(0, 90, 3):
        hands.tap(Key.HOLD1, gap_ms)
        hands.tap(Key.HOLD2, 200)
        assert hands.screen.headline == ("0" if gap_ms % 2 else "150")


def test_a_bouncing_key_is_one_press(start):
    hands = start()
    hands.roll([1, 5, 2, 3, 4, 4])
    for settle in (hands.box.key_down, hands.box.key_up):
        for move in (hands.box.key_down, hands.box.key_up) * 3:
            move(Key.HOLD1)
            hands.box.wait(0.8)
        settle(Key.HOLD1)
        hands.box.wait(100)
    assert hands.screen.headline == "100"


def test_the_tumble_moves_for_half_a_second_and_only_the_dice_thrown(start):
    hands = start()
    hands.roll([1, 2, 3, 4, 6, 6])
    hands.hold([0])
    hands.box.script_dice([5, 2, 2, 3, 3])
    hands.tap(Key.ROLL, 0)
    frames = []
    for _ in range(15):
        frames.append(tuple(hands.faces))
        hands.box.wait(30)
    assert {frame[0] for frame in frames} == {1}
    assert len(set(frames)) > 10
    hands.box.wait(100)
    assert hands.faces == [1, 5, 2, 2, 3, 3]
