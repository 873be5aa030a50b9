"""`make tables`: samples exact solutions onto the grid that `farkle.computer.chances` reads."""

from pathlib import Path

import numpy as np

from dicebox_tools.solver import solve
from dicebox_tools.solver.arrays import Ints
from farkle.computer.chances import FURTHEST, ROW_FINE, SURE, place
from farkle.computer.outfit import FOLDER, families_for, fine_for
from farkle.rules import FINISHES, STEP, Rules


def knot_distances(fine: int) -> Ints:
    """The steps to go at each knot."""
    on_knots = [steps for steps in range(FURTHEST) if not place(steps, 256, fine) % 256]
    return np.array([*on_knots, FURTHEST])


def table_for(family: str, finish: str) -> bytes:
    rules = Rules(family, finish=finish, target=FURTHEST * STEP, opening=0)
    solution = solve(rules)
    theirs, mine = knot_distances(ROW_FINE), knot_distances(fine_for(finish))
    scores = [FURTHEST - np.maximum(distances, 1) for distances in (theirs, mine)]
    chances = 1 - solution.wins[np.ix_(*scores)]
    chances[0] = 1 - solution.at_least[np.maximum(mine + 1, rules.minimum // STEP)]
    return bytes(np.rint(chances * SURE).astype("<u2").tobytes())


def main() -> None:
    for finish in FINISHES:
        for family, _ in families_for(finish):
            path = Path(FOLDER, f"{family}-{finish}.bin")
            path.write_bytes(table_for(family, finish))
            print("Wrote", path.name, flush=True)


if __name__ == "__main__":
    main()
