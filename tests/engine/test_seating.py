from random import Random

import pytest

from farkle import Game, IllegalMove, Rules
from farkle.record import read_record, write_record
from farkle.table import ranking
from random_play import game_with_comings_and_goings


@pytest.mark.parametrize("seed", range(60))
def test_a_game_with_comings_and_goings_ends_and_round_trips(seed):
    game = game_with_comings_and_goings(Random(seed), moves=3000)
    assert game.winner == ranking(game.table.standings)[0]
    gone = set()
    for event in game.events:
        assert event.player not in gone
        gone |= {event.player} if event.kind == "leave" else set()
    again = read_record(write_record(game).encode()).game
    assert dict(zip(again.players, again.scores, strict=True)) == dict(
        zip(game.players, game.scores, strict=True)
    )
    assert again.players[again.winner] == game.players[game.winner]


def test_a_called_last_round_skips_whoever_has_left():
    game = Game(Rules(), ["A", "B", "C", "D"], starter=1)
    game.enter(0)
    game.leave(1)
    game.leave(3)
    game.enter(500)
    game.call_last_round()
    assert (game.player, game.table.turns_left) == (0, 1)


@pytest.mark.parametrize(
    ("moves", "reason"),
    [
        ("roll 1 2 3 4 6 6\njoin Cy", "this turn has begun"),
        ("roll 1 2 3 4 6 6\nscore 500", "this turn has begun"),
        ("leave 1\nleave 1", "not in the game"),
        ("leave 1\nleave 2", "the last player cannot leave"),
        ("leave Ann", "give a seat from 1 to 2"),
        ("score 520", "multiple of 50"),
        ("score 10050", "does not meet the target"),
        ("farkle\nstart 2", "start must be the first move"),
    ],
)
def test_refusals(moves, reason):
    line, said = read_record(f"rules = chicken\nplayers = Ann, Ann\n{moves}".encode()).problem
    assert line == 3 + moves.count("\n")
    assert reason in said


def test_a_refused_join_changes_nothing():
    game = Game()
    game.call_last_round()
    before = game.players, game.table
    with pytest.raises(IllegalMove, match="last round"):
        game.join("Cy")
    assert (game.players, game.table) == before
