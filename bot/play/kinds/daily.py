"""The daily: the same board for everyone, one attempt each, made in private."""

from dataclasses import replace
from datetime import date, timedelta

from bot.engine import DEFAULT_SIZE, Board, Deal, Goal, Mode
from bot.play import changes, lifecycle, starting
from bot.play.context import Play, day_end, utc_day
from bot.play.outcomes import Declined, News, Why
from bot.storage import dailies, games, pars
from bot.storage.endings import Cause
from bot.storage.kind_data import DayData, Kind
from bot.storage.records import StoredGame

_PROGRESSION_SIZE = 5  # used cells score again there, so a good game has many more moves


def mode_of(day: date) -> Mode:
    """Give a day's mode. The modes take turns."""
    return list(Mode)[day.toordinal() % len(Mode)]


async def begin(play: Play) -> StoredGame:
    """Begin the player's attempt at today's daily, or move a begun attempt to this chat."""
    if not play.in_private:
        raise Declined(Why.NEEDS_PRIVACY)
    await starting.check_free_to_play_alone(play)
    attempt = await dailies.latest_attempt(play.tx, play.player.id, play.utc_day)
    latest = await games.by_id(play.tx, attempt.game_id) if attempt else None
    # One that was asked for before midnight stays open for the moves that were sent after it.
    if attempt and attempt.day >= str(utc_day(play.sent.earliest)):
        if not latest:
            raise Declined(Why.DAILY_PLAYED)
        await lifecycle.ask_for_par(play, latest := await lifecycle.bring_here(play, latest))
        return latest
    mode = mode_of(play.utc_day)
    game = changes.planned(play, await _todays_board(play, mode), mode, Goal.POINTS)
    ends = day_end(play.utc_day).timestamp()
    game = replace(
        game,
        kind=Kind.DAILY,
        data=DayData(play.utc_day, hints_priced=True),
        owner=play.player.id,
        ranked=True,
        deadline=ends,
        secret_until=ends,
    )
    if latest and not latest.over:  # its points were banked move by move
        await lifecycle.end(play, latest, Cause.EXPIRED, News.MINOR)
    game = await lifecycle.begin(play, game)
    await lifecycle.add_to_history(play, game, ends)  # nothing may end it on time
    await dailies.begin(play.tx, play.player.id, play.utc_day, game.id)
    await lifecycle.ask_for_par(play, game)
    return game


async def past_attempt(play: Play) -> StoredGame:
    """Find the game of the player's last daily before today, or decline."""
    attempt = await dailies.latest_attempt(play.tx, play.player.id, play.utc_day - timedelta(1))
    if not attempt or not (game := await games.by_id(play.tx, attempt.game_id)):
        raise Declined(Why.NO_PAST_DAILY)
    return game


async def past_board(play: Play) -> StoredGame:
    """Give yesterday's board as a finished game, if it is solved, and else the last attempt."""
    dealt = await dailies.board(play.tx, play.utc_day - timedelta(1))
    if not dealt or not await pars.read(play.tx, dealt.board, dealt.mode):
        return await past_attempt(play)
    game = changes.planned(play, dealt.board, dealt.mode, Goal.POINTS)
    return replace(game, live=False, ended_at=play.now)


async def _todays_board(play: Play, mode: Mode) -> Board:
    while not (stored := await dailies.board(play.tx, play.utc_day)):
        size = _PROGRESSION_SIZE if mode is Mode.PROGRESSION else DEFAULT_SIZE
        board = changes.dealt(play, mode, size, Deal.FRIENDLY)
        await dailies.add_board(play.tx, play.utc_day, board, mode)
    return stored.board
