"""Waiting out a platform's outage: one chat a second tries, and its success releases the rest."""

import asyncio
from collections import OrderedDict
from collections.abc import Callable
from math import inf

from bot.platforms.tasks import loop_time

PROBE_SECONDS = 1
_CHATS_IN_AN_OUTAGE = 5


class OutageGuard:
    """Holds the chats whose last request was lost, and all chats while the platform seems down."""

    def __init__(self, wake: Callable[[str], None], goes_first: Callable[[str], bool]) -> None:
        self._wake, self._goes_first = wake, goes_first
        self._held = OrderedDict[str, None]()
        self._failing: set[str] = set()
        self._released: set[str] = set()
        self._newly_failing = 0
        self._probed_at = -inf
        self._timer: asyncio.TimerHandle | None = None

    @property
    def _is_outage(self) -> bool:
        return self._newly_failing >= _CHATS_IN_AN_OUTAGE

    def hold(self, chat: str) -> bool:
        """Keep a chat until it may try, and then wake it. False means that it may try now."""
        failing = chat in self._failing
        if chat in self._released or not (failing or self._is_outage):
            return False
        self._held[chat] = None
        # An untried chat goes first, so that a few broken chats cannot pass for an outage.
        self._held.move_to_end(chat, last=failing)
        self._plan_probe()
        return True

    def lost(self, chat: str) -> None:
        """Note that a chat's request did not get through."""
        self._newly_failing += chat not in self._failing
        self._failing.add(chat)
        self._released.discard(chat)

    def answered(self, chat: str) -> None:
        """Note that the platform answered. A chat that never failed says nothing of the others."""
        recovered = self._is_outage or chat in self._failing
        self._newly_failing = 0
        self.forget(chat)
        if recovered:
            for held in sorted(self._held, key=self._goes_first, reverse=True):
                self._release(held)

    def forget(self, chat: str) -> None:
        """Drop what is known of a chat that is not held."""
        self._failing.discard(chat)
        self._released.discard(chat)

    def close(self) -> None:
        """Wake no more chats."""
        if self._timer:
            self._timer.cancel()

    def _plan_probe(self) -> None:
        """Set the timer for the next try. It does not wait for the last, which may hang."""
        if self._held and not self._timer:
            wait = max(0, self._probed_at + PROBE_SECONDS - loop_time())
            self._timer = asyncio.get_running_loop().call_later(wait, self._probe)

    def _probe(self) -> None:
        self._timer = None
        if self._held:
            self._probed_at = loop_time()
            self._release(next(iter(self._held)))
            self._plan_probe()

    def _release(self, chat: str) -> None:
        del self._held[chat]
        self._released.add(chat)
        self._wake(chat)
