"""Moving by taps. A selection is stored, so it is one player's alone and survives a restart."""

import re
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from functools import wraps

from markupsafe import Markup

from bot.chat.adapter import Picker
from bot.chat.commands import move
from bot.chat.context import Context
from bot.chat.reading import which_game
from bot.chat.replies import Ack, Answer, Content, Keyboard
from bot.chat.showing.buttons import (
    MENU_WIDTH,
    WIDEST_GRID,
    cell_buttons,
    column_buttons,
    in_rows,
    selection_buttons,
)
from bot.chat.showing.caption import board_content
from bot.engine import Cell, Cells, Mode, cell_names, parse_cell, parse_cells
from bot.engine.shapes import LONGEST_LINE
from bot.locales.markup import paragraphs
from bot.play.rules import rules_of
from bot.play.rules.duel import check_side
from bot.storage import drafts, games
from bot.storage.drafts import Draft
from bot.storage.records import StoredGame

SELECTION_SECONDS = 600


@dataclass(frozen=True, slots=True)
class _Selection:
    cells: Cells = ()
    column: str = ""
    """A column that waits for its row."""

    def toggled(self, cell: Cell) -> "_Selection":
        """Select or deselect a cell. A tap that closes a figure of four changes nothing."""
        if cell not in self.cells:
            return _Selection((*self.cells, cell)[:LONGEST_LINE])
        closes = len(self.cells) == 4 and cell == self.cells[0]
        return _Selection(tuple(kept for kept in self.cells if closes or kept != cell))


_Change = Callable[[Context, StoredGame, _Selection, str], _Selection]


def _selecting(change: _Change) -> Callable[[Context, str], Awaitable[None]]:
    @wraps(change)
    async def handler(ctx: Context, word: str) -> None:
        game, selection = await _load(ctx)
        selection = change(ctx, game, selection, word)
        await _save(ctx, game, selection)
        await _show(ctx, game, selection)

    return handler


@_selecting
def cell(ctx: Context, game: StoredGame, selection: _Selection, word: str) -> _Selection:
    """Select a cell."""
    return selection.toggled(_on_board(ctx, game, word))


@_selecting
def column(ctx: Context, game: StoredGame, selection: _Selection, word: str) -> _Selection:
    """Choose the next cell's column."""
    return replace(selection, column=str(_on_board(ctx, game, f"{word[:2]}1"))[0])


@_selecting
def row(ctx: Context, game: StoredGame, selection: _Selection, word: str) -> _Selection:
    """Select the cell in the chosen column."""
    if not selection.column:
        raise ctx.decline("pick-column-first")
    return selection.toggled(_on_board(ctx, game, selection.column + word))


@_selecting
def back(ctx: Context, game: StoredGame, selection: _Selection, word: str) -> _Selection:
    """Take back the last tap."""
    return _Selection(selection.cells if selection.column else selection.cells[:-1])


@_selecting
def clear(ctx: Context, game: StoredGame, selection: _Selection, word: str) -> _Selection:
    """Start the selection again."""
    return _Selection()


async def pick(ctx: Context, _text: str) -> None:
    """Open the private picker, with whatever was selected before."""
    game, selection = await _load(ctx)
    await _show(ctx, game, selection, opening=True)


async def play(ctx: Context, _text: str) -> None:
    """Play the selection."""
    game, selection = await _load(ctx)
    if not selection.cells:
        raise ctx.decline("pick-nothing")
    # A move that is prepared on the rival's turn is kept.
    await rules_of(game).check_turn(ctx.play, game)
    await _save(ctx, game, _Selection())
    told = await move.try_cells(ctx, game, selection.cells)
    redrawn = isinstance(told, Ack) and ctx.adapter.hides(ctx.place, game)
    if ctx.adapter.picker is not Picker.PRIVATE or redrawn:
        ctx.reply(told)
        return
    # The verdict goes into the picker, which is then ready for the next move.
    verdict = told.text if isinstance(told, Ack) else told.content.text
    if (now := await games.by_id(ctx.play.tx, game.id)) and now.live:
        await _show(ctx, now, _Selection(), verdict=verdict)
    else:
        ctx.answer(verdict, replace=True)


