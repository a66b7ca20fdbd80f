"""Reading one game with its log."""

from functools import lru_cache
from typing import Any, NamedTuple

from sqlalchemy import bindparam, func, literal_column, select, union_all

from bot.engine import Board, Cell, Cells, Deal, Goal, Mode, Shape, parse_cell
from bot.storage.db.transaction import Row, Transaction
from bot.storage.endings import Ending
from bot.storage.kind_data import Kind, read_data
from bot.storage.places import CHAT_COLUMNS, Chat, chat_from
from bot.storage.players import PLAYER_COLUMNS, Player
from bot.storage.records import Act, Action, Credit, StoredGame
from bot.storage.schema import actions, chats, checkpoints, communities, games, members, players

PLAIN_FIELDS = (
    *("chat_id", "thread", "owner", "starter", "ranked", "live", "step", "contest_id"),
    *("started_at", "ended_at", "deadline", "secret_until", "version"),
)
CREDIT_COLUMNS = [f"credit_{name}" for name in Credit._fields]

THIS = games.c.id == bindparam("game")
GAMES = select(games, *CHAT_COLUMNS).join_from(games, chats).join(communities)
_LOCATE = GAMES.where(THIS)
# A game that is open in no chat takes its owner's name from where they were last seen.
_LAST_SEEN_IN = (
    select(members.c.community_id)
    .where(members.c.player_id == games.c.owner)
    .order_by(members.c.seen_at.desc())
    .limit(literal_column("1"))
)
_COMMUNITY = func.coalesce(chats.c.community_id, _LAST_SEEN_IN.scalar_subquery())
_BY_ID = select(games, _COMMUNITY.label("community_id")).outerjoin(chats).where(THIS)
AT_CHECKPOINT = checkpoints.c.game_id == bindparam("game")
_CHECKPOINT = select(func.coalesce(func.max(checkpoints.c.version), 0)).where(AT_CHECKPOINT)
_LATER = actions.alias("later")
_WORTH_READING = union_all(
    select(checkpoints.c.version).where(AT_CHECKPOINT),
    select(_LATER.c.version).where(
        _LATER.c.game_id == bindparam("game"), _LATER.c.version > _CHECKPOINT.scalar_subquery()
    ),
)
_LOG = (
    select(
        *actions.c["kind", "at", "day", "cells", "shape", "points", "grade", "version"],
        (actions.c.id <= members.c.counted_after).label("wiped"),
        *actions.c[*CREDIT_COLUMNS],
        *PLAYER_COLUMNS,
    )
    .join_from(actions, players)
    .outerjoin(
        members,
        (members.c.player_id == players.c.id) & (members.c.community_id == bindparam("community")),
    )
    .where(actions.c.game_id == bindparam("game"), actions.c.version.in_(_WORTH_READING))
    .order_by(actions.c.version)
)

# Parsing is cached, here and below, because each move reads its game again.
_cell = lru_cache(256)(parse_cell)
parse_board = lru_cache(256)(Board.parse)


class Located(NamedTuple):
    """A game with the chat that it is in."""

    chat: Chat
    game: StoredGame


async def locate(tx: Transaction, game_id: int) -> Located | None:
    """Read a game and the chat that it is open in, if there is one."""
    if not (row := await tx.first(_LOCATE, game=game_id)):
        return None
    return Located(chat_from(row, row.thread), await with_log(tx, row.community_id, row))


async def by_id(tx: Transaction, game_id: int | None) -> StoredGame | None:
    """Read a game, wherever it is open."""
    row = await tx.first(_BY_ID, game=game_id) if game_id else None
    return await with_log(tx, row.community_id, row) if row else None


def _cells(names: str) -> Cells:
    return tuple(map(_cell, names.split()))


@lru_cache(256)
def parse_cell_set(names: str) -> frozenset[Cell]:
    """Read stored names of cells."""
    return frozenset(_cells(names))


@lru_cache(1024)
def _action(stored: tuple[Any, ...]) -> Action:
    kind, at, day, cells, shape, points, grade, version, wiped, *credit, player_id = stored
    line = _cells(cells), Shape(shape) if shape else None
    return Action(
        Act(kind), player_id, at, day, *line, points, grade, Credit(*credit), version, bool(wiped)
    )


async def with_log(tx: Transaction, community_id: int, row: Row) -> StoredGame:
    """Make a game of its row and its log, with its players as one community names them."""
    entries = await tx.run(_LOG, game=row.id, community=community_id)
    people = dict.fromkeys(entry[-3:] for entry in entries)
    return StoredGame(
        id=row.id,
        kind=Kind(row.kind),
        data=read_data(Kind(row.kind), row.data),
        board=parse_board(row.digits),
        mode=Mode(row.mode),
        goal=Goal(row.goal),
        deal=Deal(row.deal),
        reachable=parse_cell_set(row.reachable),
        ending=Ending.from_json(row.ending) if row.ending else None,
        actions=tuple(_action(entry[:-2]) for entry in entries),
        players={person[0]: Player(*person) for person in people},
        **{name: getattr(row, name) for name in PLAIN_FIELDS},
    )
