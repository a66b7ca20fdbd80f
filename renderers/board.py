"""The picture of a board."""

from PIL import Image

from renderers.figures import centred, circle
from renderers.grid import WIDTH, Grid
from renderers.lettering import text_mask
from renderers.palette import PALETTES, Palette, add_ink, as_tint
from renderers.panels import paint_coordinates, paint_header, paint_legend
from renderers.tiles import Face, shield, tile
from renderers.trail import crossed_cells, paint_trail
from renderers.view import BoardView, Point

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
    reachable = grid.size**2 - len(view.unreachable)
    paint_header(image, palette, grid, view.title, len(view.owners), reachable)
    paint_coordinates(image, palette, grid)
    _paint_cells(image, palette, grid, view)
    paint_legend(image, palette, grid, view.scores)
    return image


def _paint_cells(image: Image.Image, palette: Palette, grid: Grid, view: BoardView) -> None:
    # A suggested move takes the last move's place, since two lines would tangle.
    suggested = len(view.hint) > 1
    line = view.hint if suggested else view.line
    tiles: dict[Point, Image.Image] = {}
    for row, digits in enumerate(view.rows):
        for column, digit in enumerate(digits):
            point = (column, row)
            seat, unreachable = view.owners.get(point), point in view.unreachable
            face = Face(digit, seat, unreachable, point in line, point in view.hint)
            tiles[point] = tile(palette, grid, face)
            image.paste(tiles[point], grid.corner(point))
    paint_trail(image, grid, line, arrows=suggested)
    for point in crossed_cells(line):
        image.paste(tiles[point], grid.corner(point), shield(grid.side, view.owners.get(point)))
    if suggested:
        for number, point in enumerate(dict.fromkeys(line), start=1):
            _paint_order(image, palette, grid, point, number)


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
