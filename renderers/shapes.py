"""The picture of example lines, for the rules."""

from PIL import Image

from renderers.figures import centred, circle, rounded_box
from renderers.grid import WIDTH, Grid
from renderers.lettering import fitted_label, text_mask
from renderers.palette import PALETTES, Palette, add_ink, as_tint
from renderers.seats import seat_colour
from renderers.trail import paint_trail
from renderers.view import Point, ShapesView

_GRID = Grid(size=5, pitch=42)
_PER_ROW = 3
_PANEL_WIDTH, _PANEL_HEIGHT = 232, 280
_LABEL_SIZE, _LABEL_ROOM = 32, 64


def draw_shapes(view: ShapesView) -> bytes:
    """Labelled example lines as a PNG, in centred rows."""
    palette = PALETTES[view.theme]
    rows = [view.shapes[at : at + _PER_ROW] for at in range(0, len(view.shapes), _PER_ROW)]
    image = palette.blank((WIDTH, len(rows) * _PANEL_HEIGHT + 16))
    for row, shapes in enumerate(rows):
        left = (WIDTH - (len(shapes) - 1) * _PANEL_WIDTH - _GRID.extent) // 2
        top = row * _PANEL_HEIGHT + _LABEL_ROOM
        for column, (name, line) in enumerate(shapes):
            grid = _GRID._replace(left=left + column * _PANEL_WIDTH, top=top)
            heading = fitted_label(palette, name, _LABEL_SIZE, _PANEL_WIDTH - 16)
            image.paste(heading, centred(heading, (grid.left + grid.extent // 2, top - 28)))
            _paint_example(image, palette, grid, line, seat_colour(row * _PER_ROW + column))
    return palette.png(image)


def _paint_example(
    image: Image.Image, palette: Palette, grid: Grid, line: tuple[Point, ...], colour: str
) -> None:
    body = rounded_box(grid.side, grid.side, grid.side // 8)
    for row in range(grid.size):
        for column in range(grid.size):
            fill = colour if (column, row) in line else palette.free_cell
            image.paste(palette.shade(body, palette.page, fill), grid.corner((column, row)))
    paint_trail(image, grid, line, "plain")
    disc = as_tint(circle(grid.ring))
    for number, point in enumerate(dict.fromkeys(line), start=1):
        numeral, middle = text_mask(str(number), 20), grid.centre(point)
        add_ink(image, disc, centred(disc, middle))
        palette.stamp(image, numeral, centred(numeral, middle), palette.ink, palette.page)
