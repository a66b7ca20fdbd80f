"""A platform's requests a second, as so many permits that are each used once a second.

The platform counts a request at some unknown moment between its start and its answer. Resting a
permit for a second after each answer is safe, but on a far network wastes nearly half the limit.
The time that every request takes need not be waited out, since it delays the next one as much.
Only lateness beyond that can bring two requests closer than they began, so a margin covers it.

Uploads vary so much that covering all their lateness leaves 24 of 30 requests a second. So a
lasting crowd of them gets a thinner margin, which widens again if the platform answers 429.
A crowd with racers in it keeps the full margin, since a 429 would cost one of them time.
So does a crowd that is being kept up with, since it has nothing to gain.
"""

import asyncio
from collections import defaultdict, deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from math import inf
from statistics import fmean

from bot.platforms.outbox.transport import ThrottledError
from bot.platforms.tasks import loop_time

CAREFUL_SECONDS = 3600
"""The margin stays wider for this long after a 429."""
_MARGIN_SECONDS = 0.1  # on average, which leaves 27.3 of 30 requests a second
_LEAST_MARGIN_SECONDS = 0.02  # a busy event loop makes even the quickest request late
_BURST_SECONDS = 4  # a crowd that is gone sooner is not worth a risk
_WIDENING = 1.6
_WIDEST_MARGIN_SECONDS = 2
_SETTLING_SECONDS = 1  # a request that began sooner after a widening met those from before it
_REQUESTS_REMEMBERED = 200
_REQUESTS_HALF_TRUSTED = 25


@dataclass(frozen=True, order=True, slots=True)
class _Use:
    """A permit's last request."""

    began: float = -inf
    took: float = 0
    upload: bool = False


class RateLimit:
    """The permits. Each rests for a second and a margin, from the start of its last request."""

    def __init__(self, per_second: int) -> None:
        self._idle = asyncio.PriorityQueue[_Use]()
        for _ in range(per_second):
            self._idle.put_nowait(_Use())
        self._took = defaultdict[bool, deque[float]](lambda: deque(maxlen=_REQUESTS_REMEMBERED))
        self._lateness = deque[float](maxlen=_REQUESTS_REMEMBERED)
        self._margin = _MARGIN_SECONDS
        self._widened_at = self._full_since = self._full_at = -inf

    def keep_full_margin(self) -> None:
        """Restart the count of how long the limit has been reached, which thins the margin."""
        self._full_since = loop_time()

    @asynccontextmanager
    async def hold(self, *, upload: bool) -> AsyncIterator[None]:
        """Wait for a permit, and time the request that is made in it."""
        use = await self._idle.get()
        try:
            if (rest := self._free_at(use, loop_time(), upload=upload) - loop_time()) > 0:
                self._note_full(loop_time(), loop_time() + rest)
                await asyncio.sleep(rest)
            began = loop_time()
            try:
                yield
            except ThrottledError:
                self._widen(began, loop_time())
                raise
            finally:
                use = _Use(began, loop_time() - began, upload)
            self._took[upload].append(use.took)  # a 429 is left out, as it may be far quicker
        finally:
            self._idle.put_nowait(use)

    def _free_at(self, last: _Use, now: float, *, upload: bool) -> float:
        """Tell when a permit may be used again, given its last request.

        The margin is shared out by lateness. What is left over allows for a quicker network.
        """
        if now > self._widened_at + CAREFUL_SECONDS:
            self._margin = _MARGIN_SECONDS
        if not last.took:
            return last.began + 1
        seen = self._took[upload]
        quickest = min(seen, default=0)
        lateness = max(0, last.took - quickest)
        self._lateness.append(min(lateness, 1))  # one hung request says little about the rest
        usual = fmean(self._lateness)
        spare = max(0, self._margin - usual)
        crowded = self._full_since + _BURST_SECONDS < now < self._full_at + 1
        if crowded and (upload or last.upload):
            spare = max(spare, _LEAST_MARGIN_SECONDS)
            margin = spare + (lateness / usual * (self._margin - spare) if lateness else 0)
        else:  # the fewer requests were seen, the likelier is a quicker one
            doubt = quickest * _REQUESTS_HALF_TRUSTED / (len(seen) + _REQUESTS_HALF_TRUSTED)
            margin = lateness + max(spare, doubt)
        return last.began + 1 + min(margin, last.took)

    def _note_full(self, now: float, until: float) -> None:
        if now > self._full_at + 1:
            self._full_since = now
        self._full_at = max(self._full_at, until)

    def _widen(self, began: float, now: float) -> None:
        """Widen the margin after a 429, unless permits were left: then only its chat is limited."""
        if self._full_at > began - 1 and began > self._widened_at + _SETTLING_SECONDS:
            self._margin = min(self._margin * _WIDENING, _WIDEST_MARGIN_SECONDS)
            self._widened_at = now
