"""Opening what a code names, and a contest's copies."""

from typing import Literal

from bot.play import history, reach
from bot.play.kinds import challenges, contest, invitations
from bot.play.outcomes import Declined, Why
from bot.play.tournaments import entering
from bot.storage.challenges import LinkedChallenge
from bot.storage.contests import contests
from bot.storage.contests.contests import Contest
from bot.storage.contests.invitations import made_from
from bot.storage.contests.terms import ContestForm
from bot.storage.web.access import PLATFORM
from bot.web.entry.codes import is_daily, practice_day
from bot.web.requests.base import CodeRequest, GameRequest, RequestContext
from bot.web.requests.event_tables import table_reply
from bot.web.requests.invitations import link_to
from bot.web.requests.own_games import BeginDaily
from bot.web.wire.contests import duel_card, duel_words
from bot.web.wire.replies import Reply, question


class Enter(CodeRequest):
    """Opens a code's daily, duel or copy. A spent attempt gets the table, an own link its card."""

    changes_room = True

    type: Literal["enter"]
    confirmed: bool = False
    """Whether the player has been told that a duel's maker will see their name."""

    async def answer(self, ctx: RequestContext) -> Reply:
        play = ctx.play
        if is_daily(self.code):
            daily = BeginDaily(id=self.id, type="daily", day=practice_day(self.code))
            return await daily.answer(ctx)
        if link := await challenges.by_code(play, self.code):
            return await _take_up(ctx, link, confirmed=self.confirmed)
        if duel := await challenges.begun_by(play, self.code):
            return Reply(game=await ctx.game_json(duel))
        found = await contest.by_code(play, self.code)
        enter = _enter_tournament if found.form is ContestForm.TOURNAMENT else _enter_contest
        return await enter(ctx, found)


class Resume(GameRequest):
    """Goes on with the player's paused copy."""

    type: Literal["resume"]

    async def answer(self, ctx: RequestContext) -> Reply:
        await contest.resume(ctx.play, await self.named_game(ctx.play))
        return await ctx.own_game_reply()


class Return(GameRequest):
    """Begins a new board against a copy's sender. Once that is played, it gets its table."""

    type: Literal["return"]

    async def answer(self, ctx: RequestContext) -> Reply:
        play, copy = ctx.play, await self.named_game(ctx.play)
        copy = history.as_ended(copy) if reach.is_finished(copy, play.now) else copy
        try:
            is_told = await invitations.rematch(play, copy)
        except Declined as decline:
            if decline.code is not Why.REMATCH_PLAYED:
                raise
            made_id = await made_from(play.tx, copy.contest_id or 0, play.player_id)
            made = await contests.by_id(play.tx, made_id)
            assert made
            return await table_reply(ctx, made, text=ctx.t.plain("contest-had-attempt"))
        return await ctx.own_game_reply(
            ctx.t.plain("rematch-offered" if is_told else "rematch-unsent")
        )


async def _enter_contest(ctx: RequestContext, found: Contest) -> Reply:
    play, t = ctx.play, ctx.t
    if play.sent.earliest >= found.ends_at:
        key = "contest-closed" if found.form is ContestForm.INVITATION else "event-ended"
        return await table_reply(ctx, found, text=t.plain(key))
    try:
        if copy := await contest.enter(play, found):
            return Reply(game=await ctx.game_json(copy))
    except Declined as decline:
        if decline.code not in (Why.TEAM_FIRST, Why.CONTEST_NOT_OPEN):
            raise
        return await table_reply(ctx, found, text=t.plain(decline.code))
    return await table_reply(ctx, found, text=t.plain("contest-had-attempt"))


async def _enter_tournament(ctx: RequestContext, found: Contest) -> Reply:
    if not found.live:
        return await table_reply(ctx, found)
    if duel := await entering.own_duel(ctx.play, found):
        return Reply(game=await ctx.game_json(duel))
    try:
        said = f"tournament-joined-{(await entering.join(ctx.play, found)).name.lower()}"
    except Declined as decline:
        if decline.code is not Why.ENTRY_CLOSED:
            raise
        said = decline.code
    return await table_reply(ctx, found, text=ctx.t.plain(said))


async def _take_up(ctx: RequestContext, link: LinkedChallenge, *, confirmed: bool) -> Reply:
    play, challenge = ctx.play, link.challenge
    if challenge.challenger == play.player_id:
        address = await link_to(ctx, challenge.code or "")
        return Reply(card=duel_card(ctx.t, play.player, challenge, address))
    # A guest was told when they gave a name, and a rematch shows no new one.
    if not confirmed and play.place.platform != PLATFORM and challenges.is_open(challenge):
        return question(duel_words(ctx.t, await challenges.challenger_of(play, link), challenge))
    return Reply(game=await ctx.game_json(await challenges.accept_link(play, link)))
