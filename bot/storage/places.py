"""Communities (a group or a server), their chats, and who owns them."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from sqlalchemy import ColumnElement, bindparam, delete, exists, or_, select, update

from bot.storage import leases
from bot.storage.contests.schema import contest_groups, contests
from bot.storage.db.transaction import Row, Transaction, upsert
from bot.storage.kind_data import Kind
from bot.storage.schema import challenges, chats, communities, games, members, players
from bot.storage.web.schema import links

PURGED_AT_ONCE = 20  # the rest wait for the next round, so that no move waits long


class Audience(StrEnum):
    """Who can see a place and who is in charge there, as its adapter states it."""

    PLAYER = "player"
    """One player alone with the bot. That player is in charge."""
    GROUP = "group"
    """Several people. Those whom the platform names as admins are in charge."""
    PEERS = "peers"
    """Several people with nobody in charge, such as two friends in their own direct chat."""
    PAIR = "pair"
    """The two sides of duels by link. It is no chat, so nothing is ever posted there."""


IS_PRIVATE = communities.c.audience == Audience.PLAYER.value
IS_PAIR = communities.c.audience == Audience.PAIR.value
IS_GROUP = communities.c.audience == Audience.GROUP.value


@dataclass(frozen=True, slots=True)
class Place:
    """Where something is said, in the platform's own ids."""

    platform: str
    community: str
    chat: str
    thread: str = ""
    audience: Audience = Audience.GROUP
    shard_key: int = 0
    """Modulo the number of shards, this gives the place's Discord shard."""

    @property
    def private(self) -> bool:
        """Whether only one player sees what is said here."""
        return self.audience is Audience.PLAYER

    @property
    def is_played_in_private(self) -> bool:
        """Whether this place's games are played in private chats."""
        return self.audience in (Audience.PLAYER, Audience.PAIR)


class PlaceId(NamedTuple):
    """A place by its chat's internal id, which outlasts a change of the platform's."""

    chat_id: int
    thread: str


@dataclass(frozen=True, slots=True)
class Scope:
    """The chats that one process serves on one platform."""

    platform: str
    shard_count: int = 1
    shard_ids: tuple[int, ...] = (0,)

    @property
    def condition(self) -> ColumnElement[bool]:
        """The scope as a filter on `communities`."""
        shard = communities.c.shard_key % self.shard_count
        return (communities.c.platform == self.platform) & shard.in_(self.shard_ids)


@dataclass(frozen=True, slots=True)
class Chat:
    """A stored chat, with what its community holds."""

    id: int
    community_id: int
    place: Place
    settings: str
    language: str
    """The client language of whoever came first, or empty."""
    greeted: bool
    removed: bool

    @property
    def place_id(self) -> PlaceId:
        """This chat and thread."""
        return PlaceId(self.id, self.place.thread)


CHAT_COLUMNS = (
    chats.c.id.label("chat_key"),
    chats.c.community_id,
    chats.c.platform,
    chats.c.external_id.label("chat"),
    communities.c.external_id.label("community"),
    *communities.c["audience", "shard_key", "settings", "language", "greeted", "removed_at"],
)


def chat_from(row: Row, thread: str) -> Chat:
    """Read the `CHAT_COLUMNS` of a row."""
    audience = Audience(row.audience)
    place = Place(row.platform, row.community, row.chat, thread, audience, row.shard_key)
    removed = row.removed_at is not None
    return Chat(
        row.chat_key, row.community_id, place, row.settings, row.language, row.greeted, removed
    )


