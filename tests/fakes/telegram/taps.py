"""Button taps that wait for the bot's answer."""

import itertools
from dataclasses import dataclass

from .errors import BadRequest

LIFETIME_SECONDS = 15


@dataclass(eq=False)
class Tap:
    id: str
    data: str | None
    time: float
    answered: bool = False
    text: str | None = None
    alert: bool = False
    url: str | None = None
    update: dict | None = None


class OpenTaps:
    def __init__(self, now):
        self._now = now
        self._ids = itertools.count(4_000_000_000_000_000_001)
        self._by_id = {}

    def open(self, data):
        self._expire()
        tap = Tap(str(next(self._ids)), data, self._now())
        self._by_id[tap.id] = tap
        return tap

    def answer(self, tap_id, text, alert, url):
        self._expire()
        tap = self._by_id.pop(tap_id, None)
        if tap is None:
            raise BadRequest("query is too old and response timeout expired or query ID is invalid")
        tap.answered = True
        tap.text, tap.alert, tap.url = text, alert, url

    def _expire(self):
        deadline = self._now() - LIFETIME_SECONDS
        expired = itertools.takewhile(lambda tap: tap.time < deadline, self._by_id.values())
        for tap in list(expired):
            del self._by_id[tap.id]
