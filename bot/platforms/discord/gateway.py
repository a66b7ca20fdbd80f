"""Keeping one shard's session alive, so that Discord replays what an outage held back.

The library's sharded client drops the session when one try to resume fails. Its plain client
keeps it, but pauses for up to 17 minutes between tries, and Discord does not wait that long.
"""

import asyncio
import json
import logging
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from math import inf
from typing import Any

import aiohttp
import discord
from discord.gateway import DiscordWebSocket, ReconnectWebSocket
from yarl import URL

from bot.platforms.discord.network import NETWORK_ERRORS
from bot.platforms.tasks import loop_time, together

PROBE_SECONDS = 5
"""Discord's own heartbeat comes every 41 s, which is too rare for a duel's clock to wait for."""
SILENT_SECONDS = 20
"""A connection that brings nothing for this long is dead."""
LOGIN_SECONDS = 5
"""Discord takes one new session in this time."""
FIRST_PAUSE = 0.25
LONGEST_PAUSE = 4

_LONGEST_LOGIN_PAUSE = 300  # Discord resets a token after 1,000 logins in a day
_TRIES_AT_OWN_HOST = 4  # the next try goes to the common address, in case that host is gone
_CLOSING_SECONDS = 1
_SHORT_FRAME = 100
_GOODBYE, _BACK_SOON, _INTENT_REFUSED = 1000, 4000, 4014  # close codes

log = logging.getLogger(__name__)


class LoginQueue:
    """Takes a process's shards through their logins one by one."""

    def __init__(self) -> None:
        self._lock, self._next_at = asyncio.Lock(), -inf

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        """Wait until Discord takes another login. One that fails to connect does not count."""
        async with self._lock:
            await asyncio.sleep(max(self._next_at - loop_time(), 0))
            yield
            self._next_at = loop_time() + LOGIN_SECONDS


class _GatewaySocket(DiscordWebSocket):
    """A gateway connection that knows up to when it has received every event.

    Frames come in order, so a heartbeat's answer follows every event from before that heartbeat.
    """

    def __init__(
        self, socket: aiohttp.ClientWebSocketResponse, *, loop: asyncio.AbstractEventLoop
    ) -> None:
        super().__init__(socket, loop=loop)
        self.is_live = False
        self.received_until = -inf
        self._unanswered: deque[float] = deque()

    async def listen(self) -> None:
        """Pass events to the client until the connection fails."""
        while True:
            await self.poll_event()

    async def probe(self) -> None:
        """Send extra heartbeats. A failure is left to `listen`, which learns its cause."""
        while True:
            await asyncio.sleep(PROBE_SECONDS)
            with suppress(discord.ConnectionClosed, *NETWORK_ERRORS):
                if self._keep_alive:
                    await self.send_heartbeat(self._keep_alive.beat())

    async def send_as_json(self, data: Any) -> None:
        is_beat = data["op"] == self.HEARTBEAT
        await (self.send_heartbeat if is_beat else super().send_as_json)(data)

    async def send_heartbeat(self, data: Any) -> None:
        self._unanswered.append(loop_time() if self.is_live else -inf)
        await super().send_heartbeat(data)

    def log_receive(self, text: Any, /) -> None:
        if self.is_live and len(text) > _SHORT_FRAME:  # an event is not worth parsing twice
            return
        frame = json.loads(text)
        if frame.get("t") in ("READY", "RESUMED"):
            self.is_live = True
        elif frame["op"] == self.HEARTBEAT_ACK and self._unanswered:
            self.received_until = self._unanswered.popleft()


class Shard:
    """One of the bot's sessions, over as many connections as it takes."""

    def __init__(self, client: discord.Client, shard_id: int, url: URL, logins: LoginQueue) -> None:
        self._client, self._id, self._url, self._logins = client, shard_id, url, logins
        self._socket: _GatewaySocket | None = None
        self._received_before = -inf
        self._failures = self._failed_logins = 0

    @property
    def received_until(self) -> float:
        """The loop's time up to which every event that will ever come has come."""
        return max(self._received_before, self._socket.received_until if self._socket else -inf)

    async def run(self) -> None:
        """Stay connected until cancelled, or until Discord refuses the bot's settings."""
        while True:
            try:
                await self._run_connection(await self._open())
            except discord.ConnectionClosed as error:
                if error.code == _INTENT_REFUSED:
                    raise discord.PrivilegedIntentsRequired(self._id) from None
                if error.code != _GOODBYE:
                    raise
            except ReconnectWebSocket:
                log.info("Discord: shard %s is connecting again", self._id)
            except NETWORK_ERRORS as error:
                if self._failures <= 1 or self._failures.bit_count() == 1:  # ever more rarely
                    cause = f"{type(error).__name__} {error}"
                    log.warning("Discord: shard %s cannot connect: %s", self._id, cause)
            self._client.dispatch("shard_disconnect", self._id)
            await asyncio.sleep(self._pause())
            self._failures += 1

    async def _open(self) -> _GatewaySocket:
        if (old := self._socket) and old.session_id:
            at_own_host = (self._failures + 1) % (_TRIES_AT_OWN_HOST + 1)
            return await self._connect(old.gateway if at_own_host else self._url, resumed=old)
        async with self._logins.turn():
            socket = await self._connect(self._url)
        self._failed_logins += 1
        return socket

    async def _connect(self, url: URL, resumed: _GatewaySocket | None = None) -> _GatewaySocket:
        async with asyncio.timeout(SILENT_SECONDS):
            return await _GatewaySocket.from_client(
                self._client,
                initial=True,  # or the library would repeat the pause of `LoginQueue`
                gateway=url,
                shard_id=self._id,
                resume=resumed is not None,
                session=resumed.session_id if resumed else None,
                sequence=resumed.sequence if resumed else None,
            )

    async def _run_connection(self, socket: _GatewaySocket) -> None:
        self._received_before, self._socket = self.received_until, socket
        code = _BACK_SOON
        try:
            await together(socket.listen(), socket.probe())
        except asyncio.CancelledError:
            code = _GOODBYE  # this code ends the session, and shows the bot as offline
            raise
        finally:
            if socket.is_live:
                self._failures = self._failed_logins = 0
            with suppress(*NETWORK_ERRORS):
                async with asyncio.timeout(_CLOSING_SECONDS):
                    await socket.close(code)

    def _pause(self) -> float:
        if self._failed_logins:
            return _doubled(LOGIN_SECONDS, self._failed_logins - 1, _LONGEST_LOGIN_PAUSE)
        return _doubled(FIRST_PAUSE, self._failures, LONGEST_PAUSE)


def _doubled(first: float, times: int, most: float) -> float:
    return min(first * (1 << min(times, 16)), most)
