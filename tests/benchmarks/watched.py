"""The real bot, printing each second how late its event loop has been at worst.

Each line also has the count of full garbage collections, which are the longest stalls.
"""

import asyncio
import gc

from bot import cli
from bot.runtime import serve
from bot.runtime.cleanup import keep_deleting_old_data

TICK = 0.005


async def watch():
    clock = asyncio.get_running_loop().time
    while True:
        worst, until = 0, clock() + 1
        while (before := clock()) < until:
            await asyncio.sleep(TICK)
            worst = max(worst, clock() - before - TICK)
        print(worst, gc.get_stats()[-1]["collections"], flush=True)


async def clean_up_and_watch(*arguments):
    await asyncio.gather(keep_deleting_old_data(*arguments), watch())


if __name__ == "__main__":
    serve.keep_deleting_old_data = clean_up_and_watch
    cli.main()
