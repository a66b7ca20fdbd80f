"""Inviting a friend to beat a finished game's score, and answering with a rematch."""

from dataclasses import replace
from datetime import date
from typing import NamedTuple

from bot.engine import Deal, Goal
from bot.engine.deal import DealtBoard
from bot.play import changes, history, permissions, reach, starting
from bot.play.contests import making, news
from bot.play.context import Play
from bot.play.kinds import contest as entering
from bot.play.limits import CHAT_GAMES
from bot.play.outcomes import Declined, Why
from bot.play.permissions import Control
from bot.play.preferences import Variant
from bot.play.rules.contest import ToBeat, to_beat
from bot.play.rules.daily import day_of
from bot.storage import dailies, games
from bot.storage import history as stored_history
from bot.storage.contests import contests, entrants, invitations, open_table
from bot.storage.contests.contests import Contest
from bot.storage.contests.invitations import Aid, Invitation
from bot.storage.contests.terms import ContestForm
from bot.storage.kind_data import Kind
from bot.storage.players import Player
from bot.storage.records import Act, StoredGame

OPEN_DAYS = 7
_GAMES_SEARCHED = 30


class DailyScore(NamedTuple):
    """A daily's result to send on. It opens no contest, since everyone has that board already."""

    game: StoredGame
    day: date
    sender: Player
    points: int
    aids: tuple[Aid, ...]


async def own_game(play: Play, game_id: int) -> StoredGame:
    """Read a game that the asker played anywhere. A card shows nothing of it but their score."""
    game = await games.by_id(play.tx, game_id)
    if not game or play.player.id not in (game.owner, *game.state.scores):
        raise Declined(Why.NOT_INVITABLE)
    return game


async def last_solo_game(play: Play) -> StoredGame:
    """Find the asker's last game that a friend can be invited to beat, in any chat."""
    newest = history.newest_key(play.now)
    keys = await stored_history.beyond(
        play.tx, play.player.id, None, newest, _GAMES_SEARCHED, newer=False, now=play.now
    )
    for key in keys:
        game = await games.by_id(play.tx, key.game_id)
        if game and Control.INVITE in permissions.in_game(
            history.as_ended(game), play.player_id, play.now
        ):
            return game
    raise Declined(Why.NOTHING_TO_INVITE)


async def invite(play: Play, game: StoredGame) -> ToBeat | DailyScore:
    """Give the invitation to a finished solo game's board. Asking again gives the same one."""
    if not reach.is_finished(game, play.now):
        raise Declined(Why.STILL_LIVE)
    player = play.player
    permissions.check(Control.INVITE, history.as_ended(game), player.id)
    if game.kind is Kind.DAILY:
        attempt = await dailies.latest_attempt(play.tx, player.id, day := day_of(game))
        points = attempt.points if attempt and game.ranked else game.state.points
        return DailyScore(game, day, player, points, _aids(game))
    sent_id = await invitations.made_from(play.tx, game.id, player.id)
    # A friend's copy passes its own invitation on, so that all who play share one table.
    contest = await contests.by_id(play.tx, sent_id or game.contest_id)
    if not (contest and contest.code and play.now < contest.ends_at):
        if not game.is_invited:
            permissions.check_open(game, play.now)
        contest = await _open(play, game, game.id, _aids(game), game.state.points)
    return await _card(play, contest)


async def rematch(play: Play, copy: StoredGame) -> bool:
    """Open a new board for the player and their invitation's sender, and begin the player's copy.

    False means that the sender gets no message of it.
    """
    permissions.check(Control.RETURN, copy, play.player.id)
    answered = await contests.by_id(play.tx, copy.contest_id)
    if not (answered and (rival := await to_beat(play.tx, answered))):
        raise Declined(Why.NO_SUCH_CODE)
    made_id = await invitations.made_from(play.tx, answered.id, play.player.id)
    if made := await contests.by_id(play.tx, made_id):
        if not await entering.enter(play, made):
            raise Declined(Why.REMATCH_PLAYED)
        return True
    if not play.in_private:
        raise Declined(Why.CONTEST_PRIVATELY)
    await starting.check_free_to_play_alone(play)
    digits = changes.dealt(play, copy.mode, copy.size, Deal.FRIENDLY, copy.step)
    board = changes.planned(play, digits, copy.mode, Goal.POINTS, copy.step)
    contest = await _open(play, board, answered.id)
    await entering.enter(play, contest)
    await open_table.score(play.tx, contest.id, play.player, 0)
    if rival.sender.id == play.player.id:
        return False
    await entrants.add(play.tx, contest.id, rival.sender.id, play.now)  # so that they can find it
    return await news.note_rematch(play, answered.id, contest.id)


async def _open(
    play: Play,
    board: StoredGame,
    source_id: int,
    aids: tuple[Aid, ...] = (),
    points: int | None = None,
) -> Contest:
    """Store an invitation from the player, with their points if they have played its board."""
    play.spend(CHAT_GAMES, for_own_game=True)
    variant, ends_at = Variant(board.mode, board.step), play.now + OPEN_DAYS * 24 * 60 * 60
    contest = await making.new_contest(play, ContestForm.INVITATION, variant, board.size, ends_at)
    contest = replace(contest, starts_at=play.now, deal=board.deal)
    await contests.add(play.tx, contest, [DealtBoard(board.board, board.reachable)])
    await invitations.add(play.tx, Invitation(contest.id, play.player.id, source_id, aids))
    await entrants.add(play.tx, contest.id, play.player.id, play.now)
    if points is not None:
        await open_table.score(play.tx, contest.id, play.player, points)
    return contest


async def _card(play: Play, contest: Contest) -> ToBeat:
    if not (card := await to_beat(play.tx, contest)):
        raise Declined(Why.NO_SUCH_CODE)
    return card


def _aids(game: StoredGame) -> tuple[Aid, ...]:
    """List the help that a game had. One that was never ranked was on a board of one's choice."""
    was_dealt = game.ranked or game.logged(Act.REFUND) or game.deadline
    had = {
        Aid.HINTS: game.logged(Act.HINT),
        Aid.UNDO: game.logged(Act.UNDO),
        Aid.KNOWN_BOARD: not was_dealt,
    }
    return tuple(aid for aid, is_so in had.items() if is_so)
