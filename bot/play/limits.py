"""How much one player or chat may ask for. docs/operations.md states these to owners."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

from cachetools import TTLCache

from bot.play.outcomes import Declined, Why


class Limit(NamedTuple):
    """A rate limit: `allowed` uses in `seconds`, and the reason for declining one more."""

    why: Why
    allowed: int
    seconds: int

    def exceeded(self) -> Declined:
        """Make the decline for one use too many."""
        return Declined(self.why, count=self.allowed, seconds=self.seconds)


PLAYER_EVENTS = Limit(Why.TOO_MANY_EVENTS, 200, 30)
CHAT_GAMES = Limit(Why.TOO_MANY_GAMES, 20, 60)
CHAT_PUZZLES = Limit(Why.TOO_MANY_PUZZLES, 120, 60)
CHAT_REPLAYS = Limit(Why.TOO_MANY_REPLAYS, 6, 60)
CHAT_REVIEWS = Limit(Why.TOO_MANY_REVIEWS, 6, 60)
CHAT_EXPORTS = Limit(Why.TOO_MANY_EXPORTS, 20, 60)
CHAT_SOLVES_WAITING = 3
REVIEWS_WAITING, PLAYER_REVIEWS_WAITING = 32, 2  # those that pages wait for
FEEDBACK_A_DAY, PLAYER_FEEDBACK_A_DAY, FEEDBACK_LENGTH = 30, 3, 1_000

_COUNTED_AT_ONCE = 20_000


class Counters:
    """Counts uses against rate limits, in memory. Each window opens with its first use."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock, self._now = clock, clock()
        self._windows: dict[Limit, TTLCache[Hashable, list[int], float]] = {}

    def excess(self, limit: Limit, who: Hashable) -> int:
        """Count one use, and tell how far over the limit it is: 0 if within it."""
        before, self._now = self._now, self._clock()
        if self._now < before:  # the clock was set back, which would keep every window open
            self._windows.clear()
        if limit not in self._windows:
            self._windows[limit] = TTLCache(_COUNTED_AT_ONCE, limit.seconds, lambda: self._now)
        used = self._windows[limit].setdefault(who, [0])  # a list, so as to keep its expiry
        used[0] += 1
        return max(0, used[0] - limit.allowed)
