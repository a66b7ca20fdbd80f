"""One page's requests that wait for their answers, with when each was sent and how urgent it is."""

import asyncio
from collections import deque
from collections.abc import Iterable
from typing import NamedTuple

from bot.play.rules import rules_of
from bot.play.snapshot import Snapshot
from bot.play.timing import Arrivals, Sent
from bot.urgency import Urgency
from bot.web.requests.base import GameRequest, PageRequest
from bot.web.requests.moves import PlayCells
from bot.web.requests.races import TakeCopy

_RESENT_AT_MOST = 32  # all that a page has under way at once
_CLOSING_SECONDS = 300  # a game that expires this soon, as a daily does at midnight, is timed too


class QueuedRequest(NamedTuple):
    """A request as the server received it."""

    request: PageRequest
    sent: Sent
    urgency: Urgency
    is_resent: bool
    """Whether it is older than its socket, and so may have been done already."""


def urgency_of(
    request: PageRequest, in_view: Iterable[Snapshot], player_id: int, now: float
) -> Urgency:
    """Tell how soon a request should be answered, from the games that its page is shown.

    Just after connecting it is shown none, so any move may be a timed game's.
    """
    shots = {shot.game.id: shot for shot in in_view}
    if isinstance(request, TakeCopy) or (isinstance(request, PlayCells) and not shots):
        return Urgency.TIMED
    if isinstance(request, GameRequest) and (shot := shots.get(request.game)) and shot.game.live:
        rules, is_onlooker = rules_of(shot.game), shot.turn and player_id not in shot.seats
        if not is_onlooker and (rules.timed or shot.game.has_expired(now + _CLOSING_SECONDS)):
            return Urgency.TIMED
    return Urgency.MOVE if isinstance(request, PlayCells) else Urgency.ANSWER


class WaitingRequests:
    """Keeps requests in order. Clocks wait for those in timed games until they are answered."""

    def __init__(self, arrivals: Arrivals, opened_at: float) -> None:
        self._arrivals, self._opened_at = arrivals, opened_at
        self._queue = asyncio.Queue[QueuedRequest | None]()
        self._added = 0
        self._holding_clocks = deque[Sent]()

    def __len__(self) -> int:
        return self._queue.qsize()

    def add(self, request: PageRequest, urgency: Urgency, now: float) -> None:
        """Queue a request. The page's own time for it is believed only if the bot was away."""
        earliest = min(self._arrivals.earliest(), now)
        if request.made_at is None:
            sent = Sent(earliest, now, now)
        else:
            claimed = min(max(request.made_at, earliest), now)
            sent = Sent(claimed, claimed, now)
        self._added += 1
        is_old = request.made_at is not None and request.made_at < self._opened_at
        is_resent = is_old and self._added <= _RESENT_AT_MOST
        if urgency is Urgency.TIMED:
            self._arrivals.hold_clocks(sent)
            self._holding_clocks.append(sent)
        self._queue.put_nowait(QueuedRequest(request, sent, urgency, is_resent))

    def end(self) -> None:
        """Note that no more requests will come."""
        self._queue.put_nowait(None)

    async def next(self) -> QueuedRequest | None:
        """Wait for the oldest request. None means that there are no more."""
        return await self._queue.get()

    def done(self, queued: QueuedRequest) -> None:
        """Let the clocks pass a request that has been answered."""
        if queued.urgency is Urgency.TIMED:
            self._arrivals.release_clocks(self._holding_clocks.popleft())

    def close(self) -> None:
        """Let the clocks pass the requests that will not be answered."""
        while self._holding_clocks:
            self._arrivals.release_clocks(self._holding_clocks.popleft())
