"""Puzzles and the rush."""

from typing import Literal

from bot.engine import Mode
from bot.play.kinds import puzzle, rush
from bot.web.requests.base import PageRequest, RequestContext
from bot.web.wire.puzzles import TrainingJson
from bot.web.wire.replies import Reply


class GetTraining(PageRequest):
    """Gets the player's puzzle level, open puzzle and best rush."""

    read_only = True

    type: Literal["training"]

    async def answer(self, ctx: RequestContext) -> Reply:
        return Reply(training=TrainingJson(await puzzle.progress(ctx.play)))


class BeginPuzzle(PageRequest):
    """Sets a puzzle of the player's level, or resumes the one that is open."""

    type: Literal["puzzle"]
    mode: Mode | None = None

    async def answer(self, ctx: RequestContext) -> Reply:
        usual = Mode(ctx.play.preferences.mode)
        game, t = await puzzle.begin(ctx.play, self.mode or usual), ctx.t
        if self.mode and game.mode is not self.mode:
            return await ctx.own_game_reply(
                t.plain("puzzle-open-first", mode=t(f"mode-{game.mode}"))
            )
        return await ctx.own_game_reply()


class BeginRush(PageRequest):
    """Begins a rush, or retries the next puzzle that the last rush missed."""

    type: Literal["rush", "retry"]

    async def answer(self, ctx: RequestContext) -> Reply:
        await (rush.begin if self.type == "rush" else rush.retry)(ctx.play)
        return await ctx.own_game_reply()
