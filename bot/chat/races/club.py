"""`/settings race`, which schedules the club race, and the job that opens it."""

import re
from datetime import time

from babel.dates import format_datetime, get_day_names
from markupsafe import Markup

from bot.chat.context import Context
from bot.chat.reading.arguments import split
from bot.chat.reading.days import weekday_names
from bot.chat.reading.hours import read_time_of_day
from bot.chat.reading.languages import per_language, worded
from bot.chat.reading.vocabulary import (
    Phrases,
    any_of,
    in_each_language,
    is_said,
    listed_phrases,
    look_up,
    said,
)
from bot.chat.replies import Button, Keyboard
from bot.chat.seasons.news import announce_champion
from bot.chat.showing.buttons import back_to_settings, in_rows
from bot.locales.markup import lines, paragraphs, quoted
from bot.locales.texts import DEFAULT_LANGUAGE
from bot.plaintext import normal
from bot.play.preferences import WEEK
from bot.play.races import club
from bot.play.races.lobby import LOBBY_MINUTES

_USUAL_HOURS = range(12, 22)
_USUAL_TIME = time(19)
_DAY_OR_RANGE = worded(lambda: rf"([^\W\d_]+)(?:(?: ?[-–—] ?| {any_of('through')} )([^\W\d_]+))?")
_SPANS = {"everyday": WEEK, "weekdays": WEEK[:5], "weekends": WEEK[5:]}


async def schedule(ctx: Context, text: str) -> None:
    """Show the club race's schedule, or change its time, its days or both."""
    at, days = ctx.preferences.race_time, set(ctx.preferences.race_days)
    if _off().whole(text):
        await club.schedule(ctx.play, None, days)
    elif text:
        chosen, rest = _take_days(normal(text))
        named = read_time_of_day(rest)
        if named is None and (rest or not chosen):
            raise ctx.decline("club-unreadable", word=quoted(rest or text))
        if named is None and at is None and not ctx.tapped:
            raise ctx.decline("club-needs-hour")
        await club.schedule(ctx.play, named or at or _USUAL_TIME, chosen or days)
    t, start = ctx.t, await club.next_start(ctx.play)
    when = start and format_datetime(start, "EEEE, d MMMM, HH:mm", locale=t.language)
    state = [
        t("settings-one", name=t("setting-race"), value=current(ctx)),
        t("club-next", when=when) if when else "",
    ]
    about = t("club-about", minutes=LOBBY_MINUTES)
    ctx.answer(paragraphs(lines(state), about, t("club-typed")), _buttons(ctx), replace=True)


def current(ctx: Context) -> Markup:
    """Give the club race's days and time in a few words, or say that it is off."""
    t, at, days = ctx.t, ctx.preferences.race_time, ctx.preferences.race_days
    if at is None:
        return t("choice-off")
    names = get_day_names("abbreviated", locale=t.language)
    which = t("club-every-day") if days == WEEK else ", ".join(names[day] for day in days)
    return t("club-schedule", days=which, time=f"{at.hour}:{at:%M}")


async def open_lobby(ctx: Context, _key: str) -> None:
    """Open the club race's lobby if one is due, and announce any new champion even if none is."""
    await club.open_if_due(ctx.play)
    await announce_champion(ctx)


def _take_days(text: str) -> tuple[set[int], str]:
    """Take weekdays such as `mon wed`, `mon-fri` or `по выходным` out of some words."""
    days: set[int] = set()

    def take(found: re.Match[str]) -> str:
        until = found[2] if found[2] and found[2] not in said("fillers") else found[1]
        first, last = (look_up(word, weekday_names()) for word in (found[1], until))
        if first is not None and last is not None:
            days.update(
                (first + step) % len(WEEK) for step in range((last - first) % len(WEEK) + 1)
            )
        elif span := next((s for name, s in _SPANS.items() if is_said(found[0], name)), None):
            days.update(span)
        elif not is_said(found[0], "each"):
            return found[0]
        return " "

    rest = " ".join(_DAY_OR_RANGE().sub(take, text).replace(",", " ").split())
    return days, rest if split(rest) else ""


@per_language
def _off() -> Phrases:
    return Phrases({"off": [*in_each_language("choice-off"), *listed_phrases("choices", "off")]})


def _buttons(ctx: Context) -> Keyboard:
    """Make the club race's buttons: a choice of hours, and one that turns each day on or off."""
    t, at, chosen = ctx.t, ctx.preferences.race_time, set(ctx.preferences.race_days)
    labels = get_day_names("abbreviated", locale=t.language)
    words = get_day_names("abbreviated", locale=DEFAULT_LANGUAGE)

    def switch(day: int) -> Button:
        is_on = at is not None and day in chosen
        after = chosen ^ {day} if at is not None else {day}
        data = " ".join(words[each] for each in sorted(after)) or "off"
        return Button("✓ " * is_on + labels[day], f"settings race {data}")

    hours = (
        Button(f"{each}:00", f"settings race {each}", "primary" if time(each) == at else None)
        for each in _USUAL_HOURS
    )
    (back,) = back_to_settings(t)
    last = (Button(t.plain("choice-off"), "settings race off"), *back)
    return (*in_rows(map(switch, WEEK)), *in_rows(hours), last)
