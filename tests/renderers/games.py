"""Views of real games, for the tests and the benchmark."""

from collections import Counter
from random import Random

from bot.engine import Deal, Mode, Shape, classify, deal_board, legal_groups
from renderers import BoardView, Point


def played_game(size: int, players: int, random: Random) -> list[BoardView]:
    """Each moment of a game of random legal moves, from the empty board to the end."""
    board = deal_board(Mode.SUM10, size, Deal.CLASSIC, random)
    moves = [tuple(map(board.cell, group)) for group in legal_groups(board, Mode.SUM10)]
    random.shuffle(moves)
    unreachable = frozenset(map(board.cell, range(size * size))).difference(*moves)
    owners: dict[Point, int] = {}
    views = [BoardView(board.rows, "sum10", {}, unreachable)]
    for cells in moves:
        if all(cell in owners for cell in cells):
            continue
        owners = dict.fromkeys(cells, random.randrange(players)) | owners
        line = (*cells, cells[0]) if classify(cells) in (Shape.SQUARE, Shape.RHOMBUS) else cells
        scores = tuple(Counter(owners.values()).most_common())
        views.append(BoardView(board.rows, "sum10", owners, unreachable, line, scores=scores))
    return views
