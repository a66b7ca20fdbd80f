"""The long lists that only an export reads. Their rows are given as they come, to save time."""

from collections.abc import Sequence
from datetime import date

from sqlalchemy import bindparam, case, func, or_, select

from bot.storage.bars import NOT_BARRED
from bot.storage.contests.contests import IS_RACE, Contest, Stage, contest_from
from bot.storage.contests.schema import contest_groups, contests, entrants
from bot.storage.contests.terms import ContestForm
from bot.storage.db.transaction import Row, Transaction
from bot.storage.places import Chat
from bot.storage.schema import attempts, chats, dailies, members, pars
from bot.storage.seasons.schema import season_scores as scores

_BEGAN_AT = func.coalesce(contests.c.starts_at, contests.c.opened_at)
_ENTRANTS = (
    select(
        _BEGAN_AT.label("began_at"),
        *contests.c["par", "ended_at"],
        func.coalesce(members.c.name, entrants.c.name).label("name"),
        *entrants.c["contest_id", "player_id", "place", "points", "took"],
        *entrants.c["rating_before", "rating_after"],
    )
    .join_from(contests, entrants)
    .join(chats, chats.c.id == contests.c.chat_id)
    .outerjoin(
        members,
        (members.c.player_id == entrants.c.player_id)
        & (members.c.community_id == chats.c.community_id),
    )
    .where(chats.c.community_id == bindparam("community"))
    .order_by(contests.c.id, entrants.c.points.desc())
    .order_by(*entrants.c["took", "last_move", "joined_at", "player_id"])
    .limit(bindparam("most"))
)
_OF_CONTEST = _ENTRANTS.where(contests.c.id == bindparam("contest"))
_OF_RACES = _ENTRANTS.where(IS_RACE, contests.c.stage == Stage.OVER.value).where(
    bindparam("since") <= _BEGAN_AT, bindparam("before") > _BEGAN_AT
)
_OUR_CHATS = select(chats.c.id).where(chats.c.community_id == bindparam("community"))
_ENTERED_IN = select(contest_groups.c.contest_id).where(contest_groups.c.chat_id.in_(_OUR_CHATS))
_BEGUN = (
    select(contests)
    .where(contests.c.form == bindparam("form"), contests.c.stage != Stage.CALLED_OFF.value)
    .where(bindparam("since") <= _BEGAN_AT, bindparam("before") > _BEGAN_AT)
    .order_by(_BEGAN_AT, contests.c.id)
)
_EVENTS = _BEGUN.where(or_(contests.c.chat_id.in_(_OUR_CHATS), contests.c.id.in_(_ENTERED_IN)))
_IN_THEIR_GROUPS = (
    select(contest_groups.c.contest_id)
    .join_from(contest_groups, chats)
    .join(members, members.c.community_id == chats.c.community_id)
    .where(members.c.player_id == bindparam("player"))
)
_OPENED_BY = _BEGUN.where(
    contests.c.id.in_(_IN_THEIR_GROUPS), contests.c.starter == bindparam("player")
)
_LISTED = (
    select(*entrants.c["player_id", "name", "team", "points"])
    .where(entrants.c.contest_id == bindparam("contest"), entrants.c.name.is_not(None))
    .order_by(entrants.c.points.desc(), entrants.c.player_id)
    .limit(bindparam("most"))
)
_ENTERED_AT = case((entrants.c.joined_at > _BEGAN_AT, entrants.c.joined_at), else_=_BEGAN_AT)
_ENTRIES = (
    select(*members.c["player_id", "name"], _ENTERED_AT)
    .join_from(contests, entrants)
    .join(members, members.c.player_id == entrants.c.player_id)
    .where(members.c.community_id == bindparam("community"), NOT_BARRED)
    .where(or_(contests.c.chat_id.in_(_OUR_CHATS), contests.c.id.in_(_ENTERED_IN)))
    .where(contests.c.form != ContestForm.INVITATION.value)
    .where(contests.c.stage != Stage.CALLED_OFF.value)
    .where(or_(IS_RACE, entrants.c.name.is_not(None)))
    # These two leave out most events before their entrants are read.
    .where(bindparam("before") > _BEGAN_AT, bindparam("since") <= contests.c.ends_at)
    .where(bindparam("since") <= _ENTERED_AT, bindparam("before") > _ENTERED_AT)
    .order_by(entrants.c.player_id)
)
_DAILIES = (
    select(members.c.name, *attempts.c["player_id", "day", "points", "hints"])
    .add_columns(pars.c.points.label("par"))
    .join_from(members, attempts, attempts.c.player_id == members.c.player_id)
    .join(dailies, dailies.c.day == attempts.c.day)
    .outerjoin(pars, (pars.c.digits == dailies.c.digits) & (pars.c.mode == dailies.c.mode))
    .where(members.c.community_id == bindparam("community"), NOT_BARRED)
    .where(attempts.c.day >= members.c.first_day, attempts.c.day > members.c.dailies_after)
    .where(attempts.c.day.between(bindparam("first"), bindparam("last")))
    .limit(bindparam("most"))
)
_SEASONS = (
    select(members.c.name, *scores.c["player_id", "monday", "score"])
    .join_from(scores, members)
    .where(scores.c.community_id == bindparam("community"))
    .where(scores.c.monday.between(bindparam("first"), bindparam("last")))
    .limit(bindparam("most"))
)


