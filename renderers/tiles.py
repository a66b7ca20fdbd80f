"""One cell of a board, drawn once and then pasted."""

from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFilter

from renderers.cache import image_cache
from renderers.figures import centred, circle, mark_mask, rounded_box
from renderers.grid import Grid
from renderers.lettering import text_mask
from renderers.palette import Palette, add_ink, as_tint, solid
from renderers.seats import seat_colour, seat_mark
from renderers.view import Point

_DIGIT_SHARE = 0.62


class Face(NamedTuple):
    """What a cell shows."""

    digit: str
    seat: int | None = None
    unreachable: bool = False
    ringed: bool = False
    hinted: bool = False


@image_cache(megabytes=8)
def tile(palette: Palette, grid: Grid, face: Face) -> Image.Image:
    """A cell with its digit, its owner's colour and mark, and its ring or its hint."""
    side = grid.side
    middle = (side // 2, side // 2)
    fill, ink = _colours(palette, face)
    image = palette.shade(_body(side), palette.page, fill)
    if face.hinted:
        _add_centred_ink(image, circle(grid.ring))
        _add_centred_ink(image, _body(side, outline=max(2, grid.stroke - 2)))
    elif face.ringed:
        _add_centred_ink(image, circle(grid.ring, grid.stroke))
    if face.seat is not None:
        palette.stamp(image, *_placed_mark(side, face.seat), fill, ink)
    if face.hinted:
        fill, ink = palette.ink, palette.page
    digit = text_mask(face.digit, round(side * _DIGIT_SHARE))
    palette.stamp(image, digit, centred(digit, middle), fill, ink)
    return image


@image_cache(megabytes=1)
def shield(side: int, seat: int | None) -> Image.Image:
    """The part of a tile that no line may cover: its digit and its mark, with a little room."""
    mask = Image.new("L", (side, side))
    if seat is not None:
        mask.paste(*_placed_mark(side, seat))
        mask = mask.filter(ImageFilter.MaxFilter(3))
    ImageDraw.Draw(mask).ellipse((side * 0.23, side * 0.2, side * 0.77, side * 0.8), 255)
    return solid(mask)


def _colours(palette: Palette, face: Face) -> tuple[str, str]:
    if face.seat is not None:
        return seat_colour(face.seat), palette.on_seat
    if face.unreachable:
        return palette.dim_cell, palette.dim_digit
    return palette.free_cell, palette.ink


def _body(side: int, outline: int = 0) -> Image.Image:
    return rounded_box(side, side, side // 8, outline)


def _placed_mark(side: int, seat: int) -> tuple[Image.Image, Point]:
    # Small cells get a larger share, or their marks would blur together on a phone.
    mark, inset = mark_mask(seat_mark(seat), round(6 + side * 0.14)), round(side * 0.05)
    return mark, (side - inset - mark.width, inset)


def _add_centred_ink(image: Image.Image, mask: Image.Image) -> None:
    add_ink(image, as_tint(mask), centred(mask, (image.width // 2, image.height // 2)))
