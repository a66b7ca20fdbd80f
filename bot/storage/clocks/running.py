"""The chats and racers whose clocks are running, by their platform's own ids.

The platform is no condition of these statements, or SQLite would start from all of its chats.
"""

from sqlalchemy import Text, bindparam, cast, func, select, text

from bot.storage.contests.contests import IS_LIVE
from bot.storage.contests.schema import contests, entrants
from bot.storage.db.transaction import Transaction
from bot.storage.jobs import CLOCKS, Job, Task
from bot.storage.kind_data import LONGEST_QUICK_TURN, Kind
from bot.storage.schema import chats, games, jobs, players, screens

_CHATS = select(*chats.c["platform", "external_id", "former_id"]).join_from(jobs, chats)
_PLAYERS = select(*players.c["platform", "external_id"])
_RACERS = _PLAYERS.join_from(entrants, players)
_OPEN_RACES = select(contests.c.id).where(IS_LIVE)
_ALL_CHATS = _CHATS.where(jobs.c.kind.in_(list(map(str, CLOCKS))))
_MAY_BE_FAR_OFF = jobs.c.kind.in_([Task.TURN_CLOCK.value, Task.COPY_CLOCK.value])
_IS_SOON = ~_MAY_BE_FAR_OFF | (jobs.c.due <= bindparam("soon"))
_ALL_CHATS = _ALL_CHATS.where(_IS_SOON)
_ITS_SCREENS = select(*chats.c["platform", "external_id", "former_id"]).join_from(screens, chats)
_ITS_SCREENS = _ITS_SCREENS.where(screens.c.subject_id == bindparam("duel"))
_ALL_RACERS = _RACERS.where(entrants.c.contest_id.in_(_OPEN_RACES))
_ITS_CHAT = _CHATS.where(jobs.c.id == bindparam("job"))
_ITS_RACERS = _RACERS.where(entrants.c.contest_id == bindparam("race"))
_ITS_RUSHER = _PLAYERS.where(players.c.id == bindparam("player"))
_OWNER = select(games.c.owner).where(games.c.id == bindparam("copy")).scalar_subquery()
_ITS_ENTRANT = _PLAYERS.where(players.c.id == _OWNER)


async def timed_ids(tx: Transaction, platform: str, now: float) -> set[str]:
    """List the ids of a platform's racers, and its chats with a race, a rush or a quick turn."""
    rows = [*await tx.run(_ALL_CHATS, soon=now + LONGEST_QUICK_TURN), *await tx.run(_ALL_RACERS)]
    return {row.external_id for row in rows if row.platform == platform}


async def count_timed(tx: Transaction, now: float) -> int:
    """Count the clocks that will run out within minutes, on every platform."""
    # A clock's job may outlast its game.
    of_games = select(cast(games.c.id, Text)).where(text("live"))
    of_rushes = select(cast(games.c.owner, Text)).where(
        text("live"), games.c.kind == Kind.RUSH.value
    )
    of_races = select(cast(contests.c.id, Text)).where(IS_LIVE)
    is_rush = jobs.c.kind == Task.RUSH_CLOCK.value
    is_live = jobs.c.key.in_(of_games) | jobs.c.key.in_(of_races)
    counting = _ALL_CHATS.with_only_columns(func.count()).where(
        (is_rush & jobs.c.key.in_(of_rushes)) | (~is_rush & is_live)
    )
    return int(await tx.scalar(counting, soon=now + LONGEST_QUICK_TURN))


async def ids_of_clock(tx: Transaction, job: Job) -> set[str]:
    """List the chats in which a move may wait for a clock's game.

    Those are its own chat, by its present and former id, and its players' private chats.
    """
    rows = [*await tx.run(_ITS_CHAT, job=job.id)]
    if job.task is Task.RACE_CLOCK:
        rows += await tx.run(_ITS_RACERS, race=int(job.key))
    elif job.task is Task.TURN_CLOCK:
        rows += await tx.run(_ITS_SCREENS, duel=int(job.key))
    elif job.task is Task.RUSH_CLOCK:
        rows += await tx.run(_ITS_RUSHER, player=int(job.key))
    elif job.task is Task.COPY_CLOCK:
        rows += await tx.run(_ITS_ENTRANT, copy=int(job.key))
    return {each for _, *ids in rows for each in ids if each}
