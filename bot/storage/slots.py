"""Finding out cheaply which of many watched games have changed."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from sqlalchemy import BigInteger, Executable, Subquery, Text, case, func, or_, select, text

from bot.storage.db.listing import listed, on_listed
from bot.storage.db.transaction import Transaction
from bot.storage.records import MAIN_TRACK, Slot
from bot.storage.schema import chats, games


class Mark(NamedTuple):
    """Names one version of one game."""

    game_id: int
    version: int


_OTHER = games.alias("other")
_BESIDE = select(_OTHER.c.id).where(*(_OTHER.c[name] == games.c[name] for name in Slot._fields))
_LATER = (_OTHER.c.id > games.c.id) & (
    _OTHER.c.ended_at >= func.coalesce(games.c.ended_at, games.c.started_at)
)
# In the partial index's own words: SQLite does not match it to `live = 1`.
_OVERTAKEN = or_(_BESIDE.where(_LATER).exists(), _BESIDE.where(text("other.live")).exists())
_NO_GAME = Mark(0, 0)


def _changed_among(seen: Subquery) -> Executable:
    is_current = select(games.c.id).where(
        games.c.id == seen.c.game_id, games.c.version == seen.c.version, games.c.live | ~_OVERTAKEN
    )
    has_game = select(games.c.id).where(*(games.c[name] == seen.c[name] for name in Slot._fields))
    has_chat = select(chats.c.id).where(chats.c.id == seen.c.chat_id)
    was_empty = seen.c.game_id == _NO_GAME.game_id
    differs = case((was_empty, has_game.exists() | ~has_chat.exists()), else_=~is_current.exists())
    return select(*seen.c[*Slot._fields]).where(differs)


def _live_beside(watched: Subquery) -> Executable:
    same_place = (games.c[name] == watched.c[name] for name in ("chat_id", "thread", "owner"))
    return select(*games.c[*Slot._fields]).where(
        *same_place, text("live"), games.c.track != MAIN_TRACK
    )


_LIVE_BESIDE = on_listed(_live_beside, chat_id=BigInteger, thread=Text, owner=BigInteger)
_CHANGED = on_listed(
    _changed_among,
    chat_id=BigInteger,
    thread=Text,
    owner=BigInteger,
    track=BigInteger,
    game_id=BigInteger,
    version=BigInteger,
)


async def changed(tx: Transaction, seen: Mapping[Slot, Mark | None]) -> set[Slot]:
    """Pick the slots that no longer hold what was seen there. None stands for no game."""
    rows = listed(slot + (mark or _NO_GAME) for slot, mark in seen.items())
    return {Slot(*row) for row in await tx.run(_CHANGED, rows=rows)}


async def live_beside(tx: Transaction, main: Iterable[Slot]) -> set[Slot]:
    """Find the slots that hold a live game, and differ from one of these only by their track."""
    return {Slot(*row) for row in await tx.run(_LIVE_BESIDE, rows=listed(main))}
