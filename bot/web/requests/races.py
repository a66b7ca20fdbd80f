"""Opening a race, entering it, starting it, and taking one's copy of its board."""

from typing import Annotated, Literal

from pydantic import Field

from bot.play.races import lobby, racing
from bot.play.snapshot import snapshot
from bot.web.requests.base import GameRequest, PageRequest, RequestContext, StartRequest
from bot.web.wire.games import GameJson
from bot.web.wire.replies import Reply


class OpenRace(StartRequest):
    """Opens a race's lobby, with the player in it."""

    type: Literal["race"]
    seconds: Annotated[int, Field(ge=lobby.SECONDS[0], le=lobby.SECONDS[-1])] = lobby.USUAL_SECONDS

    async def answer(self, ctx: RequestContext) -> Reply:
        play = ctx.play
        variant = self.variant_in(play)
        terms = lobby.Terms(variant, self.size_in(play), self.seconds)
        await lobby.open_lobby(play, terms)
        return Reply()


class InLobby(GameRequest):
    """Enters a race's lobby, leaves it, or starts its countdown."""

    type: Literal["join", "leave", "go"]

    async def answer(self, ctx: RequestContext) -> Reply:
        scoreboard = await self.named_game(ctx.play)
        if self.type == "join":
            await lobby.join(ctx.play, scoreboard)
        elif self.type == "leave":
            await lobby.leave(ctx.play, scoreboard)
        else:
            await lobby.go(ctx.play, scoreboard)
        return Reply()


class TakeCopy(PageRequest):
    """Starts a racer's time, and gives their copy of the board in the reply.

    At a start, hundreds of boards wait for their watchers, and that would be on their clocks.
    """

    type: Literal["copy"]

    async def answer(self, ctx: RequestContext) -> Reply:
        play = ctx.play
        copy = await racing.take(play, await racing.live_copy(play), unseen=True)
        shot = await snapshot(play.tx, play.chat, copy)
        return Reply(game=GameJson(ctx.t, shot, play.now))
