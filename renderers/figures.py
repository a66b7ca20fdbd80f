"""Masks of plain figures, drawn large and reduced for smooth edges."""

from math import cos, pi, sin

from PIL import Image, ImageDraw

from renderers.cache import image_cache
from renderers.view import Point

_SCALE = 4
_ARM = 0.33
_STAR = [
    (reach * sin(corner * pi / 5), 0.08 - reach * cos(corner * pi / 5))
    for corner, reach in enumerate([1.05, 0.48] * 5)
]
_QUARTER_CROSS = [(-_ARM, -0.92), (_ARM, -0.92), (_ARM, -_ARM)]
_HALF_CROSS = _QUARTER_CROSS + [(-y, x) for x, y in _QUARTER_CROSS]
_MARK_CORNERS: dict[str, list[tuple[float, float]]] = {
    "▲": [(0, -0.9), (0.98, 0.8), (-0.98, 0.8)],
    "▼": [(0, 0.9), (0.98, -0.8), (-0.98, -0.8)],
    "■": [(-0.76, -0.76), (0.76, -0.76), (0.76, 0.76), (-0.76, 0.76)],
    "◆": [(0, -1), (0.88, 0), (0, 1), (-0.88, 0)],
    "★": _STAR,
    "✚": _HALF_CROSS + [(-x, -y) for x, y in _HALF_CROSS],
}


@image_cache(megabytes=1)
def rounded_box(width: int, height: int, radius: int, stroke: int = 0) -> Image.Image:
    """A box with round corners: filled, or an outline if it has a stroke."""
    mask = Image.new("L", (width * _SCALE, height * _SCALE))
    box = (0, 0, mask.width - 1, mask.height - 1)
    fill = None if stroke else 255
    ImageDraw.Draw(mask).rounded_rectangle(box, radius * _SCALE, fill, 255, stroke * _SCALE)
    return mask.reduce(_SCALE)


def circle(diameter: int, stroke: int = 0) -> Image.Image:
    """A disc, or a ring if it has a stroke."""
    return rounded_box(diameter, diameter, diameter, stroke)


@image_cache(megabytes=0.25)
def mark_mask(mark: str, side: int) -> Image.Image:
    """A player's mark. The font lacks some of them and draws the rest in uneven weights."""
    mask = Image.new("L", (side * _SCALE, side * _SCALE))
    draw, half = ImageDraw.Draw(mask), (mask.width - 1) / 2
    if mark == "●":
        draw.circle((half, half), half * 0.84, 255)
    elif mark == "○":
        draw.circle((half, half), half * 0.92, outline=255, width=round(half * 0.36))
    else:
        draw.polygon([(half * (1 + x), half * (1 + y)) for x, y in _MARK_CORNERS[mark]], 255)
    return mask.reduce(_SCALE)


def centred(image: Image.Image, on: Point) -> Point:
    """Where to paste an image so that its middle is on a point."""
    return on[0] - image.width // 2, on[1] - image.height // 2
