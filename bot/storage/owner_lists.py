"""The owner's blocks, allow list and switches.

A listing is a bar with no community. Its hash fits a player or a group with that id.
"""

from enum import StrEnum
from typing import NamedTuple

from sqlalchemy import bindparam, delete, func, select

from bot.storage import bars, players, schema
from bot.storage.db.transaction import Transaction, upsert
from bot.storage.places import IS_GROUP, Place
from bot.storage.schema import communities, members, switches


class Switch(StrEnum):
    """What the owner can turn on."""

    PRIVATE = "private"
    MAINTENANCE = "maintenance"


class ListedId(NamedTuple):
    """A player or a group that is blocked, or is on the allow list."""

    digest: str
    allows: bool
    named: str | None
    """The platform and the id. None once that person has been forgotten."""


_IS_OWNERS = schema.bars.c.community_id.is_(None)
_ALL = select(*schema.bars.c[*ListedId._fields]).where(_IS_OWNERS).order_by(schema.bars.c.id.desc())
_THIS = _IS_OWNERS, schema.bars.c.digest == bindparam("hashed")
_ONE = _ALL.where(*_THIS)
_ADD = upsert(lambda insert: insert(schema.bars).on_conflict_do_nothing())
_SWITCHES = select(switches)
_TURN_ON = upsert(
    lambda insert: insert(switches).on_conflict_do_update(
        index_elements=switches.primary_key, set_={"words": insert(switches).excluded.words}
    )
)
_GROUPS_OF = (
    select(communities.c.external_id)
    .join_from(schema.players, members)
    .join(communities)
    .where(schema.players.c.platform == bindparam("platform"), IS_GROUP, members.c.seen_at > 0)
    .where(schema.players.c.external_id == bindparam("person"))
    .where(communities.c.platform == bindparam("platform"))
)
_PLAYER_IN = (
    select(schema.players.c.external_id)
    .join_from(communities, members)
    .join(schema.players)
    .where(communities.c.platform == bindparam("platform"))
    .where(communities.c.external_id == bindparam("community"))
    .where(schema.players.c.platform == bindparam("platform"))
    .limit(1)
)
_BY_HANDLE = (
    select(schema.players.c.external_id)
    .join_from(schema.players, members)
    .where(schema.players.c.platform == bindparam("platform"))
    .where(func.lower(members.c.handle) == bindparam("handle"), members.c.handle != "")
    .order_by(members.c.seen_at.desc())
    .limit(1)
)


async def listings(tx: Transaction) -> list[ListedId]:
    """Read both lists, newest first."""
    return [ListedId(*row) for row in await tx.run(_ALL)]


async def add(tx: Transaction, platform: str, external_id: str, *, allows: bool) -> None:
    """Put an id on one list, and so take it off the other."""
    hashed = await bars.digest(tx, platform, external_id)
    await tx.run(delete(schema.bars).where(*_THIS), hashed=hashed)
    player_id, named = await players.id_of(tx, platform, external_id), f"{platform} {external_id}"
    await tx.run(_ADD, digest=hashed, player_id=player_id, told=False, named=named, allows=allows)


async def remove(tx: Transaction, platform: str, external_id: str, *, allows: bool) -> bool:
    """Take an id off one list, and tell whether it was there."""
    hashed = await bars.digest(tx, platform, external_id)
    removal = delete(schema.bars).where(*_THIS, schema.bars.c.allows == allows)
    return await tx.first(removal.returning(schema.bars.c.id), hashed=hashed) is not None


async def follow_new_id(tx: Transaction, platform: str, old: str, new: str) -> None:
    """List a group's new id as its old one is listed."""
    if (key := await bars.key(tx)) and (
        row := await tx.first(_ONE, hashed=bars.hashed(key, platform, old))
    ):
        await add(tx, platform, new, allows=row.allows)


async def switched_on(tx: Transaction) -> dict[Switch, str]:
    """Read the switches that are on, each with its words."""
    stored = {row.name: row.words for row in await tx.run(_SWITCHES)}
    return {each: stored[each] for each in Switch if each in stored}


async def turn(tx: Transaction, switch: Switch, words: str | None) -> None:
    """Turn a switch on with some words, which may be empty, or off with None."""
    if words is None:
        await tx.run(delete(switches).where(switches.c.name == switch.value))
    else:
        await tx.run(_TURN_ON, name=switch.value, words=words)


async def groups_of(tx: Transaction, platform: str, external_id: str) -> list[str]:
    """List the ids of the groups in which a person has used the bot, and is still thought to be."""
    return [row[0] for row in await tx.run(_GROUPS_OF, platform=platform, person=external_id)]


async def player_in(tx: Transaction, private: Place) -> str:
    """Give the id of a private chat's player. It is empty if the chat is not stored."""
    return await tx.scalar(_PLAYER_IN, platform=private.platform, community=private.community) or ""


async def id_by_handle(tx: Transaction, platform: str, handle: str) -> str:
    """Give the id of whoever was last seen with a username, or nothing. It reads every member."""
    return await tx.scalar(_BY_HANDLE, platform=platform, handle=handle.lower()) or ""
