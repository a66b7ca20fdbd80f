"""People's names as masks, in Latin, Greek, Cyrillic, Hebrew and Arabic letters."""

import unicodedata
from functools import lru_cache
from itertools import groupby
from pathlib import Path
from threading import Lock

import fontpkg_heebo  # type: ignore[import-untyped]
import fontpkg_noto_sans_arabic  # type: ignore[import-untyped]
from PIL import Image, ImageDraw, ImageFont

from renderers.cache import image_cache
from renderers.lettering import USUAL_FONT, open_font

_FONT_OF_SCRIPT: dict[str, Path] = {
    **dict.fromkeys(("LATIN", "GREEK", "CYRILLIC"), USUAL_FONT),
    "HEBREW": fontpkg_heebo.ROOT / "files" / "Heebo[wght].ttf",
    "ARABIC": fontpkg_noto_sans_arabic.ROOT / "files" / "NotoSansArabic[wdth,wght].ttf",
}
_MOST_CHARACTERS = 48  # more than fit in a row
_IN_NO_FONT = "\uffff"
_font = lru_cache(4)(open_font)
_font_lock = Lock()  # a FreeType face serves one thread at a time


def can_draw_name(name: str) -> bool:
    """Tell whether a picture can show a name. It leaves out emoji, but never a letter."""
    letters = [char for char in _tidy(name) if char.isalnum()]
    return bool(letters) and all(c.isascii() or _script(c) in _FONT_OF_SCRIPT for c in letters)


@image_cache(megabytes=0.5)
def name_mask(name: str, size: int, width: int) -> Image.Image:
    """Draw a name on one line, with capitals halfway up. A long one loses its end."""
    with _font_lock:
        kept = " ".join("".join(c for c in _tidy(name) if _has_glyph(c, size)).split())
        runs = _runs(kept, size)
        while kept and sum(font.getlength(text) for font, text in runs) > width:
            kept = kept[:-1].rstrip()
            runs = _runs(f"{kept}…", size)
        mask, left = Image.new("L", (width, round(size * 1.7))), 0.0
        for font, text in runs:
            ImageDraw.Draw(mask).text((left, round(size * 1.21)), text, 255, font, anchor="ls")
            left += font.getlength(text)
    return mask.crop((0, 0, min(width, int(left) + 2), mask.height))


def _tidy(name: str) -> str:
    """Make styled letters plain, and drop the controls and marks that basic layout cannot place."""
    plain = unicodedata.normalize("NFKC", name[:_MOST_CHARACTERS])
    return "".join(char for char in plain if unicodedata.category(char)[0] not in "CM")


def _script(char: str) -> str:
    return unicodedata.name(char, "").replace("-", " ").removeprefix("EXTENDED ").partition(" ")[0]


def _font_for(char: str, size: int) -> ImageFont.FreeTypeFont:
    return _font(_FONT_OF_SCRIPT.get(_script(char), USUAL_FONT), size, "SemiBold")


@lru_cache(maxsize=1024)
def _has_glyph(char: str, size: int) -> bool:
    font = _font_for(char, size)
    return bytes(font.getmask(char)) != bytes(font.getmask(_IN_NO_FONT))


def _runs(text: str, size: int) -> list[tuple[ImageFont.FreeTypeFont, str]]:
    """Split text by font, from left to right as it is seen."""
    by_font = groupby(_as_seen(text), lambda char: _font_for(char, size))
    return [(font, "".join(chars)) for font, chars in by_font]


def _as_seen(text: str) -> str:
    """Join Arabic letters and turn right-to-left text round, as basic layout does neither."""
    if not any(unicodedata.bidirectional(char) in ("R", "AL") for char in text):
        return text
    # These are imported late, since most processes never draw such a name.
    from arabic_reshaper import reshape  # type: ignore[import-untyped]
    from bidi.algorithm import get_display  # type: ignore[import-untyped]

    return str(get_display(reshape(text)))
