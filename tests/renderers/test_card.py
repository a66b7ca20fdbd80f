"""The invitation's card."""

import io

import pytest
from PIL import Image

from renderers import CardView
from renderers.card import draw_card


@pytest.mark.parametrize("theme", ["dark", "light"])
@pytest.mark.parametrize("size", [4, 12])
def test_long_words_and_a_large_score_leave_the_edges_clear(theme, size):
    view = CardView("W" * 60, "W" * 60, "W" * 60, "1888", "W" * 60, size, theme)
    image = Image.open(io.BytesIO(draw_card(view)))
    width, height = image.size
    for left in (0, width - 16):
        assert len(image.crop((left, 0, left + 16, height)).getcolors()) == 1
