"""Discord's gateway on a real socket: sessions that resume, and outages. SimCord has neither."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count

import discord
from aiohttp import WSMsgType, web

TOKEN = "loopback.token.that-opens-nothing"
APPLICATION_ID = 900_000_000_000_000_001

_DISPATCH, _HEARTBEAT, _IDENTIFY, _RESUME, _INVALID_SESSION, _HELLO, _ACK = 0, 1, 2, 6, 9, 10, 11
_serial = count(1)


def user(name, user_id):
    return {"id": str(user_id), "username": name, "discriminator": "0", "avatar": None}


BOT = {**user("Labyrinth", APPLICATION_ID), "bot": True}


def server_on(shard):
    """The id of a server that is on this shard of 1, 2, 4 or 8."""
    return (2**20 + shard) << 22


def message(channel_id, author, content):
    return {
        "id": str(_snowflake()),
        "channel_id": str(channel_id),
        "type": 0,
        "author": author,
        "content": content,
        "mentions": [],
    }


@dataclass
class _Session:
    id: str
    shard: int
    shards: int
    events: list = field(default_factory=list)
    link: "_Link | None" = None

    async def dispatch(self, name, data):
        self.events.append({"op": _DISPATCH, "t": name, "s": len(self.events) + 1, "d": data})
        if self.link:
            await self.link.send(self.events[-1])


class _Link:
    def __init__(self, request):
        self.socket, self.transport = web.WebSocketResponse(), request.transport
        self.silent = False

    async def send(self, frame):
        with suppress(ConnectionError):
            if not self.silent:
                await self.socket.send_json(frame)


class Gateway:
    """Every server has one channel, whose id is the server's plus one."""

    def __init__(self):
        self.base, self.advised_shards = "", 1
        self.sessions = {}
        self.logins, self.login_times, self.resumes = [], [], []
        self.dead_hosts, self.turned_away = set(), 0
        self.closes_logins_with = None
        self.expired = set()
        """Interactions that came too late to be answered."""

    @property
    def url(self):
        return f"{self.base}/socket/common"

    def advice(self):
        return {"url": self.url, "shards": self.advised_shards, "session_start_limit": {}}

    def go_down(self, *shards):
        """Cut the connections of some shards or of all, and refuse new ones."""
        self.dead_hosts = {"common", *(f"own-{shard}" for shard in shards or self.sessions)}
        for shard in shards or self.sessions:
            self.sessions[shard].link.transport.abort()
            self.sessions[shard].link = None

    def fall_silent(self):
        """Lose every frame on the open connections without closing them, and refuse new ones."""
        self.dead_hosts = {"common", *(f"own-{shard}" for shard in self.sessions)}
        for session in self.sessions.values():
            session.link.silent = True

    def come_back(self):
        self.dead_hosts = set()

    async def say(self, server, author, text):
        sent = {**message(server + 1, author, text), "guild_id": str(server)}
        await self._session_of(server).dispatch("MESSAGE_CREATE", sent)

    async def slash(self, server, author, name, **options):
        session, interaction_id = self._session_of(server), _snowflake()
        if not session.link:
            self.expired.add(interaction_id)
        given = [{"name": key, "value": value} for key, value in options.items()]
        interaction = {
            "id": str(interaction_id),
            "application_id": str(APPLICATION_ID),
            "type": 2,
            "token": "for-one-answer",
            "version": 1,
            "attachment_size_limit": 2**23,
            "app_permissions": str(discord.Permissions.text().value | 1 << 10),
            "guild_id": str(server),
            "authorizing_integration_owners": {"0": str(server)},
            "channel": _channel(server),
            "member": {"user": author, "roles": [], "flags": 0, "permissions": "0"},
            "data": {"name": name, "options": given},
        }
        await session.dispatch("INTERACTION_CREATE", interaction)

    async def say_in_private(self, author, text):
        """A user's direct chat has the user's id plus one."""
        await self.sessions[0].dispatch(
            "MESSAGE_CREATE", message(int(author["id"]) + 1, author, text)
        )

    async def tap_in_private(self, author, shown, label):
        keys = [key for row in shown["components"] for key in row["components"]]
        [custom_id] = [key["custom_id"] for key in keys if label in key["label"]]
        interaction = {
            "id": str(_snowflake()),
            "application_id": str(APPLICATION_ID),
            "type": 3,
            "token": "for-one-answer-" + "x" * 60,
            "version": 1,
            "attachment_size_limit": 2**23,
            "context": 1,
            "authorizing_integration_owners": {"0": "0"},
            "channel": {"id": shown["channel_id"], "type": 1, "recipients": [author]},
            "user": author,
            "message": {key: shown[key] for key in shown.keys() - {"files"}},
            "data": {"component_type": 2, "custom_id": custom_id},
        }
        await self.sessions[0].dispatch("INTERACTION_CREATE", interaction)

    async def handle(self, request, host):
        if host in self.dead_hosts:
            self.turned_away += 1
            return web.Response(status=502)
        link = _Link(request)
        await link.socket.prepare(request)
        await link.send({"op": _HELLO, "d": {"heartbeat_interval": 41_250}})
        async for received in link.socket:
            if received.type is WSMsgType.TEXT and not link.silent:
                await self._answer(link, **received.json())
        for shard, session in list(self.sessions.items()):
            if session.link is link and link.socket.close_code in (1000, 1001):
                del self.sessions[shard]  # a clean goodbye ends a session
        return link.socket

    async def _answer(self, link, op, d):
        if op == _HEARTBEAT:
            await link.send({"op": _ACK})
        elif op == _IDENTIFY:
            await self._log_in(link, *d["shard"])
        elif op == _RESUME:
            await self._resume(link, d["session_id"], d["seq"])

    async def _log_in(self, link, shard, shards):
        self.logins.append((shard, shards))
        self.login_times.append(asyncio.get_running_loop().time())
        if self.closes_logins_with:
            await link.socket.close(code=self.closes_logins_with)
            return
        session = self.sessions[shard] = _Session(str(next(_serial)), shard, shards, link=link)
        server = server_on(shard)
        ready = {
            "user": BOT,
            "guilds": [{"id": str(server), "unavailable": True}],
            "session_id": session.id,
            "resume_gateway_url": f"{self.base}/socket/own-{shard}",
            "shard": [shard, shards],
        }
        await session.dispatch("READY", ready)
        whole = {"id": str(server), "unavailable": False, "channels": [_channel(server)]}
        await session.dispatch("GUILD_CREATE", whole)

    async def _resume(self, link, session_id, last_seen):
        session = next((each for each in self.sessions.values() if each.id == session_id), None)
        if not session:
            await link.send({"op": _INVALID_SESSION, "d": False})
            return
        self.resumes.append(session.shard)
        for missed in session.events[last_seen:]:
            await link.send(missed)
        session.link = link
        await session.dispatch("RESUMED", {})

    def _session_of(self, server):
        [session] = [s for s in self.sessions.values() if (server >> 22) % s.shards == s.shard]
        return session


def _channel(server):
    return {"id": str(server + 1), "type": 0, "name": "games", "position": 0}


def _snowflake():
    return discord.utils.time_snowflake(discord.utils.utcnow()) + next(_serial)
