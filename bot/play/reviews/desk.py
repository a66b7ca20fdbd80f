"""The reviews that this process is working on, and its latest finished ones.

None is stored, since any can be worked out again from its game.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from cachetools import LRUCache

from bot.engine.review import Case, Review
from bot.engine.solver import Progress

_REMEMBERED = 64

Reviewer = Callable[[Case, Progress], Awaitable[Review]]

log = logging.getLogger(__name__)


class Study:
    """A review that is being worked out."""

    def __init__(self, reviewer: Reviewer, case: Case) -> None:
        self.share = 0.0
        self.task = asyncio.ensure_future(reviewer(case, self._note))

    def _note(self, share: float) -> None:
        self.share = share


class Desk:
    """Works each review out once, however many ask for it meanwhile."""

    def __init__(self) -> None:
        self.open: dict[Case, Study] = {}
        self.done = LRUCache[Case, Review](_REMEMBERED)
        self.failed = LRUCache[Case, bool](_REMEMBERED)
        """Those that no page has been told of yet."""

    def study(self, reviewer: Reviewer, case: Case) -> Study:
        """Give the work on a case, which begins now if it is not under way."""
        if case not in self.open:
            self.open[case] = Study(reviewer, case)
            self.open[case].task.add_done_callback(lambda _: self._close(case))
        return self.open[case]

    def _close(self, case: Case) -> None:
        task = self.open.pop(case).task
        if task.cancelled():
            return
        if error := task.exception():
            log.error("A review failed", exc_info=error)
            self.failed[case] = True
        else:
            self.done[case] = task.result()
