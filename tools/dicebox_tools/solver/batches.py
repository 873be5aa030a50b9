"""Splitting many turns into batches that suit `turn_gains`, and running them on several cores."""

import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

import numpy as np

from dicebox_tools.solver.arrays import Floats, Ints
from dicebox_tools.solver.turn_gains import LANES

_WORKERS = min(4, os.cpu_count() or 1)
_MOST_BYTES_A_BATCH = (64 << 20) // _WORKERS
_LEAST_BYTES_TO_SHARE = 1 << 20  # a smaller batch is done before another thread has woken

_pool = ThreadPoolExecutor(_WORKERS)


def in_batches(work: Callable[[Ints], Floats], count: int, lane_bytes: int) -> Floats:
    """What work(range(count)) would give, with the lanes along its last axis."""
    lanes = max(1, min(LANES, _MOST_BYTES_A_BATCH // lane_bytes))

    def run(start: int) -> Floats:
        used = min(lanes, count - start)
        # Repeating the last turn to fill a batch is quicker than leaving the batch short.
        padded = lanes if used > lanes // 8 else used
        return work(np.minimum(np.arange(start, start + padded), count - 1))[..., :used].copy()

    starts = range(0, count, lanes)
    shared = len(starts) > 1 and lanes * lane_bytes > _LEAST_BYTES_TO_SHARE
    return np.concatenate(list(_pool.map(run, starts) if shared else map(run, starts)), axis=-1)
