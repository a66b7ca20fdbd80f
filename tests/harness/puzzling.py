"""Solving and spoiling puzzles by brute force. It shares no search with the generator."""

from bot.engine import Game, Goal, Move, cell_names, lines


def state_of(puzzle):
    """The engine's game at a puzzle's start."""
    used = tuple((cell, "ann") for cell in puzzle.board if cell not in puzzle.unused)
    return Game(puzzle.board, puzzle.mode, Goal.CELLS, frozenset(puzzle.board), head_start=used)


def every_move(state):
    """Judge every line of the board, as a player's move would be."""
    verdicts = (state.judge(map(state.board.cell, line)) for line in lines(state.board.size))
    return [move for move in verdicts if isinstance(move, Move)]


def fewest_moves(state, moves=None):
    """Try every move in every position, breadth first. None means that these moves never do it."""
    bit = {cell: 1 << at for at, cell in enumerate(state.reachable - state.owners.keys())}
    moves = every_move(state) if moves is None else moves
    gains = {sum(bit.get(cell, 0) for cell in move.cells) for move in moves}
    positions, seen, count = {sum(bit.values())}, set(), 0
    while positions and 0 not in positions:
        seen |= positions
        positions = {left & ~gain for left in positions for gain in gains} - seen
        count += 1
    return count if positions else None


def first_moves(state, moves_left, *, sound):
    """Name the moves after which a puzzle can still be done, or those after which it cannot."""
    moves = every_move(state)
    for move in moves:
        if (fewest_moves(state.after("ann", move), moves) < moves_left) == sound:
            yield cell_names(move.cells)
