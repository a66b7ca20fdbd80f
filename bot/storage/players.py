"""Players, and their names and ratings in each community."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from sqlalchemy import Select, bindparam, delete, select, update

from bot.storage import bars, inbox, name_index, spent_attempts, tallies
from bot.storage.db.transaction import Row, Transaction, upsert
from bot.storage.endings import Ending
from bot.storage.places import IS_PRIVATE, Chat
from bot.storage.puzzles.schema import learners, rushes
from bot.storage.schema import (
    actions,
    attempts,
    challenges,
    communities,
    drafts,
    games,
    history,
    members,
    players,
    screens,
    totals,
)

FORGOTTEN = "forgotten"
"""The platform of a player of whom only a number is left."""
_DUEL_BOT = "labyrinth-bot"
_SEEN_SECONDS = 3600  # `seen_at` may lag this much, so that a move seldom has to write it


@dataclass(frozen=True, slots=True)
class Player:
    """A player as one community knows them."""

    id: int
    external_id: str
    name: str | None
    """None for a player who is no member: forgotten, or the bot itself."""
    barred: bool = field(default=False, compare=False)
    """Whether the community has barred them. Only `enter` reads this, for the one who asks."""

    @property
    def is_bot(self) -> bool:
        """Whether this is the bot's side of a duel."""
        return self.name is None and self.external_id == _DUEL_BOT


@dataclass(frozen=True, slots=True)
class Rating:
    """A member's duel record, in openskill's terms."""

    mu: float
    sigma: float
    duels: int


class Member(NamedTuple):
    """A player of a community, with their username there if they have one."""

    player: Player
    handle: str


PLAYER_COLUMNS = (players.c.id.label("player_key"), players.c.external_id, members.c.name)
_HERE = members.c.community_id == bindparam("community")
_KNOWN = select(*PLAYER_COLUMNS).outerjoin(members, (members.c.player_id == players.c.id) & _HERE)
_FIND = _KNOWN.where(
    players.c.platform == bindparam("platform"), players.c.external_id == bindparam("external_id")
)
_ID_OF = select(players.c.id).where(
    players.c.platform == bindparam("platform"), players.c.external_id == bindparam("external_id")
)
_BARRED = bars.applies_to(players.c.id, bindparam("community")).label("barred")
# One person's events in two chats take turns, as they share a daily attempt and /forgetme.
_LOCK = _FIND.add_columns(
    *members.c["handle", "seen_at"], players.c.last_day, _BARRED
).with_for_update(of=players, key_share=True)
_BY_ID = _KNOWN.where(players.c.id == bindparam("player"))
_LOCK_BY_ID = (
    select(players.c.id).where(players.c.id == bindparam("player")).with_for_update(key_share=True)
)
_ADD = upsert(lambda insert: insert(players).on_conflict_do_nothing().returning(players.c.id))
_NAME = upsert(
    lambda insert: insert(members).on_conflict_do_update(
        index_elements=members.primary_key,
        set_={name: insert(members).excluded[name] for name in ("name", "handle", "seen_at")},
    )
)
_MEMBERS = select(*PLAYER_COLUMNS, members.c.handle).join_from(members, players).where(_HERE)
_AMONG = _MEMBERS.where(members.c.player_id.in_(bindparam("ids", expanding=True))).order_by(
    members.c.player_id
)
_LAST_SEEN = (
    select(members.c.player_id)
    .where(_HERE, bars.NOT_BARRED, members.c.player_id != bindparam("asker"))
    .order_by(members.c.seen_at.desc(), members.c.player_id)
    .limit(name_index.NAMESAKES)
)
_RATINGS = (
    select(*PLAYER_COLUMNS, *members.c["mu", "sigma", "duels"])
    .join_from(members, players)
    .where(_HERE, members.c.duels > 0)
)
_CHANGE = update(members).where(_HERE, members.c.player_id == bindparam("player"))

# Watchers must drop the name. No board is posted again for it, so screens stay as they are.
_RENAMED = (
    update(games)
    .where(
        games.c.id.in_(select(actions.c.game_id).where(actions.c.player_id == bindparam("player")))
    )
    .values(version=games.c.version + 1)
)
_SET = update(players).where(players.c.id == bindparam("player"))
_SET_ENDING = update(games).where(games.c.id == bindparam("game"))


