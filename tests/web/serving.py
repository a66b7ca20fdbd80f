"""The web board on loopback, in the test's own event loop, and a client that speaks for a page.

async with serving(database) as server:      # or the fixture `server`
    server.url                               # a guest starts here
    await server.link("ann", chat="room")    # a personal link to a console chat
    await server.say("bob", "/newgame")      # a line typed in that chat
    await server.stop(); await server.start()
"""

import asyncio
import hmac
import itertools
import json
import socket
import time
from contextlib import AsyncExitStack, asynccontextmanager
from datetime import timedelta
from random import Random
from urllib.parse import urlencode

import aiohttp
import pytest
from sqlalchemy import select
from yarl import URL

from bot.chat.service import ChatService
from bot.engine import Game, Mode, suggest
from bot.platforms.console.console import Console, Line
from bot.platforms.http_server import listening
from bot.play.context import Person, Request, utc_day
from bot.play.ports import Ports
from bot.play.races.lobby import COUNTDOWN_SECONDS
from bot.play.web import access
from bot.runtime.page_jobs import PageJobs
from bot.storage import owner_lists, schema
from bot.web.app import make_app
from bot.web.site import Site
from tests.harness.stage import QuickSearches

TOKEN = "1:test"
PATIENCE = 20


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def init_data(user_id, name, now, token=TOKEN, **fields):
    """What Telegram would give a Mini App."""
    user = json.dumps({"id": user_id, "first_name": name})
    fields = {"auth_date": str(int(now)), "user": user, **fields}
    signed = "\n".join(f"{key}={value}" for key, value in sorted(fields.items()))
    key = hmac.digest(b"WebAppData", token.encode(), "sha256")
    return urlencode({**fields, "hash": hmac.digest(key, signed.encode(), "sha256").hex()})


def good_move(game):
    """A legal move in a game as the page is sent it."""
    state = Game.start("/".join(game["rows"]), Mode(game["mode"]), step=game["step"])
    for move in game["moves"]:
        state = state.play(move["player"], " ".join(move["cells"]))
    return list(map(str, suggest(state).cells))


class SkippingClock:
    """The real time, which a test may put forward."""

    ahead = 0

    def __call__(self):
        return time.time() + self.ahead


class Server:
    """One process's board. `options` are those of `Site`."""

    def __init__(self, database, service=None, **options):
        self.database, self.port = database, free_port()
        self.url = f"http://127.0.0.1:{self.port}/"
        ports = Ports(QuickSearches(), SkippingClock(), Random(1))
        self.service = service or ChatService(database, ports)
        self.service.play.web.address = self.url
        self.clock = self.service.ports.clock
        self._options = {"address": self.url, "guests": True, "telegram_token": TOKEN} | options
        self._running, self._clients = AsyncExitStack(), []

    async def start(self):
        self.site = Site(self.service.play, **self._options)
        self.http = await self._running.enter_async_context(aiohttp.ClientSession())
        app = make_app(self.site)
        await self._running.enter_async_context(listening(app, "127.0.0.1", self.port, "WEB_PORT"))
        jobs = asyncio.create_task(PageJobs(self.service, self.site).run())
        self._running.push_async_callback(asyncio.wait, [jobs])
        self._running.callback(jobs.cancel)

    async def stop(self):
        await self._running.aclose()

    async def run(self, place, person, action, *arguments, **keywords):
        """Run a use case as someone in a chat."""
        request = Request(place, person)
        return await self.service.play.run(request, lambda p: action(p, *arguments, **keywords))

    async def link(self, user, chat="room", *, private=False):
        """A personal link to a console chat."""
        place = Line(chat, user, private=private).place
        return await self.run(place, Person(user, user, user), access.personal_link)

    @property
    def yesterday(self):
        return str(utc_day(self.clock()) - timedelta(1))

    async def say(self, user, text, chat="room", **fields):
        """Type a line in a console chat."""
        return await Console(self.service).enter(Line(chat, user, text, **fields))

    async def connect(self, **hello):
        """Open a socket and say hello."""
        client = await Client.open(self.http, self.url, **hello)
        self._clients.append(client)  # or collecting it would close its socket
        return client

    async def player(self, user, chat="room", *, private=False, **hello):
        """Open a console chat's game as one of its players."""
        secret = secret_of(await self.link(user, chat, private=private))
        return await self.connect(secret=secret, **hello)


