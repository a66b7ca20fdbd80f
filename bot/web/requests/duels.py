"""Duels, and the challenges that lead to them."""

from typing import Annotated, Literal

from pydantic import Field

from bot.chat.showing.explain import shown_name
from bot.engine import Level
from bot.play.kinds import challenges, duel
from bot.play.races import lobby
from bot.play.web import duel_links
from bot.storage import players
from bot.storage.contests.contests import Contest
from bot.storage.kind_data import TURN_SECONDS
from bot.web.requests.base import (
    CodeRequest,
    GameRequest,
    PageRequest,
    RequestContext,
    RowId,
    StartRequest,
    VersionedRequest,
)
from bot.web.requests.invitations import link_to
from bot.web.wire.contests import duel_card
from bot.web.wire.replies import Reply, declined

_Clock = Annotated[int, Field(ge=challenges.TURN_LIMITS[0], le=challenges.TURN_LIMITS[-1])]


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
    seconds: _Clock = TURN_SECONDS

    async def answer(self, ctx: RequestContext) -> Reply:
        play, rival = ctx.play, challenges.Rival()
        if self.rival is not None:
            member = await players.by_id(play.tx, play.chat, self.rival)
            if not member or member.name is None:
                return declined(ctx.t, "site-no-such-rival")
            rival = challenges.Rival(member.name, member.external_id)
        terms = duel.DuelTerms(self.variant_in(play), self.size_in(play), self.seconds)
        await challenges.offer(play, rival, terms)
        return Reply()


class OfferLink(StartRequest):
    """Gets the card of a new link, whose duel is for the first who opens it."""

    changes_room = True

    type: Literal["duel-link"]
    seconds: _Clock = challenges.LINK_TURN_SECONDS

    async def answer(self, ctx: RequestContext) -> Reply:
        play = ctx.play
        terms = duel.DuelTerms(self.variant_in(play), self.size_in(play), self.seconds)
        challenge = (await duel_links.offer(play, terms)).challenge
        link = await link_to(ctx, challenge.code or "")
        return Reply(card=duel_card(ctx.t, play.player, challenge, link))


class CallOffLink(CodeRequest):
    """Turns down the rematch of a duel by link, or withdraws all of the player's links."""

    changes_room = True

    type: Literal["call-off"]

    async def answer(self, ctx: RequestContext) -> Reply:
        await duel_links.call_off(ctx.play, self.code)
        return Reply()


class AnswerChallenge(PageRequest):
    """Accepts a challenge, turns it down, or withdraws the player's own."""

    changes_room = True

    type: Literal["accept", "decline"]
    challenge: RowId

    async def answer(self, ctx: RequestContext) -> Reply:
        answer = challenges.accept if self.type == "accept" else challenges.call_off
        await answer(ctx.play, self.challenge)
        return await ctx.duel_reply()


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
            return Reply()
        offered = await challenges.rematch(ctx.play, subject)
        if offered and subject.is_linked:
            name = shown_name(ctx.t, offered.rival_name)
            return Reply(ctx.t.plain("duel-rematch-sent", name=name))
        return await ctx.duel_reply()
