"""A tournament's own records: who is in it, who has met whom, and with what result."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import bindparam, insert, select, text, update

from bot.storage.contests.contests import Contest, LocatedContest, contest_from
from bot.storage.contests.schema import LIVE_TOURNAMENT, contests, entrants, pairings
from bot.storage.contests.terms import ContestForm
from bot.storage.db.transaction import Transaction
from bot.storage.delivery import USABLE
from bot.storage.places import CHAT_COLUMNS, IS_PRIVATE, Chat, chat_from
from bot.storage.players import Player
from bot.storage.schema import chats, communities, members, players


class Pairing(NamedTuple):
    """Two players in one round, or one with a bye."""

    round: int
    number: int
    opener: int
    other: int | None
    decided: bool
    winner: int | None
    """None for a draw."""
    game_id: int | None = None
    """None for a bye, and until the duel has been dealt."""


class Contender(NamedTuple):
    """A player in a tournament."""

    player: Player
    absent: bool


_IS_TOURNAMENT = contests.c.form == ContestForm.TOURNAMENT.value
_LATEST = (
    select(contests)
    .where(contests.c.chat_id == bindparam("chat"), contests.c.thread == bindparam("in_thread"))
    .where(_IS_TOURNAMENT)
    .order_by(contests.c.id.desc())
    .limit(1)
)
_LIVE_IN_COMMUNITY = (
    select(contests, *CHAT_COLUMNS)
    .join_from(contests, chats)
    .join(communities)
    .where(chats.c.community_id == bindparam("community"))
    .where(_IS_TOURNAMENT, contests.c.ended_at.is_(None))
)
_LAST_ENTERED = (
    select(contests)
    .join_from(entrants, contests)
    .where(entrants.c.player_id == bindparam("player"), _IS_TOURNAMENT)
    .order_by(contests.c.ended_at.is_not(None), contests.c.id.desc())
    .limit(1)
)
_AWAITING = (
    select(contests)
    .join_from(entrants, contests)
    .where(entrants.c.player_id == bindparam("player"), ~entrants.c.absent)
    .where(_IS_TOURNAMENT, contests.c.ended_at.is_(None))
)
_CHATS_OF = (
    select(chats.c.external_id)
    .join_from(contests, chats)
    .join(entrants, entrants.c.contest_id == contests.c.id)
    .join(players)
    .where(text(LIVE_TOURNAMENT), chats.c.platform == players.c.platform)
    .where(
        players.c.platform == bindparam("platform"), players.c.external_id == bindparam("person")
    )
)
_CONTENDERS = (
    select(*players.c["id", "external_id"], *entrants.c["name", "absent"])
    .join_from(entrants, players)
    .where(entrants.c.contest_id == bindparam("contest"), entrants.c.name.is_not(None))
    .order_by(*entrants.c["joined_at", "player_id"])
)
_HAS_OWN_CHAT = (
    select(members.c.player_id)
    .join_from(members, communities)
    .where(members.c.player_id == entrants.c.player_id, IS_PRIVATE)
    .where(communities.c.delivery.in_([each.value for each in USABLE]))
    .exists()
)
_UNREACHED = _CONTENDERS.where(~entrants.c.absent, ~_HAS_OWN_CHAT)
_OF_CONTEST = pairings.c.contest_id == bindparam("contest")
_PAIRINGS = select(*pairings.c[*Pairing._fields]).where(_OF_CONTEST)
_PAIRINGS = _PAIRINGS.order_by(*pairings.c["round", "number"])
_ADD = insert(pairings)
_CHANGE = update(pairings).where(
    _OF_CONTEST, pairings.c.round == bindparam("in_round"), pairings.c.number == bindparam("at")
)
_DECIDE = update(pairings).where(pairings.c.game_id == bindparam("game")).values(decided=True)


async def latest(tx: Transaction, chat: Chat) -> Contest | None:
    """Read the newest tournament here."""
    row = await tx.first(_LATEST, chat=chat.id, in_thread=chat.place.thread)
    return contest_from(row) if row else None


async def last_entered(tx: Transaction, player_id: int) -> Contest | None:
    """Read a player's newest live tournament, or else their newest."""
    row = await tx.first(_LAST_ENTERED, player=player_id)
    return contest_from(row) if row else None


async def awaiting(tx: Transaction, player_id: int) -> list[Contest]:
    """List the tournaments that will pair a player in a round to come."""
    found = map(contest_from, await tx.run(_AWAITING, player=player_id))
    return [each for each in found if each.round < each.terms.rounds]


async def live_in_community(tx: Transaction, community_id: int) -> list[LocatedContest]:
    """List the tournaments that are waiting or running in any of a community's chats."""
    rows = await tx.run(_LIVE_IN_COMMUNITY, community=community_id)
    return [LocatedContest(chat_from(row, row.thread), contest_from(row)) for row in rows]


async def chats_of(tx: Transaction, platform: str, person: str) -> list[str]:
    """List the platform's ids of the chats in whose live tournaments a person is entered."""
    return [row.external_id for row in await tx.run(_CHATS_OF, platform=platform, person=person)]


async def contenders(tx: Transaction, contest_id: int) -> list[Contender]:
    """List a tournament's players as they joined."""
    rows = await tx.run(_CONTENDERS, contest=contest_id)
    return [Contender(Player(*row[:3]), row.absent) for row in rows]


async def unreached(tx: Transaction, contest_id: int) -> list[Player]:
    """List a tournament's present players who have no private chat that takes messages."""
    return [Player(*row[:3]) for row in await tx.run(_UNREACHED, contest=contest_id)]


async def pairings_of(tx: Transaction, contest_id: int) -> list[Pairing]:
    """List a tournament's pairings, round by round."""
    return [Pairing(*row) for row in await tx.run(_PAIRINGS, contest=contest_id)]


async def add_round(tx: Transaction, contest_id: int, paired: Sequence[Pairing]) -> None:
    """Store a round's pairings."""
    for pairing in paired:
        await tx.run(_ADD, contest_id=contest_id, **pairing._asdict())


async def save(tx: Transaction, contest_id: int, pairing: Pairing) -> None:
    """Store a pairing's duel or its result."""
    this = {"contest": contest_id, "in_round": pairing.round, "at": pairing.number}
    await tx.run(
        _CHANGE, **this, game_id=pairing.game_id, decided=pairing.decided, winner=pairing.winner
    )


async def decide(tx: Transaction, game_id: int, winner: int | None) -> None:
    """Store the result of a pairing's duel."""
    await tx.run(_DECIDE, game=game_id, winner=winner)
