"""What an address shows: one game or race by its id, or Home."""

from typing import Literal

from bot.play import history, permissions, reach
from bot.play.contests import secrecy
from bot.play.home import gather
from bot.play.outcomes import Declined, Why
from bot.play.races.views import scoreboard_of
from bot.play.rules import rules_of
from bot.play.tournaments import watching
from bot.storage.contests.contests import Contest
from bot.web.requests.base import GameRequest, PageRequest, RequestContext
from bot.web.wire.home import HomeJson
from bot.web.wire.races import whole_race
from bot.web.wire.replies import Reply, declined


class Open(GameRequest):
    """Gets a game or a race. The socket then sends that game's changes, until another is opened."""

    read_only = True

    type: Literal["open"]

    async def answer(self, ctx: RequestContext) -> Reply:
        play = ctx.play
        subject = await watching.duel(play, self.game) or await self.named(play)
        if isinstance(subject, Contest):
            board = await scoreboard_of(play.tx, subject)
            allowed = permissions.in_race(board, play.player_id)
            allowed = allowed if play.holds(subject) else permissions.away_from_its_place(allowed)
            return Reply(race=whole_race(ctx.t, board, allowed))
        # Only `TakeCopy` shows a live copy, since that starts the racer's time.
        if subject.owner and subject.is_match and subject.live:
            raise Declined(Why.NO_SUCH_GAME)
        is_kept = rules_of(subject).kept_from_guests and subject.is_secret(play.now)
        if is_kept and not await ctx.has_daily():
            return declined(ctx.t, "site-no-daily")
        if reach.is_finished(subject, play.now):
            await secrecy.check_may_study(play, subject)
        # A daily has no clock to end it, so it may be stored as live long after its day.
        is_lapsed = not rules_of(subject).timed and subject.has_expired(play.now)
        return Reply(game=await ctx.game_json(history.as_ended(subject) if is_lapsed else subject))


class GetHome(PageRequest):
    """Gets today's daily with the streak, the puzzle level, invitations, and the latest games."""

    read_only = True

    type: Literal["home"]

    async def answer(self, ctx: RequestContext) -> Reply:
        home = await gather(ctx.play)
        return Reply(home=HomeJson(ctx.t, home, ctx.play.now, has_daily=await ctx.has_daily()))
