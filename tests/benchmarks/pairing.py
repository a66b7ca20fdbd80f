"""Pairing a Swiss of 200, and what that does to the event loop.

Run as `python -m tests.benchmarks.pairing`. The real worker pairs every round of the longest
tournament, whose results are drawn by lot. Meanwhile the loop is woken every 5 ms, and a board is
dealt as another chat's /newgame would have it.
"""

import asyncio
import sys
import time
from contextlib import aclosing
from random import Random

from bot.engine import Deal, Mode
from bot.engine.deal import deal_boards
from bot.play.tournaments.entering import MOST, ROUNDS
from bot.play.tournaments.swiss import Meeting, pair
from bot.runtime.workers import Workers
from tests.benchmarks.pace import slowness

TARGET_SECONDS = 2
HOLD_UP_SECONDS = 0.1
TICK_SECONDS = 0.005


async def longest_waits(workers, pairing):
    stall = dealing = 0
    while not pairing.done():
        began = time.perf_counter()
        await asyncio.sleep(TICK_SECONDS)
        woken = time.perf_counter()
        await workers.search(deal_boards, 1, Mode.SUM10, 6, Deal.FRIENDLY, Random(1), None)
        stall = max(stall, woken - began - TICK_SECONDS)
        dealing = max(dealing, time.perf_counter() - woken)
    return stall, dealing


async def main():
    field, met, random, rounds = tuple(range(1, MOST + 1)), [], Random(1), []
    scale = slowness()
    async with aclosing(Workers()) as workers:
        await workers.search(deal_boards, 1, Mode.SUM10, 6, Deal.FRIENDLY, random, None)
        for _ in ROUNDS:
            began = time.perf_counter()
            pairing = asyncio.create_task(workers.search_apart(pair, field, met, random))
            waits = await longest_waits(workers, pairing)
            rounds.append((time.perf_counter() - began, *waits))
            for each in pairing.result():
                winner = random.choice([each.opener, each.other] * 4 + [None])
                met.append(Meeting(each.opener, each.other, True, winner))
    slowest, stall, dealing = map(max, zip(*rounds, strict=True))
    print(
        f"The slowest of {len(rounds)} rounds of {MOST}, with the worker's start: {slowest:.2f} s"
    )
    print(
        f"Meanwhile the loop stalled {stall * 1e3:.0f} ms, and a deal took {dealing * 1e3:.0f} ms"
    )
    is_met = slowest < TARGET_SECONDS * scale and max(stall, dealing) < HOLD_UP_SECONDS * scale
    print(
        f"Targets of 2 s × S and 100 ms × S, with S at {scale:.2f}: {'met' if is_met else 'MISSED'}"
    )
    return is_met


if __name__ == "__main__":
    sys.exit(not asyncio.run(main()))
