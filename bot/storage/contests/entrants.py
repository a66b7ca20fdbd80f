"""Who is in a contest, and how each of them stands."""

from typing import NamedTuple

from sqlalchemy import bindparam, delete, func, insert, select, update

from bot.storage.contests.contests import IS_LIVE, IS_RACE, Stage, live_in_community
from bot.storage.contests.schema import contests, entrants
from bot.storage.db.transaction import Row, Transaction
from bot.storage.endings import RatingChange
from bot.storage.places import IS_PRIVATE, Chat
from bot.storage.players import PLAYER_COLUMNS, Player
from bot.storage.schema import actions, chats, communities, games, members, players


class Entrant(NamedTuple):
    """One player in one contest."""

    player: Player
    chat_id: int | None
    """The private chat to which a racer's copy is sent, or the group by which a player came in."""
    copy_id: int | None
    """Their latest copy or duel. None before the start."""
    at_once: bool
    """Whether they see their copy as soon as it exists, as on the page."""
    points: int
    took: float
    """The seconds on their own clock at which they reached those points."""
    place: int | None
    """None until the contest is over."""
    rating: RatingChange | None
    playing_since: float | None
    """When their clock began, or will at the latest. None unless their copy is live."""
    took_doubt: float = 0
    """The seconds by which `took` may be too high, since the bot was behind."""
    team: str | None = None
    absent: bool = False
    """Whether they are withdrawn from a tournament, or were removed from an organised contest."""


class Entry(NamedTuple):
    """A player's part in a contest."""

    contest_id: int
    copy_id: int | None
    """None in the lobby."""
    starts_at: float | None
    ends_at: float
    community_id: int


_OF_CONTEST = entrants.c.contest_id == bindparam("contest")
_THEIRS = entrants.c.player_id == bindparam("player")
_THIS = _OF_CONTEST & _THEIRS
_COPIES = games.alias("copies")
_COMMUNITY = (
    select(chats.c.community_id)
    .join_from(contests, chats)
    .where(contests.c.id == bindparam("contest"))
)
_ENTRANTS = (
    select(
        *PLAYER_COLUMNS,
        *entrants.c["chat_id", "copy_id", "at_once", "points", "took", "place"],
        *entrants.c["rating_before", "rating_after", "took_doubt", "team", "absent"],
        *_COPIES.c["live", "started_at"],
    )
    .join_from(entrants, players)
    .outerjoin(_COPIES, _COPIES.c.id == entrants.c.copy_id)
    .outerjoin(
        members,
        (members.c.player_id == players.c.id)
        & (members.c.community_id == _COMMUNITY.scalar_subquery()),
    )
)
_ONE = _ENTRANTS.where(_THIS)
_BEST_FIRST = _ENTRANTS.where(_OF_CONTEST).order_by(
    entrants.c.points.desc(), *entrants.c["took", "last_move", "joined_at", "player_id"]
)
_COUNT = select(func.count()).select_from(entrants).where(_OF_CONTEST)
_ENTRIES = (
    select(
        *entrants.c["contest_id", "copy_id"],
        *contests.c["starts_at", "ends_at"],
        chats.c.community_id,
    )
    .join_from(contests, entrants)
    .join(chats, chats.c.id == contests.c.chat_id)
    .where(_THEIRS)
    .limit(1)
)
_ENTRY = (
    _ENTRIES.outerjoin(_COPIES, _COPIES.c.id == entrants.c.copy_id)
    .where(IS_LIVE)
    .where(entrants.c.copy_id.is_(None) | _COPIES.c.live)
    .order_by(contests.c.ends_at.desc())
)
_LAST_RUN = _ENTRIES.where(IS_RACE, entrants.c.copy_id.is_not(None))
_LAST_RUN = _LAST_RUN.order_by(entrants.c.copy_id.desc())
_OWN_CHAT = (
    select(chats.c.id)
    .join(communities)
    .where(chats.c.platform == bindparam("platform"), chats.c.external_id == bindparam("person"))
    .where(IS_PRIVATE, communities.c.removed_at.is_(None))
)
_WINS = (
    select(func.count())
    .select_from(entrants)
    .join(contests)
    .join(chats, chats.c.id == contests.c.chat_id)
    .join(members, (members.c.community_id == chats.c.community_id))
    .where(_THEIRS, members.c.player_id == entrants.c.player_id)
    .where(chats.c.community_id == bindparam("community"), entrants.c.place == 1)
    .where(entrants.c.rating_after.is_not(None), entrants.c.last_move > members.c.counted_after)
)
_ADD = insert(entrants)
_REMOVE = delete(entrants).where(_THIS)
_CHANGE = update(entrants).where(_THIS)
_LAST_MOVE = select(func.max(actions.c.id)).where(actions.c.game_id == bindparam("copy"))
_SCORE = (
    update(entrants)
    .where(entrants.c.copy_id == bindparam("copy"))
    .values(last_move=_LAST_MOVE.scalar_subquery())
)
# Watchers must drop the name. No scoreboard is posted again for it, so screens stay as they are.
_WITHOUT_THEM = (
    update(contests)
    .where(contests.c.id.in_(select(entrants.c.contest_id).where(_THEIRS)))
    .values(version=contests.c.version + 1)
)


