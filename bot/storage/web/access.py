"""The links that open the web board, and who is in the rooms that exist only there."""

from collections.abc import Collection
from dataclasses import dataclass, field, fields
from typing import NamedTuple

from sqlalchemy import BigInteger, Text, bindparam, delete, func, insert, select, update

from bot.storage import bars
from bot.storage.challenges import Challenge
from bot.storage.db.listing import listed, on_listed
from bot.storage.db.transaction import Row, Transaction, upsert
from bot.storage.places import CHAT_COLUMNS, IS_PAIR, Chat, PlaceId, chat_from
from bot.storage.players import FORGOTTEN, PLAYER_COLUMNS, Player, note_day
from bot.storage.records import NOBODY
from bot.storage.schema import actions, challenges, chats, communities, members, players
from bot.storage.web.schema import links, rooms

PLATFORM = "web"
"""The platform of guests and their rooms."""
LAUNCH_MARK = "launch "
"""Begins the digest of each link that comes of a Mini App's launch."""
_SIGNED_OUT_MARK = "out "
"""Begins the digest of a guest's ended secret. Its row stays, to tell who joined a room first."""
LINKS_KEPT = 50
"""How many links, and how many invitations, a player may hold in one community."""


@dataclass(frozen=True, slots=True)
class Link:
    """What a secret opens: one place, for one player. An invitation's player is who made it."""

    id: int
    digest: str = field(repr=False)
    chat: Chat
    player: Player
    handle: str
    expires_at: float
    first_id: int
    """The id of its player's oldest link in the community, which tells who joined a room first."""

    @property
    def is_guests(self) -> bool:
        """Whether the link is to a guests' room."""
        return self.chat.place.platform == PLATFORM


class Waiting(NamedTuple):
    """A challenge, with its place and who made it."""

    id: int
    place_id: PlaceId
    challenger: Player
    challenge: Challenge
    paired_with: int | None
    """For the rematch of a duel by link, the id of the player to whom it is offered."""


_THIS = links.c.id == bindparam("link")
_THEIRS = links.c.player_id == bindparam("player")
_IN_COMMUNITY = links.c.community_id == bindparam("community")
_VALID = (
    select(links.c.id)
    .join_from(links, communities, links.c.community_id == communities.c.id)
    .where(links.c.expires_at > bindparam("now"), communities.c.removed_at.is_(None))
    .where(~bars.applies_to(links.c.player_id, links.c.community_id))
)
_SIGNED_IN = ~links.c.digest.startswith(_SIGNED_OUT_MARK)
_HELD = _VALID.join_from(links, members).join_from(members, players)
_own = links.alias()
_FIRST_ID = select(func.min(_own.c.id)).where(
    _own.c.player_id == links.c.player_id, _own.c.community_id == links.c.community_id
)
_LINKS = (
    _HELD.add_columns(*PLAYER_COLUMNS, members.c.handle, *links.c["thread", "expires_at", "digest"])
    .add_columns(*CHAT_COLUMNS, _FIRST_ID.scalar_subquery().label("first_id"))
    .join_from(links, chats)
)
_FIND = _LINKS.where(links.c.digest == bindparam("digest"), links.c.invites == bindparam("invites"))
_GUESTS = _LINKS.where(chats.c.platform == PLATFORM, ~links.c.invites)
_FIND_GUESTS = on_listed(
    lambda asked: _GUESTS.where(links.c.digest.in_(select(asked.c.digest))),
    digest=Text,
)
# After waiting for a lock, PostgreSQL looks again only at the locked row, so that is tested too.
_HOLDER = (
    _HELD.with_only_columns(*PLAYER_COLUMNS, links.c.community_id, players.c.last_day)
    .where(_THIS, _SIGNED_IN, players.c.platform != FORGOTTEN)
    .with_for_update(of=players, key_share=True)
)
_ENDED = on_listed(
    lambda asked: select(asked.c.id).where(
        ~_VALID.where(links.c.id == asked.c.id, _SIGNED_IN).exists()
    ),
    id=BigInteger,
)
_ADD = insert(links)
_ALIKE = _THEIRS, _IN_COMMUNITY, links.c.invites == bindparam("invites")
_NEWEST = select(links.c.id).where(*_ALIKE).order_by(links.c.expires_at.desc(), links.c.id.desc())
_TRIM = delete(links).where(*_ALIKE, links.c.id.not_in(_NEWEST.limit(LINKS_KEPT).correlate(None)))
_FIRST_HOLDER = (
    select(links.c.player_id).where(_IN_COMMUNITY, ~links.c.invites).order_by(links.c.id).limit(1)
)
_CHANGE = update(links).where(_THIS)
_SIGN_OUT = (
    update(links)
    .where(_SIGNED_IN, ~links.c.invites)
    .values(digest=_SIGNED_OUT_MARK + links.c.digest)
)

