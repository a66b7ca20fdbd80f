"""A 429 that bars the whole bot. Each request during one makes it last longer."""

import asyncio
import logging
from http import HTTPStatus
from math import inf

import aiohttp

from bot.platforms.tasks import loop_time

LONGEST_WAIT = 30
"""The library sits out a rate limit of up to this many seconds by itself."""
_UNSTATED_SECONDS = 60

log = logging.getLogger(__name__)


class BannedError(aiohttp.ClientError):
    """Raised in place of a request while Discord bars them all."""

    def __init__(self, seconds: float) -> None:
        super().__init__(f"it has barred this address or bot for another {seconds:.0f} s")
        self.seconds = seconds


class RequestBan:
    """Stops requests while Discord bars them all. One serves all of the adapter's clients."""

    def __init__(self) -> None:
        self._until = -inf

    @property
    def seconds_left(self) -> float:
        """How long requests are still barred."""
        return max(self._until - loop_time(), 0)

    async def wait_until_over(self) -> None:
        """Wait until requests may be made."""
        while seconds := self.seconds_left:  # noqa: ASYNC110 - a late answer may prolong it
            await asyncio.sleep(seconds)

    def trace(self) -> aiohttp.TraceConfig:
        """Hooks for a client's session, which make its barred requests raise `BannedError`."""
        trace = aiohttp.TraceConfig()
        trace.on_request_start.append(self._hold_back)
        trace.on_request_end.append(self._notice)
        return trace

    async def _hold_back(self, _session: object, _context: object, _request: object) -> None:
        if seconds := self.seconds_left:
            raise BannedError(seconds)

    async def _notice(
        self, _session: object, _context: object, ended: aiohttp.TraceRequestEndParams
    ) -> None:
        if not (seconds := _barred_for(ended.response)):
            return
        if not self.seconds_left:
            log.warning("Discord has barred all requests for %.0f s", seconds)
        self._until = max(self._until, loop_time() + seconds)
        ended.response.close()
        raise BannedError(self.seconds_left)


def _barred_for(response: aiohttp.ClientResponse) -> float:
    """The seconds for which an answer bars every route. A limit on one route bars none."""
    if response.status != HTTPStatus.TOO_MANY_REQUESTS:
        return 0
    headers = response.headers
    stated = headers.get("Retry-After", "")
    seconds = float(stated) if stated.replace(".", "", 1).isdecimal() else _UNSTATED_SECONDS
    # This is how the library tells Discord's own answers from Cloudflare's.
    from_discord = "Via" in headers and response.content_type == "application/json"
    long_and_global = "X-RateLimit-Global" in headers and seconds > LONGEST_WAIT
    return seconds if long_and_global or not from_discord else 0
