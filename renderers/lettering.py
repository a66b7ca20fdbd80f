"""Text as masks, in the packaged font."""

from functools import lru_cache
from pathlib import Path
from threading import Lock

import fontpkg_inter  # type: ignore[import-untyped]
from PIL import Image, ImageDraw, ImageFont

from renderers.cache import image_cache
from renderers.palette import Palette

USUAL_FONT: Path = fontpkg_inter.ROOT / "files" / "Inter[opsz,wght].ttf"
_SMALLEST_SIZE = 20  # still legible when the picture is 320 px wide
_MOST_CHARACTERS = 120  # more than fit across a picture
_font_lock = Lock()  # a FreeType face serves one thread at a time


def open_font(file: Path, size: int, weight: str) -> ImageFont.FreeTypeFont:
    """Open a font in basic layout, which needs no system library and is the same everywhere."""
    font = ImageFont.truetype(file, size, layout_engine=ImageFont.Layout.BASIC)
    font.set_variation_by_name(weight)
    return font


_font = lru_cache(3)(open_font)  # each open size costs over a megabyte, and masks are cached anyway


@image_cache(megabytes=1)
def text_mask(text: str, size: int) -> Image.Image:
    """One line of text, as wide as its ink, with digits and capitals halfway up."""
    with _font_lock:
        font = _font(USUAL_FONT, size, "Bold")
        left, _, right, _ = font.getbbox(text, anchor="ls")
        capital = -int(font.getbbox("H", anchor="ls")[1])
        margin = round(size * 0.25)
        mask = Image.new("L", (int(right - left) + 1, capital + 2 * margin))
        ImageDraw.Draw(mask).text((-left, margin + capital), text, 255, font, anchor="ls")
    left, _, right, _ = mask.getbbox() or (0, 0, 1, 0)
    return mask.crop((left, 0, right, mask.height))


@image_cache(megabytes=1)
def label(palette: Palette, text: str, size: int, colour: str) -> Image.Image:
    """One line of text on the page."""
    return palette.shade(text_mask(text, size), palette.page, colour)


@image_cache(megabytes=1)
def fitted_label(palette: Palette, text: str, size: int, width: int) -> Image.Image:
    """A label that fits a width: made smaller first, and then cut short."""
    text = " ".join(text.split())[:_MOST_CHARACTERS]
    while size > _SMALLEST_SIZE and text_mask(text, size).width > width:
        size -= 4
    while (excess := text_mask(text, size).width - width) > 0 and len(text) > 1:
        text = text[: -1 - max(1, excess // size)].rstrip() + "…"
    return label(palette, text, size, palette.text)
