"""/season."""

from datetime import timedelta

from bot.chat.context import Context
from bot.chat.reading.arguments import Words, split
from bot.chat.reading.pages import check_page, take_page
from bot.chat.reading.vocabulary import is_said
from bot.chat.replies import Answer, Content, Document
from bot.chat.seasons.showing import Which, dates_of, other_tables, summary, with_table
from bot.chat.showing.explain import name_of
from bot.chat.showing.spreadsheet import record_of, spreadsheet, who
from bot.chat.showing.tables import page_line, paging
from bot.locales.markup import lines, paragraphs
from bot.play.outcomes import TablePage
from bot.play.seasons import tables
from bot.play.seasons.tables import SeasonTable


async def season(ctx: Context, text: str) -> None:
    """Show this season, the last one, or the champions."""
    page, rest = take_page(ctx, text)
    which = _which(ctx, rest)
    if which is Which.CHAMPIONS:
        await _show_champions(ctx, page)
        return
    table = await _read(ctx, which)
    shown = table.page(page or 0, ctx.play.player_id)
    check_page(ctx, page, shown.pages)
    ctx.outcomes.append(TablePage(table.rows, 0, 1) if page is None else shown)
    t = ctx.t
    turns = paging(shown.number, shown.pages, lambda to: f"season {which} {to + 1}")
    buttons = turns + other_tables(t, which)
    rule = t("season-rule") if table.days_left else ""
    words = paragraphs(
        summary(t, table, ctx.play.player_id), rule, page_line(t, shown.number, shown.pages)
    )
    content = (
        with_table(ctx, table, shown, words, buttons) if shown.rows else Content(words, buttons)
    )
    # Only a turn of the page takes the old message's place, as a picture cannot become text.
    ctx.reply(Answer(content, replace=ctx.tapped and page is not None and bool(shown.rows)))


async def as_file(ctx: Context, text: str) -> Document | None:
    """Make the CSV file of a whole table, unless that is empty."""
    t, which = ctx.t, _which(ctx, text)
    if which is Which.CHAMPIONS:
        entries = (await tables.champions(ctx.play, None)).entries
        records = [{"season": str(e.monday), **who(t, e.player), "score": e.score} for e in entries]
        return spreadsheet([which, ctx.play.utc_day], records) if records else None
    table = await _read(ctx, which)
    days = [str(table.monday + timedelta(index)) for index in range(7)]
    records = [
        {**record_of(t, row), **dict(zip(days, entry.days, strict=True))}
        for row, entry in zip(table.rows, table.entries, strict=True)
    ]
    return spreadsheet(["season", table.monday], records) if records else None


def _which(ctx: Context, text: str) -> Which:
    """Read which table is meant. A season may also be called a week."""
    words = (word for word in split(text) if not (is_said(word, "season") or is_said(word, "week")))
    return Words(ctx, " ".join(words), Which).get(Which) or Which.CURRENT


async def _read(ctx: Context, which: Which) -> SeasonTable:
    return await (tables.last if which is Which.LAST else tables.current)(ctx.play)


async def _show_champions(ctx: Context, page: int | None) -> None:
    t, champions = ctx.t, await tables.champions(ctx.play, page or 0)
    entries, number, pages = champions
    check_page(ctx, page, pages)
    ctx.outcomes.append(champions.page)
    roll = lines(
        t(
            "champions-row",
            dates=dates_of(t, each.monday, today=ctx.play.utc_day),
            name=name_of(t, each.player),
            score=each.score,
        )
        for each in entries
    )
    turns = paging(number, pages, lambda to: f"season {Which.CHAMPIONS} {to + 1}")
    text = paragraphs(t("champions"), roll or t("champions-none"), page_line(t, number, pages))
    ctx.answer(text, turns + other_tables(t, Which.CHAMPIONS), replace=page is not None)
