"""One cell of a board, drawn once and then pasted."""

from functools import lru_cache
from typing import Literal

from PIL import Image, ImageDraw, ImageFilter

from renderers.cache import image_cache
from renderers.figures import centred, circle, mark_mask, rounded_box
from renderers.grid import Grid
from renderers.lettering import text_mask
from renderers.palette import Palette, add_ink, as_tint, solid
from renderers.seats import seat_colour, seat_mark
from renderers.view import Point

_DIGIT_SHARE = 0.62


Accent = Literal["", "dim", "ring", "thin_ring", "hint", "lone_hint"]

GIVEN, MARKED = -1, -2
"""Passed as the seat of a cell that began used, and of one that a text draws attention to."""
_GREY, _RED = seat_colour(7), seat_colour(4)


# A plain `lru_cache` and plain arguments, since this is asked for every cell of every picture.
@lru_cache(maxsize=640)
def tile(palette: Palette, pitch: int, digit: str, seat: int | None, accent: Accent) -> bytes:
    """A cell's pixels and the gap below it, so that a column of cells is its tiles joined."""
    grid = Grid(1, pitch)
    image = palette.blank((grid.side, pitch))
    image.paste(_cell(palette, grid, digit, seat, accent))
    return image.tobytes()


def _cell(
    palette: Palette, grid: Grid, digit: str, seat: int | None, accent: Accent
) -> Image.Image:
    side, hinted = grid.side, accent in ("hint", "lone_hint")
    middle = (side // 2, side // 2)
    fill, ink = _colours(palette, seat, accent)
    image = palette.shade(_body(side), palette.page, _RED if seat == MARKED else fill)
    if seat == MARKED:
        inside = palette.blank((side - 2 * (side // 10),) * 2, fill)
        image.paste(inside, centred(inside, middle))
    if hinted:
        _add_centred_ink(image, circle(grid.ring))
    elif accent == "ring":
        _add_centred_ink(image, circle(grid.ring, grid.stroke))
    elif accent == "thin_ring":
        _add_centred_ink(image, circle(grid.ring, grid.stroke // 2))
    if accent == "lone_hint":
        _add_centred_ink(image, _body(side, outline=grid.stroke - 1))
    if seat is not None and seat >= 0:
        palette.stamp(image, *_placed_mark(side, seat), fill, ink)
    if hinted:
        fill, ink = palette.ink, palette.page
    numeral = text_mask(digit, round(side * _DIGIT_SHARE))
    palette.stamp(image, numeral, centred(numeral, middle), fill, ink)
    return image


@image_cache(megabytes=1)
def protected_mask(side: int, seat: int | None) -> Image.Image:
    """The part of a tile that no line may cover: its digit and its mark, with a little room."""
    mask = Image.new("L", (side, side))
    if seat is not None and seat >= 0:
        mask.paste(*_placed_mark(side, seat))
        mask = mask.filter(ImageFilter.MaxFilter(3))
    ImageDraw.Draw(mask).ellipse((side * 0.23, side * 0.2, side * 0.77, side * 0.8), 255)
    return solid(mask)


def _colours(palette: Palette, seat: int | None, accent: Accent) -> tuple[str, str]:
    """The colours of a cell's body and of its digit."""
    if seat is not None and seat != MARKED:
        return _GREY if seat == GIVEN else seat_colour(seat), palette.on_seat
    if accent == "dim":
        return palette.dim_cell, palette.dim_digit
    return palette.free_cell, palette.text


def _body(side: int, outline: int = 0) -> Image.Image:
    return rounded_box(side, side, side // 8, outline)


def _placed_mark(side: int, seat: int) -> tuple[Image.Image, Point]:
    # Small cells get a larger share, or their marks would blur together on a phone.
    mark, inset = mark_mask(seat_mark(seat), round(6 + side * 0.14)), round(side * 0.05)
    return mark, (side - inset - mark.width, inset)


def _add_centred_ink(image: Image.Image, mask: Image.Image) -> None:
    add_ink(image, as_tint(mask), centred(mask, (image.width // 2, image.height // 2)))
