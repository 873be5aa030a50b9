"""Once a turn: what is at stake at this table, and the plan that follows from it."""

from __future__ import annotations

from array import array

from farkle.computer.chances import SURE, knots, rival_place, settle, weigh
from farkle.computer.plan import NEVER, REACH, rolling_worth
from farkle.rules import STEP
from farkle.table import ranking
from farkle.turn import least_bank

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from farkle.computer.plan import Plan
    from farkle.rules import Rules
    from farkle.table import Table

# The total at which a level banks, in steps, by the dice left. The expert works it out.
STOPS = {"easy": (0,) * 7, "steady": (0, 5, 5, 8, 20, 60, 200), "expert": ()}
_RIVALS = 4  # only the leading few are weighed
_TOTALS_A_SLICE = 20
_MOVES_A_SLICE = 400


def appraise(plan: Plan, rules: Rules, table: Table, level: str) -> Iterator[None]:
    """Set the plan's terms and, for the expert, its gains and values."""
    rivals = survey(plan, rules, table)
    plan.stops = STOPS[level]
    if plan.stops:
        return
    gains = plan.gains
    for total in range(REACH + 1):
        gains[total] = SURE
    if must_score(table):
        gains[0] = 0
    row_bytes = 2 * knots(plan.fine)
    for rank, rival in enumerate(rivals):
        yield
        with open(plan.table, "rb") as file:
            lead = file.read(row_bytes)
            file.seek(row_bytes * (rival_place(plan, rival) >> 8))
            rows = array("H", lead + file.read(2 * row_bytes))
        for first in range(0, min(plan.limit, REACH) + 1, _TOTALS_A_SLICE):
            yield
            weigh(plan, rows, rival, rank, first, first + _TOTALS_A_SLICE - 1)
    yield
    settle(plan)
    yield from _solve(plan)


def _solve(plan: Plan) -> Iterator[None]:
    """Fill in the values from the gains, in slices."""
    work = _MOVES_A_SLICE
    for total in range(plan.horizon - 1, -1, -1):
        start = total * plan.rows
        plan.values[start] = plan.gains[total]
        for row in range(1, plan.rows):
            work += len(plan.moves[row]) + 8
            if work > _MOVES_A_SLICE:
                work = len(plan.moves[row])
                yield
            plan.values[start + row] = rolling_worth(plan, total, row)


def must_score(table: Table) -> bool:
    return table.turns_left > 0 and ranking(table.standings)[0] != table.player


def survey(plan: Plan, rules: Rules, table: Table) -> list[int]:
    """Set the plan's terms for this turn. Returns how far the chief rivals have to go."""
    standings, player = table.standings, table.player
    score, on_board, farkles = standings[player][:3]
    rivals = [other for other in ranking(standings) if other != player]
    need = plan.need = max(1, (rules.target - score) // STEP)
    exact = rules.finish == "exact"
    plan.limit = need if exact else NEVER
    plan.sure = NEVER if rivals and rules.finish == "last_round" else need
    plan.horizon = min(len(plan.values) // plan.rows, plan.limit + 1)
    plan.last_round = table.turns_left > 0
    # Starting from nothing loses about this much to the opening.
    handicap = max(0, (rules.opening // STEP) ** 2 - (rules.minimum // STEP) ** 2) // 50
    if exact and rules.target <= plan.fine * STEP:
        handicap = 0  # so near, a step further is another puzzle altogether
    # The first two farkles in a row cost their share of the chance of a third.
    plan.setback = rules.three_farkles * (1, 4, 12)[farkles] // (12 * STEP)
    plan.setback += 0 if on_board else handicap
    least = max(1, least_bank(rules, on_board) // STEP)
    if plan.last_round and rivals:
        least = max(least, (standings[rivals[0]].score - score) // STEP + 1)
        seats = sorted([(other - player) % len(standings) for other in rivals])
        to_play = seats[: table.turns_left - 1]
        rivals = [other for other in rivals if (other - player) % len(standings) in to_play]
        if not rivals:
            plan.sure = least
    plan.least = min(least, plan.limit)
    # What is passed on helps one rival of many, and near an exact finish it is no help at all.
    share = 200 // len(rivals) if rivals and plan.limit > 40 else 0
    plan.piggyback, plan.cutthroat = share * rules.piggyback, share * rules.cutthroat
    distances = [
        max(1, (rules.target - standings[other].score) // STEP)
        + (0 if standings[other].on_board else handicap)
        for other in rivals[:_RIVALS]
    ]
    return distances if distances or plan.last_round else [need]  # alone, it races its shadow
