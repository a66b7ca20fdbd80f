"""The cost of a page of history, and of Home, with 10,000 games against 10.

Run as `python -m tests.benchmarks.history`. The games are copies of a real one, in SQLite files.
"""

import asyncio
import sqlite3
import sys
import tempfile
from contextlib import AsyncExitStack, closing
from pathlib import Path
from random import Random

from bot.chat.adapter import Adapter
from bot.chat.events import Audience, Event, Place, Trigger
from bot.chat.service import ChatService
from bot.play import history, home
from bot.play.context import Request
from bot.play.ports import Ports
from bot.storage.db.database import Database
from bot.storage.db.location import Location
from tests.benchmarks.comparing import compare
from tests.benchmarks.move import PLAYERS, move_cpu_seconds
from tests.benchmarks.scale import add
from tests.harness.stage import QuickSearches

TARGET = 2
STORED_GAMES = (10, 10_000)
GROUP, PRIVATE = Place("bench", "0", "0"), Place("bench", "1", "1", audience=Audience.PLAYER)
TENTH_OLDEST = 10
"""The id of the game with which the last page starts."""


async def stocked_service(stack, file, games):
    database = await stack.enter_async_context(Database.open(Location.of_file(file)))
    service = ChatService(database, Ports(QuickSearches(), random=Random(1)))
    await move_cpu_seconds(service, GROUP, 1)
    with closing(sqlite3.connect(file)) as connection, connection:
        copy_the_game(connection, games - 1)
    return service


def copy_the_game(connection, times):
    connection.row_factory = sqlite3.Row
    [game], log = (
        [dict(row) for row in connection.execute(f"SELECT * FROM {table}")]
        for table in ("games", "actions")
    )
    for _ in range(times):
        game_id = add(connection, "games", game)
        for action in log:
            add(connection, "actions", {**action, "game_id": game_id})
        connection.execute(
            "INSERT INTO history SELECT ?, player_id, community_id, ended_at FROM history"
            " WHERE game_id = ?",
            (game_id, game["id"]),
        )


def page(place, trigger, text):
    async def read(service):
        response = await service.handle(Adapter(), Event(place, trigger, text, PLAYERS[0]))
        assert len(response.outcomes[0].rows) == history.PAGE_GAMES

    return read


async def at_home(service):
    found = await service.play.run(Request(PRIVATE, PLAYERS[0]), home.gather)
    assert len(found.recent) == home.RECENT_GAMES


async def main():
    works = {
        "/history in private": page(PRIVATE, Trigger.TEXT, "/history"),
        "/history in a group": page(GROUP, Trigger.TEXT, "/history"),
        "Its last page": page(GROUP, Trigger.TAP, f"games #1 {TENTH_OLDEST}"),
        "Home": at_home,
    }
    async with AsyncExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        services = [await stocked_service(stack, folder / f"{n}.db", n) for n in STORED_GAMES]
        return await compare(works, services, STORED_GAMES, TARGET)


if __name__ == "__main__":
    sys.exit(not asyncio.run(main()))
