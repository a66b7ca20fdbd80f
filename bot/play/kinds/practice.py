"""Practice: the daily board of a day that is over, which counts for nothing."""

from dataclasses import replace
from datetime import date

from bot.engine import Goal
from bot.play import changes, lifecycle, starting
from bot.play.contests import secrecy
from bot.play.context import Play
from bot.play.limits import CHAT_GAMES
from bot.play.outcomes import Declined, Why
from bot.storage import dailies
from bot.storage.dailies import Dealt
from bot.storage.kind_data import DayData, Kind


async def board_of(play: Play, day: date) -> Dealt:
    """Give a day's board, or decline a day that is not over or had none."""
    if day > play.utc_day:
        raise Declined(Why.DAY_TO_COME, day=str(day))
    if day == play.utc_day:
        raise Declined(Why.DAY_NOT_OVER, day=str(day))
    if not (dealt := await dailies.board(play.tx, day)):
        raise Declined(Why.DAY_WITHOUT_BOARD, day=str(day))
    return dealt


async def begin(play: Play, day: date) -> None:
    """Open a past day's board here, or go on with it. Today's attempt is only paused."""
    dealt = await board_of(play, day)
    if not play.in_private:
        raise Declined(Why.NEEDS_PRIVACY)
    await secrecy.check_not_attempting(play, dealt.board)
    await starting.check_free_to_play_alone(play)
    for game in await lifecycle.live_anywhere(play):
        if game.kind is Kind.PRACTICE and game.data == DayData(day):
            await lifecycle.bring_here(play, game)
            return
    play.spend(CHAT_GAMES, for_own_game=True)
    game = changes.planned(play, dealt.board, dealt.mode, Goal.POINTS)
    await lifecycle.begin(
        play, replace(game, kind=Kind.PRACTICE, data=DayData(day), owner=play.player.id)
    )
