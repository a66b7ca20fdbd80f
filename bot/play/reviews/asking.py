"""Asking for a review of one's own moves: as a job that a chat waits for, or by polling."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from bot.engine import Move
from bot.engine.review import Case, GameReview, Mistake, Trial, try_instead
from bot.engine.solver import Progress
from bot.play import hint_prices, lifecycle, permissions
from bot.play.context import Play
from bot.play.limits import CHAT_REVIEWS, PLAYER_REVIEWS_WAITING, REVIEWS_WAITING
from bot.play.outcomes import Declined, Reviewed, Why
from bot.play.permissions import Control
from bot.play.rules.duel import turns_left
from bot.play.solving import finished_board
from bot.storage import games, pars
from bot.storage.contests import copies
from bot.storage.contests.contests import Contest, Subject
from bot.storage.jobs import Task
from bot.storage.records import StoredGame


class Queued(NamedTuple):
    """A review that has been queued as a job."""

    follow: Callable[[Progress], None]
    """Registers a function that is called with the share of the review that is done."""


async def review(play: Play, subject: Subject) -> Reviewed | Queued:
    """Give the player's review of a game, or queue a job to find it."""
    game = await _own_part(play, subject)
    play.spend(CHAT_REVIEWS)
    case, cache = await _case(play, game, play.player_id), play.ports.reviews
    if found := cache.done.get(case):
        return await _reviewed(play, game, play.player_id, found)
    cache.failed.pop(case, None)
    if not await lifecycle.queue_solver(play, Task.REVIEW, game, f"{game.id} {play.player_id}"):
        raise Declined(Why.REVIEWER_BUSY)
    return Queued(partial(cache.follow, case))


async def find_review(play: Play, key: str) -> Reviewed | None:
    """Review the game and player whose ids are in `key`. None means that either is gone."""
    game_id, player_id = map(int, key.split())
    game = await games.by_id(play.tx, game_id)
    if not (game and (player := game.players.get(player_id)) and player.name is not None):
        return None
    case, cache = await _case(play, game, player_id), play.ports.reviews
    if cache.failed.pop(case, None):  # the job's previous try, and the chat is still waiting
        raise Declined(Why.REVIEW_FAILED)
    # A page may be waiting for the same work, so a job that is cancelled leaves it running.
    found = cache.done.get(case) or play.need(
        "review", lambda: asyncio.shield(cache.start(play.ports.searches.review, case).task)
    )
    return await _reviewed(play, game, player_id, found)


async def poll(play: Play, subject: Subject) -> Reviewed | float:
    """Give the player's review of a game, or else the share of it that is done so far."""
    game = await _own_part(play, subject)
    case, cache = await _case(play, game, play.player_id), play.ports.reviews
    if found := cache.done.get(case):
        return await _reviewed(play, game, play.player_id, found)
    if cache.failed.pop(case, None):
        raise Declined(Why.REVIEW_FAILED)
    own = sum(other.player == case.player for other in cache.open)
    full = len(cache.open) >= REVIEWS_WAITING or own >= PLAYER_REVIEWS_WAITING
    if full and case not in cache.open:
        raise Declined(Why.REVIEWER_BUSY)
    return cache.start(play.ports.searches.review, case).share


async def try_move(play: Play, reviewed: Reviewed, made: Mistake, move: Move) -> Trial:
    """Judge a legal move in place of a mistake. The game itself stays as it was."""
    case = await _case(play, reviewed.game, reviewed.player.id)
    return play.search("trial", try_instead, case, reviewed.review, made, move.cells)


async def _own_part(play: Play, subject: Subject) -> StoredGame:
    """Give the game that has the player's moves, or decline to review it."""
    game = await finished_board(play, subject)
    if isinstance(subject, Contest):
        copy_id = await copies.id_of(play.tx, subject.id, play.player.id)
        game = await games.by_id(play.tx, copy_id) or game
    permissions.check(Control.REVIEW, game, play.player.id)
    return game


async def _case(play: Play, game: StoredGame, player_id: int) -> Case:
    par = await pars.of(play.tx, game)
    state = hint_prices.uncharged(game.state)
    return Case(state, player_id, turns_left(game), par.moves if par else ())


async def _reviewed(play: Play, game: StoredGame, player_id: int, found: GameReview) -> Reviewed:
    par = await pars.of(play.tx, game)
    return Reviewed(game, game.players[player_id], found, par.points if par else None)
