from itertools import product

import pytest

from farkle import BadSetting, Game, IllegalMove, RollOff, Rules
from farkle.record import read_record

FARKLE = "roll 2 2 3 3 4 6"
BANK_600 = "roll 6 6 6 2 3 4 / bank"


def record_of(*lines):
    return read_record("\n".join(lines).replace(" / ", "\n").encode())


def played(*lines):
    record = record_of(*lines)
    assert record.problem is None
    return record.game


def test_first_ends_the_game_at_once():
    game = played("finish = first / scores = 9500, 9950", BANK_600)
    assert (game.winner, game.scores) == (0, [10100, 9950])


def test_last_round_gives_each_other_player_one_turn():
    start = ("players = 3 / scores = 0, 9500, 0", FARKLE, BANK_600, FARKLE)
    game = played(*start)
    assert (game.winner, game.player, game.is_last_round) == (None, 0, True)
    assert played(*start, FARKLE).winner == 1


def test_a_tie_goes_to_the_score_reached_first_not_the_first_seat():
    game = played("scores = 9400, 9400", FARKLE, BANK_600, BANK_600)
    assert (game.scores, game.winner) == ([10000, 10000], 1)


def test_a_lone_player_has_no_last_round():
    assert played("players = 1 / scores = 9500", BANK_600).winner == 0


def test_a_called_last_round_ends_when_all_have_had_as_many_turns():
    start = ("players = 3", BANK_600, "last round", FARKLE)
    assert played(*start).winner is None
    assert played(*start, FARKLE).winner == 0


def test_a_tie_of_starting_scores_goes_to_the_earlier_in_play():
    game = Game(starter=1)
    game.call_last_round()
    game.roll([2, 2, 3, 3, 4, 6])
    game.roll([2, 2, 3, 3, 4, 6])
    assert game.winner == 1


def test_an_exact_landing_overrides_every_bar_to_banking():
    rules = "rules = chicken / target = 2000 / must_roll_hot_dice = yes"
    assert played(rules, "roll 1 2 3 4 5 6 / bank").winner == 0


def test_passing_an_exact_target_is_a_bust_that_counts_as_a_farkle():
    game = played(
        "rules = chicken / players = 1 / scores = 9950 / three_farkles = 500",
        *["roll 1 5 2 3 3 4"] * 3,
    )
    assert ([event.kind for event in game.events], game.scores) == (["bust"] * 3, [9450])


def test_bank_after_a_roll_takes_the_best_hold_that_may_be_banked():
    rules = "rules = retail / must_roll_hot_dice = yes"
    assert played(rules, "roll 2 2 2 2 3 3 / bank").scores == [1000, 0]


def test_of_equal_banks_the_one_with_more_dice_is_taken():
    game = played("rules = retail / four_and_pair = 1000 / piggyback = yes", "roll 222233 / bank")
    assert game.offer.dice_left == 6


def test_a_piggyback_carries_the_set_on():
    game = played("rules = chicken / piggyback = yes", BANK_600, "piggyback / roll 6 2 3 / bank")
    assert game.scores == [600, 1200]


def test_six_dice_decline_a_piggyback():
    game = played("piggyback = yes", BANK_600, "roll 1 2 3 4 6 6 / keep 1")
    assert (game.turn_total, game.offer) == (100, None)


def test_inherited_points_are_passed_on_again():
    lose_600 = "roll 6 6 6 2 3 4 / keep 6 6 6 / roll 2 3 4"
    game = played("cutthroat = yes / players = 3", lose_600, FARKLE)
    assert (game.player, game.turn_total, game.dice_left) == (2, 600, 6)


@pytest.mark.parametrize(
    ("lines", "reason"),
    [
        ("keep 1", "roll before keeping"),
        ("bank", "roll and keep before banking"),
        ("piggyback", "piggyback is off"),
        ("roll 1 2 3", "must be of 6, not 3"),
        ("roll 1 1 2 3 4 6 / keep", "at least one die"),
        ("roll 1 1 2 3 4 6 / keep 5", "the roll has no 5"),
        ("roll 1 1 2 3 4 6 / keep 1 / keep 1", "one keep a roll"),
        ("roll 2 2 2 3 4 6 / keep 2", "a 2 does not score by itself"),
        ("roll 1 1 2 3 4 6 / bank", "200 is short of the 500 needed to open"),
        ("rules = zilch / roll 1 1 2 3 4 6 / bank", "short of the minimum bank, 300"),
        ("last round / last round", "already the last round"),
        (f"piggyback = yes / {BANK_600} / roll 1 2 3", "piggyback first"),
        (f"piggyback = yes / players = 1 / {BANK_600} / piggyback", "no turn on offer"),
        (
            f"rules = chicken / piggyback = yes / scores = 0, 9400 / {BANK_600} / piggyback",
            "no turn",
        ),
        ("rules = chicken / scores = 9950, 0 / roll 523466 / keep 5 / roll 12346", "bank it"),
        ("rules = chicken / scores = 9800, 0 / roll 115234 / keep 1 1 5", "exactly 200 is needed"),
        (f"finish = first / target = 500 / {BANK_600} / {FARKLE}", "the game is over"),
    ],
)
def test_a_refusal_says_why(lines, reason):
    line, message = record_of(lines).problem
    assert line == lines.count(" / ") + 1
    assert reason in message


@pytest.mark.parametrize("face", [0, 7, -1, True, 1.0, "1", None])
def test_only_real_faces_are_rolled(face):
    with pytest.raises(IllegalMove, match="1 to 6"):
        Game().roll([1, 2, 3, 4, 5, face])


@pytest.mark.parametrize(
    "changes",
    [
        {"target": 450},
        {"target": 100_050},
        {"three_ones": 250},
        {"straight": 1225},
        {"straight": "x2"},
        {"opening": 10_050},
        {"four_of_a_kind": "x21"},
        {"four_of_a_kind": "+75"},
        {"piggyback": 1},
        {"finish": "never"},
        {"colour": 1},
    ],
)
def test_a_bad_rule_is_refused_by_name(changes):
    with pytest.raises(BadSetting) as caught:
        Rules(**changes)
    assert [caught.value.setting] == list(changes)


def test_one_games_rules_do_not_leak_into_the_next():
    roll = "roll 2 2 3 3 4 4"
    assert played("three_pairs = 750 / opening = 0", roll, "bank").scores == [750, 0]
    assert played(roll).events[0].kind == "farkle"
    plain = Rules()
    assert plain.replace(target=2000).target == 2000
    assert plain.changes() == Game().rules.changes() == {}


def test_in_a_roll_off_only_those_tied_for_highest_roll_again():
    roll_off, rollers = RollOff(4), []
    for face in (5, 2, 5, 5, 3, 3, 1, 2, 4):
        rollers.append(roll_off.player)
        roll_off.roll(face)
    assert (rollers, roll_off.winner) == ([0, 1, 2, 3, 0, 2, 3, 0, 2], 2)
    with pytest.raises(IllegalMove):
        roll_off.roll(1)


def test_a_roll_off_favours_no_seat():
    winners = []
    for faces in product(range(1, 7), repeat=3):
        roll_off = RollOff(3)
        for face in faces:
            roll_off.roll(face)
        winners.append(roll_off.winner)
    assert [winners.count(seat) for seat in range(3)] == [55, 55, 55]


def test_a_lone_player_needs_no_roll_off():
    assert RollOff(1).winner == 0
