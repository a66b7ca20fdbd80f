"""Who holds links to the web board."""

from typing import NamedTuple

from sqlalchemy import bindparam, select

from bot.storage.db.transaction import Transaction
from bot.storage.places import IS_GROUP, Place, Scope
from bot.storage.schema import chats, communities, players
from bot.storage.web.schema import links


class Holder(NamedTuple):
    """Someone with a link to a place, by their platform's id."""

    place: Place
    external_id: str


_IN_GROUPS = (
    select(communities.c.external_id.label("community"), chats.c.external_id.label("chat"))
    .add_columns(links.c.thread, communities.c.shard_key, players.c.external_id)
    .join_from(links, chats)
    .join_from(chats, communities)
    .join_from(links, players, links.c.player_id == players.c.id)
    .where(links.c.expires_at > bindparam("now"))
    .where(IS_GROUP, communities.c.removed_at.is_(None))
    .distinct()
)


async def in_groups(tx: Transaction, scope: Scope, now: float) -> list[Holder]:
    """List who holds a valid link to any group that a process serves, once for each place."""
    return [
        Holder(
            Place(scope.platform, row.community, row.chat, row.thread, shard_key=row.shard_key),
            row.external_id,
        )
        for row in await tx.run(_IN_GROUPS.where(scope.condition), now=now)
    ]