_CHATS = select(*CHAT_COLUMNS).join_from(chats, communities)
_BY_ID = _CHATS.where(chats.c.id == bindparam("chat"))
_ON_PLATFORM = _CHATS.where(chats.c.platform == bindparam("platform")).with_for_update(
    of=communities
)
_LOCK = _ON_PLATFORM.where(chats.c.external_id == bindparam("chat"))
_LOCK_FORMER = _ON_PLATFORM.where(chats.c.former_id == bindparam("chat"))
_PARENT = select(chats.c.community_id).where(
    chats.c.platform == bindparam("platform"),
    (chats.c.external_id == bindparam("chat")) | (chats.c.former_id == bindparam("chat")),
)
_ADD_COMMUNITY = upsert(lambda insert: insert(communities).on_conflict_do_nothing())
_COMMUNITY_ID = select(communities.c.id).where(
    communities.c.platform == bindparam("platform"),
    communities.c.external_id == bindparam("community"),
)
_ADD_CHAT = upsert(lambda insert: insert(chats).on_conflict_do_nothing())
_CHANGE = update(communities).where(communities.c.id == bindparam("community"))
_ITS_CHATS = select(chats.c.id).where(chats.c.community_id == bindparam("community"))
_END_LINKS = delete(links).where(links.c.chat_id.in_(_ITS_CHATS))
_UNSEE = update(members).where(members.c.community_id == bindparam("community")).values(seen_at=0)
_PRESENT = select(members.c.player_id).where(
    members.c.community_id == bindparam("community"),
    members.c.player_id == bindparam("player"),
    members.c.seen_at > 0,
)
_PAIRS_OF = (
    select(communities.c.external_id)
    .join_from(players, members)
    .join(communities)
    .where(players.c.platform == bindparam("platform"), IS_PAIR)
    .where(players.c.external_id == bindparam("person"))
)
_EXPIRED = (
    select(communities.c.id)
    .where(communities.c.removed_at < bindparam("before"))
    .limit(PURGED_AT_ONCE)
    .with_for_update(skip_locked=True)
)
_IS_MEMBER = players.c.id.in_(
    select(members.c.player_id).where(members.c.community_id == bindparam("community"))
)


def is_member_besides(community: object, player: object) -> ColumnElement[bool]:
    """Select whether a player is in a community other than one. A pair's place is not counted."""
    theirs, other = members.alias(), communities.alias()
    found = select(theirs.c.player_id).join_from(theirs, other).correlate_except(theirs, other)
    is_other = (other.c.id != community) & (other.c.audience != Audience.PAIR.value)
    return found.where(theirs.c.player_id == player, is_other).exists()


_LOCK_MEMBERS = select(players.c.id).where(_IS_MEMBER).with_for_update()
_ONLY_HERE = _IS_MEMBER, ~is_member_besides(bindparam("community"), players.c.id)
_PURGE_OWN_GAMES = delete(games).where(games.c.owner.in_(select(players.c.id).where(*_ONLY_HERE)))
_sides = members.alias()
_PURGE_PAIRS = delete(communities).where(
    IS_PAIR,
    communities.c.id.in_(
        select(_sides.c.community_id).where(
            _sides.c.player_id.in_(select(players.c.id).where(*_ONLY_HERE))
        )
    ),
)
_PURGE_PLAYERS = delete(players).where(*_ONLY_HERE)
_KEEP_OWN_GAMES = (
    update(games)
    .where(games.c.chat_id.in_(_ITS_CHATS), games.c.owner != 0, games.c.kind != Kind.RACE.value)
    .values(chat_id=None, thread="", version=games.c.version + 1)
)
_OTHER_GROUP = (
    select(contest_groups.c.chat_id)
    .where(contest_groups.c.contest_id == contests.c.id)
    .where(contest_groups.c.chat_id.not_in(_ITS_CHATS))
    .order_by(contest_groups.c.chat_id)
    .limit(1)
)
_HAND_ON_CONTESTS = (
    update(contests)
    .where(contests.c.chat_id.in_(_ITS_CHATS), _OTHER_GROUP.exists())
    .values(
        chat_id=_OTHER_GROUP.scalar_subquery(),
        thread=_OTHER_GROUP.with_only_columns(contest_groups.c.thread).scalar_subquery(),
    )
)
_PURGE = delete(communities).where(communities.c.id == bindparam("community"))
_HAS_ANY = (
    exists().where(table.c.chat_id == chats.c.id, table.c.thread == bindparam("in_thread"))
    for table in (games, contests, challenges)
)
_USED_THREAD = select(chats.c.id).where(
    chats.c.platform == bindparam("platform"),
    chats.c.external_id == bindparam("chat"),
    or_(*_HAS_ANY),
)


