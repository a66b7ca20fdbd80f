"""When a request was sent, which is what deadlines go by, and when this process was away."""

import asyncio
from collections.abc import Callable
from math import inf
from typing import NamedTuple, Self

OUTAGE_SECONDS = 15
"""An absence of the bot that is longer than this costs players time that they cannot make up."""
GRACE_SECONDS = 30
"""What a duellist has left, at least, when the bot may have lost their move."""
RETURN_SECONDS = 10
"""How long pages get to connect again and send the moves that they have kept."""
LONGEST_GAP_SECONDS = 600
"""A move that a page says is older than this is taken to be this old."""

_PULSE_SECONDS = 0.25
_STALL_SECONDS = 1
_PAGES_LEAVE_SECONDS = 2.5  # a page drops a socket that is silent for 3 s


class Sent(NamedTuple):
    """When a player sent a request, by this host's clock.

    The three are equal unless the bot was behind and has no exact timestamp.
    """

    earliest: float
    at: float
    """The best estimate: the request's timestamp, or else the time of its arrival."""
    latest: float

    @classmethod
    def exactly(cls, moment: float) -> Self:
        """Make the time of a request about which there is no doubt."""
        return cls(moment, moment, moment)

    def is_unsure(self, deadline: float) -> bool:
        """Tell whether the bot cannot know if the request was sent before a deadline."""
        return self.earliest < deadline <= self.latest


class _Gap(NamedTuple):
    """A time in which players could not get through to this process."""

    began: float
    ended: float
    matters_until: float
    """The moment by which all that was sent during the gap has arrived."""


class Arrivals:
    """Knows when this process was away, and which of the pages' requests it has yet to handle."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock, self._pulse = clock, inf
        self._gaps: list[_Gap] = []
        self._unhandled: list[Sent] = []
        self.outage_ended = -inf
        """When the last gap of over `OUTAGE_SECONDS` ended."""

    def note_gap(self, began: float, *, pages_left: bool = True) -> None:
        """Note that players could not get through from a moment until now.

        `pages_left` means that pages have dropped their sockets, and need time to come back.
        """
        now, lasts = self._clock(), RETURN_SECONDS if pages_left else _STALL_SECONDS
        began = max(began, now - LONGEST_GAP_SECONDS)
        self._gaps = [gap for gap in self._gaps if gap.matters_until > now and gap.began != began]
        self._gaps.append(_Gap(began, now, now + lasts))
        if now - began > OUTAGE_SECONDS:
            self.outage_ended = now

    def earliest(self, received_until: float = -inf) -> float:
        """Give the earliest moment at which a request that arrives now may have been sent.

        A gap that ended before a platform's `received_until` no longer counts for that platform.
        """
        self._look_for_stall()
        now = self._clock()
        open_gaps = (
            gap for gap in self._gaps if gap.matters_until > now and gap.ended > received_until
        )
        return min([now, *(gap.began for gap in open_gaps)])

    def handled_until(self) -> float:
        """Give the moment before which all that pages sent to this process has been handled."""
        # A page could keep its own request waiting, behind slow ones or by not reading.
        oldest = self._clock() - OUTAGE_SECONDS
        waiting = (sent.earliest for sent in self._unhandled if sent.latest > oldest)
        return min([self.earliest(), *waiting])

    def hold_clocks(self, sent: Sent) -> None:
        """Keep `handled_until` from passing a request, until `release_clocks` is called for it."""
        self._unhandled.append(sent)

    def release_clocks(self, sent: Sent) -> None:
        """Let `handled_until` pass a request that `hold_clocks` was called for."""
        self._unhandled.remove(sent)

    async def watch_for_stalls(self) -> None:
        """Note a gap whenever the event loop has stood still, until cancelled."""
        try:
            while True:
                self._look_for_stall()
                self._pulse = self._clock()
                await asyncio.sleep(_PULSE_SECONDS)
        finally:
            self._pulse = inf

    def _look_for_stall(self) -> None:
        """Note a gap if the loop has stood still. Sockets are read before timers run after one."""
        if self._clock() < self.outage_ended:  # the host's clock has been put back
            self._gaps, self.outage_ended = [], -inf
        if self._clock() - self._pulse > _PULSE_SECONDS + _STALL_SECONDS:
            began, self._pulse = self._pulse, self._clock()
            self.note_gap(began, pages_left=self._pulse - began >= _PAGES_LEAVE_SECONDS)
