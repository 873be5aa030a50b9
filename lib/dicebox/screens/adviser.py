"""The computer's advice, for its own turns and for hints. Its code is loaded only as it thinks."""

from __future__ import annotations

from farkle.plan import PARTS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from dicebox.screens.context import Context
    from farkle import Rules
    from farkle.computer import Computer


def computer(context: Context, rules: Rules) -> Computer:
    from farkle.computer import Computer

    return Computer(rules, context.plan)


def learn_rules(context: Context, rules: Rules) -> Iterator[None]:
    yield from computer(context, rules).learn_rules()


def stages_of_planning(context: Context, level: str) -> list[Iterator[None]]:
    """A stage's code goes when it ends, so the heap holds one part of the planner at a time."""
    learning = learn_rules(context, context.match.game.rules)
    return [learning] + [_plan_up_to(context, level, part) for part in range(PARTS)]


def _plan_up_to(context: Context, level: str, last_part: int) -> Iterator[None]:
    game = context.match.game
    yield from computer(context, game.rules).think_up_to(game, level, last_part)
