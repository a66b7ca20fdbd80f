"""Twice the load that the bot can keep up with, for a minute, on Telegram and on the page.

Run as `python -m tests.benchmarks.overload [seconds] [telegram|page]`, on Linux. The bot is a
process of its own, on SQLite. Forty racers make five moves a second throughout. The load is games
in chats of their own: four moves to each leaderboard, sent on time whatever came of the last.
The most is the highest step of a rising load at which service is still normal.
"""

import asyncio
import itertools
import json
import resource
import sqlite3
import sys
import tempfile
import time
from contextlib import AsyncExitStack, asynccontextmanager, closing, suppress
from functools import cache
from pathlib import Path
from random import Random
from statistics import quantiles
from typing import NamedTuple

import aiohttp

from bot.chat.events import Place
from bot.engine import Mode
from bot.play.contests import entries
from bot.play.context import Person
from bot.play.preferences import Variant
from bot.play.races import lobby
from bot.play.web import access
from bot.storage.db.database import Database
from bot.storage.db.location import Location
from tests.benchmarks.far import SHARE_BEFORE, FarTelegram
from tests.benchmarks.sockets import OPENED_AT_ONCE, deal, judged, moves_on, ping
from tests.fakes.telegram import FakeTelegram
from tests.web.serving import Server, secret_of

CHATS, QUIET_CHATS, RACERS, RACERS_MOVES_A_SECOND = 2_000, 200, 40, 5
FIRST_RATE, RISE, STEP_SECONDS = 60, 1.2, 8
STORED_MS, ANSWERED_MS, NORMAL_SECONDS = 1_000, 2_000, 10
CALM_SECONDS, PATIENCE_SECONDS = 20, 240
BOARD = "/".join("".join(Random(row).choices("123456789", k=8)) for row in range(8))
STORED_MOVES = "SELECT game_id, cells, at FROM actions WHERE kind = 'move'"


class Asked(NamedTuple):
    player: "Player"
    at: float
    cells: str
    """Empty for a leaderboard."""


@cache
def every_move(digits):
    return [" ".join(cells) for cells in moves_on(digits)][:-1]  # so that no game ends


class Player:
    """One person with one game. A subclass has `send(asked)`."""

    def __init__(self, game_id, digits):
        self.game_id, self.moves = game_id, iter(every_move(digits))
        self.replies = {}


class OnTelegram(Player):
    async def send(self, asked):
        self.chat.send(self.user, asked.cells or "/leaderboard")


class OnPage(Player):
    async def open(self, http, url, link, tasks):
        self._socket, self._asked = await http.ws_connect(f"{url}socket"), []
        await self._socket.send_json({"type": "hello", "secret": secret_of(link)})
        while '"type":"room"' not in await self._socket.receive_str():
            pass
        tasks += map(asyncio.create_task, (self._read(), ping(self._socket)))

    async def send(self, asked):
        move = {"type": "move", "game": self.game_id, "cells": asked.cells.split()}
        request = move if asked.cells else {"type": "leaderboard"}
        self._asked.append(asked)
        await self._socket.send_json({**request, "id": str(len(self._asked) - 1)})

    async def _read(self):
        async for message in self._socket:
            if message.data.startswith('{"type":"reply"'):
                reply = json.loads(message.data)
                self.replies[self._asked[int(reply["id"])]] = time.time(), reply.get("code")


