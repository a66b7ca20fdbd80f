"""The groups that are entered in an organised contest, and what each has been told of it."""

from enum import IntEnum
from typing import NamedTuple

from sqlalchemy import bindparam, delete, insert, select, update

from bot.storage.contests.contests import Contest, contest_from
from bot.storage.contests.schema import contest_groups, contests, entrants
from bot.storage.db.transaction import Transaction
from bot.storage.places import CHAT_COLUMNS, Chat, chat_from
from bot.storage.schema import chats, communities, members


class Told(IntEnum):
    """The last of a contest's three messages that a group has had."""

    NOTHING = 0
    OPENING = 1
    REMINDER = 2
    PODIUM = 3


class EnteredGroup(NamedTuple):
    """A chat that hears of a contest. Its community's members may play."""

    chat: Chat
    name: str
    """What it is called as a team. Empty for the private chat of an organiser with no group."""
    told: Told


_OF_CONTEST = contest_groups.c.contest_id == bindparam("contest")
_THIS = _OF_CONTEST, contest_groups.c.chat_id == bindparam("chat")
_ADD = insert(contest_groups)
_ALL = (
    select(contest_groups, *CHAT_COLUMNS)
    .join_from(contest_groups, chats)
    .join(communities)
    .where(_OF_CONTEST)
    .order_by(contest_groups.c.chat_id)
)
_CHANGE = update(contest_groups).where(*_THIS)
_REMOVE = delete(contest_groups).where(*_THIS)
_ENTERED = (
    select(contests)
    .join_from(contest_groups, contests)
    .join(chats, chats.c.id == contest_groups.c.chat_id)
    .order_by(contests.c.id.desc())
)
_OF_COMMUNITY = _ENTERED.where(chats.c.community_id == bindparam("community"))
_IS_LIVE = contests.c.ended_at.is_(None)
_LIVE = _OF_COMMUNITY.where(_IS_LIVE)
_LAST_ENDED = _OF_COMMUNITY.where(~_IS_LIVE).order_by(None)
_LAST_ENDED = _LAST_ENDED.order_by(contests.c.ended_at.desc(), contests.c.id.desc())
_LAST_ENDED = _LAST_ENDED.limit(bindparam("most"))
OPEN_TO_PLAYER = (
    _ENTERED.join(members, members.c.community_id == chats.c.community_id)
    .where(members.c.player_id == bindparam("player"), _IS_LIVE)
    .distinct()
)


async def add(tx: Transaction, contest_id: int, chat: Chat, name: str) -> None:
    """Enter a group, which will hear of the contest in one of its chats."""
    where = {"contest_id": contest_id, "chat_id": chat.id, "thread": chat.place.thread}
    await tx.run(_ADD, **where, name=name, told=Told.NOTHING.value)


async def remove(tx: Transaction, contest_id: int, chat: Chat) -> None:
    """Take a chat out of a contest."""
    await tx.run(_REMOVE, contest=contest_id, chat=chat.id)


async def rename(tx: Transaction, contest: Contest, group: EnteredGroup, name: str) -> None:
    """Change what a group is called, and with that its players' team if groups are the teams."""
    await tx.run(_CHANGE, contest=contest.id, chat=group.chat.id, name=name)
    if not contest.terms.teams:
        theirs = entrants.c.contest_id == contest.id, entrants.c.team == group.name
        await tx.run(update(entrants).where(*theirs).values(team=name))


async def of(tx: Transaction, contest_id: int) -> list[EnteredGroup]:
    """List a contest's groups."""
    rows = await tx.run(_ALL, contest=contest_id)
    return [EnteredGroup(chat_from(row, row.thread), row.name, Told(row.told)) for row in rows]


async def note_told(tx: Transaction, contest_id: int, chat: Chat, told: Told) -> None:
    """Store how much a group has been told."""
    await tx.run(_CHANGE, contest=contest_id, chat=chat.id, told=told.value)


async def live_contests(tx: Transaction, community_id: int) -> list[Contest]:
    """List the waiting and open contests in which a community is entered, newest first."""
    return list(map(contest_from, await tx.run(_LIVE, community=community_id)))


async def last_ended(tx: Transaction, community_id: int, most: int) -> list[Contest]:
    """Read the last of a community's contests to have ended, newest first."""
    return list(map(contest_from, await tx.run(_LAST_ENDED, community=community_id, most=most)))


async def open_to(tx: Transaction, player_id: int) -> list[Contest]:
    """List the waiting and open contests of a player's communities, newest first."""
    return list(map(contest_from, await tx.run(OPEN_TO_PLAYER, player=player_id)))
