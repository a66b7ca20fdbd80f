"""The cost of a move and of /leaderboard at 1,000,000 stored moves, against 100,000.

Run as `python -m tests.benchmarks.scale`. Both databases are SQLite files with 50 groups of 20
players. The larger has ten times the days of play, in the measured group too.
"""

import asyncio
import sqlite3
import sys
import tempfile
import time
from collections import Counter
from contextlib import AsyncExitStack, closing
from datetime import UTC, datetime, timedelta
from itertools import product
from pathlib import Path
from random import Random
from statistics import median

from bot.chat.adapter import Adapter
from bot.chat.events import Event, Person, Place, Trigger
from bot.chat.service import ChatService
from bot.engine import Mode
from bot.play.ports import Ports
from bot.storage.db.database import Database
from bot.storage.db.location import Location
from bot.storage.totals import ALL_MODES, Period
from tests.benchmarks.move import PLAYERS, move_cpu_seconds, say
from tests.harness.stage import QuickSearches

TARGET = 1.5
STORED_MOVES = (100_000, 1_000_000)
GROUPS, MEMBERS, MOVES_A_DAY = 50, 20, 1_000
ROUNDS = 11
MEASURED = Place("bench", "0", "0")


async def stocked_service(stack, file, moves):
    database = await stack.enter_async_context(Database.open(Location.of_file(file)))
    service = ChatService(database, Ports(QuickSearches(), random=Random(1)))
    for group in range(GROUPS):
        for member in range(MEMBERS):
            person = Person(str(group * MEMBERS + member), f"Player {member}")
            await say(service, Place("bench", str(group), str(group)), person, "/privacy")
    await move_cpu_seconds(service, MEASURED, 1)
    with closing(sqlite3.connect(file)) as connection, connection:
        copy_the_game(connection, moves)
    return service


def copy_the_game(connection, moves):
    """Store copies of the one real game, spread over groups, players and past days."""
    connection.row_factory, random, totals = sqlite3.Row, Random(1), Counter()
    game = dict(connection.execute("SELECT * FROM games").fetchone())
    log = [dict(row) for row in connection.execute("SELECT * FROM actions WHERE kind = 'move'")]
    today = datetime.now(UTC).date()
    for number in range(-(-moves // len(log))):
        group, mode = number % GROUPS + 1, random.choice(list(Mode)).value
        day = today - timedelta((moves - number * len(log)) // MOVES_A_DAY)
        game_id = add(connection, "games", {**game, "chat_id": group, "mode": mode})
        for action in log:
            player = (group - 1) * MEMBERS + random.randrange(MEMBERS) + 1
            copy = {**action, "game_id": game_id, "player_id": player, "day": str(day)}
            add(connection, "actions", copy)
            for period in Period:
                for name, of in product(("cells", "points"), (mode, ALL_MODES)):
                    totals[group, period.key(day), player, of, name] += action[f"credit_{name}"]
    connection.executemany(
        "INSERT INTO totals VALUES (?, ?, ?, ?, ?, ?, 0, 0) ON CONFLICT DO UPDATE"
        " SET cells = cells + excluded.cells, points = points + excluded.points",
        (
            (*key, cells, totals[*key, "points"])
            for (*key, name), cells in totals.items()
            if name == "cells"
        ),
    )


def add(connection, table, row):
    values = {**row, "id": None}
    sql = f"INSERT INTO {table} ({', '.join(values)}) VALUES ({', '.join('?' * len(values))})"
    return connection.execute(sql, list(values.values())).lastrowid


async def leaderboard_cpu_seconds(service):
    asked, began = [f"/leaderboard {period}" for period in Period] * 10, time.process_time()
    for text in asked:
        response = await service.handle(Adapter(), Event(MEASURED, Trigger.TEXT, text, PLAYERS[0]))
        assert response.outcomes[0].rows
    return (time.process_time() - began) / len(asked)


async def main():
    works = {
        "A move": lambda service: move_cpu_seconds(service, MEASURED, 4),
        "/leaderboard": leaderboard_cpu_seconds,
    }
    met = True
    async with AsyncExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        services = [await stocked_service(stack, folder / f"{n}.db", n) for n in STORED_MOVES]
        for name, work in works.items():
            # The two take turns at going first, since the second finds the texts cached.
            rounds = []
            for number in range(ROUNDS):
                order = (0, 1) if number % 2 else (1, 0)
                rounds.append({which: await work(services[which]) for which in order})
            small, large = (median(costs[which] for costs in rounds) for which in (0, 1))
            met &= large / small <= TARGET
            print(
                f"{name}: {small * 1e3:.2f} ms of CPU at {STORED_MOVES[0]:,} moves, "
                f"{large * 1e3:.2f} ms at {STORED_MOVES[1]:,}. Ratio {large / small:.2f}, "
                f"target at most {TARGET}"
            )
        megabytes = (folder / f"{STORED_MOVES[1]}.db").stat().st_size / 1e6
    print(f"The larger file is {megabytes:.0f} MB. Targets {'met' if met else 'MISSED'}")
    return met


if __name__ == "__main__":
    sys.exit(not asyncio.run(main()))
