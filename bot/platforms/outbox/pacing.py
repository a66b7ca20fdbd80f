"""When a chat may be sent its next message."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, nullcontext
from dataclasses import dataclass
from math import ceil, inf

from bot.platforms.outbox.rate_limit import RateLimit

WINDOW_SECONDS = 60
IN_FLIGHT = 40
"""So many chats may be sent to at once: a whole second's requests, where each takes that long."""
SLOW_IN_FLIGHT = 16
"""So many more may have a turn, as they draw a picture or wait for a permit."""
_DRAWN_AHEAD = 8
_SLOW_SECONDS = 0.5
_RESUMING_SECONDS = 1.5  # so that the first board has the moves that came while the bot was down


@dataclass(frozen=True, slots=True)
class Pace:
    """One chat's limits."""

    gap: float = 0
    """Seconds from the end of one request to the start of the next."""
    per_window: int | None = None
    board_every: float = 0
    """A redraw is reserved this often. Everything else has what is left."""
    removals: int = 100
    """How many messages are deleted in one turn."""


class Pacer:
    """One chat's recent sends. It is told the time, and never waits itself."""

    def __init__(self, pace: Pace) -> None:
        self._pace = pace
        self._sent: deque[float] = deque(maxlen=pace.per_window or 1)
        self._paused_until = -inf
        self._last_was_lost = False
        self.board_went_last = False
        self.board_due = -inf
        """When the next reserved redraw is."""

    @property
    def ready_at(self) -> float:
        """The first moment at which a request breaks no limit."""
        after_gap = self._sent[-1] + self._pace.gap if self._sent and self._pace.gap else -inf
        full = len(self._sent) == self._pace.per_window
        return max(self._paused_until, after_gap, self._sent[0] + WINDOW_SECONDS if full else -inf)

    def record(self, began: float, ended: float, *, board: bool, lost: bool = False) -> None:
        """Count a request. The platform saw it at some time up to its end.

        Lost requests in a row count as one, or an outage would use up the minute after it.
        """
        if lost and self._last_was_lost:
            self._sent.pop()
        self._last_was_lost = lost
        self._sent.append(ended)
        self.board_went_last = board
        if board:
            self.board_due = began + self._pace.board_every

    def resume(self, now: float) -> None:
        """Take a chat over from another process, whose last sends are not known.

        That process left room for the reserved redraws and maybe no more. So its minute counts as
        spent in the worst way: on every redraw, and the rest at its end.
        """
        pace = self._pace
        self.board_due = now + _RESUMING_SECONDS
        self.pause(max(self._paused_until, self.board_due))
        if pace.per_window:
            last = self.board_due - pace.board_every
            redraws = ceil(WINDOW_SECONDS / pace.board_every)
            spent = [last - back * pace.board_every for back in range(redraws)]
            spent += [last] * (pace.per_window - redraws)
            self._sent = deque(sorted([*spent, *self._sent]), maxlen=pace.per_window)

    def pause(self, until: float) -> None:
        """Send nothing for a while."""
        self._paused_until = until

    def would_delay_board(self, now: float) -> bool:
        """Whether a request now would still hold the chat when the reserved redraw is due."""
        return now + 1.3 * self._pace.gap > self.board_due

    def has_spare(self, now: float, sends: int = 1) -> bool:
        """Whether so many sends now leave room for every reserved redraw of the next minute."""
        if not self._pace.per_window:
            return True
        redraw_at, reserved = max(now + self._pace.gap, self.board_due), 1
        while redraw_at < now + WINDOW_SECONDS:
            recent = sum(sent > redraw_at - WINDOW_SECONDS for sent in self._sent)
            if recent + sends + reserved > self._pace.per_window:
                return False
            redraw_at, reserved = redraw_at + self._pace.board_every, reserved + 1
        return True


class SendTurn:
    """One chat's turn to draw a message and send it. Only a few chats draw at a time."""

    def __init__(self, semaphore: asyncio.Semaphore | None, rate_limit: RateLimit | None) -> None:
        self._semaphore, self._rate_limit = semaphore, rate_limit
        # Slow drawing lets the next chat in, or a few animations would stall every chat.
        self._slow = asyncio.get_running_loop().call_later(_SLOW_SECONDS, self.leave)

    @asynccontextmanager
    async def request(self, *, upload: bool = False) -> AsyncIterator[None]:
        """Wait until the limit on all chats allows a request, and count it."""
        self._slow.cancel()
        async with self._rate_limit.hold(upload=upload) if self._rate_limit else nullcontext():
            self.leave()
            yield

    def keep_full_margin(self) -> None:
        """Keep the rate limit's full margin for a few seconds, so as not to chance a 429."""
        if self._rate_limit:
            self._rate_limit.keep_full_margin()

    def leave(self) -> None:
        """Give up this chat's turn to draw, if it still holds one, so that the next can start."""
        self._slow.cancel()
        if self._semaphore:
            self._semaphore.release()
            self._semaphore = None


class SharedLimits:
    """The limits on all chats together. Waiting chats go in order of arrival."""

    def __init__(self, per_second: int | None) -> None:
        self._semaphore = asyncio.Semaphore(_DRAWN_AHEAD)
        self._rate_limit = RateLimit(per_second) if per_second else None

    @asynccontextmanager
    async def turn(self, *, ahead: bool = False) -> AsyncIterator[SendTurn]:
        """Wait until a request is near, so that a board is drawn as late as it can be.

        A chat that goes `ahead` waits only for a permit.
        """
        if not ahead:
            await self._semaphore.acquire()
        turn = SendTurn(None if ahead else self._semaphore, self._rate_limit)
        try:
            yield turn
        finally:
            turn.leave()
