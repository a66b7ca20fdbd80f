"""A length of time, as people type it and as a clock shows it."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from math import ceil
from typing import NamedTuple

from markupsafe import Markup

from bot.chat.context import Context, WordedDecline
from bot.chat.reading.vocabulary import is_said
from bot.engine import SIZES
from bot.locales.markup import lines, quoted
from bot.locales.texts import Texts

_AMOUNT = re.compile(r"(?<![0-9.:])([0-9]{1,6}(?:\.[0-9]{1,2})?) ?([^\W\d_]+)")
_CLOCK = re.compile(r"(?<![\w:])([0-9]{1,3}):([0-5][0-9])(?![\w:])")
_WORD_SO_FAR = re.compile(r"(?<!\S)[@\"«“]?[^\W\d][^\s=:]*$|[@\"«“]$")
_UNITS = (("minutes", 60), ("seconds", 1), ("hour", 3600), ("days", 24 * 3600))
_LARGEST_FIRST = sorted(_UNITS, key=lambda each: -each[1])
_UNITS_READ = (*_UNITS, ("weeks", 7 * 24 * 3600))
_BARE = re.compile(r"(?<!\S)[0-9]{1,3}(?!\S)")


class Timed(NamedTuple):
    """The time that some words name, if any, and the other words."""

    seconds: int | None
    rest: str


def read_time(ctx: Context, text: str, allowed: range, wrong: str) -> Timed:
    """Take `5m`, `90 seconds`, `1m30s`, `2:30` or `1d` out of some words.

    A time that is not `allowed` is declined with the text whose key is `wrong`.
    """
    parts: dict[str, float] = {}

    def add(typed: str, seconds: float, unit: str) -> str:
        if parts and (unit != "seconds" or set(units) != {"minutes"}):
            raise ctx.decline("word-conflict", first=quoted(" ".join(parts)), second=quoted(typed))
        parts[typed] = seconds
        units.append(unit)
        return " "

    def amount(found: re.Match[str]) -> str:
        is_in_a_name = _WORD_SO_FAR.search(found.string, 0, found.start())
        for unit, length in () if is_in_a_name else _UNITS_READ:
            if is_said(found[2].lower(), unit):
                return add(found[0], float(found[1]) * length, unit)
        return found[0]

    units: list[str] = []
    text = _CLOCK.sub(lambda found: add(found[0], int(found[1]) * 60 + int(found[2]), ""), text)
    rest = _AMOUNT.sub(amount, text)
    if not parts:
        return Timed(None, rest)
    if (seconds := round(sum(parts.values()))) not in allowed:
        word = quoted(" ".join(parts))
        raise ctx.decline(
            wrong,
            word=word,
            least=allowed[0],
            most=allowed[-1] // 60,
            longest=duration(ctx.own_t, allowed[-1]),
        )
    return Timed(seconds, rest)


@contextmanager
def hinting_at_units(ctx: Context, text: str) -> Iterator[None]:
    """If the block declines a text whose bare number is no board size, add how to write a time."""
    try:
        yield
    except WordedDecline as worded:
        if any(int(number) not in SIZES for number in _BARE.findall(text)):
            worded.text = lines([worded.text, ctx.own_t("race-time-unit")])
        raise


def duration(t: Texts, seconds: int) -> Markup:
    """Write a length of time in its largest whole unit, such as “90 s” or “1 day”."""
    unit, length = next(each for each in _LARGEST_FIRST if seconds % each[1] == 0)
    return t(f"duration-{unit}", count=seconds // length)


def on_the_clock(seconds: float) -> str:
    """Write a time as minutes and seconds."""
    minutes, rest = divmod(max(0, ceil(seconds)), 60)
    return f"{minutes}:{rest:02}"
