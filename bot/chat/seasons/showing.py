"""A season as a message with a picture."""

from collections.abc import Iterable
from datetime import date, timedelta
from enum import StrEnum
from typing import Literal

from babel.dates import format_interval, get_day_names
from markupsafe import Markup

from bot.chat.context import Context
from bot.chat.replies import Button, Content, Keyboard
from bot.chat.showing.buttons import button
from bot.chat.showing.explain import name_of
from bot.chat.showing.tables import drawable_name, table_rows
from bot.locales.markup import lines, plain
from bot.locales.texts import Texts
from bot.play.outcomes import TablePage
from bot.play.seasons.scoring import WEEK, counted_days
from bot.play.seasons.tables import SeasonTable
from renderers import SeasonRow, SeasonView

_NAMES_LISTED = 5


class Which(StrEnum):
    """The tables of /season."""

    CURRENT = "current"
    LAST = "last"
    CHAMPIONS = "champions"


def with_table(
    ctx: Context, season: SeasonTable, page: TablePage, text: Markup, buttons: Keyboard
) -> Content:
    """Put a page of a season under some text: as a picture, or in words where there is none."""
    t, rows = ctx.t, table_rows(ctx.t, page, ctx.play.player_id)
    view = SeasonView(
        t.plain("season-title", dates=dates_of(t, season.monday)),
        status_of(t, season),
        weekday_names(t, "narrow"),
        tuple(_rows(ctx, season, page)),
        ctx.preferences.theme,
    )
    text_only = ctx.preferences.display == "text"
    return Content(text, buttons, view, plain(rows), fallback=rows, text_only=text_only)


def other_tables(t: Texts, shown: Which) -> Keyboard:
    """Make the buttons for the tables that are not shown, and for the daily."""
    others = (each for each in Which if each is not shown)
    return (
        tuple(Button(t.plain(f"which-season-{each}"), f"season {each}") for each in others),
        (button(t, "daily", style="primary"),),
    )


def dates_of(t: Texts, monday: date, *, today: date | None = None) -> str:
    """Name a season by its first and last day, and by its year if that is not today's."""
    sunday = monday + WEEK - timedelta(1)
    form = "yMMMd" if today and today.year != sunday.year else "MMMd"
    dates = format_interval(monday, sunday, form, locale=t.language)
    return " ".join(dates.split())  # its thin spaces are in no font here


def weekday_names(t: Texts, width: Literal["narrow", "abbreviated", "wide"]) -> tuple[str, ...]:
    """Name the days of the week, from Monday."""
    return tuple(name for _, name in sorted(get_day_names(width, locale=t.language).items()))


def status_of(t: Texts, season: SeasonTable) -> str:
    """Say how long a season still runs."""
    if not season.days_left:
        return t.plain("season-over")
    if season.awaits_race:
        return t.plain("season-awaits-race")
    return t.plain("season-days-left", days=season.days_left)


def champions_line(t: Texts, season: SeasonTable) -> Markup:
    """Name a finished season's champion, or those who share the title."""
    leaders = season.leaders
    names = ", ".join(name_of(t, entry.player) for entry in leaders[:_NAMES_LISTED])
    more = len(leaders) - _NAMES_LISTED
    names = f"{names} +{more}" if more > 0 else names
    shared = len(leaders) > 1
    return t("season-shared" if shared else "season-champion", names=names, score=leaders[0].score)


def summary(t: Texts, season: SeasonTable, asker: int) -> Markup:
    """Write the heading of a season, its champion if it has one, and the asker's place."""
    rows = season.rows
    heading = t("season-heading", dates=dates_of(t, season.monday), status=status_of(t, season))
    running = bool(season.days_left)
    if not rows:
        return lines([heading, t("season-empty" if running else "season-was-empty")])
    standing = t("season-not-on-it") if running and asker else Markup()
    for row in rows:
        if row.player.id == asker:
            name, score = name_of(t, row.player), row.figures["score"]
            standing = t("season-own", name=name, place=row.place, count=len(rows), score=score)
    return lines([heading, "" if running else champions_line(t, season), standing])


def _rows(ctx: Context, season: SeasonTable, page: TablePage) -> Iterable[SeasonRow]:
    for above, row in zip((None, *page.rows), page.rows, strict=False):
        entry = season.entries[row.position]
        yield SeasonRow(
            row.place,
            drawable_name(row.player),
            entry.score,
            entry.days,
            counted_days(entry.days),
            own=row.player.id == ctx.play.player_id,
            after_gap=bool(above and row.position > above.position + 1),
        )
