"""The games that are one player's own: the tutorial, the daily and a race's copy."""

from datetime import date, timedelta
from typing import Literal

from bot.chat.seasons.news import look_back
from bot.chat.showing.days import next_board
from bot.locales.markup import paragraphs, plain
from bot.play import moves
from bot.play.kinds import daily, practice, tutorial
from bot.web.requests.base import GameRequest, PageRequest, RequestContext
from bot.web.wire.replies import Reply, declined


class BeginTutorial(PageRequest):
    """Begins the tutorial at its first lesson."""

    type: Literal["tutorial"]

    async def answer(self, ctx: RequestContext) -> Reply:
        await tutorial.begin(ctx.play)
        return Reply()


class BeginDaily(PageRequest):
    """Begins or resumes today's daily, or a past day's as practice."""

    type: Literal["daily"]
    day: date | None = None

    async def answer(self, ctx: RequestContext) -> Reply:
        if not await ctx.has_daily():
            return declined(ctx.t, "site-no-daily")
        if self.day:
            await practice.begin(ctx.play, self.day)
        elif (game := await daily.begin(ctx.play)).over:  # the page follows only the latest game
            return Reply(game=await ctx.game_json(game))
        return Reply()


class GetPastDays(PageRequest):
    """Gets yesterday's podium, the streak, the next board's time and the last day to practise."""

    read_only = True

    type: Literal["days"]

    async def answer(self, ctx: RequestContext) -> Reply:
        play, t = ctx.play, ctx.t
        opens = next_board(t, play.utc_day, play.preferences.timezone)
        text = plain(paragraphs(await look_back(t, play), opens))
        return Reply(text, yesterday=str(play.utc_day - timedelta(1)))


class Finish(GameRequest):
    """Ends an attempt at the daily, or the player's part in a race, and banks its score."""

    type: Literal["finish"]

    async def answer(self, ctx: RequestContext) -> Reply:
        await moves.finish(ctx.play, await self.named_game(ctx.play))
        return Reply()
