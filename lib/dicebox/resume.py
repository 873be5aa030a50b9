"""Rebuilds a game from its save. Old turns are added up; only the latest are played again."""

from __future__ import annotations

from dicebox import moves
from dicebox.journal import record, value_at
from dicebox.match import Match
from farkle.game import Event
from farkle.illegal import IllegalMove, check_faces
from farkle.rules import STEP, Rules
from farkle.table import Standing, Table, after_bank, after_farkle
from farkle.turn import Turn

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from dicebox.journal import Flash


def resume(saved: dict[str, Any], data: Flash, records: Sequence[int]) -> tuple[Match, bool]:
    """The game, and whether every record made sense. If not, all ended turns still count."""
    match = from_snapshot(saved)
    if _rebuild(match, data, records, _start_of_tail(match.game.rules, data, records)):
        return match, True
    match = from_snapshot(saved)
    ends = [index for index, at in enumerate(records, 1) if data[at] in (moves.BANK, moves.FARKLE)]
    _rebuild(match, data, records, ends[-1] if ends else 0)
    return match, False


def _rebuild(match: Match, data: Flash, records: Sequence[int], tail: int) -> bool:
    try:
        for at in records[:tail]:
            if data[at] != moves.ROLL:
                _add_up(match, data[at], data[at + 1], value_at(data, at))
        match.mark_turn_start()
        for at in records[tail:]:
            play_record(match, data[at], data[at + 1], value_at(data, at))
    except IllegalMove:
        return False
    return True


def _add_up(match: Match, kind: int, detail: int, value: int) -> None:
    """Apply a record's effect on the scores and seats, with no dice and no judging."""
    game = match.game
    if game.winner is not None:
        return
    if kind == moves.BANK:
        game.begin_turn(after_bank(game.rules, game.table, STEP * value))
    elif kind == moves.FARKLE:
        game.begin_turn(after_farkle(game.rules, game.table, 0))
    elif kind in (moves.LAST_ROUND, moves.JOIN, moves.LEAVE):
        try:
            play_record(match, kind, detail, value)
        except IllegalMove:  # it follows a damaged record
            pass
        match.moment = ""


def without_last(match: Match, count: int) -> Match:
    """The game as it was before its last few records."""
    earlier = from_snapshot(match.snapshot())
    for each in match.turn_records[:-count]:
        play_record(earlier, each[0], each[1], value_at(each, 0))
    earlier.moment, earlier.brain = "", match.brain
    last = match.turn_records[-count]
    if earlier.game.faces:
        earlier.tray.hold_exactly(last[1])
    return earlier


def from_snapshot(saved: dict[str, Any]) -> Match:
    preset, changes = saved["rules"]
    match = Match(Rules(preset, **changes), saved["names"], 0, None, saved["levels"], saved["dice"])
    standings, player, starter, number, turns_left, winner, offer, inherited = saved["table"]
    standings = tuple([Standing(*each) for each in standings])
    offer = offer and Turn(*offer)
    table = Table(standings, player, starter, number, turns_left, winner, offer, inherited)
    match.game.begin_turn(table)
    match.ending = saved["ending"] and Event(*saved["ending"])
    match.tray.faces, match.tray.aside = list(saved["tray"][0]), saved["tray"][1]
    match.mark_turn_start()
    return match


def play_record(match: Match, kind: int, held: int, value: int) -> None:
    match.moment = ""
    if kind == moves.PIGGYBACK:
        match.take_over()
    elif kind == moves.LAST_ROUND:
        match.call_last_round()
    elif kind == moves.JOIN:
        match.join()
    elif kind == moves.LEAVE:
        match.leave(held)
    elif held == moves.ENTERED:
        match.enter(STEP * value)
    elif kind in (moves.ROLL, moves.FARKLE):
        if match.game.faces:
            match.tray.hold_exactly(held)
        faces = moves.unpack_faces(value)
        check_faces(faces)
        if len(faces) != match.dice_to_throw:  # found now, before the hold is played
            raise IllegalMove("the wrong number of dice")
        match.roll(faces)
    elif kind == moves.BANK:
        hold = match.tray.hold_exactly(held)
        if not hold:
            raise IllegalMove("no such hold")
        match.bank(hold)
    else:
        raise IllegalMove("no such move")
    if match.turn_records[-1] != record(kind, held, value):
        raise IllegalMove("the move came out otherwise than it was saved")


def _start_of_tail(rules: Rules, data: Flash, records: Sequence[int]) -> int:
    """Go back to the start of the last turn that ended, and on past any that it took over."""
    has_passed_an_end = took_over = False
    for index in range(len(records) - 1, -1, -1):
        kind = data[records[index]]
        if kind == moves.PIGGYBACK:
            took_over = True
        elif kind in (moves.BANK, moves.FARKLE):
            if has_passed_an_end and not took_over and (kind == moves.BANK or not rules.cutthroat):
                return index + 1
            has_passed_an_end, took_over = True, False
    return 0
