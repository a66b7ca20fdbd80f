"""The CPU time of /leaderboard and /stats in a group of 2,000 players, against a group of one.

Run as `python -m tests.benchmarks.crowd`. Everyone has totals in each mode and period, a rating and
a daily result. Whoever asks is last in every table, which makes their own row the dearest to place.
"""

import asyncio
import sys
import tempfile
import time
from datetime import UTC, datetime
from pathlib import Path
from random import Random

from sqlalchemy import insert

from bot.chat.adapter import Adapter
from bot.chat.events import Event, Place, Trigger
from bot.chat.service import ChatService
from bot.engine import Mode
from bot.play.ports import Ports
from bot.storage import places, players, totals
from bot.storage.db.database import Database
from bot.storage.db.location import Location
from bot.storage.players import Rating
from bot.storage.records import Act, Action, Credit
from bot.storage.schema import attempts
from tests.benchmarks.move import PLAYERS, compare
from tests.harness.stage import QuickSearches

TARGET, CROWD, ROUNDS, TIMES_A_ROUND = 3, 2_000, 11, 10
QUICK_TABLE_MS = 10
ASKER = PLAYERS[0]
ASKED = (
    *("/leaderboard", "/leaderboard week", "/leaderboard twins", "/leaderboard points"),
    *("/leaderboard wins", "/leaderboard duels", "/leaderboard daily"),
    *("/stats", f"/stats {ASKER.name}"),
)
ATTEMPT = insert(attempts)
LONE, CROWDED = Place("lone", "1", "1"), Place("crowded", "1", "1")


async def stock(service, place, count):
    random, today = Random(1), datetime.now(UTC).date()
    async with service.database.write() as tx:
        chat = await places.enter(tx, place)
        for number in range(count):
            player = await players.enter(tx, chat, str(number), f"Player {number}")
            merit = random.randrange(2, 500) if number else 1
            credit = Credit(cells=merit, points=2 * merit, games=1, wins=merit // 50)
            for mode in Mode:
                action = Action(Act.MOVE, player.id, 0, str(today), credit=credit)
                await totals.add(tx, chat, mode, action)
            await players.rate(tx, chat, player.id, Rating(20 + merit / 50, 5, 1))
            await tx.run(ATTEMPT, player_id=player.id, day=str(today), points=merit, hints=0)


async def cpu_seconds_each(service, place, text):
    began = time.process_time()
    for _ in range(TIMES_A_ROUND):
        [answer] = (
            await service.handle(Adapter(), Event(place, Trigger.TEXT, text, ASKER))
        ).replies
    spent = time.process_time() - began
    assert ASKER.name in answer.content.text, answer
    return spent / TIMES_A_ROUND


async def main():
    met = True
    with tempfile.TemporaryDirectory() as folder:
        async with Database.open(Location.of_file(Path(folder) / "bench.db")) as database:
            service = ChatService(database, Ports(QuickSearches(), random=Random(1)))
            await stock(service, LONE, 1)
            await stock(service, CROWDED, CROWD)
            for text in ASKED:
                costs = {LONE: [], CROWDED: []}
                for number in range(ROUNDS):
                    for place in (LONE, CROWDED) if number % 2 else (CROWDED, LONE):
                        costs[place].append(await cpu_seconds_each(service, place, text))
                quick = QUICK_TABLE_MS if text.startswith("/leaderboard") else 0
                met &= compare(
                    text, costs[CROWDED], costs[LONE], "with one player", TARGET, quick_ms=quick
                )
    return met


if __name__ == "__main__":
    sys.exit(not asyncio.run(main()))
