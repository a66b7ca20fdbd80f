"""Keeping an open contest's moves and solution from those who have yet to finish it."""

from bot.engine import Board
from bot.play.context import Play
from bot.play.outcomes import Declined, Why
from bot.storage.contests import invitations, open_table
from bot.storage.records import StoredGame


async def check_may_study(play: Play, game: StoredGame) -> None:
    """Decline to show the moves or the solution of a game, if that could help in a contest."""
    is_theirs = game.owner == play.player_id and play.is_alone
    if game.is_invited and game.is_secret(play.now) and not is_theirs:
        raise Declined(Why.CONTEST_LOCKED)
    await check_not_attempting(play, game.board)
    # A later contest on the same digits locks nothing, or any stranger could lock a game.
    found = await open_table.open_on(play.tx, game.board.lookalikes(), play.now, game.started_at)
    if any(found.values()):
        raise Declined(Why.BOARD_IN_CONTEST)
    if contest_id := await invitations.open_from(play.tx, game.id, play.now):
        is_done = await open_table.has_finished(play.tx, contest_id, play.player_id)
        if not (is_done and play.is_alone):
            raise Declined(Why.BOARD_IN_CONTEST)


async def check_not_attempting(play: Play, board: Board) -> None:
    """Decline help on a board while the asker's attempt at it in a contest is going on."""
    attempted = await open_table.unfinished_boards(play.tx, play.player_id, play.now)
    if attempted and not set(attempted).isdisjoint(board.lookalikes()):
        raise Declined(Why.BOARD_IN_CONTEST)


async def check_may_name(play: Play, board: Board) -> None:
    """Decline a live contest's digits. An invitation's are open in private to its finishers."""
    found = await open_table.open_on(play.tx, board.lookalikes(), play.now)
    for contest_id, is_organised in found.items():
        is_done = await open_table.has_finished(play.tx, contest_id, play.player_id)
        if is_organised or not (is_done and play.place.private):
            raise Declined(Why.BOARD_IN_CONTEST)
