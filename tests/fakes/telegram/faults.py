"""Failures that a test orders in advance. The method "*" stands for every method."""

import math
from dataclasses import dataclass
from http import HTTPStatus

from .errors import ApiError, Flood


@dataclass
class Fault:
    method: str
    times: float
    chat: object = None
    # Without an error, the connection is closed.
    error: ApiError | None = None
    after_effect: bool = False

    def matches(self, call):
        chat_id = getattr(self.chat, "id", self.chat)
        return self.method in ("*", call.method) and chat_id in (None, call.chat_id)


class Faults:
    def __init__(self):
        self._faults = []
        self._delays = {}

    def add(self, method, times, **details):
        self._faults.append(Fault(method, math.inf if times is None else times, **details))

    def delay(self, method, seconds):
        self._delays[method] = seconds

    def clear(self):
        self._faults.clear()
        self._delays.clear()

    def delay_for(self, call):
        return self._delays.get(call.method, self._delays.get("*", 0))

    def take(self, call):
        for fault in self._faults:
            if fault.times > 0 and fault.matches(call):
                fault.times -= 1
                return fault
        return None


def injected_error(status, description, retry_after):
    if status != HTTPStatus.TOO_MANY_REQUESTS:
        return ApiError(status, description or HTTPStatus(status).phrase)
    flood = Flood(retry_after or 1)
    flood.description = description or flood.description
    return flood
