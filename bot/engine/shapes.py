"""Geometry: which paths of cells are lines."""

from collections.abc import Iterator, Mapping, Sequence
from enum import StrEnum
from functools import cache
from itertools import cycle, pairwise, permutations, product

from bot.engine.board import SIZES, Cell, Cells
from bot.engine.refusals import Reason

MIN_CELLS = 3
LONGEST_LINE = 2 * SIZES[-1] - 1  # a staircase from corner to corner
TOUCHING = 2  # the longest `step_length` between cells that touch
BREAK = b"\xff"  # no cell has this index

Step = tuple[int, int]


class Shape(StrEnum):
    """The five kinds of line."""

    STRAIGHT = "straight"
    CORNER = "corner"
    SQUARE = "square"
    RHOMBUS = "rhombus"
    ZIGZAG = "zigzag"

    @property
    def closed(self) -> bool:
        """Whether the line runs round to its first cell."""
        return self in (Shape.SQUARE, Shape.RHOMBUS)


def steps(cells: Sequence[Cell]) -> list[Step]:
    """The vectors from each cell to the next."""
    return [(b.column - a.column, b.row - a.row) for a, b in pairwise(cells)]


def step_length(step: Step) -> int:
    """A step's length, squared so that it stays whole."""
    return step[0] ** 2 + step[1] ** 2


def line_step_length(line: bytes, size: int) -> int:
    """The squared length of the steps of one of `lines(size)`."""
    (row, column), (next_row, next_column) = divmod(line[0], size), divmod(line[1], size)
    return step_length((next_column - column, next_row - row))


def classify(cells: Sequence[Cell]) -> Shape | Reason:
    """The shape that different cells make in this order, or why they make none."""
    if len(cells) < MIN_CELLS:
        return Reason.TOO_FEW_CELLS
    path = steps(cells)
    u, v = path[:2]
    if any(step_length(step) != step_length(u) for step in path):
        return Reason.UNEQUAL_SIDES
    if all(step == u for step in path):
        return Shape.STRAIGHT
    if len(path) == 2:
        return Shape.CORNER if _perpendicular(u, v) else Reason.NOT_RIGHT_ANGLE
    if path == [u, v, _back(u)]:
        return Shape.SQUARE if _perpendicular(u, v) else Shape.RHOMBUS
    if all(step == expected for step, expected in zip(path, cycle((u, v)))):
        return Shape.ZIGZAG if _upright(u, v) else Reason.TILTED_ZIGZAG
    return Reason.NO_SHAPE


def without_closing(cells: Cells) -> Cells:
    """Drop a last cell that only closes a square or rhombus."""
    if len(cells) == 5 and cells[0] == cells[4] and len(set(cells)) == 4:
        shape = classify(cells[:4])
        if isinstance(shape, Shape) and shape.closed:
            return cells[:4]
    return cells


def line_order(cells: Cells) -> Cells | None:
    """An order in which these cells are a line, if there is one."""
    wanted = dict.fromkeys(cells)
    if len(wanted) > LONGEST_LINE:
        return None
    for start in permutations(wanted, MIN_CELLS):
        u, v = steps(start)
        if step_length(u) != step_length(v):
            continue
        for path in (_walk(start[0], (u, v), len(wanted)), _walk(start[0], (u, v, _back(u)), 4)):
            if set(path) == wanted.keys() and isinstance(classify(path), Shape):
                return path
    return None


def lines(size: int) -> tuple[bytes, ...]:
    """Every line of a board once, as its cells' indexes in playing order."""
    return tuple(sorted(BREAK.join(packed_lines(size).values()).split(BREAK)))


@cache
def packed_lines(size: int) -> Mapping[int, bytes]:
    """The lines of each `step_length`, shortest first, joined by `BREAK`.

    The 49,622 lines of a 12×12 board take 0.3 MB this way, and ten times as much apart.
    """
    by_length: dict[int, list[Step]] = {}
    for step in product(range(1 - size, size), range(1 - size, size)):
        by_length.setdefault(step_length(step), []).append(step)
    del by_length[0]
    packs = {
        length: BREAK.join(BREAK.join(_placements(path, size)) for path in _figures(alike, size))
        for length, alike in sorted(by_length.items())
    }
    return {length: pack for length, pack in packs.items() if pack}


def _figures(alike: list[Step], size: int) -> Iterator[Cells]:
    """One path for each figure that these steps make and that fits the board."""
    seen = set()
    for u, v in product(alike, repeat=2):
        for path in _paths(u, v, size):
            top_left = next(_placements(sorted(path), size), None)
            if top_left and top_left not in seen:
                seen.add(top_left)
                yield path


def _paths(u: Step, v: Step, size: int) -> Iterator[Cells]:
    """The lines that begin with these two steps at the origin."""
    if v == _back(u):
        return
    origin = Cell(0, 0)
    if u != v:
        yield _walk(origin, (u, v, _back(u)), 4)
    for count in range(MIN_CELLS, 2 * size):
        path = _walk(origin, (u, v), count)
        if max(map(abs, path[-1])) >= size:
            return
        if isinstance(classify(path), Shape):
            yield path


def _placements(path: Sequence[Cell], size: int) -> Iterator[bytes]:
    columns, rows = zip(*path, strict=True)
    offsets = [row * size + column for column, row in path]
    for row in range(-min(rows), size - max(rows)):
        for column in range(-min(columns), size - max(columns)):
            yield bytes([row * size + column + offset for offset in offsets])


def _walk(start: Cell, pattern: Sequence[Step], count: int) -> Cells:
    path = [start]
    for _, (dx, dy) in zip(range(count - 1), cycle(pattern)):
        path.append(Cell(path[-1].column + dx, path[-1].row + dy))
    return tuple(path)


def _back(step: Step) -> Step:
    return -step[0], -step[1]


def _perpendicular(u: Step, v: Step) -> bool:
    return u[0] * v[0] + u[1] * v[1] == 0


def _upright(u: Step, v: Step) -> bool:
    """Whether the bisector v − u is horizontal, vertical or at 45°."""
    dx, dy = v[0] - u[0], v[1] - u[1]
    return dx == 0 or dy == 0 or abs(dx) == abs(dy)
