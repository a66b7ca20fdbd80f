"""Storing games and their actions."""

from dataclasses import replace
from typing import Any

from sqlalchemy import delete, insert, update

from bot.engine import SIZES, Board, Deal, Goal, Mode, cell_names
from bot.storage import screens, totals
from bot.storage.db.transaction import Transaction
from bot.storage.games.reading import AT_CHECKPOINT, CREDIT_COLUMNS, PLAIN_FIELDS, THIS
from bot.storage.kind_data import write_data
from bot.storage.places import Chat
from bot.storage.players import Player
from bot.storage.records import NOBODY, Act, Action, StoredGame
from bot.storage.schema import actions, checkpoints, games

_ADD = insert(games).returning(games.c.id)
_CHANGE = update(games).where(THIS)
_DELETE = delete(games).where(THIS)
_APPEND = insert(actions)
_CLEAR_CHECKPOINT = delete(checkpoints).where(AT_CHECKPOINT)
_ADD_TO_CHECKPOINT = insert(checkpoints)


async def add(tx: Transaction, game: StoredGame) -> StoredGame:
    """Store a new game, and give it back with its id."""
    game_id = await tx.scalar(
        _ADD,
        kind=game.kind.value,
        data=write_data(game.data),
        digits=str(game.board),
        mode=game.mode.value,
        goal=game.goal.value,
        deal=game.deal.value,
        reachable=cell_names(sorted(game.reachable)),
        **{name: getattr(game, name) for name in PLAIN_FIELDS},
    )
    return replace(game, id=game_id)


async def spare_id(tx: Transaction) -> int:
    """Take an id that no game will ever have, by adding a game and deleting it."""
    blank = Board(SIZES[0], (1,) * SIZES[0] ** 2), Mode.SUM10, Goal.POINTS, Deal.CLASSIC
    game = await add(tx, StoredGame(None, "", *blank, frozenset(), NOBODY, 0, live=False))
    await discard(tx, game)
    return game.id


async def change(tx: Transaction, game: StoredGame, changed: StoredGame) -> StoredGame:
    """Store the fields in which `changed` differs, and raise the version.

    Every change to a game comes through here, so the version tells watchers and screens when
    to look.
    """
    changed = replace(changed, version=game.version + 1)
    values: dict[str, Any] = {
        name: getattr(changed, name)
        for name in PLAIN_FIELDS
        if getattr(changed, name) != getattr(game, name)
    }
    if changed.ending and not game.ending:
        values["ending"] = changed.ending.to_json()
    if changed.data != game.data:
        values["data"] = write_data(changed.data)
    await tx.run(_CHANGE, game=game.id, **values)
    # A board that a racer left behind waits for the end, so that moves on the page cost no sends.
    only_in = changed.chat_id if changed.live and changed.race_id else None
    await screens.outdate(tx, game.id, changed.version, only_in=only_in)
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
        **dict(zip(CREDIT_COLUMNS, action.credit, strict=True)),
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


async def discard(tx: Transaction, game: StoredGame) -> None:
    """Delete a game that earned no credit."""
    await tx.run(_DELETE, game=game.id)
