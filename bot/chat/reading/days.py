"""A day as people write it."""

import re
from contextlib import suppress
from datetime import date, timedelta
from functools import cache

from babel.dates import get_month_names

from bot.chat.reading.arguments import meaningful_words
from bot.chat.reading.vocabulary import is_said, look_up
from bot.locales.texts import LANGUAGES

_YEAR, _SMALL = "([0-9]{4})", "([0-9]{1,2})"
_ISO = re.compile(rf"{_YEAR}[ ./]{_SMALL}[ ./]{_SMALL}")
# Slashes are not taken, since 3/1 is in March for some and in January for others.
_DOTTED = re.compile(rf"{_SMALL}\.{_SMALL}(?:\.{_YEAR})?")
_ORDINAL = rf"{_SMALL}(?:st|nd|rd|th| ?го| ?е)?"
_NAMED = re.compile(rf"(?:{_ORDINAL} )?([^\W\d]+)(?: {_ORDINAL})?(?: {_YEAR})?")
_DAYS_AHEAD = {"yesterday": -1, "ereyesterday": -2, "tomorrow": 1}


def read_day(text: str, today: date) -> date | None:
    """Read `yesterday`, `2027-03-01`, `1.03.2027` or `1 March`. The year may be left out."""
    typed = " ".join(meaningful_words(text))
    for name, ahead in _DAYS_AHEAD.items():
        if typed == name or is_said(typed, name):
            return today + timedelta(ahead)
    if match := _ISO.fullmatch(typed):
        return _day(match[1], int(match[2]), match[3], today)
    if match := _DOTTED.fullmatch(typed):
        return _day(match[3], int(match[2]), match[1], today)
    if (match := _NAMED.fullmatch(typed)) and bool(match[1]) != bool(match[3]):
        return _day(match[4], look_up(match[2], _months()) or 0, match[1] or match[3], today)
    return None


def _day(year: str | None, month: int, day: str, today: date) -> date | None:
    to_come = (month, int(day)) > (today.month, today.day)
    with suppress(ValueError):
        return date(int(year) if year else today.year - to_come, month, int(day))
    return None


@cache
def _months() -> dict[str, int]:
    return {
        name.lower().rstrip("."): number
        for tag in LANGUAGES
        for width in ("wide", "abbreviated")
        for number, name in get_month_names(width, locale=tag).items()
    }
