"""Storing changes to games and contests, each of which is noted in `Play.changes`.

Nothing here checks who asks, or depends on a game's kind.
"""

from dataclasses import replace
from datetime import datetime

from bot.engine import Board, Cells, Deal, Goal, Mode, Move, Shape, deal_board, reachable_cells
from bot.play.context import Play
from bot.play.outcomes import Change, News
from bot.storage import games, jobs, screens
from bot.storage.contests import contests
from bot.storage.contests.contests import Contest, Subject
from bot.storage.jobs import Task
from bot.storage.kind_data import SharedData
from bot.storage.places import Audience, Chat
from bot.storage.players import Player
from bot.storage.records import NO_CREDIT, Act, Action, Credit, StoredGame
from bot.storage.web.access import PLATFORM as WEB


def dealt(play: Play, mode: Mode, size: int, deal: Deal, step: int | None = None) -> Board:
    """Deal a random board, outside the event loop."""
    key = ("deal", mode, size, deal, step)
    return play.search(key, deal_board, mode, size, deal, play.chance(), step)


def planned(
    play: Play, board: Board, mode: Mode, goal: Goal, step: int | None = None
) -> StoredGame:
    """Make an unranked shared game for the request's place, without storing the game."""
    return StoredGame(
        play.chat.id,
        play.place.thread,
        board,
        mode,
        goal,
        Deal.FRIENDLY,
        play.search(("reachable", board, mode, step), reachable_cells, board, mode, step),
        step=step,
        starter=play.player_id,
        started_at=play.now,
    )


async def save(play: Play, game: StoredGame, changed: StoredGame, news: News) -> StoredGame:
    """Store `changed` as a game's next version, and note the change for watchers."""
    saved = await games.change(play.tx, game, changed)
    play.changes.append(Change(saved, news))
    return saved


async def publish(play: Play, contest: Contest, news: News = News.PLAYED) -> Contest:
    """Store a changed contest as its next version."""
    saved = await contests.publish(play.tx, contest)
    play.changes.append(Change(saved, news))
    return saved


async def log(
    play: Play,
    game: StoredGame,
    kind: Act,
    player: Player,
    *,
    cells: Cells = (),
    shape: Shape | None = None,
    points: int = 0,
    grade: int = 0,
    credit: Credit = NO_CREDIT,
    day: str = "",
) -> StoredGame:
    """Add an action to a game's log. Its credit counts on the day it was sent, or on `day`."""
    day = day or str(datetime.fromtimestamp(play.sent.at, play.preferences.zone).date())
    action = Action(kind, player.id, play.now, day, cells, shape, points, grade, credit)
    game = await games.append(play.tx, play.chat, game, player, action)
    play.changes.append(Change(game, News.PLAYED))
    return game


async def log_move(
    play: Play, game: StoredGame, player: Player, move: Move, credit: Credit = NO_CREDIT
) -> StoredGame:
    """Log a legal move. If a shared game has lost its starter, the mover becomes the starter."""
    if game.data == SharedData(handed_over=True) and not game.starter:
        game = await games.change(play.tx, game, replace(game, starter=player.id))
    cells, shape, points = move.cells, move.shape, move.points
    return await log(
        play, game, Act.MOVE, player, cells=cells, shape=shape, points=points, credit=credit
    )


async def replace_game(play: Play, game: StoredGame, successor: StoredGame) -> StoredGame:
    """Delete a game that earned no credit, and put another in its place and on its screens."""
    await games.discard(play.tx, game)
    successor = replace(successor, chat_id=game.chat_id, thread=game.thread)
    successor = await games.add(play.tx, successor)
    await screens.pass_on(play.tx, game.id, successor.id)
    play.changes += [Change(game, News.DISCARDED), Change(successor, News.BEGUN)]
    return successor


async def discard(play: Play, game: StoredGame) -> None:
    """Delete a game that earned no credit, and have its messages deleted."""
    for screen in await screens.of(play.tx, game.id):
        if screen.message_id:
            await jobs.schedule(
                play.tx, screen.chat, Task.RETIRE_BOARD, screen.message_id, play.now
            )
    await screens.close_all(play.tx, game.id)
    await games.discard(play.tx, game)
    play.changes.append(Change(game, News.DISCARDED))


async def open_screen(play: Play, chat: Chat, subject: Subject, *, timed: bool) -> None:
    """Have a chat keep a message that shows a game or a contest. A room or a pair has none."""
    if chat.place.platform != WEB and chat.place.audience is not Audience.PAIR:
        await screens.add(play.tx, chat, subject.id, subject.version, timed=timed)
