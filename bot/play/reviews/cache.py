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
_STAGES = 3  # each that a chat is told of costs it a send

Reviewer = Callable[[Case, Progress], Awaitable[GameReview]]

log = logging.getLogger(__name__)


class Study:
    """A review that is being worked out."""

    def __init__(self, reviewer: Reviewer, case: Case, on_stage: Progress) -> None:
        self.share, self._on_stage = 0.0, on_stage
        self.task = asyncio.ensure_future(reviewer(case, self._note))

    def _note(self, share: float) -> None:
        before, self.share = self.share, share
        if int(share * _STAGES) > int(before * _STAGES):
            self._on_stage(share)


class Desk:
    """Works each review out once, however many ask for it meanwhile."""

    def __init__(self) -> None:
        self.open: dict[Case, Study] = {}
        self.done = LRUCache[Case, GameReview](_REMEMBERED)
        self.failed = LRUCache[Case, bool](_REMEMBERED)
        """Those that nobody has been told of yet."""
        self._followers = LRUCache[Case, Progress](_REMEMBERED)

    def follow(self, case: Case, progress: Progress) -> None:
        """Tell the latest asker how far the work on a case has got, a few times in all."""
        self._followers[case] = progress

    def study(self, reviewer: Reviewer, case: Case) -> Study:
        """Give the work on a case, which begins now if it is not under way."""
        if case not in self.open:
            self.open[case] = Study(reviewer, case, partial(self._tell, case))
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
