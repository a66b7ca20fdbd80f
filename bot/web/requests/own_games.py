"""The games that are one player's own: the tutorial, the daily and a race's copy."""

from datetime import date
from typing import Literal

from bot.play import moves
from bot.play.kinds import daily, practice, tutorial
from bot.web.requests.base import GameRequest, PageRequest, RequestContext
from bot.web.wire.replies import Reply, declined


class BeginTutorial(PageRequest):
    """Begins the tutorial at its first lesson."""

    type: Literal["tutorial"]

    async def answer(self, ctx: RequestContext) -> Reply:
        await tutorial.begin(ctx.play)
        return await ctx.own_game_reply()


class BeginDaily(PageRequest):
    """Begins or resumes today's daily, or a past day's as practice."""

    type: Literal["daily"]
    day: date | None = None

    async def answer(self, ctx: RequestContext) -> Reply:
        if not await ctx.has_daily():
            return declined(ctx.t, "site-no-daily")
        if not self.day:
            return Reply(game=await ctx.game_json(await daily.begin(ctx.play)))
        await practice.begin(ctx.play, self.day)
        return await ctx.own_game_reply()


class Finish(GameRequest):
    """Ends an attempt at the daily, or the player's part in a race, and banks its score."""

    type: Literal["finish"]

    async def answer(self, ctx: RequestContext) -> Reply:
        await moves.finish(ctx.play, await self.named_game(ctx.play))
        return Reply()
