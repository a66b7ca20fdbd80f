"""The web board with many viewers of one game, and with many games at once.

Run as `python -m tests.benchmarks.sockets [seconds] [boards]`, on Linux. The server is
`labyrinth web`, in a process of its own, on SQLite. Every page pings as the real one does. Moves
are sent on time whether or not earlier ones were answered, so a slow server cannot slow the load.
The times between moves and pings, and the delays allowed, are scaled by the machine's slowness.
"""

import asyncio
import itertools
import re
import resource
import sys
import tempfile
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from pathlib import Path
from random import Random
from statistics import quantiles
from time import monotonic

import aiohttp

from bot.engine import Board, Deal, Goal, Mode, legal_groups
from bot.platforms.console.console import Line
from bot.play import starting
from bot.play.context import Person
from bot.play.preferences import Variant
from bot.play.web import access
from bot.storage.db.database import Database
from bot.storage.db.location import Location
from tests.benchmarks.load import children, megabytes
from tests.benchmarks.pace import slowness
from tests.faults.process import cpu_seconds
from tests.storage.contents import sql
from tests.web.serving import Server, secret_of

VIEWERS, NEAR_MS, FAR_MS = 200, 100, 500
BOARDS, MOVES_A_SECOND, MEMORY_MB = 2_000, 200, 300
KEPT_UP_MS = 1_000
POLL_MS = 250
"""The part of `FAR_MS` that is a wait for the next poll, which is the same on any machine."""
OPENED_AT_ONCE = 100
PING_SECONDS, SETTLING_SECONDS = 1.5, 30
BIG_BOARD = "/".join("".join(Random(row).choices("123456789", k=12)) for row in range(12))
BOARD = "898894/398328/532917/831921/144186/849458"
# Parsing each whole message would make this process slower than the server.
GAME = re.compile(r'"pane":"shared","game":\{"id":(\d+),"version":(\d+)')
DONE = re.compile(r'"type":"reply","id":"(\d+)","status":"done"')
BUSY = '"code":"site-busy"'


def moves_on(digits):
    """Legal moves, in an order in which each uses a new cell."""
    board, used = Board.parse(digits), set()
    for group in legal_groups(board, Mode.PROGRESSION):
        if not used.issuperset(group):
            used.update(group)
            yield [str(board.cell(index)) for index in group]


class Page:
    """Notes when each move was sent, answered and shown."""

    async def open(self, bench, link):
        self.sent, self.answered, self.shown, self._ready = [], {}, {}, asyncio.Event()
        self.refused = 0
        self._socket = await bench.http.ws_connect(f"{bench.chats.url}socket")
        await self._socket.send_json({"type": "hello", "secret": secret_of(link)})
        bench.tasks += map(asyncio.create_task, (self._read(), ping(self._socket, bench.slow)))
        await asyncio.wait_for(self._ready.wait(), 60)
        return self

    async def move(self, cells):
        request = {"type": "move", "id": str(len(self.sent)), "game": self.game, "cells": cells}
        self.sent.append(monotonic())
        with suppress(ConnectionError):  # the move is then counted as lost
            await self._socket.send_json(request)

    async def _read(self):
        async for message in self._socket:
            if found := GAME.search(message.data, 0, 100):
                if not self._ready.is_set():
                    self.game, first = map(int, found.groups())
                    self._ready.set()
                # A later version shows the moves before it too.
                for number in range(len(self.shown), int(found[2]) - first):
                    self.shown[number] = monotonic()
            elif found := DONE.search(message.data, 0, 100):
                self.answered[int(found[1])] = monotonic()
            elif BUSY in message.data:
                self.refused += 1


async def ping(socket, slow=1):
    with suppress(ConnectionError):
        while True:
            await asyncio.sleep(PING_SECONDS * slow)
            await socket.send_str('{"type":"ping"}')


class Bench:
    """The server's process, and this one's own way into the same database."""

    def __init__(self, chats, process, http, slow):
        self.chats, self.pid, self.http, self.tasks = chats, process.pid, http, []
        self.slow = slow

    async def pages(self, links):
        pages = []
        for first in range(0, len(links), OPENED_AT_ONCE):
            batch = links[first : first + OPENED_AT_ONCE]
            pages += await asyncio.gather(*(Page().open(self, link) for link in batch))
        return pages

    async def close(self):
        for task in self.tasks:
            task.cancel()
        await asyncio.gather(*self.tasks, return_exceptions=True)


@asynccontextmanager
async def started(slow=1):
    async with AsyncExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        url = f"sqlite:///{folder / 'sockets.db'}"
        chats = Server(await stack.enter_async_context(Database.open(Location.parse(url))))
        (folder / ".env").write_text(f"DATABASE_URL={url}\nWEB_PORT={chats.port}\n")
        command = sys.executable, "-m", "bot", "--env-file", folder / ".env", "web", "--no-open"
        process = await asyncio.create_subprocess_exec(
            *command, env={}, stdout=asyncio.subprocess.PIPE
        )
        stack.push_async_callback(process.communicate)
        stack.callback(process.terminate)
        assert await process.stdout.readline()
        http = aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0))
        bench = Bench(chats, process, await stack.enter_async_context(http), slow)
        stack.push_async_callback(bench.close)
        yield bench


