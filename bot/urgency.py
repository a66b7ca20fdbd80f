"""Who goes first when the bot has more to do than it can."""

import asyncio
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from enum import IntEnum
from typing import Generic, TypeVar

Waiter = TypeVar("Waiter", bound=Hashable)


class Urgency(IntEnum):
    """The kinds of work, the most urgent first."""

    UPKEEP = 0
    """Leases, storing updates and the scheduler. They are brief, and all else depends on them."""
    TIMED = 1
    """Anything in a game whose clock is running."""
    MOVE = 2
    ANSWER = 3
    PICTURE = 4


present_urgency = ContextVar("urgency", default=Urgency.UPKEEP)


@contextmanager
def with_urgency(urgency: Urgency) -> Iterator[None]:
    """Give an urgency to the transactions that a block opens."""
    token = present_urgency.set(urgency)
    try:
        yield
    finally:
        present_urgency.reset(token)


class UrgencyQueue(Generic[Waiter]):
    """Gives the most urgent waiter, and of those the one who came first.

    One turn in `oldest_every` goes to whoever has waited longest, so that nobody waits for ever.
    """

    def __init__(self, oldest_every: int = 20) -> None:
        self._oldest_every, self.turns_given = oldest_every, 0
        self._since: dict[Urgency, dict[Waiter, float]] = {urgency: {} for urgency in Urgency}

    def __len__(self) -> int:
        return sum(map(len, self._since.values()))

    def __contains__(self, waiter: Waiter) -> bool:
        return any(waiter in queue for queue in self._since.values())

    def add(self, waiter: Waiter, urgency: Urgency) -> None:
        """Queue a waiter. One that is queued already can only become more urgent."""
        since = asyncio.get_running_loop().time()
        for former, queue in self._since.items():
            if waiter in queue:
                if former <= urgency:
                    return
                since = queue.pop(waiter)
        self._since[urgency][waiter] = since

    def remove(self, waiter: Waiter) -> bool:
        """Take a waiter out, and tell whether it was queued."""
        return any(queue.pop(waiter, None) is not None for queue in self._since.values())

    def pop(self, down_to: Urgency = Urgency.PICTURE) -> tuple[Waiter, Urgency, float] | None:
        """Take the next waiter that is urgent enough, with its urgency and when it came."""
        firsts = [
            (waiter, urgency, queue[waiter])
            for urgency, queue in self._since.items()
            if queue and urgency <= down_to
            for waiter in [next(iter(queue))]
        ]
        if not firsts:
            return None
        self.turns_given += 1
        is_for_oldest = not self.turns_given % self._oldest_every
        first = min(reversed(firsts), key=lambda each: each[2]) if is_for_oldest else firsts[0]
        del self._since[first[1]][first[0]]
        return first

    def waited(self, urgency: Urgency) -> float:
        """Tell how long the first waiter of one urgency has waited, or 0 if there is none."""
        now = asyncio.get_running_loop().time()
        return now - next(iter(self._since[urgency].values()), now)
