"""Listing contests and tournaments, opening them, and running them."""

from typing import Annotated, Literal

from pydantic import Field

from bot.play import home
from bot.play.contests import organising
from bot.play.contests.organising import BOARD_SECONDS, BOARDS, SECONDS, ContestPlan
from bot.play.kinds import contest
from bot.play.outcomes import Declined
from bot.play.tournaments import entering
from bot.play.tournaments.entering import ROUNDS, TURNS, TournamentPlan
from bot.storage.contests.terms import ContestForm, ContestTerms
from bot.web.requests.base import CodeRequest, PageRequest, RequestContext, StartRequest
from bot.web.requests.event_tables import table_reply
from bot.web.requests.typed_terms import TermsRequest
from bot.web.wire.events import EventRowJson
from bot.web.wire.replies import Reply, question

_Moment = Annotated[float | None, Field(allow_inf_nan=False)]


class ListEvents(PageRequest):
    """Lists the live contests and tournaments, and the last that have ended."""

    read_only = True

    type: Literal["events"]

    async def answer(self, ctx: RequestContext) -> Reply:
        found, now, here = await home.events(ctx.play), ctx.play.now, ctx.play.chat.place_id
        return Reply(events=[EventRowJson(ctx.t, each, now, here) for each in found])


class GetRole(PageRequest):
    """Tells whether to offer an admin's buttons. Each of their requests is checked afresh."""

    read_only = True

    type: Literal["role"]

    async def answer(self, ctx: RequestContext) -> Reply:
        try:
            return Reply(admin=ctx.play.is_admin())
        except Declined:  # the platform did not say
            return Reply(admin=False)


class NewContest(TermsRequest):
    """Opens a contest, as an admin or on one's own page."""

    changes_room = True

    type: Literal["new-contest"]
    boards: Annotated[int, Field(ge=BOARDS[0], le=BOARDS[-1])] = 1
    seconds: Annotated[int, Field(ge=SECONDS[0], le=SECONDS[-1])] = organising.USUAL_SECONDS
    clock: Annotated[int, Field(ge=BOARD_SECONDS[0], le=BOARD_SECONDS[-1])] | None = None
    starts: _Moment = None
    weekly: bool = False
    public: bool = False

    async def answer(self, ctx: RequestContext) -> Reply:
        play = ctx.play
        organising.check_may_organise(play)
        own, teams = tuple(self.own_boards(ctx, BOARDS[-1])), self.team_names(ctx)
        terms = ContestTerms(
            self.boards, teams=teams, best=self.best, public=self.public, weekly=self.weekly
        )
        board = self.variant_in(play), own[0].size if own else self.size_in(play)
        plan = ContestPlan(*board, self.seconds, self.starts, self.clock or 0, own, terms)
        made = await organising.open_contest(play, plan)
        said = "event-enter-groups" if play.place.private else "event-made"
        return await table_reply(ctx, made, text=ctx.t.plain(said, code=made.code))


class NewTournament(StartRequest):
    """Opens a tournament."""

    type: Literal["new-tournament"]
    rounds: Annotated[int, Field(ge=ROUNDS[0], le=ROUNDS[-1])] = entering.USUAL_ROUNDS
    seconds: Annotated[int, Field(ge=TURNS[0], le=TURNS[-1])]
    starts: _Moment = None

    async def answer(self, ctx: RequestContext) -> Reply:
        board = self.variant_in(ctx.play), self.size_in(ctx.play)
        plan = TournamentPlan(*board, self.rounds, self.seconds, self.starts)
        return await table_reply(ctx, await entering.open_tournament(ctx.play, plan))


class EnterGroup(CodeRequest):
    """Enters this group or room in another's contest, as its admin."""

    changes_room = True

    type: Literal["enter-group"]

    async def answer(self, ctx: RequestContext) -> Reply:
        found = await organising.enter_group(ctx.play, await contest.by_code(ctx.play, self.code))
        return await table_reply(ctx, found, text=ctx.t.plain("event-group-in"))


class ChooseTeam(CodeRequest):
    """Enters a contest in one of its teams."""

    type: Literal["team"]
    team: str

    async def answer(self, ctx: RequestContext) -> Reply:
        await contest.choose_team(ctx.play, await contest.by_code(ctx.play, self.code), self.team)
        return Reply()


class InTournament(CodeRequest):
    """Leaves a tournament, or starts it."""

    type: Literal["withdraw", "begin"]

    async def answer(self, ctx: RequestContext) -> Reply:
        act = entering.leave if self.type == "withdraw" else entering.go
        await act(ctx.play, await contest.by_code(ctx.play, self.code))
        return Reply()


class EndEvent(CodeRequest):
    """Ends a contest or a tournament as it stands, once its organiser has confirmed that."""

    changes_room = True

    type: Literal["end"]
    confirmed: bool = False

    async def answer(self, ctx: RequestContext) -> Reply:
        if not self.confirmed:
            return question(ctx.t.plain("site-confirm-end"))
        found = await contest.by_code(ctx.play, self.code)
        if found.form is ContestForm.TOURNAMENT:
            await entering.stop(ctx.play, found)
        else:
            await organising.end_early(ctx.play, found)
        return Reply()
