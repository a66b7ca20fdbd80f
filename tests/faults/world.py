"""A database, a Bot API and the bot's processes, with the checks that end every fault test."""

import asyncio
import json
import os
import re
import socket
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path

import aiohttp
import pytest

import bot
from bot.storage import inbox
from bot.storage.db.database import Database
from bot.storage.db.location import Location
from tests.fakes.telegram import FakeTelegram
from tests.faults.match import PLAYER_NAME, Match
from tests.faults.process import Process, eventually
from tests.harness.databases import postgres_url
from tests.storage.contents import check_totals_equal_log, sql


class World:
    def __init__(self, url, folder, database, tg, stack):
        self.url, self.folder, self.database, self.tg = url, folder, database, tg
        self.location, self.stack = database.location, stack
        self.matches, self.processes = [], []
        self.expects_errors = False

    async def run(self, *arguments, afresh=False, discord_url="", **settings):
        """Start a process with these settings and none of the machine's."""
        environment = {
            "PYTHONPATH": str(Path(bot.__file__).parents[1]),
            "PYTHONDONTWRITEBYTECODE": os.environ.get("PYTHONDONTWRITEBYTECODE", ""),
            "HOME": str(self.folder),
            "SSL_CERT_DIR": str(self.folder),  # loading certificates would double a start
            "DATABASE_URL": self.url,
            "TELEGRAM_API_URL": self.tg.url,
            "TELEGRAM_BOT_TOKEN": self.tg.token,
            "LOG_LEVEL": "debug",
            **{name.upper(): str(value) for name, value in settings.items()},
        }
        process = Process()
        await process.start(arguments, environment, self.folder, afresh, discord_url)
        self.stack.push_async_callback(process.close)
        self.processes.append(process)
        process.logs_json = settings.get("log_format") == "json"
        return process

    def new_match(self, size=6):
        self.matches.append(match := Match(self))
        match.say(f"/newgame {size}")
        return match

    async def match(self, size=6):
        await eventually((match := self.new_match(size)).is_dealt)
        return match

    def sql(self, *statements):
        return sql(self.location, *statements)

    async def is_drained(self):
        if self.tg.pending_updates:
            return False
        async with self.database.read() as tx:
            return not await inbox.count_waiting(tx)

    def spare_port(self):
        """It stays bound, so that it is given to nobody else, yet the bot may listen on it."""
        holder = self.stack.enter_context(socket.socket())
        holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        holder.bind(("127.0.0.1", 0))
        return holder.getsockname()[1]

    async def check(self):
        for process in self.processes:
            if process.running:
                assert await process.stop() == 0
            self._check_log(process)
        for match in self.matches:
            await match.check_nothing_lost()
        await check_totals_equal_log(self.location)
        assert not self.tg.rejected

    def _check_log(self, process):
        moves = [move for match in self.matches for move in match.sent]
        for private in (self.tg.token.partition(":")[2], PLAYER_NAME, "/newgame 6", *moves):
            assert private not in process.log
        assert self.expects_errors or not re.search("ERROR|Traceback|Warning", process.log)
        for line in process.log.splitlines() if process.logs_json else ():
            assert json.loads(line).keys() == {"time", "level", "logger", "message"}


async def fetch(port, path, method="GET", **request):
    async with aiohttp.request(method, f"http://127.0.0.1:{port}{path}", **request) as response:
        return response.status, await response.text()


async def side_by_side(*works):
    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(work) for work in works]
    return [task.result() for task in tasks]


def on_each_database(*scenarios):
    """A test that runs the scenarios on both databases, all at once, as they mostly wait."""

    async def test(tmp_path_factory):
        has_postgres = bool(os.environ.get("TEST_POSTGRES_URL"))
        async with AsyncExitStack() as stack:
            plays = [
                (scenario, await stack.enter_async_context(_world(kind, tmp_path_factory)))
                for scenario in scenarios
                for kind in ("sqlite", "postgres")[: 1 + has_postgres]
            ]
            await side_by_side(*(_play(*play) for play in plays))
        if not has_postgres:
            pytest.skip(
                "passed on SQLite, but there is no PostgreSQL server: set TEST_POSTGRES_URL"
            )

    return test


@asynccontextmanager
async def _world(kind, tmp_path_factory):
    async with AsyncExitStack() as stack:
        folder = tmp_path_factory.mktemp(kind)
        url = f"sqlite:///{folder / 'labyrinth.db'}"
        if kind == "postgres":
            url = await stack.enter_async_context(postgres_url())
        database = await stack.enter_async_context(Database.open(Location.parse(url)))
        tg = await stack.enter_async_context(FakeTelegram(privacy=False, validate=False))
        yield World(url, folder, database, tg, stack)


async def _play(scenario, world):
    try:
        await scenario(world)
        await world.check()
    except Exception as error:
        error.add_note(f"In {scenario.__name__}, on {world.location}. The last logs:")
        for process in world.processes[-3:]:
            error.add_note(process.log[-3000:])
        raise
