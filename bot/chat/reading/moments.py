"""A date and minute to come among a command's words, in the chat's time zone."""

import re
from contextlib import suppress
from datetime import date, datetime, time, timedelta

from bot.chat.context import Context
from bot.chat.reading.days import day_mark, month_names, ordinal_ending, read_day, weekday_names
from bot.chat.reading.hours import read_time_of_day
from bot.chat.reading.languages import per_language, writings_read
from bot.chat.reading.vocabulary import any_of, is_said, look_up, said
from bot.locales.markup import quoted

_MORNING, _LAST_MINUTE = time(9), time(23, 59)


def take_start(ctx: Context, text: str) -> tuple[float | None, str]:
    """Split a text in lower case into the moment that it names and the rest. A bare day is 9:00."""
    start = rf"\b{any_of('start')} ?[=:]? ?"
    return _take(ctx, text, rf"(?:{start})?", _MORNING, rf"\b{any_of('start')} ?[=:] ?\S*")


def take_window(ctx: Context, text: str) -> tuple[float | None, float | None, str]:
    """Split a text in lower case into its start, the moment after `until`, and the rest."""
    until = rf"\b{any_of('until')}\b ?[=:]? ?"
    label, labelled = (
        rf"(?:{until}(?:{any_of('fillers')} )?|\b{any_of('through')} )",
        rf"{until}\S*",
    )
    start, rest = take_start(ctx, _take(ctx, text, label, _LAST_MINUTE, labelled)[1])
    return start, _take(ctx, text, label, _LAST_MINUTE, labelled, start)[0], rest


def _take(
    ctx: Context, text: str, label: str, usual: time, labelled: str, after: float | None = None
) -> tuple[float | None, str]:
    """Take out the first moment after another, or after now. Decline a bare `labelled` word."""
    day, clock, clock_after_day = _patterns()
    between = rf"(?:[ ,t_]+(?:{any_of('fillers')} ){{0,2}})"
    forms = (
        rf"(?P<day>{day})(?:{between}(?P<clock>{clock}|{clock_after_day}))",
        rf"(?P<clock>{clock})(?:{between}(?P<day>{day}))?",
        rf"(?P<day>{day})(?P<clock>)",
    )
    tries = (re.search(rf"{label}(?<![\w.:/-]){form}(?![\w:/]|\.[0-9])", text) for form in forms)
    if not (found := next(filter(None, tries), None)):
        if unread := re.search(labelled, text):
            raise ctx.decline("event-moment", word=quoted(unread[0], 40))
        return None, text
    now, at = ctx.play.local_time, read_time_of_day(found["clock"]) if found["clock"] else usual
    since = datetime.fromtimestamp(after, now.tzinfo) if after else now
    days = _days_meant(found["day"] or "", now.date(), since.date())
    if at is None or not days:
        raise ctx.decline("event-moment", word=quoted(found[0], 40))
    moments = [datetime.combine(each, at, now.tzinfo).timestamp() for each in days]
    moment = next((each for each in moments if each > (after or ctx.play.now - 60)), moments[0])
    return moment, f"{text[: found.start()]} {text[found.end() :]}"


def _days_meant(typed: str, today: date, since: date) -> list[date]:
    """List the days that some words can mean, the earliest first."""
    if not typed:
        return [since, since + timedelta(1)]
    if is_said(typed, "today"):
        return [today]
    if (weekday := look_up(typed.partition("-")[0], weekday_names())) is not None:
        first = since + timedelta((weekday - since.weekday()) % 7)
        return [first, first + timedelta(7)]
    if not (day := read_day(typed, today)):
        return []
    if day < today and not re.search("[0-9]{4}", typed):
        with suppress(ValueError):
            return [day.replace(year=day.year + 1)]
    return [day]


@per_language
def _patterns() -> tuple[str, str, str]:
    """Give the patterns of a day, of a time of day, and of what is one only after a day."""
    month = f"(?:{'|'.join(sorted(month_names(), key=len, reverse=True))})"
    # A long name may end otherwise, as in «в среду».
    weekdays = (rf"{name[:-1]}\w(?:-\w+)?" if len(name) > 3 else name for name in weekday_names())
    of = f" (?:{any_of('fillers')} )?"
    number, year = "[0-9]{1,2}" + ordinal_ending(), f"(?:{of}20[0-9]{{2}})?"
    days = (
        r"[0-9]{4}[-./][0-9]{1,2}[-./][0-9]{1,2}",
        f"[0-9]{{1,2}}{day_mark()}[0-9]{{2}}(?:{day_mark()}[0-9]{{4}})?",
        f"{number}{of}{month}{year}",
        f"{month} {number}{year}",
        any_of("tomorrow"),
        any_of("today"),
        *weekdays,
    )
    half = f"(?:{any_of('am')}|{any_of('pm')})"
    hour, minutes = "[0-9]{1,2}", "(?:[0-5][0-9])?"
    at = "(?:" + "|".join(rf"(?<=\b{re.escape(word)} )" for word in said("at")) + ")"
    # Without `at`, 18h is a length, unless the language writes times so.
    clocks = (
        rf"{hour}(?::[0-9]{{2}}(?: ?{half})?| ?{half})",
        rf"{at}{hour} ?{any_of('hour')}[^\W\d]*{minutes}(?: {half})?",
    )
    marked = (f"{hour}{each.clock_mark}{minutes}" for each in writings_read() if each.clock_mark)
    return "|".join(days), "|".join(clocks), "|".join([at + hour, *marked])
