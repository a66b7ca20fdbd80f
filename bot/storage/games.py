"""Reading and writing games."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from functools import cache, lru_cache
from itertools import count
from typing import Any, NamedTuple

from sqlalchemy import (
    bindparam,
    delete,
    func,
    insert,
    literal_column,
    select,
    text,
    union_all,
    update,
)

from bot.engine import Board, Cell, Cells, Deal, Goal, Mode, Shape, cell_names, parse_cell
from bot.storage import totals
from bot.storage.db.transaction import Row, Statement, Transaction
from bot.storage.endings import Ending
from bot.storage.places import CHAT_COLUMNS, Chat, Place, Scope, chat_from
from bot.storage.players import PLAYER_COLUMNS, Player
from bot.storage.records import MAIN_TRACK, NOBODY, Act, Action, Credit, Kind, StoredGame
from bot.storage.schema import actions, chats, checkpoints, communities, games, members, players

_PLAIN_FIELDS = (
    *("chat_id", "thread", "tag", "owner", "track", "starter", "ranked", "live"),
    *("started_at", "ended_at", "version", "shown_version", "message_id", "step"),
)
_GAMES_LOOKED_BACK = 100
_CREDIT_COLUMNS = [f"credit_{name}" for name in Credit._fields]

_THIS = games.c.id == bindparam("game")
_GAMES = select(games, *CHAT_COLUMNS).join_from(games, chats).join(communities)
_BY_ID = _GAMES.where(_THIS)
_HERE = select(games).where(
    games.c.chat_id == bindparam("chat"), games.c.thread == bindparam("in_thread")
)
_ON_TRACK = games.c.track == bindparam("on_track")
# In the partial indexes' own words: SQLite does not match them to `live = 1`.
_LIVE_HERE = _HERE.where(text("live"))
_JOINED = select(actions.c.id).where(
    actions.c.game_id == games.c.id,
    actions.c.kind == Act.JOIN.value,
    # The sum keeps the planner off the index of all that a player has ever done.
    actions.c.player_id + literal_column("0") == bindparam("player"),
)
_LIVE_FOR = _LIVE_HERE.where(
    games.c.owner.in_([NOBODY, bindparam("player")]),
    (games.c.track == MAIN_TRACK) | (games.c.owner != NOBODY) | _JOINED.exists(),
)
_LIVE_BESIDE = _LIVE_HERE.where(games.c.owner == NOBODY, games.c.track != MAIN_TRACK)
_TRACKS_TAKEN = _LIVE_BESIDE.with_only_columns(games.c.track)
_JOINED_ANYWHERE = (
    select(games)
    .join(chats)
    .where(text("live"), games.c.kind == bindparam("of_kind"), _JOINED.exists())
)
_LIVE_JOINED = _JOINED_ANYWHERE.where(chats.c.community_id == bindparam("community"))
_OWN_COMMUNITIES = (
    select(communities.c.id)
    .join(members)
    .where(communities.c.private, members.c.player_id == bindparam("player"))
)
_JOINED_IN_PRIVATE = _JOINED_ANYWHERE.where(chats.c.community_id.in_(_OWN_COMMUNITIES))
_LIVE_RANKED = select(games.c.id).where(text("live AND ranked"), games.c.kind != Kind.DAILY.value)
_RANKED_AROUND = (
    _LIVE_RANKED.with_only_columns(games.c.digits)
    .join_from(games, chats)
    .join(members, members.c.community_id == chats.c.community_id)
    .where(members.c.player_id == bindparam("player"), games.c.owner == NOBODY)
    .order_by(games.c.id.desc())
    .limit(20)
)
_THEIRS = _HERE.where(games.c.owner == bindparam("player"))
_LIVE_OF = _THEIRS.where(text("live"), _ON_TRACK)
_LAST = _THEIRS.order_by(games.c.id.desc()).limit(1)
_LIVE_IN_CHAT = select(games).where(text("live"), games.c.chat_id == bindparam("chat"))
_NEWEST_FIRST = _HERE.where(games.c.owner == NOBODY).order_by(games.c.id.desc())
_RECENT = _NEWEST_FIRST.with_only_columns(games.c.id).limit(_GAMES_LOOKED_BACK).correlate(None)
_LAST_JOINED = (
    select(games)
    .where(games.c.id.in_(_RECENT), _JOINED.exists())
    .order_by(games.c.id.desc())
    .limit(1)
)
_LAST_OVER = (
    select(games)
    .where(games.c.id.in_(_RECENT), games.c.ended_at.is_not(None))
    .order_by(games.c.ended_at.desc(), games.c.id.desc())
    .limit(1)
)
_ON_MAIN = games.c.track == MAIN_TRACK
_PREVIOUS = _LAST.where(_ON_MAIN, games.c.id < bindparam("game"))
_NEXT = _THEIRS.where(_ON_MAIN, games.c.id > bindparam("game")).order_by(games.c.id).limit(1)
_AT_CHECKPOINT = checkpoints.c.game_id == bindparam("game")
_CHECKPOINT = select(func.coalesce(func.max(checkpoints.c.version), 0)).where(_AT_CHECKPOINT)
_LATER = actions.alias("later")
_WORTH_READING = union_all(
    select(checkpoints.c.version).where(_AT_CHECKPOINT),
    select(_LATER.c.version).where(
        _LATER.c.game_id == bindparam("game"), _LATER.c.version > _CHECKPOINT.scalar_subquery()
    ),
)
_LOG = (
    select(
        *actions.c["kind", "at", "day", "cells", "shape", "points", "grade", "version"],
        (actions.c.id <= members.c.counted_after).label("wiped"),
        *actions.c[*_CREDIT_COLUMNS],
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
_ADD = insert(games).returning(games.c.id)
_CHANGE = update(games).where(_THIS)
_SHOWN = _CHANGE.returning(games.c.id)
_UNPOST = update(games).where(games.c.chat_id == bindparam("chat")).values(message_id="")
_DELETE = delete(games).where(_THIS)
_APPEND = insert(actions)
_CLEAR_CHECKPOINT = delete(checkpoints).where(_AT_CHECKPOINT)
_ADD_TO_CHECKPOINT = insert(checkpoints)

# Parsing is cached, here and below, because each move reads its game again.
_cell = lru_cache(256)(parse_cell)
_board = lru_cache(256)(Board.parse)


class Located(NamedTuple):
    """A game with the chat that it is in."""

    chat: Chat
    game: StoredGame


class LiveGames(NamedTuple):
    """The games that a player could move in, in one place."""

    contest: StoredGame | None
    """Their duel or race."""
    own: StoredGame | None
    shared: StoredGame | None


class Unshown(NamedTuple):
    """A version of a game that has not reached its chat."""

    place: Place
    game_id: int
    version: int


async def locate(tx: Transaction, game_id: int) -> Located | None:
    """Read a game and its chat."""
    if not (row := await tx.first(_BY_ID, game=game_id)):
        return None
    chat = chat_from(row, row.thread)
    return Located(chat, await _with_log(tx, chat, row))


async def by_id(tx: Transaction, game_id: int | None) -> StoredGame | None:
    """Read a game, wherever it is."""
    found = await locate(tx, game_id) if game_id else None
    return found.game if found else None


async def live(
    tx: Transaction, chat: Chat, owner: int, track: int = MAIN_TRACK
) -> StoredGame | None:
    """The live game here with this owner, on one track."""
    where = {"chat": chat.id, "in_thread": chat.place.thread, "player": owner}
    row = await tx.first(_LIVE_OF, on_track=track, **where)
    return await _with_log(tx, chat, row) if row else None


async def live_joined(tx: Transaction, chat: Chat, player_id: int, kind: Kind) -> StoredGame | None:
    """Find a live game of one kind that a player has joined, anywhere in the chat's community."""
    where = {"community": chat.community_id, "player": player_id, "of_kind": kind.value}
    row = await tx.first(_LIVE_JOINED, **where)
    return await _with_log(tx, chat, row) if row else None


