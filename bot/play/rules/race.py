"""One racer's copy of a race's board, played for points against their own clock."""

from dataclasses import replace

from bot.play.context import Play
from bot.play.outcomes import Achieved, Declined, Why
from bot.play.races.views import OwnRace
from bot.play.rules.shared import AfterMove, Rules
from bot.storage import jobs
from bot.storage.contests import contests, copies, entrants
from bot.storage.contests.contests import Contest
from bot.storage.db.transaction import Transaction
from bot.storage.endings import Cause, Ending
from bot.storage.jobs import Task
from bot.storage.kind_data import Kind, KindData
from bot.storage.records import FOREVER, StoredGame
from bot.storage.screens import Screen

_SLOW_BOARD_SECONDS = 5


class RaceRules(Rules):
    """A copy is secret until its race is over, takes no help, and goes where its racer does."""

    earns_credit = False
    played_in_private = True
    timed = True
    can_finish = True
    why_no_hint = why_no_undo = Why.NO_HELP_IN_RACES
    why_no_stop = Why.RACE_FINISH_INSTEAD
    why_secret = Why.RACE_LOCKED

    async def details(self, tx: Transaction, game: StoredGame) -> OwnRace | None:
        race = await contests.by_id(tx, game.contest_id)
        racer = await entrants.one(tx, race.id, game.owner) if race else None
        return OwnRace(race, racer, deadline_of(game)) if race and racer else None

    async def achieved(self, tx: Transaction, game: StoredGame, player_id: int) -> Achieved:
        own = await self.details(tx, game)
        is_placed = own and (own.racer.points or own.racer.place != 1)  # no points win nothing
        return Achieved(own.racer.place if own and is_placed else None)

    async def check_time(self, play: Play, game: StoredGame) -> None:
        """Decline what was sent after the racer's time. Doubt about that spoils the race.

        Any action starts a time that is not running, since even a refusal tells digits.
        """
        if play.sent.is_unsure(deadline_of(game)) and await copies.lock(play.tx, game.id):
            await contests.spoil(play.tx, game.contest_id)
        if play.sent.at >= deadline_of(game):
            raise Declined(Why.RACE_TIME_UP)
        if not await copies.lock(play.tx, game.id):
            raise Declined(Why.RACE_FINISHED)
        if game.started_at > play.now:
            await copies.start_clock(play.tx, game.id, play.now)

    async def after_move(self, play: Play, game: StoredGame) -> AfterMove:
        least, _, took = (max(0, moment - game.started_at) for moment in play.sent)
        await entrants.score(play.tx, game.id, game.state.points, took, took - least)
        return await super().after_move(play, game)

    async def after_shown(
        self, tx: Transaction, game: StoredGame, screen: Screen, now: float
    ) -> None:
        """Start the racer's time with their first board. One that comes late spoils the race."""
        if screen.message_id:
            return
        await copies.start_clock(tx, game.id, now)
        is_late = game.version == 1 and now > game.started_at + _SLOW_BOARD_SECONDS
        if is_late and await copies.lock(tx, game.id):  # a copy is always locked before its race
            await contests.spoil(tx, game.contest_id)

    async def settle(self, play: Play, game: StoredGame, cause: Cause) -> Ending:
        """End a copy. If its race is here, run the race's clock, since all may have finished."""
        race = await contests.by_id(play.tx, game.contest_id)
        if race and race.live and play.holds(race):
            await jobs.schedule(play.tx, play.chat, Task.RACE_CLOCK, race.id, play.now)
        return Ending(cause, {})


def as_copy(board: StoredGame, race: Contest, racer_id: int, starts_at: float) -> StoredGame:
    """Make a racer's copy of a race's board, without storing it."""
    return replace(
        board,
        kind=Kind.RACE,
        data=KindData(),
        owner=racer_id,
        starter=racer_id,
        ranked=not race.terms.own_board,
        contest_id=race.id,
        started_at=starts_at,
        deadline=starts_at + race.seconds,
        secret_until=FOREVER,
    )


def deadline_of(copy: StoredGame) -> float:
    """Say when a racer's time is up. Until their board is sent, this is the latest it can be."""
    assert copy.deadline
    return copy.deadline
