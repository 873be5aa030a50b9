"""Splitting many turns into batches that suit `turn_gains`, and running them on several cores."""

import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

import numpy as np

from dicebox_tools.solver.arrays import Floats, Ints

# The compiled loop takes this many lanes at a stride, and any that are left over one by one.
_STRIDE = 32
_WORKERS = min(4, os.cpu_count() or 1)
_MOST_BYTES_A_BATCH = (64 << 20) // _WORKERS

_pool = ThreadPoolExecutor(_WORKERS)


def in_batches(work: Callable[[Ints], Floats], count: int, lane_bytes: int) -> Floats:
    """What work(range(count)) would give, with the lanes along its last axis."""
    wanted = 2 * _STRIDE if count > _WORKERS * _STRIDE else _STRIDE
    affordable = max(1, _MOST_BYTES_A_BATCH // lane_bytes)
    lanes = min(wanted, affordable if affordable < _STRIDE else affordable // _STRIDE * _STRIDE)

    def run(start: int) -> Floats:
        used = min(lanes, count - start)
        # Repeating the last turn to fill a stride is quicker than leaving the stride short.
        padded = min(lanes, -(-used // _STRIDE) * _STRIDE) if used > _STRIDE // 4 else used
        return work(np.minimum(np.arange(start, start + padded), count - 1))[..., :used].copy()

    if count <= lanes:
        return run(0)
    return np.concatenate(list(_pool.map(run, range(0, count, lanes))), axis=-1)
