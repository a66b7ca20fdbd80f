"""The picture of figures over time."""

import re
from itertools import count

from PIL import Image, ImageDraw

from renderers.figures import centred, circle
from renderers.grid import WIDTH
from renderers.lettering import fitted_label, label
from renderers.palette import PALETTES, Palette, add_ink, as_tint
from renderers.seats import seat_colour
from renderers.view import PlotView, Point

_HEIGHT, _LEFT, _RIGHT, _TOP, _BOTTOM = 480, 124, WIDTH - 40, 100, 410
_TITLE_SIZE, _SIZE = 32, 28
_PERCENT_RULED_EVERY = 25
_DOT, _STROKE, _SCALE = 16, 5, 3


def draw_plot(view: PlotView) -> bytes:
    """Draw a dot for each value, and the trend as a line, as a PNG."""
    palette = PALETTES[view.theme]
    image = palette.blank((WIDTH, _HEIGHT))
    image.paste(fitted_label(palette, view.title, _TITLE_SIZE, WIDTH - 48), (24, 22))
    every = _PERCENT_RULED_EVERY if view.in_percent else _round_step(max(view.values))
    top = max(4 * every, *view.values)
    for figure in range(0, top + 1, every):
        words = f"{figure}%" if view.in_percent else re.sub("000$", "k", str(figure))
        _paint_rule(image, palette, words, _height(figure, top))
    first, last = (label(palette, end, _SIZE, palette.muted) for end in (view.first, view.last))
    image.paste(first, (_LEFT - _DOT, _BOTTOM + 18))
    image.paste(last, (_RIGHT + _DOT - last.width, _BOTTOM + 18))
    dot = circle(_DOT)
    for point in _points(view.values, top):
        palette.stamp(image, dot, centred(dot, point), palette.page, seat_colour(0))
    _paint_trend(image, _points(view.trend, top))
    return palette.png(image)


def _round_step(most: int) -> int:
    """Choose the least round number of which four reach a count."""
    steps = (int(digit * 10**power) for power in count() for digit in (1, 2, 5))
    return next(step for step in steps if 4 * step >= most)


def _height(figure: int, top: int) -> int:
    return _BOTTOM - (_BOTTOM - _TOP) * figure // top


def _points(values: tuple[int, ...], top: int) -> list[Point]:
    gaps = max(1, len(values) - 1)
    return [
        (_LEFT + (_RIGHT - _LEFT) * at // gaps, _height(value, top))
        for at, value in enumerate(values)
    ]


def _paint_rule(image: Image.Image, palette: Palette, words: str, y: int) -> None:
    rule = palette.blank((_RIGHT - _LEFT + 2 * _DOT, 2), palette.free_cell)
    image.paste(rule, (_LEFT - _DOT, y - 1))
    figure = label(palette, words, _SIZE, palette.muted)
    image.paste(figure, (_LEFT - _DOT - 8 - figure.width, y - figure.height // 2))


def _paint_trend(image: Image.Image, points: list[Point]) -> None:
    mask = Image.new("L", (image.width * _SCALE, image.height * _SCALE))
    enlarged = [(x * _SCALE, y * _SCALE) for x, y in points]
    ImageDraw.Draw(mask).line(enlarged, 255, _STROKE * _SCALE, "curve")
    add_ink(image, as_tint(mask.reduce(_SCALE)), (0, 0))
