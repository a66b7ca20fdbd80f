"""The daily, and practice on the board of a day that is over."""

from datetime import date
from typing import NamedTuple

from bot.engine import Score
from bot.play import hint_prices
from bot.play.context import Play
from bot.play.credit import earned_scores
from bot.play.outcomes import Why
from bot.play.rules.shared import AfterMove, Fate, Rules
from bot.storage import dailies
from bot.storage.db.transaction import Transaction
from bot.storage.jobs import Task
from bot.storage.kind_data import DayData
from bot.storage.records import Act, StoredGame


class Banked(NamedTuple):
    """What a finished, ranked attempt counts for."""

    points: int
    hints: int
    streak: int
    field: dailies.Field


class DailyRules(Rules):
    """One player's attempt at the daily. Only /finish ends it early, as there is no second one."""

    earns_credit = False
    par_task = Task.DAILY_PAR
    played_in_private = True
    can_finish = True
    kept_from_guests = True
    why_no_stop = Why.FINISH_INSTEAD
    why_secret = Why.DAILY_LOCKED
    why_paused = Why.DAILY_PAUSED
    why_expired = Why.DAILY_EXPIRED

    async def details(self, tx: Transaction, game: StoredGame) -> Banked | None:
        day = day_of(game)
        counts = game.over and game.ranked
        if not counts or not (attempt := await dailies.latest_attempt(tx, game.owner, day)):
            return None
        streak = await dailies.streak(tx, game.owner, day)
        field = await dailies.field(tx, day, attempt.points)
        return Banked(attempt.points, attempt.hints, streak, field)

    async def after_move(self, play: Play, game: StoredGame) -> AfterMove:
        await _bank(play, game)
        return await super().after_move(play, game)

    async def after_help(self, play: Play, game: StoredGame) -> None:
        await _bank(play, game)

    def fate(self, game: StoredGame) -> Fate:
        return Fate.PAUSE


class PracticeRules(Rules):
    """A past day's board as a player's own unranked game, which is hidden from a group."""

    played_in_private = True
    can_finish = True


def day_of(game: StoredGame) -> date:
    """Give the UTC day whose board a daily or a practice game has."""
    return game.data_as(DayData).day


async def _bank(play: Play, game: StoredGame) -> None:
    """Store the attempt's score so far, so that it counts even if the player never comes back."""
    scores = game.state.scores if hint_prices.are_charged(game) else earned_scores(game)
    points = scores.get(game.owner, Score()).points if game.ranked else 0
    await dailies.score(play.tx, game.id, points, hints=len(game.logged(Act.HINT)))
