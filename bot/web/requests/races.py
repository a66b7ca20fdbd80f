"""Opening a race, entering it, starting it, and taking one's copy of its board."""

from typing import Annotated, Literal

from pydantic import Field

from bot.play import finding
from bot.play.contests import copies, entries
from bot.play.races import lobby
from bot.web.requests.base import GameRequest, PageRequest, RequestContext
from bot.web.requests.typed_terms import TermsRequest
from bot.web.wire.replies import Reply


class OpenRace(TermsRequest):
    """Opens a race's lobby, with the player in it."""

    type: Literal["race"]
    seconds: Annotated[int, Field(ge=lobby.SECONDS[0], le=lobby.SECONDS[-1])] = lobby.USUAL_SECONDS

    async def answer(self, ctx: RequestContext) -> Reply:
        play = ctx.play
        board, teams = next(iter(self.own_boards(ctx, 1)), None), self.team_names(ctx)
        variant, size = self.variant_in(play), board.size if board else self.size_in(play)
        await lobby.open_lobby(
            play, lobby.Terms(variant, size, self.seconds, teams, self.best, board)
        )
        return Reply()


class InLobby(GameRequest):
    """Enters a race's lobby, leaves it, or starts its countdown."""

    type: Literal["join", "leave", "go"]
    team: str | None = None

    async def answer(self, ctx: RequestContext) -> Reply:
        race = finding.as_contest(await self.named(ctx.play))
        if self.type == "join" and self.team:
            await lobby.choose_team(ctx.play, race, self.team)
        elif self.type == "join":
            await lobby.join(ctx.play, race)
        elif self.type == "leave":
            await lobby.leave(ctx.play, race)
        else:
            await lobby.go(ctx.play, race)
        return Reply()


class TakeCopy(PageRequest):
    """Starts a racer's time, and gives their copy of the board in the reply.

    At a start, hundreds of boards wait for their watchers, and that would be on their clocks.
    """

    type: Literal["copy"]

    async def answer(self, ctx: RequestContext) -> Reply:
        copy = await copies.take(ctx.play, await entries.live_copy(ctx.play))
        return Reply(game=await ctx.game_json(copy))