_HERE = members.c.community_id == bindparam("community")
_MEMBER = _HERE & (members.c.player_id == bindparam("player"))
_SEEN_AT = select(members.c.seen_at).where(_MEMBER)
_SEE = update(members).where(_MEMBER)
_SEAT = upsert(
    lambda insert: insert(members).on_conflict_do_update(
        index_elements=members.primary_key,
        set_={name: insert(members).excluded[name] for name in ("name", "seen_at")},
    )
)
_HAS_PLAYED = select(actions.c.id).where(actions.c.player_id == bindparam("player")).limit(1)
_HAS_BOT = select(communities.c.id).where(communities.c.platform.in_(["telegram", "discord"]))
_others = members.alias()
_PAIRED_WITH = (
    select(_others.c.player_id)
    .join_from(_others, communities)
    .where(IS_PAIR, communities.c.id == chats.c.community_id)
    .where(_others.c.player_id != challenges.c.challenger)
    .limit(1)
)
_WAITING = (
    select(*challenges.c["id", "chat_id", "thread"], *PLAYER_COLUMNS)
    .add_columns(_PAIRED_WITH.scalar_subquery().label("paired_with"))
    .add_columns(*(challenges.c[each.name] for each in fields(Challenge)))
    .join_from(challenges, chats)
    .join_from(challenges, players)
    .join(
        members,
        (members.c.player_id == players.c.id) & (members.c.community_id == chats.c.community_id),
    )
    .where(challenges.c.expires_at > bindparam("now"))
    .order_by(challenges.c.id.desc())
)


async def add(
    tx: Transaction, chat: Chat, player_id: int, digest: str, expires_at: float, *, invites: bool
) -> None:
    """Store a member's link, and drop their oldest if they have too many."""
    await tx.run(
        _ADD,
        chat_id=chat.id,
        community_id=chat.community_id,
        player_id=player_id,
        thread=chat.place.thread,
        digest=digest,
        invites=invites,
        expires_at=expires_at,
    )
    await tx.run(_TRIM, player=player_id, community=chat.community_id, invites=invites)


async def find(tx: Transaction, digest: str, now: float, *, invites: bool) -> Link | None:
    """Find a link that is still valid, by the digest of its secret."""
    row = await tx.first(_FIND, digest=digest, invites=invites, now=now)
    return _link(row) if row else None


async def find_guests(tx: Transaction, digests: Collection[str], now: float) -> dict[str, Link]:
    """Find which of some digests are those of guests' secrets."""
    rows = await tx.run(_FIND_GUESTS, rows=listed(zip(digests)), now=now)
    return {row.digest: _link(row) for row in rows}


async def first_guest(tx: Transaction, kept_until: float) -> Link | None:
    """Find the oldest guest's secret among the rooms that are kept at least until a time."""
    kept = select(rooms.c.community_id).where(rooms.c.kept_until >= kept_until)
    oldest = _GUESTS.where(links.c.community_id.in_(kept)).order_by(links.c.id).limit(1)
    row = await tx.first(oldest, now=0)
    return _link(row) if row else None


def _link(row: Row) -> Link:
    chat, player = chat_from(row, row.thread), Player(*row[1:4])
    return Link(row.id, row.digest, chat, player, row.handle, row.expires_at, row.first_id)


async def holder(tx: Transaction, link_id: int, now: float) -> Player | None:
    """Lock and give the player of a link, if it is still valid."""
    if not (row := await tx.first(_HOLDER, link=link_id, now=now)):
        return None
    await note_day(tx, row, row.community_id, now)
    return Player(*row[:3])


