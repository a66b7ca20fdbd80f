"""Each theme as one fixed palette, and smooth painting in its indexes.

A picture is built as an "L" image of indexes and never exists in RGB, which is several times
as slow to encode. The palette is three banks: the plain colours, then the same a third and two
thirds of the way to the ink. Its last entry is the ink. So adding a multiple of `BANK` to any
pixel tints it with ink, and a line gets smooth edges whatever it crosses.
"""

from dataclasses import dataclass
from functools import cached_property

from PIL import Image, ImageChops, ImageColor

from renderers.png import encode_png
from renderers.seats import COLOURS
from renderers.view import Point, Theme

Rgb = tuple[int, ...]

BANK = 85
INK_INDEX = 3 * BANK
UNUSED_INDEX = BANK - 1
_EDGE_STEPS = 4
_STEP_OF_COVERAGE = bytes(round(coverage * _EDGE_STEPS / 255) for coverage in range(256))
_TINT_OF_COVERAGE = [round(coverage / BANK) * BANK for coverage in range(256)]


@dataclass(frozen=True, eq=False)
class Palette:
    """A theme's colours, as `#rrggbb`."""

    page: str
    text: str
    ink: str
    """Lines, hints and the progress bar."""
    muted: str
    free_cell: str
    dim_cell: str
    dim_digit: str
    on_seat: str

    def blank(self, size: tuple[int, int], colour: str = "") -> Image.Image:
        """A new image of one colour, by default the page's."""
        return Image.new("L", size, self._ramps[self.page, colour or self.page][-1])

    def shade(self, mask: Image.Image, under: str, over: str) -> Image.Image:
        """A mask as an image of one colour on another."""
        indexes = self._ramps[under, over].ljust(256)
        pixels = mask.tobytes().translate(_STEP_OF_COVERAGE.translate(indexes))
        return Image.frombytes("L", mask.size, pixels)

    def stamp(
        self, image: Image.Image, mask: Image.Image, at: Point, under: str, over: str
    ) -> None:
        """Paint a mask where the image has the colour `under`, and leave the rest."""
        image.paste(self.shade(mask, under, over), at, solid(mask))

    def png(self, image: Image.Image) -> bytes:
        """Encode an image of indexes."""
        return encode_png(image, self.table)

    @cached_property
    def table(self) -> bytes:
        """Red, green and blue for each of the 256 indexes."""
        ink = ImageColor.getrgb(self.ink)
        bank = self._colours + [ink] * (BANK - len(self._colours))
        tinted = [_mix(colour, ink, third / 3) for third in range(3) for colour in bank]
        return b"".join(map(bytes, [*tinted, ink]))

    @cached_property
    def _edges(self) -> dict[tuple[str, str], list[Rgb]]:
        """The shades between each two colours that meet in a picture."""
        on_page = (self.page, self.text, self.muted, self.free_cell, self.dim_cell, *COLOURS)
        pairs = [(self.page, colour) for colour in on_page]
        pairs += [(colour, self.on_seat) for colour in COLOURS]
        pairs += [(self.free_cell, self.text), (self.dim_cell, self.dim_digit)]
        pairs += [(self.ink, self.page)]
        return {
            pair: [
                _mix(ImageColor.getrgb(pair[0]), ImageColor.getrgb(pair[1]), step / _EDGE_STEPS)
                for step in range(_EDGE_STEPS + 1)
            ]
            for pair in pairs
        }

    @cached_property
    def _colours(self) -> list[Rgb]:
        return list(dict.fromkeys(shade for edge in self._edges.values() for shade in edge))

    @cached_property
    def _ramps(self) -> dict[tuple[str, str], bytes]:
        return {pair: bytes(map(self._colours.index, edge)) for pair, edge in self._edges.items()}


PALETTES: dict[Theme, Palette] = {
    "dark": Palette(
        page="#15181f",
        text="#ffffff",
        ink="#ffffff",
        muted="#aab2c2",
        free_cell="#303644",
        dim_cell="#1b1f28",
        dim_digit="#555d6e",
        on_seat="#15181f",
    ),
    "light": Palette(
        page="#e4e8ef",
        text="#15181f",
        ink="#3016c4",  # not black, or a line would merge with the marks it passes
        muted="#505969",
        free_cell="#ffffff",
        dim_cell="#dce0e8",
        dim_digit="#9da5b4",
        on_seat="#15181f",
    ),
}


def _mix(under: Rgb, over: Rgb, share: float) -> Rgb:
    return tuple(round(a + (b - a) * share) for a, b in zip(under, over, strict=True))


def solid(mask: Image.Image) -> Image.Image:
    """The pixels that a mask touches. Indexes cannot be blended, so pasting needs all or none."""
    return Image.frombytes(
        "1", mask.size, mask.tobytes().translate(_STEP_OF_COVERAGE), "raw", "1;8"
    )


def as_tint(mask: Image.Image) -> Image.Image:
    """Turn a mask into a tint: the multiples of `BANK` that shift each pixel towards the ink."""
    return mask.point(_TINT_OF_COVERAGE)


def add_ink(image: Image.Image, tint: Image.Image, at: Point) -> None:
    """Add a tint to an image, which paints in ink over whatever is there."""
    under = image.crop((*at, at[0] + tint.width, at[1] + tint.height))
    image.paste(ImageChops.add(under, tint), at)
