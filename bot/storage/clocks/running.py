"""The chats and racers whose clocks are running, by their platform's own ids.

The platform is no condition of these statements, or SQLite would start from all of its chats.
"""

from sqlalchemy import bindparam, select

from bot.storage.contests.contests import IS_LIVE
from bot.storage.contests.schema import contests, entrants
from bot.storage.db.transaction import Transaction
from bot.storage.jobs import CLOCKS, Job, Task
from bot.storage.schema import chats, jobs, players

_CHATS = select(*chats.c["platform", "external_id", "former_id"]).join_from(jobs, chats)
_RACERS = select(*players.c["platform", "external_id"]).join_from(entrants, players)
_OPEN_RACES = select(contests.c.id).where(IS_LIVE)
_ALL_CHATS = _CHATS.where(jobs.c.kind.in_(list(map(str, CLOCKS))))
_ALL_RACERS = _RACERS.where(entrants.c.contest_id.in_(_OPEN_RACES))
_ITS_CHAT = _CHATS.where(jobs.c.id == bindparam("job"))
_ITS_RACERS = _RACERS.where(entrants.c.contest_id == bindparam("race"))


async def timed_ids(tx: Transaction, platform: str) -> set[str]:
    """List the ids of a platform's chats with a duel, a race or a rush, and of its racers."""
    rows = [*await tx.run(_ALL_CHATS), *await tx.run(_ALL_RACERS)]
    return {row.external_id for row in rows if row.platform == platform}


async def ids_of_clock(tx: Transaction, job: Job) -> set[str]:
    """List the chats in which a move may wait for a clock's game.

    Those are its own chat, by its present and former id, and its racers' private chats.
    """
    rows = [*await tx.run(_ITS_CHAT, job=job.id)]
    if job.task is Task.RACE_CLOCK:
        rows += await tx.run(_ITS_RACERS, race=int(job.key))
    return {each for _, *ids in rows for each in ids if each}
