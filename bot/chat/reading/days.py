"""A day, or a range of days, as people write it."""

import re
from calendar import monthrange
from contextlib import suppress
from datetime import date, timedelta
from typing import Literal

from babel.dates import get_date_format, get_day_names, get_month_names

from bot.chat.reading.arguments import meaningful_words
from bot.chat.reading.languages import languages_read, per_language, worded, writings_read
from bot.chat.reading.vocabulary import any_of, is_said, look_up
from bot.locales.writing import without_accents
from bot.plaintext import normal
from bot.play.exports import Days

_YEAR, _SMALL = "([0-9]{4})", "([0-9]{1,2})"
_ISO = re.compile(rf"{_YEAR}[ ./]{_SMALL}[ ./]{_SMALL}")
_DOTTED = worded(lambda: rf"{_SMALL}{day_mark()}{_SMALL}(?:{day_mark()}{_YEAR})?")
_NAMED = worded(lambda: rf"(?:{_nth()} )?([^\W\d]+)(?: {_nth()})?(?: {_YEAR})?")
_DAYS_AHEAD = {"yesterday": -1, "ereyesterday": -2, "tomorrow": 1}
_ISO_MONTH = re.compile(rf"{_YEAR}[ ./]{_SMALL}")
_DOTTED_MONTH = re.compile(rf"{_SMALL}[./]{_YEAR}")
_NAMED_MONTH = re.compile(rf"([^\W\d]+)(?: {_YEAR})?")
_TWO_DAYS_FIRST = worded(lambda: rf"{_nth()} {_nth()}((?: [^\W\d]|[./]).*)")  # 1–15 March
_TWO_DAYS_LAST = worded(lambda: rf"([^\W\d]+) {_nth()} {_nth()}( {_YEAR})?")  # March 1–15
_DOTS = re.compile(r"\.{2,}|…")
_MOST_WORDS = 8
_UNDER_A_YEAR = timedelta(364)


def read_day(text: str, today: date) -> date | None:
    """Read `yesterday`, `2027-03-01`, `1.03.2027` or `1 March`. The year may be left out."""
    typed = " ".join(meaningful_words(text))
    for name, ahead in _DAYS_AHEAD.items():
        if typed == name or is_said(typed, name):
            return today + timedelta(ahead)
    if match := _ISO.fullmatch(typed):
        return _day(match[1], int(match[2]), match[3], today)
    if match := _DOTTED().fullmatch(typed):
        return _day(match[3], int(match[2]), match[1], today)
    if (match := _NAMED().fullmatch(typed)) and bool(match[1]) != bool(match[3]):
        return _day(match[4], look_up(match[2], month_names()) or 0, match[1] or match[3], today)
    return None


def is_part_of_date(word: str) -> bool:
    """Tell whether a word begins with a digit or is a month."""
    first = _DOTS.sub(" ", word).strip().partition(" ")[0]
    return first[:1].isdigit() or look_up(first, month_names()) is not None


def read_days(text: str, today: date) -> Days | None:
    """Read a day, a month, two of those, or `since` one: `2027-03-01..2027-03-15`, `1–15 March`.

    With no year they are the latest that have begun. None means unreadable, or ambiguous.
    """
    marked = _DOTS.sub(" … ", text.lower())
    words = [
        str(today) if is_said(word, "day") else _dated(word, today)
        for word in meaningful_words(marked.replace("…", " "))
        if not any(is_said(word, name) for name in ("from", "through", "since", "year"))
    ]
    if len(words) > _MOST_WORDS:
        return None
    if not (whole := _day_or_month(typed := " ".join(words), today)):
        if both := _TWO_DAYS_FIRST().fullmatch(typed):
            return _between(both[1] + both[3], both[2] + both[3], today)
        if both := _TWO_DAYS_LAST().fullmatch(typed):
            first, last = (f"{both[1]} {day}{both[4] or ''}" for day in (both[2], both[3]))
            return _between(first, last, today)
        halves = ((" ".join(words[:at]), " ".join(words[at:])) for at in range(1, len(words)))
        readings = {_between(first, last, today) for first, last in halves} - {None}
        return readings.pop() if len(readings) == 1 else None
    before, _, after = marked.partition(re.split(r"\W", words[0])[0])
    if re.search(rf"(?:\b{any_of('through')}|…)\W*$", before):  # it has no beginning
        return None
    is_open = "…" in after or re.search(rf"\b(?:{any_of('from')}|{any_of('since')})\b", before)
    return Days(whole.first, max(today, whole.first)) if is_open else whole


