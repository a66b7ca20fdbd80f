"""The picture of boards side by side, such as a played move and a better one."""

from string import ascii_uppercase

from PIL import Image

from renderers.cells import paint_cells
from renderers.figures import centred
from renderers.grid import Grid
from renderers.lettering import fitted_label, label
from renderers.palette import PALETTES, Palette
from renderers.view import BoardView, ComparisonView

# Wider than other pictures, so that a 12×12 board can be read when it is enlarged.
_PANEL_WIDTH, _PANEL_HEIGHT, _MARGIN = 560, 612, 16
_GRID_LEFT, _GRID_TOP, _GRID_ROOM = 56, 116, 492
_TITLE_SIZE, _TITLE_MIDDLE = 44, 44


def draw_comparison(view: ComparisonView) -> bytes:
    """Draw rows of titled boards as a PNG, each row centred."""
    palette = PALETTES[view.rows[0][0].theme]
    width = max(map(len, view.rows)) * _PANEL_WIDTH
    image = palette.blank((width + _MARGIN, len(view.rows) * _PANEL_HEIGHT + _MARGIN))
    for row, boards in enumerate(view.rows):
        left = (width - len(boards) * _PANEL_WIDTH) // 2
        for column, board in enumerate(boards):
            image.paste(_panel(palette, board), (left + column * _PANEL_WIDTH, row * _PANEL_HEIGHT))
    return palette.png(image)


def _panel(palette: Palette, view: BoardView) -> Image.Image:
    size = len(view.rows)
    grid = Grid(size, _GRID_ROOM // size, _GRID_LEFT, _GRID_TOP)
    image = palette.blank((_PANEL_WIDTH, _PANEL_HEIGHT))
    title = fitted_label(palette, view.title, _TITLE_SIZE, grid.extent)
    image.paste(title, (grid.left, _TITLE_MIDDLE - title.height // 2))
    for at in range(size):
        x, y = grid.centre((at, at))
        places = {ascii_uppercase[at]: (x, grid.top - 22), str(at + 1): (grid.left - 24, y)}
        for name, middle in places.items():
            mark = label(palette, name, 32 if size <= 8 else 24, palette.muted)
            image.paste(mark, centred(mark, middle))
    paint_cells(image, palette, grid, view)
    return image
