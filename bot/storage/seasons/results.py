"""The results that seasons are made of: members' dailies and their club races."""

from collections.abc import Mapping
from datetime import date
from functools import cache
from typing import Any, NamedTuple

from sqlalchemy import Executable, bindparam, select, union_all

from bot.storage.bars import NOT_BARRED
from bot.storage.db.transaction import Transaction, upsert
from bot.storage.places import Chat
from bot.storage.players import PLAYER_COLUMNS, Player
from bot.storage.schema import attempts, dailies, members, pars, players
from bot.storage.seasons.schema import club_shares


class BoardResult(NamedTuple):
    """What a member scored on one board."""

    player: Player
    day: date
    points: int
    par: int | None
    """None for a daily board that has not been solved yet."""


_HERE = members.c.community_id == bindparam("community")
_COUNTS = (
    (attempts.c.player_id == members.c.player_id)
    & (attempts.c.day >= members.c.first_day)
    & (attempts.c.day > members.c.dailies_after)
    & NOT_BARRED
    & (attempts.c.points > 0)
)
_DAILIES = (
    select(*PLAYER_COLUMNS, attempts.c.day, attempts.c.points, pars.c.points.label("par"))
    .join_from(members, players)
    .join(attempts, _COUNTS)
    .join(dailies, dailies.c.day == attempts.c.day)
    .outerjoin(pars, (pars.c.digits == dailies.c.digits) & (pars.c.mode == dailies.c.mode))
    .where(_HERE, attempts.c.day >= bindparam("since"), attempts.c.day < bindparam("before"))
)
_RACES = (
    select(*PLAYER_COLUMNS, *club_shares.c["day", "points", "par"])
    .join_from(club_shares, members)
    .join(players)
    .where(_HERE, club_shares.c.day >= bindparam("since"), club_shares.c.day < bindparam("before"))
)
_RESULTS = union_all(_DAILIES, _RACES)
_DAYS_PLAYED = select(dailies.c.day).where(
    select(members.c.player_id).where(_HERE, _COUNTS, attempts.c.day == dailies.c.day).exists()
)
_SHARE = select(
    members.c.community_id,
    bindparam("raced_on", type_=club_shares.c.day.type),
    members.c.player_id,
    bindparam("scored", type_=club_shares.c.points.type),
    bindparam("out_of", type_=club_shares.c.par.type),
).where(_HERE, members.c.player_id == bindparam("player"))


def _keeping_the_better(insert: Any) -> Executable:
    """Add a club race's result. If the member has one for that day, the better share stays.

    A day can have two: an upgrade leaves a frozen season's Sunday race on its UTC Monday.
    """
    adding = insert(club_shares).from_select(club_shares.c, _SHARE)
    new, old = adding.excluded, club_shares.c
    statement: Executable = adding.on_conflict_do_update(
        index_elements=club_shares.primary_key,
        set_={"points": new.points, "par": new.par},
        where=new.points * old.par > old.points * new.par,
    )
    return statement


_ADD_SHARE = upsert(_keeping_the_better)
_RACERS = (
    select(*PLAYER_COLUMNS).distinct().join_from(club_shares, members).join(players).where(_HERE)
)


async def between(tx: Transaction, chat: Chat, since: date, before: date) -> list[BoardResult]:
    """List the results that count in a community, from one day up to but not including another."""
    rows = await tx.run(_RESULTS, community=chat.community_id, since=str(since), before=str(before))
    player = cache(Player)
    return [
        BoardResult(player(player_id, external_id, name), date.fromisoformat(day), points, par)
        for player_id, external_id, name, day, points, par in rows
    ]


async def days_played(tx: Transaction, chat: Chat) -> set[date]:
    """Find the days on which some member's daily counted in a community."""
    rows = await tx.run(_DAYS_PLAYED, community=chat.community_id)
    return {date.fromisoformat(row.day) for row in rows}


async def add_race(
    tx: Transaction, chat: Chat, day: date, points: Mapping[int, int], par: int
) -> None:
    """Keep a club race's points, by player's id. Racers who are no longer members are skipped."""
    race = {"community": chat.community_id, "raced_on": str(day), "out_of": par}
    for player_id, scored in points.items():
        await tx.run(_ADD_SHARE, player=player_id, scored=scored, **race)


async def racers(tx: Transaction, chat: Chat) -> list[Player]:
    """List the members who have a result in any club race."""
    return [Player(*row) for row in await tx.run(_RACERS, community=chat.community_id)]
