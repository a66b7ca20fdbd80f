"""The CPU that an inline answer takes, and that it stores nothing.

Run as `python -m tests.benchmarks.inline`. The time runs from the poll that brings a query to the
end of its answer. It includes the loopback server, which shares the process.
"""

import asyncio
import gc
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from bot.storage.db.database import Database
from bot.storage.db.location import Location
from tests.benchmarks.pace import slowness
from tests.fakes.telegram import FakeTelegram
from tests.harness.on_telegram import TelegramStage
from tests.storage.contents import contents

TARGET_SECONDS = 0.05
REPEATS = 100


async def cpu_seconds(stage, chat, user, query, offers):
    began = time.process_time()
    asked = await stage.offers(chat, user, query)
    assert len(asked.results) == offers, asked.results
    return time.process_time() - began


async def measure(stage):
    chat, sender, stranger = stage.tg.chat_without_bot(), stage.user("ann"), stage.user("bob")
    own = stage.private(sender)
    await own.say(sender, "/newgame 6")
    await own.play_out(sender)
    await own.say(sender, "/invite")
    cases = {
        "A stranger, with no words": (stranger, "", 2),
        "A player with an invitation, who types `twins 5`": (sender, "twins 5", 3),
        "The same, with 256 characters of unknown words": (sender, "жираф xyzzy " * 22, 3),
    }
    met, scale = True, slowness(cpu_only=True)
    before = await contents(stage.database.location)
    for name, case in cases.items():
        seconds = [await cpu_seconds(stage, chat, *case) for _ in range(REPEATS)]
        met &= max(seconds) / scale < TARGET_SECONDS
        print(
            f"{name}: {median(seconds) / scale * 1e3:.1f} ms of standard CPU, "
            f"at worst {max(seconds) / scale * 1e3:.1f}. Target under {TARGET_SECONDS * 1e3:.0f}"
        )
    is_same = await contents(stage.database.location) == before
    print(
        f"After {len(cases) * REPEATS} answers the tables {'are the same' if is_same else 'DIFFER'}"
    )
    return met and is_same


async def main():
    with tempfile.TemporaryDirectory() as folder:
        async with (
            Database.open(Location.of_file(Path(folder) / "inline.db")) as database,
            FakeTelegram(validate=False, keep_calls=False) as tg,
            TelegramStage(database, tg) as stage,
        ):
            gc.collect()
            gc.freeze()  # as the bot does once it has started
            met = await measure(stage)
    print(f"Targets {'met' if met else 'MISSED'}")
    return met


if __name__ == "__main__":
    sys.exit(not asyncio.run(main()))
