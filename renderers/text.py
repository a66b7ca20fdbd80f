"""The board as monospace text, three characters a cell."""

from string import ascii_uppercase

from renderers.view import BoardView, Point

_FREE = " {} "
_USED = "[{}]"
_MARKED = "({})"
_HINTED = "«{}»"
_UNREACHABLE = " · "


def draw_text(view: BoardView) -> str:
    """The board with coordinates: `[8]` is used, `(8)` marked, `«8»` hinted and `·` unreachable."""
    size = len(view.rows)
    margin = len(str(size))
    lines = [" " * (margin + 1) + "".join(map(_FREE.format, ascii_uppercase[:size]))]
    for row, digits in enumerate(view.rows):
        cells = (_form(view, (column, row)).format(digit) for column, digit in enumerate(digits))
        lines.append(f"{row + 1:>{margin}} {''.join(cells)}")
    return "\n".join(line.rstrip() for line in lines)


def _form(view: BoardView, point: Point) -> str:
    if point in view.hint:
        return _HINTED
    if point in view.owners:
        return _USED
    if point in view.marked:
        return _MARKED
    return _UNREACHABLE if point in view.unreachable else _FREE
