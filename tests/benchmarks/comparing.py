"""Comparing the CPU time of the same work on small and on large data, within one run."""

import time
from statistics import median

ROUNDS, REPEATS = 11, 10


async def compare(works, sides, sizes, target, quick_ms=0):
    """Print each work's cost on both sides, and tell whether each meets the ratio or is quick."""
    met = True
    for name, work in works.items():
        rounds = [[await _cpu_seconds(work, side) for side in sides] for _ in range(ROUNDS)]
        small, large = map(median, zip(*rounds, strict=True))
        met &= large / small <= target or large * 1e3 < quick_ms
        print(
            f"{name}: {small * 1e3:.2f} ms of CPU with {sizes[0]:,}, {large * 1e3:.2f} ms with "
            f"{sizes[1]:,}. Ratio {large / small:.2f}, target at most {target}"
            + (f" or under {quick_ms} ms" if quick_ms else "")
        )
    print(f"Targets {'met' if met else 'MISSED'}")
    return met


async def _cpu_seconds(work, side):
    began = time.process_time()
    for _ in range(REPEATS):
        await work(side)
    return (time.process_time() - began) / REPEATS
