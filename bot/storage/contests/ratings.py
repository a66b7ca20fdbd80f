"""Members' ratings in races, which are apart from those in duels."""

from typing import NamedTuple

from sqlalchemy import bindparam, delete, select

from bot.storage.contests.schema import entrants, race_ratings
from bot.storage.db.ranking import Ranking, Table
from bot.storage.db.transaction import Transaction, upsert
from bot.storage.places import Chat
from bot.storage.players import PLAYER_COLUMNS, Player
from bot.storage.schema import members, players


class RaceRating(NamedTuple):
    """A member's record in races: openskill's estimate, and the figures that players see."""

    mu: float
    sigma: float
    rating: int
    races: int


_HERE = race_ratings.c.community_id == bindparam("community")
_FIGURES = race_ratings.c[*RaceRating._fields]
_OF_RACERS = (
    select(race_ratings.c.player_id, *_FIGURES)
    .join_from(entrants, race_ratings, race_ratings.c.player_id == entrants.c.player_id)
    .where(_HERE, entrants.c.contest_id == bindparam("race"))
)
_OF_ONE = select(*_FIGURES).where(_HERE, race_ratings.c.player_id == bindparam("player"))
_RATED = select(*PLAYER_COLUMNS).join_from(race_ratings, members).join(players).where(_HERE)
_STORE = upsert(
    lambda insert: insert(race_ratings).on_conflict_do_update(
        index_elements=race_ratings.primary_key,
        set_={name: insert(race_ratings).excluded[name] for name in RaceRating._fields},
    )
)
_BY_RATING = Ranking(select(*race_ratings.c["player_id", "rating", "races"]).where(_HERE))


async def of_racers(tx: Transaction, chat: Chat, race_id: int) -> dict[int, RaceRating]:
    """Read the ratings of those in a race who have one, by player."""
    rows = await tx.run(_OF_RACERS, community=chat.community_id, race=race_id)
    return {row.player_id: RaceRating(*row[1:]) for row in rows}


async def of_member(tx: Transaction, chat: Chat, player_id: int) -> RaceRating | None:
    """Read a member's rating, if they have run a rated race."""
    row = await tx.first(_OF_ONE, community=chat.community_id, player=player_id)
    return RaceRating(*row) if row else None


async def rated(tx: Transaction, chat: Chat) -> list[Player]:
    """List the members who have a rating."""
    return [Player(*row) for row in await tx.run(_RATED, community=chat.community_id)]


async def store(tx: Transaction, chat: Chat, player_id: int, rating: RaceRating) -> None:
    """Store a member's new rating."""
    await tx.run(_STORE, community_id=chat.community_id, player_id=player_id, **rating._asdict())


async def wipe(tx: Transaction, chat: Chat, player_id: int | None) -> None:
    """Drop the rating of one member, or of all."""
    rows = delete(race_ratings).where(race_ratings.c.community_id == chat.community_id)
    await tx.run(rows.where(race_ratings.c.player_id == player_id) if player_id else rows)


def ranking(chat: Chat) -> Table:
    """Rank the members who have run a rated race by their rating, and then by their races."""
    return Table(_BY_RATING, {"community": chat.community_id})
