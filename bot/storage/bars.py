"""Who may not play in a community.

A bar is a keyed hash of a platform and an id, so that it outlasts /forgetme. While that id is a
player's, the bar also points to them. So a statement can test for it without hashing anything.
"""

import hmac
import secrets
from typing import Any

from sqlalchemy import ColumnElement, Exists, bindparam, delete, exists, func, select, update

from bot.storage.db.transaction import Transaction, upsert
from bot.storage.schema import bars, hash_keys, members, players

_KEY_NAME = "bars"


def applies_to(player_id: Any, community_id: Any) -> Exists:
    """Make the condition that a player is barred from a community. Each is a column or a value."""
    return exists().where(bars.c.player_id == player_id, bars.c.community_id == community_id)


_HERE = bars.c.community_id == bindparam("community")
_THEIRS = bars.c.player_id == bindparam("player")
NOT_BARRED: ColumnElement[bool] = members.c.player_id.not_in(
    select(bars.c.player_id).where(_HERE, bars.c.player_id.is_not(None))
)
"""A filter on the members of the community that a `community` parameter gives."""

_KEY = select(hash_keys.c.secret).where(hash_keys.c.name == _KEY_NAME)
_ADD_KEY = upsert(lambda insert: insert(hash_keys).on_conflict_do_nothing())
_IDENTITY = select(*players.c["platform", "external_id"]).where(players.c.id == bindparam("player"))
_ADD = upsert(lambda insert: insert(bars).on_conflict_do_nothing())
_REMOVE = delete(bars).where(_HERE, _THEIRS)
_IS_BARRED = select(applies_to(bindparam("player"), bindparam("community")))
_TELL = update(bars).where(_HERE, _THEIRS, ~bars.c.told).values(told=True).returning(bars.c.id)
_ATTACH = update(bars).where(bars.c.digest == bindparam("hashed"))
_DETACH = update(bars).where(_THEIRS).values(player_id=None, named=None)
_IS_MEMBER = exists().where(
    members.c.community_id == bars.c.community_id, members.c.player_id == bars.c.player_id
)
_MEMBERS = select(bars.c.player_id).where(_HERE, _IS_MEMBER)
_COUNT_FORGOTTEN = select(func.count()).select_from(bars).where(_HERE, ~_IS_MEMBER)
_REMOVE_FORGOTTEN = delete(bars).where(_HERE, ~_IS_MEMBER)


async def key(tx: Transaction) -> str:
    """Read this database's key for hashes. It is empty until the first bar or listing."""
    return await tx.scalar(_KEY) or ""


async def digest(tx: Transaction, platform: str, external_id: str) -> str:
    """Hash a platform's id with this database's key, which is made when it is first needed."""
    while not (secret := await key(tx)):
        await tx.run(_ADD_KEY, name=_KEY_NAME, secret=secrets.token_hex(32))
    return hashed(secret, platform, external_id)


async def add(tx: Transaction, community_id: int, player_id: int) -> None:
    """Bar a player from a community, unless they are barred already."""
    [identity] = await tx.run(_IDENTITY, player=player_id)
    theirs = await digest(tx, *identity)
    await tx.run(_ADD, community_id=community_id, digest=theirs, player_id=player_id, told=False)


async def remove(tx: Transaction, community_id: int, player_id: int) -> None:
    """Lift a player's bar from a community."""
    await tx.run(_REMOVE, community=community_id, player=player_id)


async def is_barred(tx: Transaction, community_id: int, player_id: int) -> bool:
    """Tell whether a player is barred from a community, even if they are no member of it."""
    return bool(await tx.scalar(_IS_BARRED, community=community_id, player=player_id))


async def claim_telling(tx: Transaction, community_id: int, player_id: int) -> bool:
    """Note that a player is being told of their bar. False means that they have been."""
    return await tx.first(_TELL, community=community_id, player=player_id) is not None


async def member_ids(tx: Transaction, community_id: int) -> list[int]:
    """List the ids of a community's barred members."""
    return [row.player_id for row in await tx.run(_MEMBERS, community=community_id)]


async def count_forgotten(tx: Transaction, community_id: int) -> int:
    """Count a community's bars on people whom it no longer knows."""
    return int(await tx.scalar(_COUNT_FORGOTTEN, community=community_id))


async def remove_forgotten(tx: Transaction, community_id: int) -> None:
    """Lift a community's bars on people whom it no longer knows."""
    await tx.run(_REMOVE_FORGOTTEN, community=community_id)


async def detach(tx: Transaction, player_id: int) -> None:
    """Leave only the hash in the bars of a player who is being forgotten."""
    await tx.run(_DETACH, player=player_id)


async def attach(tx: Transaction, player_id: int, platform: str, external_id: str) -> None:
    """Point any bars on an id to its new player."""
    if secret := await key(tx):
        await tx.run(_ATTACH, hashed=hashed(secret, platform, external_id), player_id=player_id)


async def attach_all(tx: Transaction) -> None:
    """Point every bar that has no player to the one with its id, if there is one."""
    secret, loose = await key(tx), select(bars.c.digest).where(bars.c.player_id.is_(None))
    digests = {row.digest for row in await tx.run(loose)}
    for number, *identity in await tx.run(select(*players.c["id", "platform", "external_id"])):
        if (theirs := hashed(secret, *identity)) in digests:
            await tx.run(_ATTACH, hashed=theirs, player_id=number)


async def merge(tx: Transaction, community_id: int, into: int) -> None:
    """Move one community's bars to another."""
    other = bars.alias()
    doubled = select(other.c.digest).where(other.c.community_id == into)
    moved = update(bars).where(_HERE, bars.c.digest.not_in(doubled)).values(community_id=into)
    await tx.run(moved, community=community_id)


def hashed(secret: str, platform: str, external_id: str) -> str:
    """Hash a platform's id with a key."""
    named = f"{platform} {external_id}".encode(errors="replace")
    return hmac.new(secret.encode(), named, "sha256").hexdigest()
