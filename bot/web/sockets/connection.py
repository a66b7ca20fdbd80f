"""One page's WebSocket. Waiting for a slow reader holds up only those who write to that reader."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiohttp import WSCloseCode, WSMsgType, hdrs, web

from bot.web.closing import CloseReason, CloseSocketError, ClosingMessage
from bot.web.entry.addresses import address_key
from bot.web.site import Site
from bot.web.wire.encoding import encode
from bot.web.wording import browsers_texts

_CLOSING_SECONDS = 1
_UNCHECKED_BYTES = 16_384  # written between looks at whether the reader keeps up


class Connection:
    """Sends and receives whole messages. Once it is closing, what is sent is dropped."""

    def __init__(self, site: Site, request: web.Request) -> None:
        self._site, self._request, self._closing = site, request, False
        # Compressing would be done for each viewer, and would cost each about 300 KB.
        self.socket = web.WebSocketResponse(
            compress=False,
            heartbeat=site.limits.heartbeat_seconds,
            max_msg_size=site.limits.message_bytes,
            writer_limit=_UNCHECKED_BYTES,
        )
        self.t = browsers_texts(request)
        """The browser's language, until the page names its own."""
        forwarded_for = request.headers.getall(hdrs.X_FORWARDED_FOR, ())
        proxied = site.address.startswith("https:")  # the board itself speaks no TLS
        self.address_key = address_key(request.remote, forwarded_for, proxied=proxied)

    async def receive(self) -> str | None:
        """Wait for a text. None means that the socket is closed, or has sent something else."""
        message = await self.socket.receive()
        return message.data if message.type is WSMsgType.TEXT and not self._closing else None

    async def send(self, message: bytes) -> None:
        """Send encoded JSON, and drop a reader who takes too long to make room for it."""
        if self._closing:
            return
        try:
            if self._has_room_for(message):  # a timer would cost more than the sending
                await self.socket.send_frame(message, WSMsgType.TEXT)
            else:
                async with asyncio.timeout(self._site.limits.send_seconds):
                    await self.socket.send_frame(message, WSMsgType.TEXT)
        except (TimeoutError, ConnectionError):
            self.abort()

    async def close_with(self, reason: CloseReason | CloseSocketError) -> None:
        """Tell the page why its socket is being closed, and close it."""
        if self._closing:
            return
        self._closing = True
        error = CloseSocketError(reason) if isinstance(reason, CloseReason) else reason
        message = ClosingMessage(self.t, error, guests=self._site.guests)
        async with self._or_abort():
            await self.socket.send_frame(encode(message), WSMsgType.TEXT)
        await self.close()

    async def close(self, code: WSCloseCode = WSCloseCode.OK) -> None:
        """Close, without waiting long for the other side."""
        self._closing = True
        async with self._or_abort():
            await self.socket.close(code=code)

    def abort(self) -> None:
        """Drop the connection at once. A page that is still there connects again."""
        self._closing = True
        if transport := self._request.transport:
            transport.abort()

    def _has_room_for(self, message: bytes) -> bool:
        """Tell whether writing a message cannot wait for the reader."""
        if not (transport := self._request.transport):
            return False
        low_water, _ = transport.get_write_buffer_limits()
        return transport.get_write_buffer_size() + len(message) < low_water

    @asynccontextmanager
    async def _or_abort(self) -> AsyncIterator[None]:
        try:
            async with asyncio.timeout(_CLOSING_SECONDS):
                yield
        except (TimeoutError, ConnectionError):
            self.abort()
