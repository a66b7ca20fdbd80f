"""Rushes. Each is stored puzzle by puzzle, so it counts even if its player never comes back."""

from dataclasses import dataclass
from typing import Any

from sqlalchemy import bindparam, func, insert, select, update

from bot.engine import Board, Mode, cell_names, parse_cells
from bot.engine.puzzles.making import Puzzle
from bot.storage.bars import NOT_BARRED
from bot.storage.db.ranking import Ranking, Table
from bot.storage.db.transaction import Row, Transaction
from bot.storage.places import Chat
from bot.storage.players import PLAYER_COLUMNS, Player
from bot.storage.puzzles.schema import rushes
from bot.storage.schema import members, players


@dataclass(frozen=True, slots=True)
class Rush:
    """One run of puzzles, so far."""

    id: int
    trail: tuple[bool, ...] = ()
    """Whether each puzzle was solved."""
    to_retry: tuple[Puzzle, ...] = ()
    """The missed puzzles that have not been tried again."""

    @property
    def solved(self) -> int:
        """How many puzzles were solved, which is the rush's score."""
        return sum(self.trail)

    @property
    def misses(self) -> int:
        """How many puzzles were missed."""
        return len(self.trail) - self.solved


_THIS = rushes.c.id == bindparam("rush")
_THEIRS = rushes.c.player_id == bindparam("player")
_ADD = insert(rushes).returning(rushes.c.id)
_READ = select(rushes).where(_THIS)
_LATEST = select(rushes).where(_THEIRS).order_by(rushes.c.id.desc()).limit(1)
_SAVE = update(rushes).where(_THIS)
_BEST = select(func.coalesce(func.max(rushes.c.solved), 0)).where(_THEIRS)
_BEST_BEFORE = _BEST.where(rushes.c.id < bindparam("rush"))
_HERE = members.c.community_id == bindparam("community")
_COUNTS = (
    (rushes.c.player_id == members.c.player_id)
    & (rushes.c.id > members.c.rushes_after)
    & NOT_BARRED
    & (rushes.c.solved > 0)
)
_BESTS = (
    select(members.c.player_id, func.max(rushes.c.solved).label("solved"))
    .where(_HERE, _COUNTS, rushes.c.started_at >= bindparam("since"))
    .group_by(members.c.player_id)
    .subquery()
)
_RANKING = Ranking(select(_BESTS))
_SCORERS = (
    select(*PLAYER_COLUMNS)
    .join_from(members, players)
    .where(_HERE, select(rushes.c.id).where(_COUNTS).exists())
    .order_by(players.c.id)
)


async def add(tx: Transaction, player_id: int, now: float) -> Rush:
    """Store a rush that begins now."""
    fresh = {"solved": 0, "trail": "", "to_retry": []}
    return Rush(await tx.scalar(_ADD, player_id=player_id, started_at=now, **fresh))


async def read(tx: Transaction, rush_id: int) -> Rush:
    """Read a rush that is known to exist."""
    [row] = await tx.run(_READ, rush=rush_id)
    return _rush(row)


async def latest(tx: Transaction, player_id: int) -> Rush | None:
    """Read a player's last rush."""
    row = await tx.first(_LATEST, player=player_id)
    return _rush(row) if row else None


async def save(tx: Transaction, rush: Rush) -> None:
    """Store how far a rush has got."""
    trail = "".join("+" if solved else "-" for solved in rush.trail)
    to_retry = [
        [str(each.board), each.mode.value, cell_names(sorted(each.unused)), each.moves, each.level]
        for each in rush.to_retry
    ]
    await tx.run(_SAVE, rush=rush.id, solved=rush.solved, trail=trail, to_retry=to_retry)


async def best(tx: Transaction, player_id: int) -> int:
    """Give the most puzzles that a player has solved in one rush."""
    return int(await tx.scalar(_BEST, player=player_id))


async def best_before(tx: Transaction, player_id: int, rush: Rush) -> int:
    """Give a player's best score in the rushes before this one."""
    return int(await tx.scalar(_BEST_BEFORE, player=player_id, rush=rush.id))


def ranking(chat: Chat, since: float) -> Table:
    """Rank a community's members by their best rush since a moment, wherever they played it."""
    return Table(_RANKING, {"community": chat.community_id, "since": since})


async def scorers(tx: Transaction, chat: Chat) -> list[Player]:
    """List the members who have a rush that counts in a community."""
    return [Player(*row) for row in await tx.run(_SCORERS, community=chat.community_id)]


def _rush(row: Row) -> Rush:
    trail = tuple(sign == "+" for sign in row.trail)
    return Rush(row.id, trail, tuple(_puzzle(*stored) for stored in row.to_retry))


def _puzzle(digits: str, mode: str, unused: str, *measures: Any) -> Puzzle:
    return Puzzle(Board.parse(digits), Mode(mode), frozenset(parse_cells(unused)), *measures)