async def live_in_private(tx: Transaction, player_id: int, kind: Kind) -> StoredGame | None:
    """Find a live game of one kind that a player has joined in their private chat."""
    row = await tx.first(_JOINED_IN_PRIVATE, player=player_id, of_kind=kind.value)
    return await by_id(tx, row.id) if row else None


async def free_track(tx: Transaction, chat: Chat) -> int:
    """Give the first track beside the main one on which no game is live here."""
    rows = await tx.run(_TRACKS_TAKEN, chat=chat.id, in_thread=chat.place.thread)
    taken = {row.track for row in rows}
    return next(track for track in count(MAIN_TRACK + 1) if track not in taken)


async def live_for(tx: Transaction, chat: Chat, player_id: int) -> LiveGames:
    """Find a player's live games here and the chat's, in one statement."""
    contest = own = shared = None
    for row in await tx.run(_LIVE_FOR, chat=chat.id, in_thread=chat.place.thread, player=player_id):
        game = await _with_log(tx, chat, row)
        if game.track != MAIN_TRACK:
            contest = game
        elif game.owner:
            own = game
        else:
            shared = game
    return LiveGames(contest, own, shared)


async def live_beside(tx: Transaction, chat: Chat) -> list[StoredGame]:
    """Read the duels and races that are live here, oldest first."""
    rows = await tx.run(_LIVE_BESIDE, chat=chat.id, in_thread=chat.place.thread)
    return [await _with_log(tx, chat, row) for row in sorted(rows, key=lambda row: row.id)]