async def entrants_of(tx: Transaction, chat: Chat, contest_id: int, most: int) -> Sequence[Row]:
    """List all who entered a contest, best first. There are none if it is another community's."""
    return await tx.run(_OF_CONTEST, community=chat.community_id, contest=contest_id, most=most)


async def racers_between(
    tx: Transaction, chat: Chat, since: float, before: float, most: int
) -> Sequence[Row]:
    """List the entrants of a community's finished races that began between two moments."""
    where = {"community": chat.community_id, "since": since, "before": before}
    return await tx.run(_OF_RACES, most=most, **where)


async def events_between(
    tx: Transaction, chat: Chat, form: ContestForm, since: float, before: float
) -> list[Contest]:
    """List a community's organised contests or tournaments that began between two moments."""
    where = {"community": chat.community_id, "since": since, "before": before}
    return list(map(contest_from, await tx.run(_EVENTS, form=form.value, **where)))


async def events_opened_by(
    tx: Transaction, player_id: int, form: ContestForm, since: float, before: float
) -> list[Contest]:
    """List the events that a player opened for their communities, begun between two moments."""
    where = {"player": player_id, "since": since, "before": before}
    return list(map(contest_from, await tx.run(_OPENED_BY, form=form.value, **where)))


async def listed_in(tx: Transaction, contest_id: int, most: int) -> Sequence[Row]:
    """List all who are in an organised contest's table, best first."""
    return await tx.run(_LISTED, contest=contest_id, most=most)


async def entries_between(
    tx: Transaction, chat: Chat, since: float, before: float
) -> Sequence[Row]:
    """List which members came into a community's events between two moments, and when.

    One who signed up early came in at its start.
    """
    return await tx.run(_ENTRIES, community=chat.community_id, since=since, before=before)


async def dailies_between(
    tx: Transaction, chat: Chat, first: date, last: date, most: int
) -> Sequence[Row]:
    """List the dailies that a community's members began, in no order."""
    where = {"community": chat.community_id, "first": str(first), "last": str(last)}
    return await tx.run(_DAILIES, most=most, **where)


async def seasons_between(
    tx: Transaction, chat: Chat, first: date, last: date, most: int
) -> Sequence[Row]:
    """List the scores of the frozen seasons that began from one day to another, in no order."""
    where = {"community": chat.community_id, "first": str(first), "last": str(last)}
    return await tx.run(_SEASONS, most=most, **where)
