"""Keeping Python's full garbage collections out of the way of play.

With 1,000 busy chats one is the longest stall that the event loop has, and frees very little.
"""

import asyncio
import gc
from collections.abc import Callable

CHECK_SECONDS = 300
LONGEST_SECONDS = 3600
_NEVER = 2**31 - 1


async def collect_in_lulls(is_busy: Callable[[], bool]) -> None:
    """Until cancelled, make full collections only when it is quiet, or else once an hour."""
    thresholds, clock = gc.get_threshold(), asyncio.get_running_loop().time
    gc.collect()
    gc.freeze()  # all that is loaded by now stays, so no collection need walk it
    gc.set_threshold(*thresholds[:2], _NEVER)
    try:
        collected = clock()
        while True:
            await asyncio.sleep(CHECK_SECONDS)
            if not is_busy() or clock() - collected >= LONGEST_SECONDS:
                gc.collect()
                collected = clock()
    finally:
        gc.set_threshold(*thresholds)
        gc.unfreeze()
