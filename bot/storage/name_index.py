"""The index that finds a community's members by name, at the same cost for any number of them."""

from collections.abc import Iterable

from sqlalchemy import Executable, Subquery, Text, bindparam, cast, delete, func, insert, select

from bot.name_forms import member_keys
from bot.storage.db.listing import listed, on_listed
from bot.storage.db.transaction import Transaction
from bot.storage.places import Chat
from bot.storage.schema import name_keys

NAMESAKES = 12
"""The most members that a search by one name gives, and that buttons can offer."""

_COMMUNITY = bindparam("community", type_=name_keys.c.community_id.type)
_PLAYER = bindparam("player", type_=name_keys.c.player_id.type)
_HERE = name_keys.c.community_id == _COMMUNITY


def _first_bearers(asked: Subquery) -> Executable:
    bearers = select(name_keys.c.player_id).where(_HERE, name_keys.c.key == asked.c.key)
    first = bearers.order_by(name_keys.c.player_id).limit(NAMESAKES).correlate(asked).subquery()
    ids = select(func.aggregate_strings(cast(first.c.player_id, Text), " ")).scalar_subquery()
    return select(asked.c.key, ids.label("ids"))


_BEARERS = on_listed(_first_bearers, key=Text)
_DROP = delete(name_keys).where(_HERE, name_keys.c.player_id == _PLAYER)
_ADD = on_listed(
    lambda new: insert(name_keys).from_select(
        list(name_keys.c), select(_COMMUNITY, new.c.key, _PLAYER)
    ),
    key=Text,
)


async def store(tx: Transaction, chat: Chat, player_id: int, name: str, handle: str) -> None:
    """Index a member under their name and handle, in place of any earlier ones."""
    member = {"community": chat.community_id, "player": player_id}
    await tx.run(_DROP, **member)
    await tx.run(_ADD, rows=listed(zip(member_keys(name, handle))), **member)


async def bearers(tx: Transaction, chat: Chat, keys: Iterable[str]) -> dict[str, list[int]]:
    """Give the lowest ids among each key's members. A key with no member is left out."""
    rows = await tx.run(_BEARERS, community=chat.community_id, rows=listed(zip(keys)))
    return {key: list(map(int, ids.split())) for key, ids in rows if ids}
