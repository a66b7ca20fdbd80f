"""What has been played: the player's games, the place's races, and the calendar of dailies."""

from calendar import monthrange
from datetime import date
from typing import Annotated, Literal

from pydantic import Field

from bot.chat.seasons.news import look_back
from bot.chat.showing.days import next_board
from bot.locales.markup import paragraphs, plain
from bot.play import daily_calendar, history
from bot.web.requests.base import PageRequest, RequestContext, RowId
from bot.web.wire.history import CalendarJson, HistoryJson, PastRacesJson
from bot.web.wire.replies import Reply, declined


class GetHistory(PageRequest):
    """Gets a page of all the player's finished games. `start` is a page's `newer` or `older`."""

    read_only = True

    type: Literal["history"]
    start: RowId = 0

    async def answer(self, ctx: RequestContext) -> Reply:
        page = await history.page(ctx.play, ctx.play.player, self.start)
        return Reply(history=HistoryJson(ctx.t, page))


class GetPastRaces(PageRequest):
    """Gets a page of the races run in this community. `start` is a page's `newer` or `older`."""

    read_only = True

    type: Literal["races"]
    start: RowId = 0

    async def answer(self, ctx: RequestContext) -> Reply:
        page = await history.past_races(ctx.play, self.start)
        return Reply(races=PastRacesJson(ctx.t, page, ctx.play.local_time))


class GetCalendar(PageRequest):
    """Gets the dailies of a month such as "2027-03", or of this one, with the player's results."""

    read_only = True

    type: Literal["calendar"]
    month: Annotated[str, Field(pattern=r"^[1-9][0-9]{3}-(0[1-9]|1[0-2])$")] | None = None

    async def answer(self, ctx: RequestContext) -> Reply:
        if not await ctx.has_daily():
            return declined(ctx.t, "site-no-daily")
        today = ctx.play.utc_day
        asked = date.fromisoformat(f"{self.month}-01") if self.month else today
        first = min(asked, today).replace(day=1)
        last = first.replace(day=monthrange(first.year, first.month)[1])
        calendar, t = await daily_calendar.between(ctx.play, first, last), ctx.t
        opens = next_board(t, today, ctx.play.preferences.timezone)
        text = plain(paragraphs(await look_back(t, ctx.play), opens))
        return Reply(text, calendar=CalendarJson(t, calendar, first, today))
