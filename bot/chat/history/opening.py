"""Showing a finished game or race again, with the buttons that look back on it."""

from collections.abc import Collection
from dataclasses import replace

from bot.chat.context import Context
from bot.chat.kinds import wording_of
from bot.chat.races import showing as races
from bot.chat.reading.arguments import read_id
from bot.chat.replies import Answer, Button, Content, Keyboard
from bot.chat.showing.buttons import button, in_rows, only_allowed
from bot.chat.showing.caption import board_content
from bot.play import finding, history, permissions, reach
from bot.play.contests import secrecy
from bot.play.outcomes import Declined, Why
from bot.play.permissions import Control
from bot.play.races.views import scoreboard_of
from bot.storage.contests import contests
from bot.storage.contests.contests import Contest, Stage, Subject
from bot.storage.kind_data import DayData
from bot.storage.records import StoredGame


async def by_typed_id(ctx: Context, subject_id: int) -> Subject:
    """Find what a typed id names. The answer is the same for another's game as for none."""
    try:
        return await finding.to_look_at(ctx.play, subject_id)
    except Declined as declined:
        if declined.code not in (Why.NO_SUCH_GAME, Why.NOT_YOUR_BOARD):
            raise
        key = "history-no-game" if ctx.play.is_alone else "history-no-game-here"
        raise ctx.decline(key, id=str(subject_id)) from None


async def open_(ctx: Context, whose: str) -> None:
    """Show the game or race that a button names. It may also name whose moves Review is for."""
    assert ctx.named
    player_id = read_id(ctx, whose) if whose else 0
    await show(ctx, ctx.named, player_id if history.may_read(ctx.play, player_id) else 0)


async def show(ctx: Context, subject: Subject, player_id: int = 0) -> None:
    """Answer with a finished game's last board, or with a race's standings."""
    play, player_id = ctx.play, player_id or ctx.play.player_id
    if not reach.is_finished(subject, play.now):
        raise Declined(Why.STILL_LIVE)
    if isinstance(subject, Contest):
        content = await _standings(ctx, subject, player_id)
    elif (race := await contests.by_id(play.tx, subject.race_id)) and not race.live:
        content = await _standings(ctx, race, player_id, subject)
    else:
        content = await _last_board(ctx, history.as_ended(subject), player_id)
    if player_id != play.player_id:
        content = replace(content, buttons=_reviewing(content.buttons, player_id))
    ctx.reply(Answer(content))


async def _last_board(ctx: Context, game: StoredGame, player_id: int) -> Content:
    t, play = ctx.t, ctx.play
    if game.is_secret(play.now) and not play.in_private:
        raise ctx.decline("history-secret")
    await secrecy.check_may_study(play, game)
    content = await board_content(play.tx, t, ctx.adapter, play.chat, game, play.now)
    keys = [button(t, name, game.id) for name in wording_of(game).looks_back]
    keys = _allowed(keys, permissions.in_game(game, player_id, play.now))
    if isinstance(game.data, DayData) and game.data.day < play.utc_day and play.in_private:
        keys.append(Button(t.plain("practice-open"), f"daily {game.data.day}"))
    return replace(content, buttons=in_rows(keys, 3))


async def _standings(
    ctx: Context, race: Contest, player_id: int, copy: StoredGame | None = None
) -> Content:
    board = await scoreboard_of(ctx.play.tx, race)
    content = races.message(ctx.t, ctx.adapter, ctx.play.chat, board)
    names = ("review", "winner", "solve") if race.stage is Stage.OVER else ()
    keys = [button(ctx.t, name, race.id) for name in names]
    keys = _allowed(keys, permissions.in_race(board, player_id))
    keys += (key for row in content.buttons for key in row if key.data.startswith("results "))
    if copy and copy.moves:
        keys.append(button(ctx.t, "replay", copy.id))
    return replace(content, buttons=in_rows(keys, 2))


def _allowed(keys: list[Button], controls: Collection[Control]) -> list[Button]:
    return [key for row in only_allowed((tuple(keys),), controls) for key in row]


def _reviewing(keyboard: Keyboard, player_id: int) -> Keyboard:
    """Make a keyboard's Review button name the player whose moves it is for."""

    def named(key: Button) -> Button:
        is_review = key.data.startswith("review ")
        return replace(key, data=f"{key.data} #{player_id}") if is_review else key

    return tuple(tuple(map(named, row)) for row in keyboard)
