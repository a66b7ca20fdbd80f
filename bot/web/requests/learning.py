"""The rules, and how the player is getting on."""

from typing import Literal

from bot.play import standings
from bot.web.requests.base import PageRequest, RequestContext
from bot.web.wire.replies import Reply
from bot.web.wire.sheets import ProgressJson, RulesJson


class GetRules(PageRequest):
    """Gets the rules in brief, with the five shapes."""

    read_only = True

    type: Literal["rules"]

    async def answer(self, ctx: RequestContext) -> Reply:
        return Reply(rules=RulesJson(ctx.t))


class GetProgress(PageRequest):
    """Gets the player's puzzle level and their share of par over time, as /stats gives them."""

    read_only = True

    type: Literal["progress"]

    async def answer(self, ctx: RequestContext) -> Reply:
        learning = await standings.learning(ctx.play, ctx.play.player)
        return Reply(progress=ProgressJson(ctx.t, learning))