async def enter(
    tx: Transaction, chat: Chat, external_id: str, name: str, *, handle: str = "", now: float = 0
) -> Player:
    """Find or create a player, as a member of this community under their present name."""
    row = await _find_or_add(tx, chat, chat.place.platform, external_id)
    await note_day(tx, row, chat.community_id, now)
    renamed = (row.name, row.handle) != (name, handle)
    if renamed or abs(now - row.seen_at) > _SEEN_SECONDS:
        today = tallies.day_of(now)
        await tx.run(
            _NAME,
            community_id=chat.community_id,
            player_id=row.player_key,
            name=name,
            handle=handle,
            seen_at=now,
            first_day=today,
            counted_after=0,
            duels=0,
        )
        if row.name is None:
            await spent_attempts.carry_over(tx, row.player_key, external_id, today)
    if renamed:
        await name_index.store(tx, chat, row.player_key, name, handle)
    return Player(row.player_key, external_id, name, bool(row.barred))


async def note_day(tx: Transaction, locked: Row, community_id: int, now: float) -> None:
    """Count a player as active, the first time in a UTC day that their row is locked."""
    if locked.last_day < (today := tallies.day_of(now)):
        first = {} if locked.last_day else {"first_day": today}
        await tx.run(_SET, player=locked.player_key, last_day=today, **first)
        await tallies.add(tx, community_id, now, players=1)


async def rename(tx: Transaction, chat: Chat, player: Player) -> None:
    """Store a member's new name, which no platform has given, and have their games shown again."""
    await tx.run(_CHANGE, community=chat.community_id, player=player.id, name=player.name)
    await name_index.store(tx, chat, player.id, player.name or "", "")
    await tx.run(_RENAMED, player=player.id)


async def admit(tx: Transaction, chat: Chat, player: Player, now: float) -> None:
    """Make a known player of any platform a member of a community, under their present name."""
    member = {"community_id": chat.community_id, "player_id": player.id, "name": player.name}
    await tx.run(_NAME, **member, handle="", seen_at=now, first_day="", counted_after=0, duels=0)
    await name_index.store(tx, chat, player.id, player.name or "", "")


async def duel_bot(tx: Transaction, chat: Chat) -> Player:
    """The player that stands for the bot in duels."""
    row = await _find_or_add(tx, chat, "bot", _DUEL_BOT)
    return Player(row.player_key, _DUEL_BOT, None)


async def find(tx: Transaction, chat: Chat, platform: str, external_id: str) -> Player | None:
    """A player by their platform's id."""
    key = {"platform": platform, "external_id": external_id}
    row = await tx.first(_FIND, community=chat.community_id, **key)
    return Player(*row) if row else None


async def id_of(tx: Transaction, platform: str, external_id: str) -> int | None:
    """Give the internal id of the player with a platform's id."""
    found: int | None = await tx.scalar(_ID_OF, platform=platform, external_id=external_id)
    return found


async def by_id(tx: Transaction, chat: Chat, player_id: int) -> Player | None:
    """A player by internal id."""
    row = await tx.first(_BY_ID, community=chat.community_id, player=player_id)
    return Player(*row) if row else None


async def all_members(tx: Transaction, chat: Chat) -> list[Member]:
    """List everyone who has used the bot in a community, also those who have left it since."""
    rows = await tx.run(_MEMBERS, community=chat.community_id)
    return [Member(Player(*row[:3]), row.handle) for row in rows]


async def among(tx: Transaction, chat: Chat, ids: Collection[int]) -> list[Member]:
    """Load those of some players who are members, in the order of their ids."""
    rows = await tx.run(_AMONG, community=chat.community_id, ids=list(ids)) if ids else ()
    return [Member(Player(*row[:3]), row.handle) for row in rows]


async def seen_last(tx: Transaction, chat: Chat, asker: int) -> list[Player]:
    """List the few members who were seen last, leaving out the asker and the barred."""
    rows = await tx.run(_LAST_SEEN, community=chat.community_id, asker=asker)
    return [each.player for each in await among(tx, chat, [row.player_id for row in rows])]


async def ratings(tx: Transaction, chat: Chat) -> dict[Player, Rating]:
    """Every member who has played a rated duel."""
    rows = await tx.run(_RATINGS, community=chat.community_id)
    return {Player(*row[:3]): Rating(*row[3:]) for row in rows}


