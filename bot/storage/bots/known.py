"""Which bot each platform's data belongs to, and moving that data over to another."""

import re
from typing import NamedTuple

from sqlalchemy import bindparam, delete, func, select, update

from bot.storage import places, screens
from bot.storage.bots.schema import bots
from bot.storage.db.transaction import Transaction, upsert
from bot.storage.jobs import Task
from bot.storage.kind_data import Kind
from bot.storage.places import IS_GROUP, IS_PRIVATE
from bot.storage.schema import chats, communities, games, jobs, members


class Identity(NamedTuple):
    """A bot, by the id that stays the same when its token is replaced."""

    id: str
    name: str = ""

    def __str__(self) -> str:
        return f"{self.name} (id {self.id})" if self.name else f"the bot with id {self.id}"


_FIND = select(*bots.c["external_id", "name"]).where(bots.c.platform == bindparam("platform"))
_RECORD = upsert(
    lambda insert: insert(bots).on_conflict_do_update(
        index_elements=bots.primary_key,
        set_={"name": insert(bots).excluded.name},
        where=bots.c.external_id == insert(bots).excluded.external_id,
    )
)
_GROUPS = (
    select(communities.c.id, communities.c.external_id)
    .where(communities.c.platform == bindparam("platform"))
    .where(IS_GROUP, communities.c.removed_at.is_(None))
)
_LAST_SEEN = select(func.coalesce(func.max(members.c.seen_at), 0)).where(
    members.c.community_id == communities.c.id
)


async def find(tx: Transaction, platform: str) -> Identity | None:
    """Give a platform's bot, if the database has learnt it."""
    row = await tx.first(_FIND, platform=platform)
    return Identity(*row) if row else None


async def record(tx: Transaction, platform: str, bot: Identity) -> Identity:
    """Store a bot unless the platform has another, and give the one that it then has."""
    await tx.run(_RECORD, platform=platform, external_id=bot.id, name=bot.name)
    return await find(tx, platform) or bot


async def own_bot_if_token_differs(tx: Transaction, telegram_token: str) -> Identity | None:
    """Give the database's Telegram bot if a token is another's. A token begins with a bot's id."""
    own = await find(tx, "telegram") if telegram_token else None
    return own if own and own.id != telegram_token.partition(":")[0] else None


async def is_former_bots(tx: Transaction, event_id: str) -> bool:
    """Tell whether an event came to another Telegram bot than the database's, before a switch."""
    named = re.match("telegram:([0-9]+):", event_id)
    return bool(named and await own_bot_if_token_differs(tx, named[1]))


async def recent_groups(tx: Transaction, platform: str, limit: int) -> list[str]:
    """List the platform's ids of the groups that have the bot, the last to play first."""
    latest = _GROUPS.order_by(_LAST_SEEN.scalar_subquery().desc(), communities.c.id.desc())
    return [row.external_id for row in await tx.run(latest.limit(limit), platform=platform)]


async def switch(tx: Transaction, platform: str, bot: Identity, removed_at: float) -> int:
    """Give a platform's data to another bot, and count the groups that now wait for it.

    Each counts as having removed the bot at the given time, so that nothing is posted there.
    """
    await tx.run(delete(bots).where(bots.c.platform == platform))
    await record(tx, platform, bot)
    theirs = select(chats.c.id).where(chats.c.platform == platform)
    # One bot cannot edit another's message, and may know some other message by the same id.
    await screens.forget_messages(tx, theirs)
    retiring = jobs.c.kind == Task.RETIRE_BOARD.value
    await tx.run(delete(jobs).where(jobs.c.chat_id.in_(theirs), retiring))
    # Whether a player lets the old bot write to them says nothing of the new one.
    private = update(communities).where(communities.c.platform == platform, IS_PRIVATE)
    await tx.run(private.values(delivery="unknown"))
    # A duel's clock runs on while its players cannot reach the new bot.
    duels = update(games).where(games.c.chat_id.in_(theirs), games.c.kind == Kind.DUEL.value)
    await tx.run(duels.where(games.c.live).values(ranked=False))
    groups = await tx.run(_GROUPS, platform=platform)
    for group in groups:
        await places.mark_removed(tx, group.id, removed_at)
    return len(groups)
