"""Which version of a game its chat has seen, and in which message."""

from functools import cache
from typing import NamedTuple

from sqlalchemy import bindparam, update

from bot.storage.db.transaction import Statement, Transaction
from bot.storage.games.reading import GAMES, THIS
from bot.storage.places import CHAT_COLUMNS, Chat, Place, Scope, chat_from
from bot.storage.records import Kind
from bot.storage.schema import games

_SHOWN = update(games).where(THIS).returning(games.c.id)
_UNPOST = update(games).where(games.c.chat_id == bindparam("chat")).values(message_id="")


class Unshown(NamedTuple):
    """A version of a game that has not reached its chat."""

    place: Place
    game_id: int
    version: int


async def unshown(tx: Transaction, scope: Scope, limit: int) -> list[Unshown]:
    """List the games whose latest state has not reached their chat."""
    rows = await tx.run(_behind(scope, limit))
    return [Unshown(chat_from(row, row.thread).place, row.id, row.version) for row in rows]


@cache
def _behind(scope: Scope, limit: int) -> Statement:
    brief = GAMES.with_only_columns(*games.c["id", "version", "thread"], *CHAT_COLUMNS)
    return brief.where(scope.condition, games.c.shown_version < games.c.version).limit(limit)


async def live_scoreboards(tx: Transaction, scope: Scope) -> dict[int, Place]:
    """Give the place of each lobby and running race, by its scoreboard's id."""
    brief = GAMES.with_only_columns(*games.c["id", "thread"], *CHAT_COLUMNS)
    rows = await tx.run(brief.where(scope.condition, games.c.live, games.c.kind == Kind.SCOREBOARD))
    return {row.id: chat_from(row, row.thread).place for row in rows}


async def mark_shown(tx: Transaction, game_id: int, version: int, message_id: str) -> bool:
    """Record which version the chat has seen, and where. False means that the game is gone."""
    shown = await tx.first(_SHOWN, game=game_id, shown_version=version, message_id=message_id)
    return shown is not None


async def forget_messages(tx: Transaction, chat: Chat) -> None:
    """Forget which messages show a chat's games, so that their boards are posted anew."""
    await tx.run(_UNPOST, chat=chat.id)