async def rate(tx: Transaction, chat: Chat, player_id: int, rating: Rating) -> None:
    """Store a member's new rating."""
    values = {"mu": rating.mu, "sigma": rating.sigma, "duels": rating.duels}
    await tx.run(_CHANGE, community=chat.community_id, player=player_id, **values)


async def communities_of(tx: Transaction, player: Player) -> set[int]:
    """List the ids of the communities that a player is a member of."""
    theirs = select(members.c.community_id).where(members.c.player_id == player.id)
    return {row.community_id for row in await tx.run(theirs)}


async def lock_communities(tx: Transaction, ids: Collection[int]) -> None:
    """Lock several communities in the order of their ids, so that two such locks cannot cross."""
    chosen = select(communities.c.id).where(communities.c.id.in_(sorted(ids)))
    await tx.run(chosen.order_by(communities.c.id).with_for_update())


async def lock(tx: Transaction, player_id: int) -> None:
    """Keep a player's own requests waiting until the commit, in whichever chat they are made."""
    await tx.run(_LOCK_BY_ID, player=player_id)


async def live_games_joined(tx: Transaction, player: Player) -> list[int]:
    """List the ids of the live games in which a player has a side, in every chat."""
    live = select(games.c.id).where(games.c.live, games.c.id.in_(_joined_by(player)))
    return [row.id for row in await tx.run(live.order_by(games.c.id))]


async def forget(tx: Transaction, player: Player) -> None:
    """Remove a player everywhere. Their moves in shared games stay, as nobody's."""
    by_id = (challenges.c.challenger == player.id) | (challenges.c.rival_id == player.external_id)
    await tx.run(delete(challenges).where(by_id))
    await inbox.forget(tx, player.external_id)
    await bars.detach(tx, player.id)
    # These go before their chat. PostgreSQL fails to cascade both ways to a row that is as new as
    # the transaction, as every row is in a restore.
    for table in (history, attempts):
        await tx.run(delete(table).where(table.c.player_id == player.id))
    own_games = select(games.c.id).where(games.c.owner == player.id)
    await tx.run(delete(screens).where(screens.c.subject_id.in_(own_games)))
    await tx.run(delete(games).where(games.c.owner == player.id))
    theirs = select(members.c.community_id).where(members.c.player_id == player.id)
    shared = select(members.c.player_id).where(
        members.c.community_id == communities.c.id, members.c.player_id != player.id
    )
    # A private chat's id is the person's own.
    alone = IS_PRIVATE & communities.c.id.in_(theirs) & ~shared.exists()
    await tx.run(delete(communities).where(alone))
    for table in (members, totals, drafts, learners, rushes):
        await tx.run(delete(table).where(table.c.player_id == player.id))
    await _drop_rating_changes(tx, player)
    await tx.run(_RENAMED, player=player.id)
    nobody = update(players).values(
        platform=FORGOTTEN,
        external_id=f"forgotten-{player.id}",
        language="",
        first_day="",
        last_day="",
    )
    await tx.run(nobody.where(players.c.id == player.id))


def _joined_by(player: Player) -> Select[int]:
    theirs = actions.c.player_id == player.id
    return select(actions.c.game_id).where(theirs, actions.c.kind == "join")


async def _drop_rating_changes(tx: Transaction, player: Player) -> None:
    """Take a player's ratings out of the endings of their duels."""
    ended = select(games.c.id, games.c.ending).where(games.c.ending.is_not(None))
    for game_id, stored in await tx.run(ended.where(games.c.id.in_(_joined_by(player)))):
        ending = Ending.from_json(stored)
        kept = {who: change for who, change in ending.rating_changes.items() if who != player.id}
        if kept != ending.rating_changes:
            without = replace(ending, rating_changes=kept).to_json()
            await tx.run(_SET_ENDING, game=game_id, ending=without)


async def _find_or_add(tx: Transaction, chat: Chat, platform: str, external_id: str) -> Row:
    key = {"platform": platform, "external_id": external_id}
    while not (row := await tx.first(_LOCK, community=chat.community_id, **key)):
        if added := await tx.scalar(_ADD, **key):
            await bars.attach(tx, added, **key)
    return row