async def last_joined(tx: Transaction, chat: Chat, player_id: int) -> StoredGame | None:
    """Find the newest game that a player joined, among the recent ones here."""
    row = await tx.first(_LAST_JOINED, chat=chat.id, in_thread=chat.place.thread, player=player_id)
    return await _with_log(tx, chat, row) if row else None


async def last_over(tx: Transaction, chat: Chat) -> StoredGame | None:
    """Find the game that ended last, among the recent ones here that have no owner."""
    row = await tx.first(_LAST_OVER, chat=chat.id, in_thread=chat.place.thread)
    return await _with_log(tx, chat, row) if row else None


async def all_live(tx: Transaction, chat: Chat) -> list[StoredGame]:
    """Read every live game of a chat, in all of its threads, oldest first."""
    rows = sorted(await tx.run(_LIVE_IN_CHAT, chat=chat.id), key=lambda row: row.id)
    return [await _with_log(tx, chat, row) for row in rows]


async def last(
    tx: Transaction,
    chat: Chat,
    owner: int,
    kinds: Collection[Kind] = tuple(Kind),
    track: int | None = None,
) -> StoredGame | None:
    """Find the newest game here with this owner, live or not. Kinds and a track narrow it."""
    newest = _last_of(frozenset(kinds), track)
    row = await tx.first(newest, chat=chat.id, in_thread=chat.place.thread, player=owner)
    return await _with_log(tx, chat, row) if row else None


@cache
def _last_of(kinds: frozenset[Kind], track: int | None) -> Statement:
    newest = _LAST.where(games.c.kind.in_(sorted(map(str, kinds))))
    return newest if track is None else newest.where(games.c.track == track)


async def neighbour(tx: Transaction, game: StoredGame, *, later: bool) -> int | None:
    """The id of the game just after or before this one, in its place and with its owner.

    A duel or a race has none, since the next game on its track has nothing to do with it.
    """
    if game.track != MAIN_TRACK:
        return None
    where = {"chat": game.chat_id, "in_thread": game.thread, "player": game.owner}
    found: int | None = await tx.scalar(_NEXT if later else _PREVIOUS, game=game.id, **where)
    return found


async def is_being_ranked(tx: Transaction, boards: Iterable[Board]) -> bool:
    """Whether a live ranked game, other than a daily, is on one of these boards."""
    digits = [str(board) for board in boards]
    return await tx.first(_LIVE_RANKED.where(games.c.digits.in_(digits))) is not None


async def ranked_boards_of(tx: Transaction, player_id: int) -> list[Board]:
    """The newest live ranked boards that have no owner, in a player's communities."""
    return [_board(row.digits) for row in await tx.run(_RANKED_AROUND, player=player_id)]


async def unshown(tx: Transaction, scope: Scope, limit: int) -> list[Unshown]:
    """List the games whose latest state has not reached their chat."""
    rows = await tx.run(_behind(scope, limit))
    return [Unshown(chat_from(row, row.thread).place, row.id, row.version) for row in rows]


@cache
def _behind(scope: Scope, limit: int) -> Statement:
    brief = _GAMES.with_only_columns(*games.c["id", "version", "thread"], *CHAT_COLUMNS)
    return brief.where(scope.condition, games.c.shown_version < games.c.version).limit(limit)


