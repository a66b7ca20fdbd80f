from io import BytesIO

import pytest
from PIL import Image, ImageColor

from renderers import ShapesView, draw, seat_colour
from renderers.palette import PALETTES
from tests.renderers.looking import changed_box

SHAPES = (
    ("Прямая", ((0, 0), (2, 2), (4, 4))),
    ("Угол", ((0, 0), (1, 2), (3, 1))),
    ("Квадрат", ((1, 0), (3, 1), (2, 3), (0, 2), (1, 0))),
    ("Ромб", ((1, 0), (2, 2), (1, 4), (0, 2), (1, 0))),
    ("Зигзаг", ((0, 1), (1, 2), (2, 1), (3, 2), (4, 1))),
)


def look(shapes, theme="dark"):
    picture = draw(ShapesView(shapes, theme))
    assert picture.filename == "shapes.png"
    return Image.open(BytesIO(picture.data)).convert("RGB")


@pytest.mark.parametrize("theme", PALETTES)
def test_each_shape_colours_as_many_cells_as_it_has(theme):
    image = look(SHAPES, theme)
    area = {colour: pixels for pixels, colour in image.getcolors()}
    per_cell = [
        area[ImageColor.getrgb(seat_colour(number))] / len(set(line))
        for number, (_, line) in enumerate(SHAPES)
    ]
    assert image.width == 720
    assert max(per_cell) < 1.1 * min(per_cell)


def test_a_long_label_stays_over_its_own_shape():
    long = (("Очень длинное название " * 3, SHAPES[0][1]), *SHAPES[1:])
    left, _, right, bottom = changed_box(look(SHAPES), look(long))
    assert left > 0 and right < 240 and bottom < 64
