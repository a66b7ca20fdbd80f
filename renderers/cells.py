"""The cells of a board, with the last move or the hint on them."""

from collections.abc import Sequence

from PIL import Image

from renderers.figures import centred, circle
from renderers.grid import Grid
from renderers.lettering import text_mask
from renderers.palette import Palette, add_ink, as_tint
from renderers.tiles import GIVEN, MARKED, Accent, protected_mask, tile
from renderers.trail import crossed_cells, paint_trail
from renderers.view import BoardView, Point


def paint_cells(image: Image.Image, palette: Palette, grid: Grid, view: BoardView) -> None:
    """Paste the tiles, draw the line over them, then put back the digits that it crossed."""
    # A suggested move takes the last move's place, since two lines would tangle.
    suggested = len(view.hint) > 1
    line = view.hint if suggested else view.line
    accents, side, pitch = _accents(view, line), grid.side, grid.pitch
    owners = {**view.owners, **dict.fromkeys(view.given, GIVEN)}
    owners.update(dict.fromkeys(view.marked, MARKED))
    tiles = [
        [
            tile(palette, pitch, digit, owners.get((x, y)), accents.get((x, y), ""))
            for y, digit in enumerate(digits)
        ]
        for x, digits in enumerate(zip(*view.rows, strict=True))
    ]
    for x, column in enumerate(tiles):
        strip = Image.frombuffer("L", (side, pitch * grid.size), b"".join(column))
        image.paste(strip, grid.corner((x, 0)))
    paint_trail(image, grid, line, "arrows" if suggested else "plain")
    for other in view.other_lines:
        paint_trail(image, grid, other, "dashed")
    for x, y in crossed_cells(line).union(*map(crossed_cells, view.other_lines)):
        cell = Image.frombuffer("L", (side, side), tiles[x][y])
        # In a suggested move, an arrow's head matters more than the mark under it.
        seat = None if suggested and (x, y) in line else owners.get((x, y))
        image.paste(cell, grid.corner((x, y)), protected_mask(side, seat))
    if suggested:
        for number, point in enumerate(dict.fromkeys(line), start=1):
            _paint_order(image, palette, grid, point, number)


def _accents(view: BoardView, line: Sequence[Point]) -> dict[Point, Accent]:
    accents: dict[Point, Accent] = dict.fromkeys(view.unreachable, "dim")
    for other in view.other_lines:
        accents.update(dict.fromkeys(other, "thin_ring"))
    accents.update(dict.fromkeys(line, "ring"))
    accents.update(dict.fromkeys(view.hint, "hint" if len(view.hint) > 1 else "lone_hint"))
    return accents


def _paint_order(
    image: Image.Image, palette: Palette, grid: Grid, point: Point, number: int
) -> None:
    """A small number in a cell's corner: its place in the suggested move."""
    diameter = 2 * round(6 + grid.side * 0.1)
    x, y = grid.corner(point)
    middle = (x + grid.side // 10, y + grid.side // 10)
    disc, numeral = circle(diameter), text_mask(str(number), round(diameter * 0.75))
    add_ink(image, as_tint(disc), centred(disc, middle))
    palette.stamp(image, numeral, centred(numeral, middle), palette.ink, palette.page)