async def add(tx: Transaction, game: StoredGame) -> StoredGame:
    """Store a new game, and give it back with its id."""
    game_id = await tx.scalar(
        _ADD,
        kind=game.kind.value,
        digits=str(game.board),
        mode=game.mode.value,
        goal=game.goal.value,
        deal=game.deal.value,
        reachable=cell_names(sorted(game.reachable)),
        **{name: getattr(game, name) for name in _PLAIN_FIELDS},
    )
    return replace(game, id=game_id)


async def change(tx: Transaction, game: StoredGame, changed: StoredGame) -> StoredGame:
    """Store the fields in which `changed` differs, and raise the version.

    Every change to a game comes through here, so the version tells watchers when to look.
    """
    changed = replace(changed, version=game.version + 1)
    values: dict[str, Any] = {
        name: getattr(changed, name)
        for name in _PLAIN_FIELDS
        if getattr(changed, name) != getattr(game, name)
    }
    if changed.ending and not game.ending:
        values["ending"] = changed.ending.to_json()
    await tx.run(_CHANGE, game=game.id, **values)
    return changed


async def append(
    tx: Transaction, chat: Chat, game: StoredGame, player: Player, action: Action
) -> StoredGame:
    """Log an action and count its credit."""
    game = await change(tx, game, game)
    await tx.run(
        _APPEND,
        game_id=game.id,
        player_id=action.player_id,
        kind=action.kind.value,
        cells=cell_names(action.cells),
        shape=str(action.shape or ""),
        day=action.day,
        version=game.version,
        points=action.points,
        grade=action.grade,
        at=action.at,
        **dict(zip(_CREDIT_COLUMNS, action.credit, strict=True)),
    )
    if any(action.credit):
        await totals.add(tx, chat, game.mode, action)
    log = (*game.actions, replace(action, version=game.version))
    game = replace(game, actions=log, players={**game.players, player.id: player})
    return await _checkpoint(tx, game) if action.kind is Act.UNDO else game


async def _checkpoint(tx: Transaction, game: StoredGame) -> StoredGame:
    """Note which of the actions so far are still worth reading. The log itself stays whole."""
    kept = game.without_dead_ends()
    if len(kept) < len(game.actions):
        await tx.run(_CLEAR_CHECKPOINT, game=game.id)
        for action in kept:
            await tx.run(_ADD_TO_CHECKPOINT, game_id=game.id, version=action.version)
    return replace(game, actions=kept)


async def mark_shown(tx: Transaction, game_id: int, version: int, message_id: str) -> bool:
    """Record which version the chat has seen, and where. False means that the game is gone."""
    shown = await tx.first(_SHOWN, game=game_id, shown_version=version, message_id=message_id)
    return shown is not None


async def forget_messages(tx: Transaction, chat: Chat) -> None:
    """Forget which messages show a chat's games, so that their boards are posted anew."""
    await tx.run(_UNPOST, chat=chat.id)


async def discard(tx: Transaction, game: StoredGame) -> None:
    """Delete a game that earned no credit."""
    await tx.run(_DELETE, game=game.id)


def _cells(names: str) -> Cells:
    return tuple(map(_cell, names.split()))


@lru_cache(256)
def _reachable(names: str) -> frozenset[Cell]:
    return frozenset(_cells(names))


@lru_cache(1024)
def _action(stored: tuple[Any, ...]) -> Action:
    kind, at, day, cells, shape, points, grade, version, wiped, *credit, player_id = stored
    line = _cells(cells), Shape(shape) if shape else None
    return Action(
        Act(kind), player_id, at, day, *line, points, grade, Credit(*credit), version, bool(wiped)
    )


async def _with_log(tx: Transaction, chat: Chat, row: Row) -> StoredGame:
    entries = await tx.run(_LOG, game=row.id, community=chat.community_id)
    people = dict.fromkeys(entry[-3:] for entry in entries)
    return StoredGame(
        id=row.id,
        kind=Kind(row.kind),
        board=_board(row.digits),
        mode=Mode(row.mode),
        goal=Goal(row.goal),
        deal=Deal(row.deal),
        reachable=_reachable(row.reachable),
        ending=Ending.from_json(row.ending) if row.ending else None,
        actions=tuple(_action(entry[:-2]) for entry in entries),
        players={person[0]: Player(*person) for person in people},
        **{name: getattr(row, name) for name in _PLAIN_FIELDS},
    )
