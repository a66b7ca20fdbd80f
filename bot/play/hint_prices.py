"""What hints cost where they have a price: a share of the next move's points.

Only the running total is rounded, so a game pays its true price to within half a point.

A player who saves the hinted move for later pays that share of it instead, if it is the dearer
one. Otherwise a cheap move in between would make any hint nearly free.
"""

from collections.abc import Sequence
from dataclasses import replace

from bot.engine import Game, Move
from bot.play.outcomes import Hinted
from bot.storage.kind_data import DayData
from bot.storage.records import Act, Action, StoredGame

PERCENTS = {1: 25, 2: 50, 3: 100}
"""The whole price of a hint that has been taken up to each grade."""


def are_charged(game: StoredGame) -> bool:
    """Tell whether a game's hints have a price, as a ranked daily's do."""
    return game.ranked and isinstance(game.data, DayData) and game.data.hints_priced


def next_price(game: StoredGame, open_hint: Hinted | None) -> int:
    """Give the percentage of the next move that hints will cost if one more is taken, or 0."""
    grade = open_hint.grade + 1 if open_hint else 1
    return PERCENTS.get(grade, 0) if are_charged(game) else 0


def charged(game: StoredGame, move: Move) -> Move:
    """Give a game's next move with the price of its hints taken off its points."""
    hints = _hints(game)
    if not (hints and are_charged(game)):
        return move
    moves = [*(each for _, each in uncharged(game.state).history), move]
    return replace(move, points=move.points - _total(hints, moves) + _total(hints, moves[:-1]))


def own_points(game: StoredGame) -> int:
    """Count what a game would have scored if its hints had had their price."""
    hints, moves = _hints(game), [move for _, move in uncharged(game.state).history]
    return sum(move.points for move in moves) - _total(hints, moves)


def had_free_hints(game: StoredGame) -> bool:
    """Tell whether hints were taken in a game, and nothing was taken off its points for them."""
    return bool(game.logged(Act.HINT)) and uncharged(game.state).points == game.state.points


def full_points(state: Game[int], move: Move) -> int:
    """Give what a move scores by the rules, before any hint is paid for."""
    return state.rule.points([state.board[cell] for cell in move.cells], len(move.new_cells))


def uncharged(state: Game[int]) -> Game[int]:
    """Give a game with every move at its full points."""
    history = ((who, replace(move, points=full_points(state, move))) for who, move in state.history)
    return replace(state, history=tuple(history))


def _hints(game: StoredGame) -> dict[int, Action]:
    """Find the last hint that was taken after each number of moves."""
    return {
        sum(move.version < hint.version for move in game.moves): hint
        for hint in game.logged(Act.HINT)
    }


def _total(hints: dict[int, Action], moves: Sequence[Move]) -> int:
    """Add up what some moves pay, to the nearest point."""
    return (sum(_owed(hints, moves[: at + 1]) for at in range(len(moves))) + 50) // 100


def _owed(hints: dict[int, Action], moves: Sequence[Move]) -> int:
    """Work out the hundredths of a point that the last of some moves pays, up to all it scores."""
    owed = 0
    for made, hint in hints.items():
        since = moves[made:]
        hinted = next((move for move in since if set(hint.cells) <= set(move.cells)), None)
        if len(since) == 1:
            owed += _price(hint, since[0])
        elif hinted is moves[-1]:
            owed += max(0, _price(hint, since[-1]) - _price(hint, since[0]))
    return min(owed, 100 * moves[-1].points)


def _price(hint: Action, move: Move) -> int:
    return move.points * PERCENTS[hint.grade]
