"""Looking back on a game, move by move."""

from typing import Literal

from bot.chat.showing.explain import describe_solution
from bot.locales.markup import plain
from bot.play import lifecycle, solving
from bot.play.outcomes import Declined, Why
from bot.play.rules import puzzle
from bot.play.snapshot import snapshot
from bot.storage import pars
from bot.storage.contests.contests import Subject
from bot.web.requests.base import GameRequest, RequestContext
from bot.web.wire.games import ReplayJson, SeatJson, seats_json
from bot.web.wire.replies import Reply


class GetReplay(GameRequest):
    """Gets the moves of a game, or the solver's. The page draws them, so no animation is made."""

    read_only = True

    type: Literal["replay", "solve"]

    async def answer(self, ctx: RequestContext) -> Reply:
        subject = await self.named(ctx.play)
        return await (_replay if self.type == "replay" else _solution)(ctx, subject)


class GetWay(GameRequest):
    """Gets the moves that would have solved a puzzle that was missed or given up."""

    read_only = True

    type: Literal["way"]

    async def answer(self, ctx: RequestContext) -> Reply:
        play, t = ctx.play, ctx.t
        if not (way := puzzle.shown_way(game := await self.named_game(play))):
            raise Declined(Why.NO_SUCH_GAME)
        seats = seats_json(t, await snapshot(play.tx, play.chat, game))
        return Reply(t.plain("site-way"), replay=ReplayJson(t, game, way, seats))


async def _replay(ctx: RequestContext, subject: Subject) -> Reply:
    play, t = ctx.play, ctx.t
    game = await solving.to_replay(play, subject)
    caption = t.plain("replay", moves=len(game.moves), points=game.state.points)
    seats = seats_json(t, await snapshot(play.tx, play.chat, game))
    return Reply(caption, replay=ReplayJson(t, game, game.state, seats))


async def _solution(ctx: RequestContext, subject: Subject) -> Reply:
    play, t = ctx.play, ctx.t
    game = await solving.finished_board(play, subject)
    if not (solution := await pars.of(play.tx, game)):
        await lifecycle.ask_for_par(play, game)  # the job of /solve would post in the chat
        return Reply(t.plain("solve-started"), "wait")
    state, caption = solving.solvers_game(game, solution), plain(describe_solution(t, solution))
    seats = [SeatJson(row, 0, t.plain("site-solver"), bot=True) for row in state.standings]
    return Reply(caption, replay=ReplayJson(t, game, state, seats))
