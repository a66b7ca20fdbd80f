"""The colours of each theme."""

from renderers.palette import Palette
from renderers.view import Theme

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
