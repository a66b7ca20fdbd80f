"""A time of day as people write it."""

import re
from datetime import time

from bot.chat.reading.languages import worded
from bot.chat.reading.vocabulary import any_of, is_said, said

# 19, 19:30, 19.30, 19-30, 19 30, 1930, 19h30 or 19 часов 30
_CLOCK = worded(
    lambda: (
        r"(?<![0-9-])([0-9]{1,2})"
        rf"(?:(?:[:.-]| ?(?:{any_of('hour')}[^\W\d_]* ?)?)([0-5][0-9]))?(?![0-9])"
    )
)
_WORD = re.compile(r"[^\W_]+")
_ABBREVIATING = re.compile(r"(?<=[a-z])['’.](?=[a-z])")  # as in p.m. and o'clock
# The earliest hour that each part of the day can mean. It stands for the twelve from there on.
_BEGINS = {"am": 0, "pm": 12, "afternoon": 10, "night": 18}
_NAMED = {"noon": 12, "midnight": 0}


def read_time_of_day(text: str) -> time | None:
    """Read all of a text in lower case, such as `19:30`, `7.30pm`, `noon` or `в 7:30 вечера`."""
    clock = _CLOCK().search(text)
    beside = _WORD.findall(_ABBREVIATING.sub("", _CLOCK().sub(" ", text, count=1)))
    units = ("hour", "minutes") if clock and clock[2] else ("hour",)
    words = [
        word
        for word in beside
        if word not in said("fillers") and not any(is_said(word, unit) for unit in units)
    ]
    hour = _hour(int(clock[1]) if clock else None, words)
    return None if hour is None else time(hour, int(clock[2] or 0) if clock else 0)


def read_hour(text: str) -> int | None:
    """Read a time of day that is a whole hour."""
    found = read_time_of_day(text)
    return found.hour if found and not found.minute else None


def _hour(typed: int | None, words: list[str]) -> int | None:
    """Find the hour that is meant by a number, by `noon`, or by a number and a word like `pm`."""
    if not words:
        return typed if typed is not None and typed < 24 else None
    meanings = _NAMED if typed is None else _BEGINS
    meant = next((hour for name, hour in meanings.items() if is_said(words[0], name)), None)
    if meant is None or len(words) > 1:
        return None
    if typed is None:
        return meant
    hour = (meant + (typed - meant) % 12) % 24
    return hour if 1 <= typed <= 12 or typed == hour else None
