"""Ways to look at a picture."""

from dataclasses import replace
from io import BytesIO
from typing import Any

from PIL import Image, ImageChops

from renderers import BoardView, Point, draw_board
from renderers.board import board_grid

PHONE_WIDTH = 320


def view(size: int = 6, **changes: Any) -> BoardView:
    """A board of eights, so that its cells differ only by what the test changes."""
    return replace(BoardView(("8" * size,) * size, "sum10"), **changes)


def look(board: BoardView) -> Image.Image:
    return Image.open(BytesIO(draw_board(board))).convert("RGB")


def on_a_grey_phone(image: Image.Image) -> Image.Image:
    """The picture after JPEG, 320 px wide and without colour, enlarged to its size again."""
    file = BytesIO()
    small = (PHONE_WIDTH, image.height * PHONE_WIDTH // image.width)
    image.save(file, "JPEG", quality=70)
    return Image.open(file).convert("L").resize(small).resize(image.size)


def cell(image: Image.Image, size: int, point: Point) -> Image.Image:
    grid = board_grid(size)
    x, y = grid.corner(point)
    return image.crop((x, y, x + grid.side, y + grid.side))


def changed_box(one: Image.Image, other: Image.Image) -> tuple[int, int, int, int] | None:
    return ImageChops.difference(one, other).getbbox()