async def _load(ctx: Context) -> tuple[StoredGame, _Selection]:
    game = await which_game.live_game(ctx)
    if rules_of(game).turn(game):
        check_side(game, ctx.play.player.id)
    stored = await drafts.read(ctx.play.tx, game.id, ctx.play.player.id, Draft.SELECTION) or ";;0"
    cells, letter, saved_at = stored.split(";")
    # A private picker shows what is selected. Toasts are gone, and their cells forgotten.
    idle = ctx.play.sent.earliest - float(saved_at)
    if ctx.adapter.picker is not Picker.PRIVATE and idle > SELECTION_SECONDS:
        return game, _Selection()
    return game, _Selection(parse_cells(cells), letter)


async def _save(ctx: Context, game: StoredGame, selection: _Selection) -> None:
    stored = f"{cell_names(selection.cells)};{selection.column};{ctx.play.now}"
    await drafts.write(ctx.play.tx, game.id, ctx.play.player.id, Draft.SELECTION, stored)


def _on_board(ctx: Context, game: StoredGame, name: str) -> Cell:
    if not re.fullmatch(r"[A-Z][0-9]{1,2}", name) or parse_cell(name) not in game.board:
        raise ctx.decline("stale-button")
    return parse_cell(name)


async def _show(
    ctx: Context,
    game: StoredGame,
    selection: _Selection,
    *,
    opening: bool = False,
    verdict: str = "",
) -> None:
    summary = _summary(ctx, game, selection)
    if ctx.adapter.picker is not Picker.PRIVATE:
        ctx.reply(Ack(summary))
        return
    content = Content(paragraphs(verdict, summary), _private_keys(ctx, game, selection))
    on_board = ctx.adapter.hides(ctx.place, game)
    if on_board:
        board = await board_content(
            ctx.play.tx, ctx.own_t, ctx.adapter, ctx.play.chat, game, ctx.play.now
        )
        content = replace(board, text=paragraphs(board.text, content.text), buttons=content.buttons)
    ctx.reply(Answer(content, replace=on_board or not opening))


def _summary(ctx: Context, game: StoredGame, selection: _Selection) -> Markup:
    digits = [game.board[selected] for selected in selection.cells]
    shown = ("+" if game.mode is Mode.SUM10 else ", ").join(map(str, digits))
    shown += f" = {sum(digits)}" if game.mode is Mode.SUM10 and len(digits) > 1 else ""
    so_far = (
        ctx.own_t("pick-cells", cells=cell_names(selection.cells), digits=shown) if digits else ""
    )
    if selection.column:
        return Markup(". ").join(
            filter(None, [so_far, ctx.own_t("pick-row", column=selection.column)])
        )
    widest = MENU_WIDTH - 1 if ctx.adapter.picker is Picker.PRIVATE else WIDEST_GRID
    return Markup(so_far) or ctx.own_t(
        "pick-empty" if game.board.size <= widest else "pick-by-column"
    )


def _private_keys(ctx: Context, game: StoredGame, selection: _Selection) -> Keyboard:
    size = game.board.size
    if size < MENU_WIDTH:  # the whole grid, and a row to spare
        cells, width = list(game.board), size
    elif selection.column:
        cells, width = [parse_cell(f"{selection.column}{at + 1}") for at in range(size)], MENU_WIDTH
    else:
        return (*in_rows(column_buttons(game)), selection_buttons(ctx.own_t, game))
    keys = cell_buttons(game, cells, named=True)
    keys = [
        replace(key, style="primary") if each in selection.cells else key
        for each, key in zip(cells, keys, strict=True)
    ]
    return (*in_rows(keys, width), selection_buttons(ctx.own_t, game))
