"""Removing all that is stored of one player, and places that nobody has a use for."""

from sqlalchemy import bindparam, select

from bot.storage import places, players, spent_attempts
from bot.storage.contests import entrants, invitations
from bot.storage.contests.schema import contests
from bot.storage.contests.schema import entrants as entered
from bot.storage.db.transaction import Transaction
from bot.storage.places import Audience
from bot.storage.players import Player
from bot.storage.schema import actions, chats, communities, games, members
from bot.storage.schema import players as known
from bot.storage.web import private_links

_MEMBERS = select(members.c.player_id).where(members.c.community_id == communities.c.id)
_IN_ITS_CHATS = select(chats.c.id).where(chats.c.community_id == communities.c.id)
_HAS_GAME = _IN_ITS_CHATS.join(games).exists() | _IN_ITS_CHATS.join(contests).exists()
_HAS_PLAYED = (
    select(actions.c.id).where(actions.c.player_id == members.c.player_id).exists()
    | select(entered.c.player_id).where(entered.c.player_id == members.c.player_id).exists()
)
_WOULD_LOSE_GAMES = _HAS_PLAYED & ~places.is_member_besides(communities.c.id, members.c.player_id)
_IS_IN_USE = _MEMBERS.where((members.c.seen_at >= bindparam("since")) | _WOULD_LOSE_GAMES).exists()
_PAIRED = select(members.c.player_id).join(communities).where(places.IS_PAIR)
_LAST_OF_SIDES = (
    select(*players.PLAYER_COLUMNS)
    .join_from(members, known)
    .where(members.c.community_id == bindparam("community"))
    .where(known.c.id.in_(_PAIRED.correlate(None)))
    .where(~places.is_member_besides(bindparam("community"), known.c.id))
)
_UNUSED = (
    select(communities.c.id)
    .where(communities.c.audience.in_([Audience.PEERS.value, Audience.PAIR.value]))
    .where(~_MEMBERS.exists() | ~(_HAS_GAME | _IS_IN_USE))
    .limit(places.PURGED_AT_ONCE)
    .with_for_update(skip_locked=True)
)


async def forget(tx: Transaction, player: Player) -> None:
    """Remove a player everywhere. Their moves in games with others stay, as nobody's."""
    await spent_attempts.keep(tx, player.id, player.external_id)
    await invitations.forget(tx, player.id)
    await entrants.forget(tx, player.id)
    await private_links.drop(tx, player.id)
    await players.forget(tx, player)


async def purge_room(tx: Transaction, community: int) -> None:
    """Delete a guests' room. Its guests' rivals by link keep their duels."""
    for player in await tx.run(_LAST_OF_SIDES, community=community):
        await forget(tx, Player(*player))
    await places.purge(tx, community)


async def purge_unused(tx: Transaction, since: float) -> None:
    """Delete a few places of peers or pairs, which no removal of the bot will ever end.

    They are those with no member left, and those with no game and no visit since a moment.
    """
    for (community,) in await tx.run(_UNUSED, since=since):
        await places.purge(tx, community)
