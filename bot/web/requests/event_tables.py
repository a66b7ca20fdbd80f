"""An event's table, with what its viewer may do there, and its games to review."""

from typing import Literal

from bot.play.contests import admitting, timetable
from bot.play.context import Play
from bot.play.kinds import contest as entering
from bot.play.kinds.contest import AttemptState
from bot.play.tournaments.entering import MOST, takes_entries
from bot.play.tournaments.rounds import FEWEST, is_before_check_in
from bot.play.tournaments.standings import Swiss, swiss_of
from bot.play.web import access
from bot.storage.contests import entrants
from bot.storage.contests.contests import Contest
from bot.storage.contests.terms import ContestForm
from bot.web.requests.base import CodeRequest, RequestContext, RowId
from bot.web.requests.invitations import link_to, with_qr_code
from bot.web.wire.events import (
    ContestJson,
    CopiesJson,
    CopyJson,
    EventAction,
    contest_json,
    tournament_json,
)
from bot.web.wire.replies import Reply

_COPIES_A_PAGE = 20


class GetContest(CodeRequest):
    """Gets one page of the table of an invitation, a contest or a tournament."""

    read_only = True

    type: Literal["contest"]
    page: RowId = 0

    async def answer(self, ctx: RequestContext) -> Reply:
        return await table_reply(ctx, await entering.by_code(ctx.play, self.code), self.page)


class GetCopies(CodeRequest):
    """Lists the player's games in an ended contest, or everyone's for its organiser."""

    read_only = True

    type: Literal["copies"]
    page: RowId = 0

    async def answer(self, ctx: RequestContext) -> Reply:
        found, count = await entering.by_code(ctx.play, self.code), _COPIES_A_PAGE
        listed = await entering.games_to_review(ctx.play, found, count + 1, self.page * count)
        rows = [CopyJson(ctx.t, each, found.terms.boards) for each in listed[:count]]
        return Reply(copies=CopiesJson(rows, len(listed) > count))


class GetWayIn(CodeRequest):
    """Gets the link into an event, with its QR code. A room's also invites to that room."""

    read_only = True

    type: Literal["way-in"]

    async def answer(self, ctx: RequestContext) -> Reply:
        play, event = ctx.play, await entering.by_code(ctx.play, self.code)
        await admitting.check_may_see(play, event)
        code, is_public = event.code or "", event.terms.public
        if is_public or not (ctx.visitor.link.is_guests and await admitting.is_in(play, event)):
            return Reply(invitation=await link_to(ctx, code, for_members=not is_public))
        secret = await access.new_secret(play, access.LINK_SECONDS, invites=True)
        return Reply(invitation=with_qr_code(f"{ctx.site.address}#/contest/{code}?room={secret}"))


async def table_reply(ctx: RequestContext, found: Contest, page: int = 0, text: str = "") -> Reply:
    """Answer with a page of an event's table."""
    play = ctx.play
    if found.form is ContestForm.TOURNAMENT:
        await admitting.check_may_see(play, found)
        swiss = await swiss_of(play.tx, found)
        made = tournament_json(ctx.t, swiss, page, play.player_id, play.now)
        await _offer_in_tournament(play, swiss, made)
    else:
        table = await entering.table(play, found, page)
        made = contest_json(ctx.t, table, play.player_id, play.now)
        await _offer_in_contest(play, found, table.attempt, made)
    return Reply(text, contest=made)


async def _offer_in_contest(
    play: Play, contest: Contest, attempt: AttemptState, made: ContestJson
) -> None:
    entrant = await entrants.one(play.tx, contest.id, play.player_id)
    made.team = entrant.team if entrant else None
    if attempt is AttemptState.OPEN:
        made.choices = list(contest.terms.teams)
    is_ready = timetable.has_opened(contest, play.now) and (made.team or not made.choices)
    if attempt is not AttemptState.OVER and is_ready:
        made.actions.append("enter")
    if made.organised and not made.live and entrant and entrant.points:
        made.actions.append("copies")
    if made.organised:
        has_scores = any(row.score != "0" for row in made.rows)
        await _offer_organiser(
            play, contest, made, ["end"] if made.live else ["copies"] * has_scores
        )


async def _offer_in_tournament(play: Play, swiss: Swiss, made: ContestJson) -> None:
    contest, viewer = swiss.contest, play.player_id
    if not contest.live:
        return
    own = next((each for each in swiss.contenders if each.player.id == viewer), None)
    is_early = is_before_check_in(contest, play.now)
    if any(each.game_id and not each.decided and viewer in each[2:4] for each in swiss.this_round):
        made.actions.append("enter")
    elif own and own.absent and not (is_early or contest.round):
        made.actions.append("check-in")
    elif (not own and len(swiss.contenders) < MOST) or (own and own.absent and not is_early):
        made.actions += ["sign-up"] * takes_entries(contest, is_new=not own)
    if own and not (own.absent and contest.round):
        made.actions.append("withdraw")
    if contest.round:
        made.admins = ["end"] * await _is_home(play, contest)
    else:
        may_begin = len(swiss.present) >= FEWEST and not is_early
        await _offer_organiser(play, contest, made, ["begin", "end"] if may_begin else ["end"])


async def _offer_organiser(
    play: Play, contest: Contest, made: ContestJson, actions: list[EventAction]
) -> None:
    new = [each for each in actions if each not in made.actions]
    if contest.starter == play.player_id:
        made.actions += new
    elif await _is_home(play, contest):
        made.admins = new


async def _is_home(play: Play, contest: Contest) -> bool:
    return (await admitting.home_of(play, contest)).community_id == play.chat.community_id
