"""The reviews that this process is working on, and its latest finished ones.

None is stored, since any can be worked out again from its game.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import partial

from cachetools import LRUCache

from bot.engine.review import Case, GameReview
from bot.engine.solver import Progress

_REMEMBERED = 64
_STAGES = 3  # of progress. Each report to a chat costs it a send.

Reviewer = Callable[[Case, Progress], Awaitable[GameReview]]

log = logging.getLogger(__name__)


class RunningReview:
    """A review that is being worked out."""

    def __init__(self, reviewer: Reviewer, case: Case, on_stage: Progress) -> None:
        self.share, self._on_stage = 0.0, on_stage
        self.task = asyncio.ensure_future(reviewer(case, self._note))

    def _note(self, share: float) -> None:
        before, self.share = self.share, share
        if int(share * _STAGES) > int(before * _STAGES):
            self._on_stage(share)


class ReviewCache:
    """Works each review out once, however many ask for it meanwhile."""

    def __init__(self) -> None:
        self.open: dict[Case, RunningReview] = {}
        self.done = LRUCache[Case, GameReview](_REMEMBERED)
        self.failed = LRUCache[Case, bool](_REMEMBERED)
        """The failed reviews that nobody has been told of yet."""
        self._followers = LRUCache[Case, Progress](_REMEMBERED)

    def follow(self, case: Case, progress: Progress) -> None:
        """Report a review's progress to `progress` a few times, in place of any earlier asker."""
        self._followers[case] = progress

    def start(self, reviewer: Reviewer, case: Case) -> RunningReview:
        """Start reviewing a case unless that is under way, and give the running review."""
        if case not in self.open:
            self.open[case] = RunningReview(reviewer, case, partial(self._tell, case))
            self.open[case].task.add_done_callback(lambda _: self._close(case))
        return self.open[case]

    def _tell(self, case: Case, share: float) -> None:
        if progress := self._followers.get(case):
            progress(share)

    def _close(self, case: Case) -> None:
        self._followers.pop(case, None)
        task = self.open.pop(case).task
        if task.cancelled():
            return
        if error := task.exception():
            log.error("A review failed", exc_info=error)
            self.failed[case] = True
        else:
            self.done[case] = task.result()