async def settle(condition):
    with suppress(TimeoutError):
        async with asyncio.timeout(SETTLING_SECONDS):
            while not condition():  # noqa: ASYNC110 - the condition is anyone's
                await asyncio.sleep(0.05)


def p95_ms(seconds):
    return 1e3 * quantiles(seconds, n=20)[-1]


async def one_game(bench, count):
    """From just before a 12×12 move is sent, by a page or by another process, to each viewer."""
    await bench.chats.say("ann", f"/newgame progression {BIG_BOARD}")
    viewers = await bench.pages([await bench.chats.link(f"viewer{n}") for n in range(VIEWERS)])
    moves, random, delays = list(moves_on(BIG_BOARD))[: 2 * count], Random(1), ([], [])
    for number, cells in enumerate(moves):
        await asyncio.sleep(random.uniform(0.05, 0.3))  # so as to fall anywhere between two polls
        is_far, began = number % 2, monotonic()
        if is_far:
            await bench.chats.say("ann", " ".join(cells))
        else:
            await viewers[number % 10].move(cells)
        await settle(lambda number=number: all(number in each.shown for each in viewers))
        delays[is_far].extend(each.shown[number] - began for each in viewers)
    near, far = round(NEAR_MS * bench.slow), round(POLL_MS + (FAR_MS - POLL_MS) * bench.slow)
    return {
        f"A move reaching {VIEWERS} viewers, ms at p95": (p95_ms(delays[0]), near),
        "The same from another process": (p95_ms(delays[1]), far),
    }


async def deal(play, digits=BOARD):
    """Start a game with no picture, since drawing thousands would take most of the run."""
    board = Board.parse(digits)
    order = starting.GameOptions(
        Variant(Mode.PROGRESSION), board.size, Goal.CELLS, Deal.CLASSIC, board
    )
    await starting.start(play, order)
    return await access.personal_link(play)


async def many_games(bench, seconds, boards):
    """Each page has a chat and a game of its own, which is the most work for the server."""
    links, moves = [], list(moves_on(BOARD))
    for name in map(str, range(boards)):
        links.append(await bench.chats.run(Line(name, name).place, Person(name, name), deal))
    pages, total = await bench.pages(links), seconds * MOVES_A_SECOND
    assert total <= boards * (len(moves) - 1), "the games would end"
    began, cpu = monotonic(), cpu_seconds(bench.pid)
    for number, page in zip(range(total), itertools.cycle(pages)):
        await asyncio.sleep(began + bench.slow * number / MOVES_A_SECOND - monotonic())
        await page.move(moves[len(page.sent)])
    print(f"Sent {total / (monotonic() - began):.0f} moves a second to {boards} boards")
    await settle(lambda: all(len(p.sent) == len(p.shown) == len(p.answered) for p in pages))
    cpu = cpu_seconds(bench.pid) - cpu
    print(f"The server's CPU: {1e3 * cpu / total:.1f} ms a move, with pings and polls")
    delays = [
        max(page.shown[number], page.answered[number]) - at
        for page in pages
        for number, at in enumerate(page.sent)
        if number in page.shown and number in page.answered
    ]
    logged = "SELECT count(*) FROM actions WHERE kind = 'move'"
    [(stored,)] = await sql(bench.chats.database.location, logged)
    peak = sum(megabytes(pid, "VmHWM") for pid in (bench.pid, *children(bench.pid)))
    refused = sum(page.refused for page in pages)
    return {
        "Moves not answered or not shown": (total - len(delays), 0),
        "Moves refused as busy": (refused, 0),
        "Other moves lost or doubled in the database": (abs(total - refused - stored), 0),
        "A move answered and shown, ms at p95": (p95_ms(delays), round(KEPT_UP_MS * bench.slow)),
        "Peak MB of the server with its workers": (peak, MEMORY_MB),
    }


async def main(seconds=60, boards=BOARDS):
    resource.setrlimit(resource.RLIMIT_NOFILE, [resource.getrlimit(resource.RLIMIT_NOFILE)[1]] * 2)
    async with started(slowness()) as bench:
        figures = await one_game(bench, min(int(seconds), 50))
    async with started(slowness()) as bench:
        figures |= await many_games(bench, int(seconds), int(boards))
    return judged(figures)


def judged(figures):
    """Print each figure beside its target, and tell whether all are met."""
    for name, (value, target) in figures.items():
        verdict = "met" if value <= target else "MISSED"
        print(f"{name}: {value:.0f}, target at most {target}: {verdict}")
    return all(value <= target for value, target in figures.values())


if __name__ == "__main__":
    sys.exit(not asyncio.run(main(*sys.argv[1:])))
