"""What a group is told unasked: its champion, yesterday's podium and its streak."""

from dataclasses import replace

from markupsafe import Markup

from bot.chat.context import Context
from bot.chat.replies import Say
from bot.chat.seasons.showing import Which, champions_line, dates_of, other_tables, with_table
from bot.chat.showing.tables import table_rows
from bot.locales.markup import lines, paragraphs
from bot.locales.texts import Texts
from bot.play import standings
from bot.play.context import Play
from bot.play.outcomes import PAGE_ROWS
from bot.play.seasons import tables
from bot.storage.records import NOBODY

_PODIUM_PLACES = 3


async def announce_champion(ctx: Context) -> None:
    """Tell the chat who won the last season, unless it has been told."""
    if table := await tables.claim_announcement(ctx.play):
        t = ctx.t
        news = t("season-ended", dates=dates_of(t, table.monday))
        text = lines([news, champions_line(t, table), t("season-new")])
        buttons = other_tables(t, Which.LAST)
        ctx.reply(Say(with_table(ctx, table, table.page(0, NOBODY), text, buttons)))


async def look_back(t: Texts, play: Play) -> Markup:
    """Write yesterday's daily podium and the group's streak. Either may be missing."""
    table = await standings.daily_table(play, None, days_ago=1)
    best = tuple(row for row in table.rows if row.place <= _PODIUM_PLACES)
    listed = table_rows(t, replace(table, rows=best[:PAGE_ROWS]), NOBODY)
    more = t("news-more", count=len(best) - PAGE_ROWS) if len(best) > PAGE_ROWS else ""
    podium = lines([t("daily-yesterday"), listed, more])
    streak = 0 if play.place.private else await tables.group_streak(play)
    return paragraphs(
        podium if best else "", t("daily-group-streak", days=streak) if streak else ""
    )