class Load:
    """Sends the requests, and reads from the database when each move was stored."""

    def __init__(self, file, crowd, racers):
        self._file, self._racers = file, racers
        self._quiet, self._crowd = crowd[:QUIET_CHATS], itertools.cycle(crowd[QUIET_CHATS:])
        self._count, self.by_racers, self.by_crowd = itertools.count(), [], []

    async def race(self):
        for racer in itertools.cycle(self._racers):
            await self._send(racer, next(racer.moves), self.by_racers)
            await asyncio.sleep(1 / RACERS_MOVES_A_SECOND)

    async def probe(self, seconds):
        """Send one move in each of the chats that have had no part in the load."""
        probes = []
        for player in self._quiet:
            await self._send(player, next(player.moves), probes)
            await asyncio.sleep(seconds / QUIET_CHATS)
        return probes

    async def run(self, rate, seconds):
        began, first = time.time(), len(self.by_crowd)
        for number in range(round(rate * seconds)):
            await asyncio.sleep(began + number / rate - time.time())
            player, serial = next(self._crowd), next(self._count)
            is_move = (serial + serial // CHATS) % 5
            await self._send(player, next(player.moves) if is_move else "", self.by_crowd)
        assert time.time() - began < seconds + 1, "this process cannot send so much"
        return self.by_crowd[first:]

    async def _send(self, player, cells, log):
        log.append(asked := Asked(player, time.time(), cells))
        await player.send(asked)

    def query(self, sql):
        with closing(sqlite3.connect(f"{self._file.as_uri()}?mode=ro", uri=True)) as connection:
            return connection.execute(sql).fetchall()

    def stored_at(self, some):
        """For each move that was not refused as busy, when it was stored. Infinity means never."""
        stored = {(game, cells): at for game, cells, at in self.query(STORED_MOVES)}
        return {
            each: stored.get((each.player.game_id, each.cells), float("inf"))
            for each in some
            if each.cells and not was_refused(each)
        }

    def p95_ms(self, some):
        delays = [min(at - each.at, PATIENCE_SECONDS) for each, at in self.stored_at(some).items()]
        # Fewer than two are left when nearly all were refused.
        return 1e3 * (quantiles(delays, n=20)[-1] if len(delays) > 1 else PATIENCE_SECONDS)


def was_refused(asked):
    return asked.player.replies.get(asked, (0, None))[1] == "site-busy"


async def drained(load, bench):
    """Wait until nothing waits, and tell when that was."""
    async with asyncio.timeout(PATIENCE_SECONDS):
        while bench.is_behind(load):  # noqa: ASYNC110 - the condition is another process's
            await asyncio.sleep(0.2)
    return time.time()


async def find_the_most(load, bench):
    most, rate = 0, FIRST_RATE
    while True:
        step = await load.run(rate, STEP_SECONDS)
        unhindered = bench.is_unhindered(step)
        await drained(load, bench)
        p95 = load.p95_ms(step)
        print(
            f"  {rate:.0f} a second: moves stored in {p95:.0f} ms at p95{bench.remark}", flush=True
        )
        if p95 > STORED_MS or not unhindered:
            return most
        most, rate = rate, rate * RISE


async def measure(load, bench, seconds):
    racing_on = asyncio.create_task(load.race())
    try:
        await load.run(FIRST_RATE, STEP_SECONDS)  # until the chats' queue to send is full
        most = await find_the_most(load, bench)
        assert most, "the bot does not keep up with the first step"
        print(f"The most: {most:.0f} requests a second. Now {2 * most:.0f} for {seconds} s")
        began, flood = time.time(), await load.run(2 * most, seconds)
        ended = time.time()
        timed = [each for each in load.by_racers if began <= each.at <= ended]
        calm, probes = await asyncio.gather(
            load.run(most / 4, CALM_SECONDS), load.probe(CALM_SECONDS)
        )
        await drained(load, bench)
    finally:
        racing_on.cancel()
        with suppress(asyncio.CancelledError):
            await racing_on
    await asyncio.sleep(2)
    stored = load.stored_at(load.by_crowd + load.by_racers + probes)

    def seconds_until_normal(some):
        """Normal is once no move is refused any more, and the last slow one is stored."""
        slow = [at for each, at in load.stored_at(some).items() if at - each.at > STORED_MS / 1e3]
        return max([ended, *slow, *(each.at for each in some if was_refused(each))]) - ended

    print(f"Refused as busy: {sum(map(was_refused, flood))} of {len(flood)}")
    print(f"Other moves stored in {load.p95_ms(flood):.0f} ms at p95")
    return bench.own_figures(flood, timed) | {
        "A racer's move stored, ms at p95": (load.p95_ms(timed), STORED_MS),
        "Moves lost": (sum(at == float("inf") for at in stored.values()), 0),
        "Seconds until a quiet chat is normal": (seconds_until_normal(probes), NORMAL_SECONDS),
        "Seconds until every chat is": (seconds_until_normal(flood + calm), NORMAL_SECONDS),
    }


class NearForUpdates(FarTelegram):
    """Sends are far. Updates are not, or the round trips would cap the load, and not the bot."""

    async def _execute(self, call, params):
        server = FakeTelegram if call.method == "getUpdates" else FarTelegram
        return await server._execute(self, call, params)


class TelegramBench:
    """Normal is that boards also go out at the pace that Telegram allows, to within a fifth."""

    def __init__(self, tg):
        self._tg, self._usual, self.remark = tg, 0, ""

    def is_behind(self, load):
        waiting = load.query("SELECT count(*) FROM inbox")[0][0]
        return waiting + len(self._tg.updates.pending) > RACERS_MOVES_A_SECOND

    def is_unhindered(self, step):
        sent = self._tg.sends_a_second(STEP_SECONDS - 2)
        self._usual, self.remark = max(self._usual, sent), f", {sent:.0f} messages a second"
        return sent >= 0.8 * self._usual

    def own_figures(self, flood, timed):
        return {}


class PageBench:
    """Normal is that nothing is refused."""

    remark = ""

    def is_behind(self, load):
        return any(each not in each.player.replies for each in load.by_crowd[-5_000:])

    def is_unhindered(self, step):
        return not any(map(was_refused, step))

    def own_figures(self, flood, timed):
        waits = [each.player.replies[each][0] - each.at for each in flood]
        return {
            "Racers' moves refused": (sum(map(was_refused, timed)), 0),
            "The slowest other answer or refusal, ms": (1e3 * max(waits), ANSWERED_MS),
        }


async def seat_everyone(chats, make, place_of, person_of):
    """Store the games and the race. `make` gives the player of a game, a place and a person."""

    async def dealt(play):
        link = await deal(play, BOARD)
        return play.changes[-1].subject.id, link

    async def copy(play):
        game = await entries.live_copy(play)
        return game.id, str(game.board), await access.personal_link(play)

    crowd, racers, club = [], [], place_of()
    for place, person in ((place_of(), person_of()) for _ in range(CHATS + QUIET_CHATS)):
        game_id, link = await chats.run(place, person, dealt)
        crowd.append(make(game_id, BOARD, place, person, link))
    starter, *others = people = [person_of() for _ in range(RACERS)]
    terms = lobby.Terms(Variant(Mode.PROGRESSION), 12, lobby.SECONDS[-1])
    scoreboard = await chats.run(club, starter, lobby.open_lobby, terms)
    for person in others:
        await chats.run(club, person, lobby.join, scoreboard)
    for person in people:
        await chats.run(club, person, lobby.route_copy, at_once=True)
    await chats.run(club, starter, started)
    for person in people:
        game_id, digits, link = await chats.run(club, person, copy)
        racers.append(make(game_id, digits, club, person, link))
    return crowd, racers


async def started(play):
    await lobby.go(play, await lobby.current(play), 0)


@asynccontextmanager
async def running(folder, settings, *arguments):
    (folder / ".env").write_text("".join(f"{name}={value}\n" for name, value in settings.items()))
    command = sys.executable, "-m", "bot", "--env-file", folder / ".env", *arguments
    process = await asyncio.create_subprocess_exec(*command, env={}, stdout=asyncio.subprocess.PIPE)
    try:
        yield process
    finally:
        process.terminate()
        await process.communicate()


async def on_telegram(stack, chats, folder, settings):
    options = {"validate": False, "keep_media": False, "keep_calls": False}
    far = NearForUpdates(SHARE_BEFORE, privacy=False, enforce_rates=True, **options)
    tg = await stack.enter_async_context(far)

    def make(game_id, digits, place, person, _link):
        player = OnTelegram(game_id, digits)
        player.user = tg.users[int(person.id)]
        player.chat = tg.chats[int(place.chat)] if digits == BOARD else tg.private(player.user)
        return player

    def place_of():
        return Place("telegram", chat := str(tg.group().id), chat)

    players = await seat_everyone(
        chats, make, place_of, lambda: Person(str(tg.user("Player").id), "Player")
    )
    settings |= {"TELEGRAM_BOT_TOKEN": tg.token, "TELEGRAM_API_URL": tg.url}
    await stack.enter_async_context(running(folder, settings))
    await tg.until(lambda: tg.call_counts["getUpdates"], timeout=60)
    return players, TelegramBench(tg)


async def on_the_page(stack, chats, folder, settings):
    names, links, tasks = map(str, itertools.count()), {}, []

    def make(game_id, digits, _place, _person, link):
        links[player := OnPage(game_id, digits)] = link
        return player

    players = await seat_everyone(
        chats,
        make,
        lambda: Place("console", name := next(names), name),
        lambda: Person(name := next(names), name),
    )
    serving = running(folder, settings | {"WEB_PORT": chats.port}, "web", "--no-open")
    assert await (await stack.enter_async_context(serving)).stdout.readline()
    http = aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0))
    await stack.enter_async_context(http)
    stack.callback(lambda: [task.cancel() for task in tasks])
    pages = list(links)
    for first in range(0, len(pages), OPENED_AT_ONCE):
        batch = pages[first : first + OPENED_AT_ONCE]
        await asyncio.gather(*(each.open(http, chats.url, links[each], tasks) for each in batch))
    return players, PageBench()


async def main(seconds=60, *only):
    resource.setrlimit(resource.RLIMIT_NOFILE, [resource.getrlimit(resource.RLIMIT_NOFILE)[1]] * 2)
    met = []
    for name, set_up in {"telegram": on_telegram, "page": on_the_page}.items():
        if only and name not in only:
            continue
        print(f"On {name}:", flush=True)
        async with AsyncExitStack() as stack:
            folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
            url = f"sqlite:///{(file := folder / 'overload.db')}"
            chats = Server(await stack.enter_async_context(Database.open(Location.parse(url))))
            players, bench = await set_up(stack, chats, folder, {"DATABASE_URL": url})
            met.append(judged(await measure(Load(file, *players), bench, int(seconds))))
    return all(met)


if __name__ == "__main__":
    sys.exit(not asyncio.run(main(*sys.argv[1:])))