async def add(
    tx: Transaction,
    contest_id: int,
    player_id: int,
    now: float,
    *,
    name: str | None = None,
    chat_id: int | None = None,
) -> None:
    """Enter a player in a contest. A name lists them in the table of one that has a code."""
    entered: dict[str, object] = {
        "contest_id": contest_id,
        "player_id": player_id,
        "joined_at": now,
    }
    entered |= {"name": name, "chat_id": chat_id}
    await tx.run(_ADD, **entered, at_once=False, points=0, took=0, last_move=0)


async def remove(tx: Transaction, contest_id: int, player_id: int) -> None:
    """Take a player out of one contest."""
    await tx.run(_REMOVE, contest=contest_id, player=player_id)


async def forget(tx: Transaction, player_id: int) -> None:
    """Take a player out of every contest, past ones too. The others keep their places."""
    await tx.run(_WITHOUT_THEM, player=player_id)
    await tx.run(delete(entrants).where(_THEIRS), player=player_id)


async def one(tx: Transaction, contest_id: int, player_id: int) -> Entrant | None:
    """Read one entrant, without reading the others."""
    row = await tx.first(_ONE, contest=contest_id, player=player_id)
    return _entrant(row) if row else None


async def best_first(tx: Transaction, contest_id: int) -> list[Entrant]:
    """List a contest's entrants by points, then by who got there sooner, then as they joined."""
    return list(map(_entrant, await tx.run(_BEST_FIRST, contest=contest_id)))


async def under_way(tx: Transaction, chat: Chat) -> list[Player]:
    """List the entrants of a community's running contests."""
    live = await live_in_community(tx, chat.community_id)
    running = [contest.id for _, contest in live if contest.stage is Stage.RUNNING]
    return [each.player for contest in running for each in await best_first(tx, contest)]


async def count(tx: Transaction, contest_id: int) -> int:
    """Count a contest's entrants."""
    return int(await tx.scalar(_COUNT, contest=contest_id))


async def wins(tx: Transaction, chat: Chat, player_id: int) -> int:
    """Count the rated contests that a member has won in a community since their last reset."""
    return int(await tx.scalar(_WINS, community=chat.community_id, player=player_id))


async def entry_of(tx: Transaction, player_id: int) -> Entry | None:
    """Find the contest that a player is waiting for or has yet to finish, in any chat."""
    row = await tx.first(_ENTRY, player=player_id)
    return Entry(*row) if row else None


async def last_run(tx: Transaction, player_id: int) -> Entry | None:
    """Find the last race in which a player was given a copy, in any chat."""
    row = await tx.first(_LAST_RUN, player=player_id)
    return Entry(*row) if row else None


async def own_chat(tx: Transaction, platform: str, player: Player) -> int | None:
    """Find a player's chat with the bot, where its id is the person's own. It is not locked."""
    found: int | None = await tx.scalar(_OWN_CHAT, platform=platform, person=player.external_id)
    return found


async def route_copy(
    tx: Transaction, contest_id: int, player_id: int, chat_id: int | None, *, at_once: bool
) -> None:
    """Store the chat to which an entrant's copy will go, and whether their clock starts at once."""
    await tx.run(_CHANGE, contest=contest_id, player=player_id, chat_id=chat_id, at_once=at_once)


async def give_copy(tx: Transaction, contest_id: int, player_id: int, copy_id: int) -> None:
    """Note which game is an entrant's copy."""
    await tx.run(_CHANGE, contest=contest_id, player=player_id, copy_id=copy_id)


async def set_team(tx: Transaction, contest_id: int, player_id: int, team: str) -> None:
    """Put an entrant in a team."""
    await tx.run(_CHANGE, contest=contest_id, player=player_id, team=team)


async def set_group(tx: Transaction, contest_id: int, player_id: int, chat_id: int) -> None:
    """Store the group for which an entrant plays."""
    await tx.run(_CHANGE, contest=contest_id, player=player_id, chat_id=chat_id)


async def set_absent(tx: Transaction, contest_id: int, player_id: int, *, absent: bool) -> None:
    """Withdraw a player from a tournament's next rounds, or bring them back."""
    await tx.run(_CHANGE, contest=contest_id, player=player_id, absent=absent)


async def score(tx: Transaction, copy_id: int, points: int, took: float, doubt: float) -> None:
    """Store an entrant's points after a move, and the time at which they reached them."""
    await tx.run(_SCORE, copy=copy_id, points=points, took=took, took_doubt=doubt)


async def place(
    tx: Transaction, contest_id: int, player_id: int, place: int, rating: RatingChange | None
) -> None:
    """Store an entrant's result."""
    before, after = rating or (None, None)
    await tx.run(
        _CHANGE,
        contest=contest_id,
        player=player_id,
        place=place,
        rating_before=before,
        rating_after=after,
    )


def _entrant(row: Row) -> Entrant:
    rated = row.rating_after is not None
    return Entrant(
        Player(*row[:3]),
        row.chat_id,
        row.copy_id,
        row.at_once,
        row.points,
        row.took,
        row.place,
        RatingChange(row.rating_before, row.rating_after) if rated else None,
        row.started_at if row.live else None,
        row.took_doubt,
        row.team,
        row.absent,
    )
