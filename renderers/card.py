"""The picture that invites a friend: a score to beat, beside a board with no digits."""

from PIL import Image

from renderers.figures import centred, rounded_box
from renderers.grid import WIDTH
from renderers.lettering import fitted_label, label
from renderers.palette import PALETTES, Palette
from renderers.seats import MEDALS
from renderers.tables.names import name_mask
from renderers.view import CardView

_HEIGHT, _MARGIN, _GAP, _BOARD = 420, 32, 6, 264
_SIZE, _TITLE_SIZE, _SCORE_SIZE = 28, 36, 120
_TEXT_WIDTH = WIDTH - _BOARD - 3 * _MARGIN


def draw_card(view: CardView) -> bytes:
    """Draw a card as a PNG."""
    palette = PALETTES[view.theme]
    image = palette.blank((WIDTH, _HEIGHT))
    title = fitted_label(palette, view.title, _TITLE_SIZE, WIDTH - 2 * _MARGIN)
    image.paste(title, centred(title, (WIDTH // 2, 56)))
    top = _HEIGHT - _MARGIN - _BOARD
    _paint_blank_board(image, palette, view.size, top)
    name = palette.shade(name_mask(view.name, _SIZE, _TEXT_WIDTH), palette.page, palette.text)
    score = label(palette, view.score, _SCORE_SIZE, MEDALS[1])
    call = fitted_label(palette, view.call, _SIZE, _TEXT_WIDTH)
    for line, down in ((name, 30), (score, _BOARD // 2), (call, _BOARD - 30)):
        image.paste(line, centred(line, (WIDTH - _MARGIN - _TEXT_WIDTH // 2, top + down)))
    return palette.png(image)


def _paint_blank_board(image: Image.Image, palette: Palette, size: int, top: int) -> None:
    pitch = (_BOARD + _GAP) // size
    side = pitch - _GAP
    tile = palette.shade(rounded_box(side, side, side // 5), palette.page, palette.free_cell)
    for at in range(size * size):
        image.paste(tile, (_MARGIN + at % size * pitch, top + at // size * pitch))
