"""Proving that a webhook has received all that Telegram had at some moment.

An empty queue at Telegram proves it. A busy bot's queue is never empty, but update ids run in
sequence, so the queue's length tells up to which id the posts have to arrive.
"""

from collections import deque
from dataclasses import dataclass
from datetime import datetime
from math import inf

from telegram import WebhookInfo

from bot.platforms.tasks import loop_time

SURFACING_SECONDS = 180
"""A stuck post shows as an error within this: two minutes between tries, and one for an answer."""
_IDS_KEPT = 10_000
_REPORTS_KEPT = 500


@dataclass(slots=True)
class _QueueReport:
    """Says that every update that Telegram had at one moment has an id up to `last_id`."""

    moment: float
    last_id: int
    overtaken_at: float = inf
    """When that id or a later one arrived. By then Telegram had tried the earlier ones."""


class Receipts:
    """The updates that this process has stored, set against what Telegram says is waiting."""

    def __init__(self) -> None:
        self._stored: deque[int] = deque(maxlen=_IDS_KEPT)
        self._reports: deque[_QueueReport] = deque(maxlen=_REPORTS_KEPT)
        self._complete_to = 0  # no id up to this one is missing
        self._last_error: datetime | None = None
        self._calm_since = -inf

    @property
    def newest_id(self) -> int:
        """The highest id that is known to have arrived, or zero."""
        return max(self._stored, default=self._complete_to)

    def note(self, update_id: int) -> None:
        """Count an update as stored."""
        self._stored.append(update_id)

    def note_possible_failure(self) -> None:
        """Note that a post may have failed just now."""
        self._calm_since = loop_time()

    def proven_until(self, info: WebhookInfo, asked_at: float, newest_id: int) -> float | None:
        """Give the moment up to which Telegram's answer newly proves that all has arrived.

        `newest_id` is the highest id that had arrived when Telegram was asked, at `asked_at`.
        """
        if info.last_error_date != self._last_error:
            self._last_error = info.last_error_date
            self.note_possible_failure()
        if not info.pending_update_count:
            self._complete_to = newest_id
            self._stored = deque((each for each in self._stored if each > newest_id), _IDS_KEPT)
            self._reports.clear()
            return asked_at
        if highest := max(self.newest_id, self._complete_to):
            self._reports.append(_QueueReport(asked_at, highest + info.pending_update_count))
        return self._last_proven(highest)

    def _last_proven(self, highest: int) -> float | None:
        now, stored, proven = loop_time(), set(self._stored), None
        for report in self._reports:
            if report.last_id <= highest:
                report.overtaken_at = min(report.overtaken_at, now)
            # A missing id that brings no error went to another process, or to an earlier one.
            if now - max(report.overtaken_at, self._calm_since) >= SURFACING_SECONDS:
                self._complete_to = max(self._complete_to, report.last_id)
        while self._complete_to + 1 in stored:
            self._complete_to += 1
        while self._reports and self._reports[0].last_id <= self._complete_to:
            proven = self._reports.popleft().moment
        return proven