async def creator_id(tx: Transaction, room: Chat) -> int:
    """Tell who made a guests' room: the holder of its oldest secret."""
    return int(await tx.scalar(_FIRST_HOLDER, community=room.community_id) or NOBODY)


async def ended(tx: Transaction, link_ids: Collection[int], now: float) -> set[int]:
    """Pick the links that have expired or been ended."""
    return {row.id for row in await tx.run(_ENDED, rows=listed(zip(link_ids)), now=now)}


async def renew(tx: Transaction, link_id: int, expires_at: float) -> None:
    """Give a link a new time of expiry."""
    await tx.run(_CHANGE, link=link_id, expires_at=expires_at)


async def end(tx: Transaction, player_id: int, chat: Chat) -> None:
    """Delete a player's links in a chat's community."""
    here = delete(links).where(_THEIRS, _IN_COMMUNITY)
    await tx.run(here, player=player_id, community=chat.community_id)


async def end_invitations(tx: Transaction, room: Chat) -> None:
    """Delete all invitations to a room."""
    await tx.run(delete(links).where(_IN_COMMUNITY, links.c.invites), community=room.community_id)


async def end_personal(tx: Transaction, player_id: int) -> None:
    """Delete a player's links everywhere, but for those of the Mini App."""
    personal = ~links.c.digest.startswith(LAUNCH_MARK)
    await tx.run(delete(links).where(_THEIRS, personal), player=player_id)


async def drop(tx: Transaction, digest: str) -> None:
    """Delete the link with a digest, if there is one."""
    await tx.run(delete(links).where(links.c.digest == digest))


async def sign_out(tx: Transaction, link_id: int) -> None:
    """End a guest's secret, and the pages that are open by it."""
    await tx.run(_SIGN_OUT.where(_THIS), link=link_id)


async def sign_out_others(tx: Transaction, player_id: int, link_id: int) -> None:
    """End all of a guest's secrets but one."""
    await tx.run(_SIGN_OUT.where(_THEIRS, ~_THIS), player=player_id, link=link_id)


async def end_in_place(tx: Transaction, player_id: int, chat: Chat) -> None:
    """Delete a player's links to one chat or thread."""
    here = links.c.chat_id == chat.id, links.c.thread == chat.place.thread
    await tx.run(delete(links).where(_THEIRS, *here), player=player_id)


async def seen_at(tx: Transaction, chat: Chat, player_id: int) -> float:
    """Tell when a player was last seen in a community. Zero means never, or that they have left."""
    return float(await tx.scalar(_SEEN_AT, community=chat.community_id, player=player_id) or 0)


async def unsee(tx: Transaction, chat: Chat, player_id: int) -> None:
    """Clear when a member was last seen, so that having been there no longer admits them."""
    await tx.run(_SEE, community=chat.community_id, player=player_id, seen_at=0)


async def seat(tx: Transaction, room: Chat, player: Player, now: float) -> None:
    """Note that a player of any platform is in one of the web's rooms."""
    await tx.run(
        _SEAT,
        community_id=room.community_id,
        player_id=player.id,
        name=player.name,
        handle="",
        seen_at=now,
        counted_after=0,
        duels=0,
    )


async def has_played(tx: Transaction, player_id: int) -> bool:
    """Tell whether any game's log names a player."""
    return await tx.first(_HAS_PLAYED, player=player_id) is not None


async def serves_a_bot(tx: Transaction) -> bool:
    """Tell whether any chat of Telegram or Discord is stored."""
    return await tx.first(_HAS_BOT.limit(1)) is not None


async def waiting_challenges(tx: Transaction, now: float) -> list[Waiting]:
    """List the challenges that stand anywhere, newest first."""
    return [
        Waiting(row.id, PlaceId(*row[1:3]), Player(*row[3:6]), Challenge(*row[7:]), row.paired_with)
        for row in await tx.run(_WAITING, now=now)
    ]


async def prune_links(tx: Transaction, now: float) -> None:
    """Delete the links that have expired."""
    await tx.run(delete(links).where(links.c.expires_at <= now))
