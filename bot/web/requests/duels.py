"""Duels, and the challenges that lead to them."""

from typing import Literal

from bot.engine import Level
from bot.play.kinds import challenges, duel
from bot.play.races import lobby
from bot.storage import players
from bot.storage.contests.contests import Contest
from bot.web.requests.base import (
    GameRequest,
    PageRequest,
    RequestContext,
    RowId,
    StartRequest,
    VersionedRequest,
)
from bot.web.wire.replies import Reply, declined


class DuelTheBot(StartRequest):
    """Begins a duel with the bot."""

    type: Literal["duel"]
    level: Level = Level.MEDIUM

    async def answer(self, ctx: RequestContext) -> Reply:
        play = ctx.play
        terms = duel.DuelTerms(self.variant_in(play), self.size_in(play))
        await challenges.duel_the_bot(play, terms, self.level)
        return Reply()


class OfferChallenge(StartRequest):
    """Challenges one member of the place, or anyone there if `rival` is left out."""

    changes_room = True

    type: Literal["challenge"]
    rival: RowId | None = None

    async def answer(self, ctx: RequestContext) -> Reply:
        play, rival = ctx.play, challenges.Rival()
        if self.rival is not None:
            member = await players.by_id(play.tx, play.chat, self.rival)
            if not member or member.name is None:
                return declined(ctx.t, "site-no-such-rival")
            rival = challenges.Rival(member.name, member.external_id)
        await challenges.offer(
            play, rival, duel.DuelTerms(self.variant_in(play), self.size_in(play))
        )
        return Reply()


class AnswerChallenge(PageRequest):
    """Accepts a challenge, turns it down, or withdraws the player's own."""

    changes_room = True

    type: Literal["accept", "decline"]
    challenge: RowId

    async def answer(self, ctx: RequestContext) -> Reply:
        answer = challenges.accept if self.type == "accept" else challenges.call_off
        await answer(ctx.play, self.challenge)
        return Reply()


class Pass(VersionedRequest):
    """Gives up a turn in a duel."""

    type: Literal["pass"]

    async def answer(self, ctx: RequestContext) -> Reply:
        if self.is_late(game := await self.named_game(ctx.play)):
            return declined(ctx.t, "site-moved-on")
        await duel.pass_turn(ctx.play, game)
        return Reply(ctx.t.plain("duel-passed"))


class Resign(GameRequest):
    """Gives up a duel."""

    type: Literal["resign"]

    async def answer(self, ctx: RequestContext) -> Reply:
        await duel.resign(ctx.play, await self.named_game(ctx.play))
        return Reply()


class Rematch(GameRequest):
    """Opens or enters another race, begins another duel with the bot, or challenges again."""

    changes_room = True

    type: Literal["rematch"]

    async def answer(self, ctx: RequestContext) -> Reply:
        subject = await self.named(ctx.play)
        if isinstance(subject, Contest):
            await lobby.rematch(ctx.play, subject)
        else:
            await challenges.rematch(ctx.play, subject)
        return Reply()
