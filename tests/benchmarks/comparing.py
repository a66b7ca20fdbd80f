"""Comparing the CPU time of the same work on small and on large data, within one run."""

import time
from statistics import median

ROUNDS, REPEATS = 11, 10


async def compare(works, sides, sizes, target):
    """Print each work's cost on both sides, and tell whether every ratio meets the target."""
    met = True
    for name, work in works.items():
        rounds = [[await _cpu_seconds(work, side) for side in sides] for _ in range(ROUNDS)]
        small, large = map(median, zip(*rounds, strict=True))
        met &= large / small <= target
        print(
            f"{name}: {small * 1e3:.2f} ms of CPU with {sizes[0]:,}, {large * 1e3:.2f} ms with "
            f"{sizes[1]:,}. Ratio {large / small:.2f}, target at most {target}"
        )
    print(f"Targets {'met' if met else 'MISSED'}")
    return met


async def _cpu_seconds(work, side):
    began = time.process_time()
    for _ in range(REPEATS):
        await work(side)
    return (time.process_time() - began) / REPEATS
