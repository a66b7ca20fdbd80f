"""Keeping an invitation's game from the pages of its place, which are sent it unasked."""

from bot.storage.contests import invitations, open_table
from bot.storage.db.transaction import Transaction
from bot.storage.records import StoredGame


def could_be_withheld(game: StoredGame, viewer: int) -> bool:
    """Tell whether a game is one that someone else has finished alone."""
    return game.over and len(game.state.scores) == 1 and viewer not in game.state.scores


async def is_withheld(tx: Transaction, game: StoredGame, viewer: int, now: float) -> bool:
    """Tell whether a game's score is the one to beat in a contest that the viewer may yet play."""
    contest_id = await invitations.open_from(tx, game.id, now)
    return bool(contest_id and not await open_table.has_finished(tx, contest_id, viewer))
