"""What stands above the grid: the title, and progress as a count and a bar."""

from PIL import Image

from renderers.cache import image_cache
from renderers.figures import circle, rounded_box
from renderers.grid import Grid
from renderers.lettering import fitted_label, label
from renderers.palette import INK_INDEX, Palette, add_ink, as_tint

_SIZE, _MIDDLE = 32, 34
_DIGIT_WIDTH, _SPACE = 22, 9
_BAR_TOP, _BAR_HEIGHT = 62, 10


def paint_track(image: Image.Image, palette: Palette, grid: Grid) -> None:
    """The empty progress bar."""
    mask = rounded_box(grid.extent, _BAR_HEIGHT, _BAR_HEIGHT // 2)
    palette.stamp(image, mask, (grid.left, _BAR_TOP), palette.page, palette.free_cell)


def paint_header(
    image: Image.Image, palette: Palette, grid: Grid, title: str, used: int, reachable: int
) -> None:
    """The title, the count and the filled part of the bar."""
    # As two labels, since there are too many whole counts to cache.
    count = label(palette, str(used), _SIZE, palette.text)
    total = label(palette, f"/ {reachable}", _SIZE, palette.text)
    total_left = grid.left + grid.extent - total.width
    # Room is left for the widest count, so a title keeps its size through a game.
    room = total_left - grid.left - len(str(reachable)) * _DIGIT_WIDTH - 3 * _SPACE
    heading = fitted_label(palette, title, _SIZE, room)
    lefts = (grid.left, total_left - _SPACE - count.width, total_left)
    for text, left in zip((heading, count, total), lefts, strict=True):
        image.paste(text, (left, _MIDDLE - text.height // 2))
    if used:
        _paint_bar(image, grid.left, max(_BAR_HEIGHT, grid.extent * used // max(used, reachable)))


def _paint_bar(image: Image.Image, left: int, length: int) -> None:
    right, radius = left + length, _BAR_HEIGHT // 2
    image.paste(INK_INDEX, (left + radius, _BAR_TOP, right - radius, _BAR_TOP + _BAR_HEIGHT))
    for x in (left, right - _BAR_HEIGHT):
        add_ink(image, _round_end(), (x, _BAR_TOP))


@image_cache(megabytes=0.01)
def _round_end() -> Image.Image:
    return as_tint(circle(_BAR_HEIGHT))
