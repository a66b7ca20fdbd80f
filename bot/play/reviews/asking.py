"""Asking for a review of one's own moves: as a job that a chat waits for, or by polling."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from bot.engine import Move
from bot.engine.review import Case, GameReview, Mistake, Trial, try_instead
from bot.engine.solver import Progress
from bot.play import hint_prices, lifecycle, permissions, reach
from bot.play.context import Play
from bot.play.limits import CHAT_REVIEWS, PLAYER_REVIEWS_WAITING, REVIEWS_WAITING
from bot.play.outcomes import Declined, Reviewed, Why
from bot.play.permissions import Control
from bot.play.rules.duel import turns_left
from bot.play.solving import finished_board
from bot.storage import games, pars
from bot.storage.contests import copies, entrants
from bot.storage.contests.contests import Contest, Subject
from bot.storage.jobs import Task
from bot.storage.players import Player
from bot.storage.records import NOBODY, StoredGame


class Queued(NamedTuple):
    """A review that has been queued as a job."""

    follow: Callable[[Progress], None]
    """Registers a function that is called with the share of the review that is done."""


async def review(play: Play, subject: Subject, player_id: int = NOBODY) -> Reviewed | Queued:
    """Give the review of the asker's moves in a game, or of a member's, or queue a job for it."""
    player_id = player_id or play.player.id
    if player_id != play.player.id and not await may_review_others(play, subject):
        raise Declined(Why.OTHERS_HISTORY)
    game = await _part_of(play, subject, player_id)
    play.spend(CHAT_REVIEWS)
    case, cache = await _case(play, game, player_id), play.ports.reviews
    if found := cache.done.get(case):
        return await _reviewed(play, game, player_id, found)
    cache.failed.pop(case, None)
    if not await lifecycle.queue_solver(play, Task.REVIEW, game, f"{game.id} {player_id}"):
        raise Declined(Why.REVIEWER_BUSY)
    return Queued(partial(cache.follow, case))


async def may_review_others(play: Play, subject: Subject) -> bool:
    """Tell whether the asker organised a game's contest, or is an admin of its group and there."""
    if await reach.organises(play, subject):
        return True
    return not play.is_alone and await reach.is_from_here(play, subject) and play.is_admin()


async def scorers(play: Play, subject: Subject) -> list[Player]:
    """List the members who have moves to review in a game or a contest."""
    if isinstance(subject, Contest):
        field = await entrants.best_first(play.tx, subject.id)
        return [each.player for each in field if each.points]
    found = (subject.players[each] for each in subject.state.scores)
    return [player for player in found if player.name is not None]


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
    """Give the player's review of a game, or else the share of it that is done so far.

    A contest's organiser gets that of the copy's own player.
    """
    player_id = subject.owner if await reach.organises(play, subject) else play.player.id
    game = await _part_of(play, subject, player_id)
    case, cache = await _case(play, game, player_id), play.ports.reviews
    if found := cache.done.get(case):
        return await _reviewed(play, game, player_id, found)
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


async def _part_of(play: Play, subject: Subject, player_id: int) -> StoredGame:
    """Give the game that has a player's moves, or decline to review it."""
    game = await finished_board(play, subject)
    if isinstance(subject, Contest):
        copy_id = await copies.id_of(play.tx, subject.id, player_id)
        game = await games.by_id(play.tx, copy_id) or game
    permissions.check(Control.REVIEW, game, player_id)
    if game.players[player_id].name is None and player_id != play.player_id:
        raise Declined(Why.NOTHING_TO_REVIEW)
    return game


async def _case(play: Play, game: StoredGame, player_id: int) -> Case:
    par = await pars.of(play.tx, game)
    state = hint_prices.uncharged(game.state)
    return Case(state, player_id, turns_left(game), par.moves if par else ())


async def _reviewed(play: Play, game: StoredGame, player_id: int, found: GameReview) -> Reviewed:
    par = await pars.of(play.tx, game)
    return Reviewed(game, game.players[player_id], found, par.points if par else None)
