"""Moves, hints, refusals and declines in words, with the player's own numbers."""

from collections.abc import Mapping
from itertools import pairwise
from typing import NamedTuple

from markupsafe import Markup

from bot.chat.showing.modes import mode_name
from bot.engine import Board, Cell, Cells, Mode, Move, Reason, Refusal, Solution, cell_names
from bot.engine.modes import is_twin_sum
from bot.engine.shapes import step_length, steps
from bot.locales.markup import lines, quoted
from bot.locales.texts import Texts
from bot.plaintext import NAME_LENGTH, is_blank
from bot.play.credit import percent_of
from bot.play.outcomes import Declined, Hinted, Played
from bot.play.preferences import Variant
from bot.play.snapshot import Par
from bot.storage.players import Player
from bot.storage.records import StoredGame

_CELLS_QUOTED = 8
_TAKERS_NAMED = 3


class RefusalText(NamedTuple):
    """Why cells were refused: in full, and in a few words for a crowded caption."""

    full: Markup
    short: Markup


def name_of(t: Texts, player: Player) -> str:
    """Say what to call a player. One whose name is invisible is told apart by a number."""
    if player.name is None:
        return t.plain("the-bot" if player.is_bot else "someone")
    return shown_name(t, player.name) + (
        f" #{player.id}" if is_blank(player.name[:NAME_LENGTH]) else ""
    )


def describe_solution(t: Texts, solution: Solution) -> Markup:
    """Caption the solver's game, saying whether it is proven to be the best."""
    key = "solution-proven" if solution.proven else "solution-found"
    return t(key, moves=len(solution.moves), points=solution.points)


def shown_name(t: Texts, name: str) -> str:
    """Make a name fit to show, with a stand-in for one of invisible characters."""
    return t.plain("nameless") if is_blank(name[:NAME_LENGTH]) else quoted(name)


def listed(cells: Cells) -> str:
    """Name the first few of some cells, with an ellipsis if there are more."""
    return cell_names(cells[:_CELLS_QUOTED]) + (" …" if len(cells) > _CELLS_QUOTED else "")


def describe_move(t: Texts, game: StoredGame, move: Move) -> Markup:
    """Describe a move: its cells, its shape, its arithmetic and its points."""
    return t(
        "move-described",
        cells=listed(move.cells),
        shape=t(f"shape-{move.shape}"),
        arithmetic=t(f"arithmetic-{game.mode}", **_numbers(game.board, move.cells)),
        points=move.points,
    )


def describe_refusal(t: Texts, game: StoredGame, refusal: Refusal) -> RefusalText:
    """Explain a refusal, and suggest another order of the cells if one is legal."""
    details = _details(t, game, refusal)
    cells = listed(refusal.cells)
    full = t("refused", cells=cells, why=t(f"refusal-{refusal.reason}", **details))
    short = t("refused", cells=cells, why=t(f"short-{refusal.reason}", **details))
    if order := game.state.legal_order(refusal.cells):
        advice = t("try-order", cells=cell_names(order))
        return RefusalText(lines([full, advice]), advice)
    return RefusalText(full, short)


def describe_decline(t: Texts, declined: Declined) -> Markup:
    """Word any decline, with the text whose key is its code."""
    details = {name: _worded(t, detail) for name, detail in declined.details.items()}
    return t(declined.code.value, **details)


def describe_hint(t: Texts, hint: Hinted) -> Markup:
    """Say as much as a hint's grade gives away."""
    shape = t(f"shape-{hint.shape}") if hint.shape else ""
    return t(f"hint-{hint.grade}", cells=cell_names(hint.cells), shape=shape)


def beside_par(t: Texts, points: int, par: Par, *, hinted: bool = False) -> Markup:
    """Give some points beside par, and as a share of it."""
    key = "par-proven" if par.proven else "par-found"
    percent = percent_of(points, par.points)
    return t(key, points=points, par=par.points, percent=percent, hinted=int(hinted))


def _worded(t: Texts, detail: object) -> object:
    match detail:
        case Player():
            return name_of(t, detail)
        case Played(game, move):
            return describe_move(t, game, move)
        case Mode():
            return t(f"mode-{detail}")
        case Variant(mode, step):
            return mode_name(t, mode, step)
        case tuple():
            return cell_names(detail)
        case list():
            return ", ".join(shown_name(t, name) for name in detail)
        case str():
            return shown_name(t, detail)
    return detail


def _numbers(board: Board, cells: Cells) -> Mapping[str, object]:
    digits = [board[cell] for cell in cells]
    rising = sorted(digits)
    return {
        "sum": "+".join(map(str, digits)),
        "total": sum(digits),
        "sorted": ", ".join(map(str, rising)),
        "step": rising[1] - rising[0],
        "rises": ", ".join(str(high - low) for low, high in pairwise(rising)),
        "different": len(set(digits)),
        "count": len(digits),
        "twin": int(is_twin_sum(digits)),
    }


def _details(t: Texts, game: StoredGame, refusal: Refusal) -> Mapping[str, object]:
    board, cells = game.board, refusal.cells
    match refusal.reason:
        case Reason.OFF_BOARD:
            stray = next(cell for cell in cells if cell not in board)
            return {"cell": str(stray), "last": str(Cell(board.size - 1, board.size - 1))}
        case Reason.REPEATED_CELL:
            return {"cell": str(next(cell for at, cell in enumerate(cells) if cell in cells[:at]))}
        case Reason.UNEQUAL_SIDES:
            lengths = [step_length(step) for step in steps(cells)]
            odd = next(at for at, length in enumerate(lengths) if length != lengths[0])
            return {"first": _step(t, *cells[:2]), "second": _step(t, *cells[odd : odd + 2])}
        case Reason.NOT_RIGHT_ANGLE:
            return {"cell": str(cells[1])}
        case Reason.NOTHING_NEW:
            # The latest takers first: they are who won the race.
            latest = [
                taker for cell, taker in reversed([*game.state.owners.items()]) if cell in cells
            ]
            takers = list(dict.fromkeys(latest))[:_TAKERS_NAMED]
            return {"names": ", ".join(name_of(t, game.players[taker]) for taker in takers)}
        case Reason.TOO_FEW_CELLS:
            return {"count": len(cells)}
        case Reason.WRONG_STEP:
            return {**_numbers(board, cells), "fixed": game.step}
        case _:
            return _numbers(board, cells)


def _step(t: Texts, start: Cell, end: Cell) -> Markup:
    across, down = abs(end.column - start.column), abs(end.row - start.row)
    return t("step", start=str(start), end=str(end), across=across, down=down)
