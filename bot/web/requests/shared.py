"""Starting a shared game."""

from typing import Literal

from bot.engine import Deal, Goal
from bot.play import starting
from bot.web.requests.base import RequestContext, RowId, StartRequest
from bot.web.wire.replies import Reply


class NewGame(StartRequest):
    """Starts a shared game, asking first if that would end one that is under way."""

    type: Literal["new"]
    goal: Goal | None = None
    deal: Deal | None = None
    replacing: RowId = 0

    async def answer(self, ctx: RequestContext) -> Reply:
        play, t = await ctx.play_to_end_a_game(), ctx.t
        options = starting.GameOptions(
            self.variant_in(play),
            self.size_in(play),
            self.goal or Goal(play.preferences.goal),
            self.deal or Deal(play.preferences.deal),
        )
        started = await starting.start(play, options, replacing=self.replacing)
        if not isinstance(started, starting.InTheWay):
            return Reply(game=await ctx.game_json(started))
        game = started.game
        question = t.plain("newgame-confirm", used=len(game.state.owners), of=len(game.reachable))
        return Reply(question, "confirm", confirm={"replacing": game.id})