class Client:
    """A page's side of the socket. It keeps the latest of all that it is sent."""

    _ids = itertools.count()

    def __init__(self, socket, hello):
        self.socket, self.hello = socket, hello
        self.welcome = self.denied = self.room = self.race = None
        self.games, self.replies, self.received = {}, {}, []

    @classmethod
    async def open(cls, http, url, headers=None, **hello):
        origin = str(URL(url).origin())
        client = cls(await http.ws_connect(f"{url}socket", origin=origin, headers=headers), hello)
        await client.socket.send_json({"type": "hello", "language": "en", **hello})
        await client.until(lambda: client.room or client.denied)
        return client

    @property
    def id(self):
        return self.welcome["you"]["id"]

    async def until(self, condition):
        """Read messages until something is true, and give it."""
        async with asyncio.timeout(PATIENCE):
            while not (found := condition()):
                self.received.append(message := await self.socket.receive_json())
                match message["type"]:
                    case "game":
                        self.games[message["pane"]] = message["game"]
                    case "entered":
                        self.race["race"] = self.race["race"] | {"count": message["count"]}
                    case "closing":
                        self.denied = message
                    case "reply":
                        self.replies[message["id"]] = message
                    case kind:
                        setattr(self, kind, message)
        return found

    async def closed(self):
        """Read to the socket's end, and give the code of its closing message, if any."""
        async with asyncio.timeout(PATIENCE):
            async for message in self.socket:
                self.received.append(message.json())
        self.denied = next((each for each in self.received if each["type"] == "closing"), None)
        return self.denied and self.denied["code"]

    async def game(self, pane="shared", where=lambda game: True):
        """Wait for a pane to hold a game of which something is true."""
        return await self.until(lambda: (game := self.games.get(pane)) and where(game) and game)

    async def scoreboard(self, where=lambda race: True):
        """Wait for a race of which something is true."""
        return await self.until(
            lambda: (race := (self.race or {}).get("race")) and where(race) and race
        )

    async def take_copy(self):
        """Ask for the player's copy of a race's board, and wait until the pane has it too."""
        await self.scoreboard(lambda race: race["stage"] == "running")
        copy = (await self.ask("copy"))["game"]
        return await self.game("race", lambda game: game == copy)

    async def ask(self, kind, **fields):
        """Send a request, and give its reply, or the closing message that came in its place."""
        request = {"type": kind, "id": f"request-{next(self._ids)}", **fields}
        self.replies.pop(request["id"], None)
        await self.socket.send_json(request)
        return await self.until(lambda: self.replies.get(request["id"]) or self.denied)

    async def do(self, kind, pane="shared", **fields):
        """Make a request that changes a pane's game, and give the game after it."""
        before = self.games[pane]
        reply = await self.ask(kind, **({"game": before["id"]} if before else {}) | fields)
        assert reply.get("status") == "done", reply
        return await self.game(pane, lambda game: game != before)

    async def move_well(self, pane="shared"):
        return await self.do("move", pane, cells=good_move(self.games[pane]))


def secret_of(url):
    return url.rpartition("=")[2]


async def invitation_of(guest):
    return secret_of((await guest.ask("invite"))["invitation"]["url"])


async def places_of(page):
    return [each["name"] for each in (await page.ask("places"))["places"]]


async def room_of(server, host, *friends):
    """A new room's guests, each on a page."""
    first = await server.connect(name=host)
    invitation = await invitation_of(first)
    return [first, *[await server.connect(name=name, invitation=invitation) for name in friends]]


async def started_race(server, starter, *others, **terms):
    """A race of some pages' players, just after its countdown."""
    await starter.ask("race", **terms)
    game = (await starter.scoreboard())["id"]
    for racer in others:
        await racer.ask("join", game=game)
    await starter.ask("go", game=game)
    server.clock.ahead += COUNTDOWN_SECONDS
    return await starter.scoreboard(lambda race: race["stage"] == "running")


@asynccontextmanager
async def serving(database, service=None, **options):
    server = Server(database, service, **options)
    await server.start()
    try:
        yield server
    finally:
        await server.stop()


@pytest.fixture
async def server(database, caplog):
    """A board that takes guests. It fails its test if it logs an error."""
    async with serving(database) as server:
        yield server
    assert not [each.message for each in caplog.get_records("call") if each.levelname == "ERROR"]


async def block_only_room(server):
    async with server.database.write() as tx:
        [(room,)] = await tx.run(select(schema.communities.c.external_id))
        await owner_lists.add(tx, "web", room, allows=False)
    server.site.play.gate.forget()
