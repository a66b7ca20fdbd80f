"""Each player's puzzle level, and their one open puzzle."""

from typing import NamedTuple

from sqlalchemy import bindparam, select

from bot.engine.puzzles.levels import FIRST_LEVEL
from bot.storage.db.transaction import Transaction, upsert
from bot.storage.puzzles.schema import learners


class Learner(NamedTuple):
    """A player's puzzle level and their open puzzle."""

    level: int = FIRST_LEVEL
    game_id: int | None = None
    """Their open puzzle, wherever it is."""


_READ = select(*learners.c[*Learner._fields]).where(learners.c.player_id == bindparam("player"))
_SAVE = upsert(
    lambda insert: insert(learners).on_conflict_do_update(
        index_elements=learners.primary_key,
        set_={name: insert(learners).excluded[name] for name in Learner._fields},
    )
)


async def read(tx: Transaction, player_id: int) -> Learner:
    """Read a player's puzzle level and open puzzle. A newcomer is at the first level."""
    row = await tx.first(_READ, player=player_id)
    return Learner(*row) if row else Learner()


async def save(tx: Transaction, player_id: int, learner: Learner) -> None:
    """Store a player's puzzle level and open puzzle."""
    await tx.run(_SAVE, player_id=player_id, **learner._asdict())
