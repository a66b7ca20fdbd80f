"""What surrounds the grid: title and progress above, coordinates beside, scores below."""

from collections.abc import Sequence
from string import ascii_uppercase

from PIL import Image

from renderers.cache import image_cache
from renderers.figures import centred, mark_mask, rounded_box
from renderers.grid import WIDTH, Grid
from renderers.lettering import fitted_label, label
from renderers.palette import Palette, add_ink, as_tint
from renderers.seats import seat_colour, seat_mark

_TITLE_SIZE, _TITLE_MIDDLE = 32, 34
_BAR_TOP, _BAR_HEIGHT = 62, 10
_SCORE_SIZES = (28, 24, 20)
_SPACE = 20


def paint_coordinates(image: Image.Image, palette: Palette, grid: Grid) -> None:
    """Letters above the columns and numbers beside the rows."""
    size = 32 if grid.size <= 8 else 28
    for index in range(grid.size):
        x, y = grid.centre((index, index))
        letter = label(palette, ascii_uppercase[index], size, palette.muted)
        number = label(palette, str(index + 1), size, palette.muted)
        image.paste(letter, centred(letter, (x, grid.top - 24)))
        image.paste(number, centred(number, (grid.left - 28, y)))


def paint_header(
    image: Image.Image, palette: Palette, grid: Grid, title: str, used: int, reachable: int
) -> None:
    """The title, and progress as a count and a bar."""
    count = label(palette, f"{used} / {reachable}", _TITLE_SIZE, palette.ink)
    # The room is that of the widest count, so a title keeps its size through a game.
    room = grid.extent - _SPACE - (2 * len(str(reachable)) + 1) * 23
    heading = fitted_label(palette, title, _TITLE_SIZE, room)
    image.paste(heading, (grid.left, _TITLE_MIDDLE - heading.height // 2))
    image.paste(count, (grid.left + grid.extent - count.width, _TITLE_MIDDLE - count.height // 2))
    image.paste(_track(palette, grid.extent), (grid.left, _BAR_TOP))
    if used:
        length = max(_BAR_HEIGHT, grid.extent * used // max(used, reachable))
        add_ink(image, _bar(length), (grid.left, _BAR_TOP))


def paint_legend(
    image: Image.Image, palette: Palette, grid: Grid, scores: Sequence[tuple[int, int]]
) -> None:
    """Each player's colour, mark and score. Those who do not fit are counted, as in `+3`."""
    room = WIDTH - grid.left - _SPACE
    for size in _SCORE_SIZES:
        entries = [_entry(palette, seat, score, size) for seat, score in scores[: room // 50]]
        if _width(entries) <= room:
            break
    shown = len(entries)
    while shown < len(scores) or _width(entries) > room:
        shown -= 1
        entries[shown:] = [label(palette, f"+{len(scores) - shown}", size, palette.muted)]
        if _width(entries) <= room:
            break
    x, middle = grid.left, (grid.top + grid.extent + image.height) // 2
    spare = min(_SPACE, (room - _width(entries)) // max(1, len(entries)))
    for entry in entries:
        image.paste(entry, (x, middle - entry.height // 2))
        x += entry.width + _SPACE // 2 + spare


def _width(entries: Sequence[Image.Image]) -> int:
    return sum(entry.width for entry in entries) + (len(entries) - 1) * _SPACE // 2


@image_cache(megabytes=1)
def _entry(palette: Palette, seat: int, score: int, size: int) -> Image.Image:
    colour, side = seat_colour(seat), size + 4
    chip = palette.shade(rounded_box(side, side, side // 5), palette.page, colour)
    mark = mark_mask(seat_mark(seat), size - 8)
    palette.stamp(chip, mark, centred(mark, (side // 2, side // 2)), colour, palette.on_seat)
    number = label(palette, str(score), size, palette.ink)
    entry = palette.blank((side + size // 4 + number.width, side))
    entry.paste(chip)
    entry.paste(number, (entry.width - number.width, (side - number.height) // 2))
    return entry


@image_cache(megabytes=0.25)
def _track(palette: Palette, length: int) -> Image.Image:
    mask = rounded_box(length, _BAR_HEIGHT, _BAR_HEIGHT // 2)
    return palette.shade(mask, palette.page, palette.free_cell)


@image_cache(megabytes=0.5)
def _bar(length: int) -> Image.Image:
    return as_tint(rounded_box(length, _BAR_HEIGHT, _BAR_HEIGHT // 2))
