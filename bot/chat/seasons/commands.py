"""/season."""

from datetime import UTC, date, timedelta

from bot.chat.context import Context
from bot.chat.reading.arguments import Words, split
from bot.chat.reading.days import read_day
from bot.chat.reading.pages import check_page, take_page
from bot.chat.reading.vocabulary import is_said
from bot.chat.replies import Answer, Button, Content, Keyboard
from bot.chat.seasons.showing import Which, dates_of, other_tables, summary, with_table
from bot.chat.showing.buttons import in_rows
from bot.chat.showing.explain import name_of
from bot.chat.showing.spreadsheet import Sheet, record_of, who
from bot.chat.showing.tables import page_line, paging
from bot.locales.markup import lines, paragraphs
from bot.play import exports
from bot.play.outcomes import TablePage
from bot.play.seasons import tables
from bot.play.seasons.scoring import WEEK
from bot.play.seasons.tables import SeasonTable


async def season(ctx: Context, text: str) -> None:
    """Show this season, the last one, or the champions."""
    page, which = _asked(ctx, text)
    if which is Which.CHAMPIONS:
        await _show_champions(ctx, page)
        return
    table = await _read(ctx, which)
    shown = table.page(page or 0, ctx.play.player_id)
    check_page(ctx, page, shown.pages)
    ctx.outcomes.append(TablePage(table.rows, 0, 1) if page is None else shown)
    t = ctx.t
    turns = paging(shown.number, shown.pages, lambda to: f"season {which} page {to + 1}")
    weeks = () if table.days_left else await _other_weeks(ctx, table)
    shown_kind = (
        which if isinstance(which, Which) else Which.CURRENT if table.days_left else Which.LAST
    )
    buttons = turns + weeks + other_tables(t, shown_kind)
    rule = t("season-rule") if table.days_left else ""
    words = paragraphs(
        summary(t, table, ctx.play.player_id), rule, page_line(t, shown.number, shown.pages)
    )
    content = (
        with_table(ctx, table, shown, words, buttons) if shown.rows else Content(words, buttons)
    )
    # Only a turn of the page takes the old message's place, as a picture cannot become text.
    ctx.reply(Answer(content, replace=ctx.tapped and page is not None and bool(shown.rows)))


async def as_sheet(ctx: Context, text: str) -> Sheet:
    """Read a whole table, for a file."""
    _, which = _asked(ctx, text)
    if which is Which.CHAMPIONS:
        entries = (await tables.champions(ctx.play, None)).entries
        roll = ({"season": e.monday, **who(e.player), "score": e.score} for e in entries)
        return Sheet([which, ctx.play.utc_day], [which], roll)
    table = await _read(ctx, which)
    days = [str(table.monday + timedelta(index)) for index in range(7)]
    records = (
        {**record_of(row), **dict(zip(days, entry.days, strict=True))}
        for row, entry in zip(table.rows, table.entries, strict=True)
    )
    week = exports.Days(table.monday, table.monday + timedelta(6))
    everyone = await exports.with_entrants(ctx.play, records, week, UTC, {"score": 0})
    return Sheet(["season", table.monday], ["season", table.monday], everyone)


def _asked(ctx: Context, text: str) -> tuple[int | None, Which | date]:
    """Read the page, and which table is meant. A day means the season that it is in."""
    words = [w for w in split(text) if not (is_said(w, "season") or is_said(w, "week"))]
    at = next((at for at, word in enumerate(words) if is_said(word, "page")), len(words))
    if day := read_day(" ".join(words[:at]), ctx.play.utc_day):
        page, rest = take_page(ctx, " ".join(words[at:]))
        if rest:
            raise ctx.decline("page-which")
        return page, day
    page, rest = take_page(ctx, " ".join(words))
    return page, Words(ctx, rest, Which).get(Which) or Which.CURRENT


async def _other_weeks(ctx: Context, table: SeasonTable) -> Keyboard:
    """Make the row that leads from a past season to the past ones on either side."""
    earlier, later = await tables.neighbours(ctx.play, table)
    is_running = later and later + WEEK > ctx.play.utc_day  # it has its own button
    return in_rows(
        Button(label.format(dates_of(ctx.t, monday)), f"season {monday}")
        for monday, label in ((earlier, "◀ {}"), (None if is_running else later, "{} ▶"))
        if monday
    )


async def _read(ctx: Context, which: Which | date) -> SeasonTable:
    if isinstance(which, date):
        return await tables.of_week(ctx.play, which)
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
