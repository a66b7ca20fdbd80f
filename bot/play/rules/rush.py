"""A rush: three minutes of rising puzzles. Each is a game, which the next one replaces."""

from dataclasses import replace
from typing import NamedTuple

from bot.engine import Mode
from bot.engine.puzzles.levels import FIRST_LEVEL, LAST_LEVEL
from bot.engine.puzzles.making import Puzzle
from bot.play import changes
from bot.play.context import Play
from bot.play.outcomes import Achieved, Declined, Why
from bot.play.rules.puzzle import (
    PuzzleRules,
    Retries,
    aim_of,
    as_set,
    made,
    mark_used,
    planned,
    way_on,
)
from bot.play.rules.shared import AfterMove, Fate
from bot.storage.db.transaction import Transaction
from bot.storage.endings import Cause, Ending
from bot.storage.kind_data import Kind, PuzzleData
from bot.storage.puzzles import rushes
from bot.storage.puzzles.rushes import Rush
from bot.storage.records import StoredGame

SECONDS = 180
MISSES = 3
MODE = Mode.SUM10
"""Every rush has one mode, so that scores can be compared."""


class Run(NamedTuple):
    """A rush with its deadline and the score to beat."""

    rush: Rush
    deadline: float
    to_beat: int
    """The player's best score in their earlier rushes."""


class RushRules(PuzzleRules):
    """A rush takes no help, shows no way, and leaves the player's level alone."""

    easily_forgotten = False
    timed = True
    why_no_hint = why_no_undo = Why.NO_HELP_IN_RUSHES
    why_expired = Why.RUSH_TIME_UP

    async def details(self, tx: Transaction, game: StoredGame) -> Run:
        rush = await _rush_of(tx, game)
        assert game.deadline
        return Run(rush, game.deadline, await rushes.best_before(tx, game.owner, rush))

    async def achieved(self, tx: Transaction, game: StoredGame, player_id: int) -> Achieved:
        return Achieved(solved=(await _rush_of(tx, game)).solved)

    async def check_time(self, play: Play, game: StoredGame) -> None:
        """Decline an action that is timed after the rush's deadline, without ending the rush."""
        if game.live and game.has_expired(play.sent.at):
            raise Declined(Why.RUSH_TIME_UP)

    async def after_move(self, play: Play, game: StoredGame) -> AfterMove:
        """Count a puzzle that is solved or missed, and set the next unless the rush is over."""
        if not (solved := game.state.complete) and way_on(play, game):
            return game, None
        rush = await _rush_of(play.tx, game)
        to_retry = rush.to_retry if solved else (*rush.to_retry, as_set(game))
        rush = replace(rush, trail=(*rush.trail, solved), to_retry=to_retry)
        await rushes.save(play.tx, rush)
        if rush.misses >= MISSES:
            return game, Cause.MISSED
        puzzle, following = next_puzzle(play, rush, game.deadline)
        return await mark_used(
            play, await changes.replace_game(play, game, following), puzzle
        ), None

    def fate(self, game: StoredGame) -> Fate:
        return Fate.STOP

    async def before_stop(self, play: Play, game: StoredGame) -> StoredGame:
        return game

    async def settle(self, play: Play, game: StoredGame, cause: Cause) -> Ending:
        return Ending(cause, {})


def next_puzzle(play: Play, rush: Rush, deadline: float | None) -> tuple[Puzzle, StoredGame]:
    """Make a rush's next puzzle, and its game without storing it."""
    puzzle = made(play, MODE, min(LAST_LEVEL, FIRST_LEVEL + rush.solved))
    data = PuzzleData(puzzle.moves, puzzle.level, rush.id)
    return puzzle, replace(planned(play, puzzle), kind=Kind.RUSH, data=data, deadline=deadline)


def retries_left(details: object) -> int:
    """Count, from a snapshot's details, the rush's missed puzzles that can be tried again."""
    if isinstance(details, Run):
        return len(details.rush.to_retry)
    return details.left if isinstance(details, Retries) else 0


async def _rush_of(tx: Transaction, game: StoredGame) -> Rush:
    rush_id = aim_of(game).rush_id
    assert rush_id
    return await rushes.read(tx, rush_id)
