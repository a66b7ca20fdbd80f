"""The picture of a board."""

from string import ascii_uppercase

from PIL import Image

from renderers.cache import image_cache
from renderers.cells import paint_cells
from renderers.figures import centred
from renderers.grid import WIDTH, Grid
from renderers.header import paint_header, paint_track
from renderers.legend import paint_legend
from renderers.lettering import label
from renderers.palette import Palette
from renderers.themes import PALETTES
from renderers.view import BoardView

# One height for every board, so that a chat does not jump when its picture is edited.
HEIGHT = 816
_GRID_LEFT, _GRID_TOP, _GRID_ROOM = 60, 122, 640


def draw_board(view: BoardView) -> bytes:
    """A board as a PNG."""
    return PALETTES[view.theme].png(paint_board(view))


def board_grid(size: int) -> Grid:
    """Where the cells of a board of this size lie."""
    return Grid(size, _GRID_ROOM // size, _GRID_LEFT, _GRID_TOP)


def paint_board(view: BoardView) -> Image.Image:
    """A board as indexes into its theme's palette."""
    palette, grid = PALETTES[view.theme], board_grid(len(view.rows))
    image = _backdrop(palette, grid).copy()
    reachable = grid.size**2 - len(view.unreachable)
    paint_header(image, palette, grid, view.title, len(view.owners), reachable)
    paint_cells(image, palette, grid, view)
    paint_legend(image, palette, grid, view.scores)
    return image


@image_cache(megabytes=2.5)
def _backdrop(palette: Palette, grid: Grid) -> Image.Image:
    image = palette.blank((WIDTH, HEIGHT))
    paint_track(image, palette, grid)
    _paint_coordinates(image, palette, grid)
    return image


def _paint_coordinates(image: Image.Image, palette: Palette, grid: Grid) -> None:
    """Letters above the columns and numbers beside the rows."""
    size = 32 if grid.size <= 8 else 28
    for index in range(grid.size):
        x, y = grid.centre((index, index))
        letter = label(palette, ascii_uppercase[index], size, palette.muted)
        number = label(palette, str(index + 1), size, palette.muted)
        image.paste(letter, centred(letter, (x, grid.top - 24)))
        image.paste(number, centred(number, (grid.left - 28, y)))
