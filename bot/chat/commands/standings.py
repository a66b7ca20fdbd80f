"""/leaderboard and /stats."""

from enum import StrEnum

from markupsafe import Markup

from bot.chat.context import Context
from bot.chat.reading.arguments import Words, read_id, split
from bot.chat.reading.pages import check_page, take_page
from bot.chat.reading.people import named_players
from bot.chat.reading.vocabulary import said
from bot.chat.replies import Answer, Button, Content, Keyboard, Style
from bot.chat.reviews.progress import plot, plot_as_text
from bot.chat.showing.buttons import button
from bot.chat.showing.record import describe_record
from bot.chat.showing.spreadsheet import Sheet, record_of
from bot.chat.showing.tables import (
    empty_table,
    page_line,
    paging,
    player_buttons,
    table_rows,
    table_title,
)
from bot.engine import Mode
from bot.locales.markup import paragraphs, quoted
from bot.play import standings
from bot.play.standings import SPAN_BEFORE, Order, Span, TableChoice, TableKind
from bot.storage.totals import Period


class Earlier(StrEnum):
    """The words that step back from the running period."""

    YESTERDAY = "yesterday"
    LAST = "last"


_TRUE_OF = {
    TableKind.DUELS: (Period.ALL,),
    TableKind.RACES: (Period.ALL,),
    TableKind.DAILY: (Period.DAY, Order.POINTS, *Earlier),
    TableKind.RUSH: (Period.WEEK,),
}
"""The only words that each special table accepts, because they are true of it anyway."""


async def leaderboard(ctx: Context, text: str) -> None:
    """Show the page of a table that is asked for, or else its first."""
    number, words = take_page(ctx, text)
    await _show(ctx, words, number or 0, replace=False)


async def page(ctx: Context, text: str) -> None:
    """Turn a leaderboard to another page or period."""
    number, _, words = text.partition(" ")
    await _show(ctx, words, read_id(ctx, number), replace=True)


async def stats(ctx: Context, text: str) -> None:
    """Show the record in this community of the player who is named, or else of the sender."""
    mentioned = ctx.event.mentioned
    found = await named_players(ctx, text) if mentioned or text else []
    if not found and (mentioned or not all(word in said("me") for word in split(text))):
        raise ctx.decline(
            "stats-unknown", name=quoted(text or (mentioned.name if mentioned else ""))
        )
    if len(found) > 1:
        ctx.answer(ctx.t("stats-which"), player_buttons(ctx.t, found, "stats"))
        return
    t, record = ctx.t, await standings.record(ctx.play, found[0] if found else ctx.play.player)
    words = describe_record(t, record)
    if not (view := plot(t, record.learning.shares, ctx.preferences.theme)):
        ctx.answer(words)
        return
    bars, text_only = plot_as_text(view), ctx.preferences.display == "text"
    shown = Content(words, picture=view, alt=view.title, fallback=bars, text_only=text_only)
    ctx.reply(Answer(shown))


async def as_sheet(ctx: Context, text: str) -> Sheet:
    """Read a whole table, for a file."""
    asked = _read(ctx, text)
    table = await standings.chosen_table(ctx.play, asked, None)
    today = ctx.play.utc_day if asked.table is TableKind.DAILY else ctx.play.local_time.date()
    return Sheet(["leaderboard", *_words(asked), today], _words(asked), map(record_of, table.rows))


def _read(ctx: Context, text: str) -> TableChoice:
    words = Words(ctx, text, Period, Mode, Order, TableKind, Earlier)
    period, earlier, kind = words.get(Period), words.get(Earlier), words.get(TableKind)
    if kind and (unused := words.other_than(kind, *_TRUE_OF[kind])):
        raise ctx.decline("word-not-for-table", word=quoted(unused[0]), table=kind.value)
    if earlier is Earlier.YESTERDAY or kind is TableKind.DAILY:
        period = period or Period.DAY
    span = Span(period or Period.ALL)
    if earlier:
        if period not in SPAN_BEFORE or (earlier is Earlier.YESTERDAY and span is not Span.DAY):
            raise ctx.decline("which-period")
        span = SPAN_BEFORE[period]
    return TableChoice(kind, span, words.get(Mode), words.get(Order) or Order.CELLS)


async def _show(ctx: Context, text: str, number: int, *, replace: bool) -> None:
    t, asked = ctx.t, _read(ctx, text)
    shown = await standings.chosen_table(ctx.play, asked, number)
    check_page(ctx, number, shown.pages)
    ctx.outcomes.append(shown)
    title = filter(None, [table_title(t, asked), page_line(t, shown.number, shown.pages)])
    rows = table_rows(t, shown, ctx.play.player_id) or empty_table(t, asked)
    turns = paging(shown.number, shown.pages, lambda to: _tap(asked, to))
    words = paragraphs(Markup(" · ").join(title), rows)
    ctx.answer(words, _choices(ctx, asked) + turns, replace=replace)


def _choices(ctx: Context, asked: TableChoice) -> Keyboard:
    """Make the buttons for a table's other periods."""
    t = ctx.t

    def other(span: Span) -> Button:
        style: Style | None = "primary" if span is asked.span else None
        return Button(t.plain(f"period-{span}"), _tap(asked._replace(span=span), 0), style)

    if asked.table is TableKind.DAILY:
        day = other(Span.DAY if asked.span.is_past else Span.YESTERDAY)
        return ((button(t, "daily", style="primary"), day, button(t, "season")),)
    if asked.table is TableKind.RUSH:
        can_rush = ctx.place.private or ctx.adapter.private_boards or ctx.adapter.private_link("")
        return ((button(t, "rush", style="primary"),),) if can_rush else ()
    rows = (map(Span, Period), SPAN_BEFORE.values())
    return () if asked.table else tuple(tuple(map(other, row)) for row in rows)


def _words(asked: TableChoice) -> list[str]:
    """List the words with which /leaderboard names a table."""
    if asked.table:
        return [asked.table, *([asked.span] if asked.span.is_past else [])]
    return [asked.span, *([asked.mode] if asked.mode else []), asked.order]


def _tap(asked: TableChoice, number: int) -> str:
    return " ".join(["page", str(number), *_words(asked)])
