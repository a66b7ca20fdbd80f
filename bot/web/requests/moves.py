"""What a player does in a live game of any kind."""

from typing import Annotated, Literal

from pydantic import Field

from bot.chat.kinds import wording_of
from bot.chat.showing.explain import describe_decline
from bot.engine import SIZES, Cells, Game, Refusal, parse_cell
from bot.engine.shapes import line_order
from bot.locales.markup import plain
from bot.play import moves
from bot.play.contests import entries
from bot.play.outcomes import Declined, IllegalMove, Why
from bot.play.races import lobby
from bot.storage.contests.contests import Contest
from bot.web.requests.base import GameRequest, RequestContext, VersionedRequest
from bot.web.wire.games import HintJson, MoveJson
from bot.web.wire.replies import Reply, declined, question

_Cell = Annotated[str, Field(pattern=r"^[A-Za-z][0-9]{1,2}$")]


class CellsRequest(GameRequest):
    """A request that names the cells of a move."""

    cells: Annotated[tuple[_Cell, ...], Field(min_length=1, max_length=SIZES[-1] ** 2)]

    def line_in(self, state: Game[int]) -> Cells:
        """Parse the cells. Taps come in any order, so cells that make a line get its order."""
        cells = tuple(map(parse_cell, self.cells))
        return (isinstance(state.judge(cells), Refusal) and line_order(cells)) or cells


class PlayCells(CellsRequest):
    """Plays a move."""

    type: Literal["move"]

    async def answer(self, ctx: RequestContext) -> Reply:
        play, t = ctx.play, ctx.t
        game = await self.named_game(play)
        outcome = await moves.move(play, game, self.line_in(game.state))
        if isinstance(outcome, IllegalMove):
            why = wording_of(game).refusal(t, game, outcome.refusal).full
            return Reply(plain(why), "refused", code=outcome.refusal.reason)
        text = plain(wording_of(game).accepted(t, game, outcome.move))
        return Reply(text, move=MoveJson(play.player_id, outcome.move))


class TakeHint(GameRequest):
    """Takes the next grade of a hint."""

    type: Literal["hint"]

    async def answer(self, ctx: RequestContext) -> Reply:
        game = await self.named_game(ctx.play)
        hint = HintJson(ctx.t, game, await moves.hint(ctx.play, game))
        return Reply(hint.text, hint=hint)


class Undo(VersionedRequest):
    """Takes the last move back, asking first if that would unrank the game."""

    type: Literal["undo"]
    confirmed: bool = False

    async def answer(self, ctx: RequestContext) -> Reply:
        if self.is_late(game := await self.named_game(ctx.play)):
            return declined(ctx.t, "site-moved-on")
        try:
            await moves.undo(ctx.play, game, confirmed=self.confirmed)
        except Declined as decline:
            if decline.code not in (Why.UNDO_UNRANKS, Why.UNDO_UNRANKS_GROUP):
                raise
            return question(plain(describe_decline(ctx.t, decline)))
        return Reply(ctx.t.plain("undo-done"))


class Stop(GameRequest):
    """Ends a game or a race early. Others may be playing, so one who may stop it is asked first."""

    type: Literal["stop"]
    confirmed: bool = False

    async def answer(self, ctx: RequestContext) -> Reply:
        play, subject = await ctx.play_to_end_a_game(), await self.named(ctx.play)
        if isinstance(subject, Contest):
            if await entries.copy_in(play.tx, subject, play.player_id):
                play = ctx.play  # a room's host could escape a race that they are losing
            await (lobby.call_off if self.confirmed else lobby.check_may_call_off)(play, subject)
        elif self.confirmed or subject.owner:
            await moves.stop(play, subject)
            return Reply()
        else:
            await moves.check_may_stop(play, subject)
        if self.confirmed:
            return Reply()
        return question(ctx.t.plain("site-confirm-stop"))
