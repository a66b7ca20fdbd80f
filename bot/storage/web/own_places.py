"""The places of a player's communities, and what is stored of their having been in each."""

from typing import NamedTuple

from sqlalchemy import bindparam, func, select

from bot.storage import bars
from bot.storage.db.transaction import Transaction
from bot.storage.places import CHAT_COLUMNS, IS_PAIR, IS_PRIVATE, Chat, PlaceId, chat_from
from bot.storage.schema import actions, chats, communities, games, members, players
from bot.storage.web.schema import links

_ACTIONS_LOOKED_BACK = 200
_NAMES = 3


class OwnPlace(NamedTuple):
    """A place in a community that knows a player. It may still be closed to them."""

    chat: Chat
    seen_at: float
    """When they were last seen in its community. Zero means that they have left."""
    has_played: bool
    """Whether one of their latest actions was in this very place."""
    linked_until: float
    """When their last valid link to this very place ends. Zero if they hold none."""


_others = members.alias()
_SHARED = select(_others).where(
    _others.c.community_id == communities.c.id, _others.c.player_id != members.c.player_id
)
_CHATS = (
    select(*CHAT_COLUMNS, members.c.seen_at)
    .join_from(members, communities)
    .join_from(communities, chats)
    .join_from(members, players)
    .where(members.c.player_id == bindparam("player"))
    # The addition keeps the planner off the index of all of a platform's chats.
    .where(chats.c.platform + "" == players.c.platform)
    # A server's removal is stored as a chat with no id.
    .where(communities.c.removed_at.is_(None), chats.c.external_id != "")
    .where(~(IS_PRIVATE & _SHARED.exists()), ~IS_PAIR)
    .where(~bars.applies_to(members.c.player_id, members.c.community_id))
    .order_by(members.c.seen_at.desc(), chats.c.id.desc())
)
_LINKED = (
    select(links.c.chat_id, links.c.thread, func.max(links.c.expires_at))
    .where(links.c.player_id == bindparam("player"), ~links.c.invites)
    .where(links.c.expires_at > bindparam("now"))
    .group_by(links.c.chat_id, links.c.thread)
)
_LATEST = (
    select(actions.c.game_id)
    .where(actions.c.player_id == bindparam("player"))
    .order_by(actions.c.id.desc())
    .limit(_ACTIONS_LOOKED_BACK)
)
_PLAYED = select(games.c.chat_id, games.c.thread).where(games.c.id.in_(_LATEST)).distinct()
_LAST_SEEN = (
    select(members.c.name)
    .where(members.c.community_id == bindparam("community"), members.c.seen_at > 0)
    .where(members.c.player_id != bindparam("player"))
    .order_by(members.c.seen_at.desc(), members.c.player_id)
    .limit(_NAMES)
)


async def of(
    tx: Transaction, player_id: int, now: float, also: PlaceId | None = None
) -> dict[PlaceId, OwnPlace]:
    """Find a player's places, from the community in which they were seen last.

    Of a community's channels and threads, it gives only `also` and those that they have used.
    """
    rows = await tx.run(_LINKED, player=player_id, now=now)
    linked = {PlaceId(chat_id, thread): until for chat_id, thread, until in rows}
    played = {PlaceId(*row) for row in await tx.run(_PLAYED, player=player_id)}
    used, found = {*linked, *played, *([also] if also else [])}, {}
    for row in await tx.run(_CHATS, player=player_id):
        threads = {each.thread for each in used if each.chat_id == row.chat_key}
        if row.chat == row.community or chat_from(row, "").place.private:
            threads.add("")
        for thread in sorted(threads):
            key = (chat := chat_from(row, thread)).place_id
            found[key] = OwnPlace(chat, row.seen_at, key in played, linked.get(key, 0))
    return found


async def names_of_others(tx: Transaction, chat: Chat, player_id: int) -> list[str]:
    """Name the few other members who were last seen in a chat's community."""
    rows = await tx.run(_LAST_SEEN, community=chat.community_id, player=player_id)
    return [row.name for row in rows]