def read_period(text: str, today: date) -> Days | None:
    """Read `this week`, `last month`, `last year` or a year's number. Weeks begin on Monday."""
    words = meaningful_words(text)
    if len(words) == 1 and re.fullmatch("2[0-9]{3}", words[0]):
        return _period("year", date(int(words[0]), 1, 1))
    rest = [word for word in words if not is_said(word, "last")]
    for unit in ("week", "month", "year"):
        if len(rest) == 1 and (rest[0] == unit or is_said(rest[0], unit)):
            present = _period(unit, today)
            return present if rest == words else _period(unit, present.first - timedelta(1))
    return None


def _period(unit: str, day: date) -> Days:
    if unit == "week":
        monday = day - timedelta(day.weekday())
        return Days(monday, monday + timedelta(6))
    if unit == "month":
        return Days(day.replace(day=1), day.replace(day=monthrange(day.year, day.month)[1]))
    return Days(date(day.year, 1, 1), date(day.year, 12, 31))


def _dated(word: str, today: date) -> str:
    """Write `yesterday` as a date, and leave any other word."""
    return str((word.isalpha() and read_day(word, today)) or word)


def _between(first: str, last: str, today: date) -> Days | None:
    """Read the two ends of a range. One with no year is within a year of the other."""
    if not (start := _day_or_month(first, today)) or start.first > date.max - _UNDER_A_YEAR:
        return None
    if not (end := _day_or_month(last, start.first + _UNDER_A_YEAR)):
        return None
    start = _day_or_month(first, end.last)
    return Days(start.first, end.last) if start and start.first <= end.last else None


def _day_or_month(typed: str, today: date) -> Days | None:
    if day := read_day(typed, today):
        return Days(day, day)
    if match := _ISO_MONTH.fullmatch(typed):
        first = _day(match[1], int(match[2]), "1", today)
    elif match := _DOTTED_MONTH.fullmatch(typed):
        first = _day(match[2], int(match[1]), "1", today)
    elif match := _NAMED_MONTH.fullmatch(typed):
        first = _day(match[2], look_up(match[1], month_names()) or 0, "1", today)
    else:
        return None
    return _period("month", first) if first else None


def _day(year: str | None, month: int, day: str, today: date) -> date | None:
    to_come = (month, int(day)) > (today.month, today.day)
    with suppress(ValueError):
        return date(int(year) if year else today.year - to_come, month, int(day))
    return None


@per_language
def month_names() -> dict[str, int]:
    """Give each month's number by its names in the languages that are read."""
    return {
        form: number
        for tag in languages_read()
        for width in ("wide", "abbreviated")
        for context in ("format", "stand-alone")
        for number, name in get_month_names(width, context, tag).items()
        for form in _forms(name)
    }


@per_language
def weekday_names() -> dict[str, int]:
    """Give each weekday's number, Monday being 0, by its names in the languages that are read."""
    widths: tuple[Literal["abbreviated", "wide"], ...] = ("abbreviated", "wide")
    tables = (get_day_names(width, locale=tag) for tag in languages_read() for width in widths)
    return {form: day for names in tables for day, name in names.items() for form in _forms(name)}


def ordinal_ending() -> str:
    """Make the pattern of what may follow the number of a day."""
    return f"(?: ?(?:{'|'.join(end for each in writings_read() for end in each.ordinals)}))?"


def day_mark() -> str:
    """Make the pattern of what parts a day from its month's number.

    Slashes need a language that has the day first, since to others 3/1 is in March.
    """
    forms = (get_date_format("short", tag).pattern for tag in languages_read())
    return "[./]" if any(re.match("d+/", form) for form in forms) else r"\."


def _nth() -> str:
    return _SMALL + ordinal_ending()


def _forms(name: str) -> set[str]:
    """List the ways to type a month or a weekday: with accents or none, and up to a hyphen."""
    whole = normal(name).rstrip(".").partition("-")[0]
    return {whole, without_accents(whole)}