async def find(tx: Transaction, place: Place) -> Chat | None:
    """A chat by its present or former id. Its community stays locked until the commit."""
    for statement in (_LOCK, _LOCK_FORMER):
        if row := await tx.first(statement, platform=place.platform, chat=place.chat):
            return chat_from(row, place.thread)
    return None


async def community_id(tx: Transaction, place: Place) -> int | None:
    """Find the community of a chat, by the chat's present or former id, without locking it."""
    found: int | None = await tx.scalar(_PARENT, platform=place.platform, chat=place.chat)
    return found


async def enter(tx: Transaction, place: Place) -> Chat:
    """Find and lock a chat, creating it if it is new."""
    while not (chat := await find(tx, place)):
        await tx.run(
            _ADD_COMMUNITY,
            platform=place.platform,
            external_id=place.community,
            audience=place.audience.value,
            shard_key=place.shard_key,
            settings="{}",
            language="",
            greeted=False,
        )
        parent = await tx.scalar(_COMMUNITY_ID, platform=place.platform, community=place.community)
        await tx.run(
            _ADD_CHAT, community_id=parent, platform=place.platform, external_id=place.chat
        )
    return chat


async def by_id(tx: Transaction, chat_id: int, thread: str) -> Chat | None:
    """Read a chat by its internal id, without locking it."""
    row = await tx.first(_BY_ID, chat=chat_id)
    return chat_from(row, thread) if row else None


async def pairs_of(tx: Transaction, platform: str, external_id: str) -> list[str]:
    """List the ids of the places of a person's duels by link."""
    return [row[0] for row in await tx.run(_PAIRS_OF, platform=platform, person=external_id)]


async def has_member(tx: Transaction, community_id: int, player_id: int) -> bool:
    """Tell whether a player has been seen in a community, and is not known to have left it."""
    return await tx.first(_PRESENT, community=community_id, player=player_id) is not None


async def is_thread_used(tx: Transaction, place: Place) -> bool:
    """Tell whether a thread has a game, a contest or a challenge."""
    found = await tx.first(
        _USED_THREAD, platform=place.platform, chat=place.chat, in_thread=place.thread
    )
    return found is not None


async def save(tx: Transaction, chat: Chat) -> None:
    """Store the settings, the language and the greeting of a chat's community."""
    values = {"settings": chat.settings, "language": chat.language, "greeted": chat.greeted}
    await tx.run(_CHANGE, community=chat.community_id, **values)


async def set_audience(tx: Transaction, chat: Chat, audience: Audience) -> Chat:
    """Store the audience of a chat's community, and give the chat as it then is."""
    await tx.run(_CHANGE, community=chat.community_id, audience=audience.value)
    return replace(chat, place=replace(chat.place, audience=audience))


async def mark_removed(tx: Transaction, community: int, now: float) -> None:
    """Note that a community has removed the bot. It is greeted again if it takes the bot back.

    The bot will not hear who leaves or is banned, so nobody's way to the web board is kept.
    """
    await tx.run(_CHANGE, community=community, removed_at=now, greeted=False)
    await tx.run(_END_LINKS, community=community)
    await tx.run(_UNSEE, community=community)


async def mark_present(tx: Transaction, community: int) -> None:
    """Note that a community has the bot again, so that its data is not deleted."""
    await tx.run(_CHANGE, community=community, removed_at=None)


async def purge_removed(tx: Transaction, scope: Scope, before: float) -> None:
    """Delete a few communities that removed the bot before a time, and have their names erased."""
    for (community,) in await tx.run(_EXPIRED.where(scope.condition), before=before):
        await purge(tx, community)
        await leases.ask_erasure(tx)


async def purge(tx: Transaction, community: int) -> None:
    """Delete a community, and the players who are in no other.

    The rest keep their own games, and a contest passes to another of its groups.
    """
    # Locked first, so that nobody is deleted while joining another community.
    theirs = _PURGE_OWN_GAMES, _PURGE_PAIRS, _PURGE_PLAYERS
    for statement in (_LOCK_MEMBERS, *theirs, _KEEP_OWN_GAMES, _HAND_ON_CONTESTS, _PURGE):
        await tx.run(statement, community=community)
