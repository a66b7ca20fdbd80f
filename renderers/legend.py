"""The scores under the grid."""

from collections.abc import Sequence

from PIL import Image

from renderers.cache import image_cache
from renderers.figures import centred, mark_mask, rounded_box
from renderers.grid import WIDTH, Grid
from renderers.lettering import label
from renderers.palette import Palette
from renderers.seats import seat_colour, seat_mark

_SCORE_SIZES = (28, 24, 20)
_MOST_ENTRIES = 12
_SPACE = 20


def paint_legend(
    image: Image.Image, palette: Palette, grid: Grid, scores: Sequence[tuple[int, int]]
) -> None:
    """Each player's colour, mark and score. Those who do not fit are counted, as in `+3`."""
    room = WIDTH - grid.left - _SPACE
    entries = _fitted_entries(palette, scores, room)
    x, middle = grid.left, (grid.top + grid.extent + image.height) // 2
    spare = min(_SPACE, (room - _width(entries)) // max(1, len(entries)))
    for entry in entries:
        image.paste(entry, (x, middle - entry.height // 2))
        x += entry.width + _SPACE // 2 + spare


def _fitted_entries(
    palette: Palette, scores: Sequence[tuple[int, int]], room: int
) -> list[Image.Image]:
    for size in _SCORE_SIZES:
        entries = [_entry(palette, seat, score, size) for seat, score in scores[:_MOST_ENTRIES]]
        if len(entries) == len(scores) and _width(entries) <= room:
            return entries
    while True:
        entries.pop()
        rest = label(palette, f"+{len(scores) - len(entries)}", size, palette.muted)
        if not entries or _width([*entries, rest]) <= room:
            return [*entries, rest]


def _width(entries: Sequence[Image.Image]) -> int:
    return sum(entry.width for entry in entries) + (len(entries) - 1) * _SPACE // 2


@image_cache(megabytes=1)
def _entry(palette: Palette, seat: int, score: int, size: int) -> Image.Image:
    colour, side = seat_colour(seat), size + 4
    chip = palette.shade(rounded_box(side, side, side // 5), palette.page, colour)
    mark = mark_mask(seat_mark(seat), size - 8)
    palette.stamp(chip, mark, centred(mark, (side // 2, side // 2)), colour, palette.on_seat)
    number = label(palette, str(score), size, palette.text)
    entry = palette.blank((side + size // 4 + number.width, side))
    entry.paste(chip)
    entry.paste(number, (entry.width - number.width, (side - number.height) // 2))
    return entry
