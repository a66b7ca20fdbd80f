"""The manifest and the icons with which the page is installed to a home screen."""

import json
from functools import cache
from io import BytesIO

from PIL import Image, ImageDraw

from bot.locales.texts import texts_for

ICON_SIZES = 180, 192, 512  # the first is for iOS
_DARK = "#15181f"
_TILES = {(0, 0): "#56b0ea", (17, 0): "#f29224", (0, 17): "#3cc48a", (17, 17): "#b48cf2"}
_MARGIN = 12  # round the 32 units of icon.svg, so that a round mask cuts nothing
_UNIT = 18  # pixels, before the picture is scaled down


def manifest(language: str) -> bytes:
    """Write the manifest. Its addresses are relative, so they hold under any path."""
    icons = [
        {"src": f"icon-{size}.png", "sizes": f"{size}x{size}", "purpose": "any maskable"}
        for size in ICON_SIZES[1:]
    ]
    fields = {
        "name": texts_for(language).plain("web-title"),
        "short_name": texts_for(language).plain("web-short-title"),
        "lang": language,
        "start_url": "../",
        "scope": "../",
        "display": "standalone",
        "background_color": _DARK,
        "icons": icons,
    }
    return json.dumps(fields, ensure_ascii=False).encode()


@cache
def icon(size: int) -> bytes:
    """Draw the picture of icon.svg as a PNG, which iOS needs."""

    def pixels(*units: float) -> list[float]:
        return [(each + _MARGIN) * _UNIT for each in units]

    side = (32 + 2 * _MARGIN) * _UNIT
    picture = Image.new("RGB", (side, side), _DARK)
    draw = ImageDraw.Draw(picture)
    for (x, y), colour in _TILES.items():
        draw.rounded_rectangle(pixels(x, y, x + 15, y + 15), 4 * _UNIT, colour)
        draw.ellipse(pixels(x + 6, y + 6, x + 9, y + 9), _DARK)
    draw.line(pixels(7.5, 7.5, 24.5, 7.5, 7.5, 24.5, 24.5, 24.5), _DARK, 3 * _UNIT)
    file = BytesIO()
    picture.resize((size, size), Image.Resampling.BOX).quantize(32).save(file, "PNG")
    return file.getvalue()
