from io import BytesIO
from random import Random

import pytest
from PIL import Image

from renderers.board import draw_board, paint_board
from renderers.palette import PALETTES
from renderers.png import encode_png
from tests.renderers.games import played_game


@pytest.mark.parametrize("size", [(1, 1), (7, 3), (720, 816)])
def test_every_pixel_and_colour_is_decoded_as_it_was(size):
    pixels, colours = Random(1).randbytes(size[0] * size[1]), Random(2).randbytes(3 * 256)
    data = encode_png(Image.frombytes("L", size, pixels), colours)
    Image.open(BytesIO(data)).verify()  # the chunks' checksums
    decoded = Image.open(BytesIO(data))
    assert (decoded.format, decoded.mode, decoded.size) == ("PNG", "P", size)
    assert (decoded.tobytes(), bytes(decoded.getpalette())) == (pixels, colours)


@pytest.mark.parametrize("size", [4, 6, 12])
def test_a_board_is_decoded_as_it_was_painted_and_is_small(size):
    for view in played_game(size, 4, Random(1))[::5]:
        painted, data = paint_board(view), draw_board(view)
        painted.putpalette(PALETTES[view.theme].table)
        assert Image.open(BytesIO(data)).convert("RGB") == painted.convert("RGB")
        assert len(data) < 60_000
