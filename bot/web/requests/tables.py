"""The leaderboards and the seasons."""

from datetime import date
from typing import Literal

from bot.chat.seasons.showing import Which, dates_of, summary, weekday_names
from bot.chat.showing.tables import empty_table, table_title
from bot.engine import Mode
from bot.locales.markup import plain
from bot.play import standings
from bot.play.seasons import tables as seasons
from bot.play.seasons.scoring import counted_days
from bot.play.standings import Order, Span, TableChoice, TableKind
from bot.web.requests.base import PageRequest, RequestContext, RowId
from bot.web.wire.replies import Reply, declined
from bot.web.wire.sheets import DayJson, LeaderboardJson, SeasonJson


class GetLeaderboard(PageRequest):
    """Gets one page of a table. Only "scores" takes a period, a mode and an order."""

    read_only = True

    type: Literal["leaderboard"]
    table: TableKind | Literal["scores"] = "scores"
    period: Span = Span.ALL
    mode: Mode | None = None
    order: Order = Order.CELLS
    page: RowId = 0

    async def answer(self, ctx: RequestContext) -> Reply:
        play, t = ctx.play, ctx.t
        if self.table is TableKind.DAILY and not await ctx.has_daily():
            return declined(t, "site-no-daily")
        if self.table == "scores":
            choice = TableChoice(None, self.period, self.mode, self.order)
        else:
            choice = TableChoice(self.table)
        page = await standings.chosen_table(play, choice, self.page)
        title, empty = plain(table_title(t, choice)), plain(empty_table(t, choice))
        return Reply(leaderboard=LeaderboardJson(t, page, play.player_id, title, empty))


class GetSeason(PageRequest):
    """Gets one page of any season or of the champions, if the daily may be seen."""

    read_only = True

    type: Literal["season"]
    which: Which = Which.CURRENT
    monday: date | None = None
    """Any day of the season that is wanted in place of the current or the last one."""
    page: RowId = 0

    async def answer(self, ctx: RequestContext) -> Reply:
        if not await ctx.has_daily():
            return declined(ctx.t, "site-no-daily")
        table = await (self._champions if self.which is Which.CHAMPIONS else self._season)(ctx)
        return Reply(leaderboard=table)

    async def _season(self, ctx: RequestContext) -> LeaderboardJson:
        play, t = ctx.play, ctx.t
        if self.monday:
            season = await seasons.of_week(play, self.monday)
        else:
            season = await (seasons.last if self.which is Which.LAST else seasons.current)(play)
        page, names = season.page(self.page, play.player_id), weekday_names(t, "abbreviated")
        notes = plain(summary(t, season, play.player_id)).splitlines()
        table = LeaderboardJson(t, page, play.player_id, notes[0], "")
        table.notes, table.footnotes = notes, [t.plain("season-rule")] if season.days_left else []
        earlier, later = (
            str(day) if day else None for day in await seasons.neighbours(play, season)
        )
        table.season = SeasonJson(str(season.monday), earlier, later)
        for shown, row in zip(table.rows, page.rows, strict=True):
            worths = season.entries[row.position].days
            counted = counted_days(worths)
            shown.days = [DayJson(names[at], worths[at], at in counted) for at in range(len(names))]
        return table

    async def _champions(self, ctx: RequestContext) -> LeaderboardJson:
        play, t = ctx.play, ctx.t
        roll = await seasons.champions(play, self.page)
        title, empty = t.plain("champions"), t.plain("champions-none")
        table = LeaderboardJson(t, roll.page, play.player_id, title, empty)
        for shown, won in zip(table.rows, roll.entries, strict=False):
            shown.text = f"{dates_of(t, won.monday, today=play.utc_day)}: {won.score}"
        if titles := await seasons.titles(play, play.player):
            table.notes = [t.plain("stats-titles", count=titles)]
        return table
