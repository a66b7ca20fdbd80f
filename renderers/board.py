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
from renderers.palette import PALETTES, Palette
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
    image = palette.blank((WIDTH, HEIGHT))
    image.paste(_top_margin(palette, grid))
    image.paste(_left_margin(palette, grid), (0, grid.top))
    reachable = grid.size**2 - len(view.unreachable)
    paint_header(image, palette, grid, view.title, len(view.owners), reachable)
    paint_cells(image, palette, grid, view)
    paint_legend(image, palette, grid, view.scores)
    return image


@image_cache(megabytes=1.75)
def _top_margin(palette: Palette, grid: Grid) -> Image.Image:
    """The empty progress bar and the columns' letters."""
    image = palette.blank((WIDTH, grid.top))
    paint_track(image, palette, grid)
    for column in range(grid.size):
        letter = _coordinate(palette, grid, ascii_uppercase[column])
        image.paste(letter, centred(letter, (grid.centre((column, 0))[0], grid.top - 24)))
    return image


@image_cache(megabytes=0.75)
def _left_margin(palette: Palette, grid: Grid) -> Image.Image:
    """The rows' numbers."""
    image = palette.blank((grid.left, grid.extent))
    for row in range(grid.size):
        number = _coordinate(palette, grid, str(row + 1))
        image.paste(number, centred(number, (grid.left - 28, grid.centre((0, row))[1] - grid.top)))
    return image


def _coordinate(palette: Palette, grid: Grid, name: str) -> Image.Image:
    return label(palette, name, 32 if grid.size <= 8 else 28, palette.muted)
