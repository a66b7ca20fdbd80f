"""What a player has begun in a game but not yet done, such as cells tapped so far."""

from enum import StrEnum

from sqlalchemy import bindparam, delete, select

from bot.storage.db.transaction import Transaction, upsert
from bot.storage.schema import drafts


class Draft(StrEnum):
    """The kinds of draft. A player has at most one of each in a game."""

    SELECTION = "selection"
    NEXT_GAME = "next_game"


_OF_GAME = drafts.c.game_id == bindparam("game_id")
_READ = select(drafts.c.value).where(
    _OF_GAME, drafts.c.player_id == bindparam("player_id"), drafts.c.kind == bindparam("kind")
)
_WRITE = upsert(
    lambda insert: insert(drafts).on_conflict_do_update(
        index_elements=drafts.primary_key, set_={"value": insert(drafts).excluded.value}
    )
)
_CLEAR = delete(drafts).where(_OF_GAME)


async def read(tx: Transaction, game_id: int, player_id: int, kind: Draft) -> str | None:
    """Read a player's draft of one kind in a game, if there is one."""
    value: str | None = await tx.scalar(
        _READ, game_id=game_id, player_id=player_id, kind=kind.value
    )
    return value


async def write(tx: Transaction, game_id: int, player_id: int, kind: Draft, value: str) -> None:
    """Store a player's draft of one kind in a game, in place of any earlier one."""
    await tx.run(_WRITE, game_id=game_id, player_id=player_id, kind=kind.value, value=value)


async def clear(tx: Transaction, game_id: int) -> None:
    """Drop all of a game's drafts."""
    await tx.run(_CLEAR, game_id=game_id)
