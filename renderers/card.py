"""The picture that invites a friend: a score to beat, beside a board whose digits are hidden."""

from PIL import Image

from renderers.figures import centred, rounded_box
from renderers.grid import WIDTH
from renderers.lettering import fitted_label, text_mask
from renderers.palette import PALETTES, Palette
from renderers.seats import MEDALS
from renderers.tables.names import name_mask
from renderers.view import CardView

_HEIGHT, _MARGIN, _GAP, _BOARD = 440, 32, 4, 272
_SIZE, _TITLE_SIZE, _SCORE_SIZE, _PLATE_HEIGHT = 28, 44, 104, 132
_TEXT_WIDTH = WIDTH - _BOARD - 3 * _MARGIN


def draw_card(view: CardView) -> bytes:
    """Draw a card as a PNG."""
    palette = PALETTES[view.theme]
    image = palette.blank((WIDTH, _HEIGHT))
    for text, size, down in ((view.title, _TITLE_SIZE, 48), (view.subtitle, _SIZE, 96)):
        line = fitted_label(palette, text, size, WIDTH - 2 * _MARGIN)
        image.paste(line, centred(line, (WIDTH // 2, down)))
    top = _HEIGHT - _MARGIN - _BOARD
    _paint_hidden_board(image, palette, view.size, top)
    name = palette.shade(name_mask(view.name, _SIZE, _TEXT_WIDTH), palette.page, palette.text)
    score = _score_plate(palette, view.score)
    call = fitted_label(palette, view.call, _SIZE, _TEXT_WIDTH)
    for line, down in ((name, 30), (score, _BOARD // 2), (call, _BOARD - 30)):
        image.paste(line, centred(line, (WIDTH - _MARGIN - _TEXT_WIDTH // 2, top + down)))
    return palette.png(image)


def _score_plate(palette: Palette, score: str) -> Image.Image:
    """Put a score on gold, since gold digits would be faint on the light page."""
    digits = text_mask(score, _SCORE_SIZE)
    box = rounded_box(max(digits.width + 2 * _MARGIN, _PLATE_HEIGHT), _PLATE_HEIGHT, 24)
    plate = palette.shade(box, palette.page, MEDALS[1])
    at = centred(digits, (plate.width // 2, plate.height // 2))
    palette.stamp(plate, digits, at, MEDALS[1], palette.on_seat)
    return plate


def _paint_hidden_board(image: Image.Image, palette: Palette, size: int, top: int) -> None:
    pitch = (_BOARD + _GAP) // size
    side = pitch - _GAP
    tile = palette.shade(rounded_box(side, side, side // 5), palette.page, palette.free_cell)
    mark = text_mask("?", side * 3 // 5)
    palette.stamp(
        tile, mark, centred(mark, (side // 2, side // 2)), palette.free_cell, palette.text
    )
    for at in range(size * size):
        image.paste(tile, (_MARGIN + at % size * pitch, top + at // size * pitch))
