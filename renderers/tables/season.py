"""The picture of a season's table: places, names, a bar for each day, and scores."""

from PIL import Image

from renderers.figures import centred, circle, rounded_box
from renderers.grid import WIDTH
from renderers.lettering import fitted_label, label, text_mask
from renderers.palette import PALETTES, Palette
from renderers.seats import MEDALS, seat_colour
from renderers.tables.names import name_mask
from renderers.view import SeasonRow, SeasonView

_MARGIN, _TOP, _ROW_HEIGHT, _GAP_HEIGHT = 16, 148, 60, 28
_SIZE, _SMALL_SIZE, _TITLE_SIZE = 28, 20, 36
_PLACE_MIDDLE, _MEDAL = 56, 44
_NAME_LEFT, _NAME_WIDTH = 100, 320
_DAYS_LEFT, _DAY_PITCH, _BAR_WIDTH, _BAR_HEIGHT = 432, 25, 18, 40
_SCORE_RIGHT = WIDTH - 2 * _MARGIN
_COUNTED = seat_colour(2)


def draw_season(view: SeasonView) -> bytes:
    """Draw a season's table as a PNG."""
    palette = PALETTES[view.theme]
    gaps = sum(row.after_gap for row in view.rows)
    height = _TOP + len(view.rows) * _ROW_HEIGHT + gaps * _GAP_HEIGHT + _MARGIN
    image = palette.blank((WIDTH, height))
    _paint_heading(image, palette, view)
    best_day = max((day for row in view.rows for day in row.days), default=0)
    top = _TOP
    for row in view.rows:
        if row.after_gap:
            dots = label(palette, "•••", _SMALL_SIZE, palette.muted)
            image.paste(dots, centred(dots, (_PLACE_MIDDLE, top + _GAP_HEIGHT // 2)))
            top += _GAP_HEIGHT
        _paint_row(image, palette, row, top + _ROW_HEIGHT // 2, max(100, best_day))
        top += _ROW_HEIGHT
    return palette.png(image)


def _paint_heading(image: Image.Image, palette: Palette, view: SeasonView) -> None:
    room = WIDTH - 4 * _MARGIN
    image.paste(fitted_label(palette, view.title, _TITLE_SIZE, room), (2 * _MARGIN, 22))
    image.paste(label(palette, view.status, _SIZE, palette.muted), (2 * _MARGIN, 70))
    for day, letter in enumerate(view.weekdays):
        mark = label(palette, letter, _SMALL_SIZE, palette.muted)
        middle = _DAYS_LEFT + day * _DAY_PITCH + _BAR_WIDTH // 2
        image.paste(mark, centred(mark, (middle, _TOP - 16)))


def _paint_row(
    image: Image.Image, palette: Palette, row: SeasonRow, middle: int, full_bar: int
) -> None:
    under = palette.free_cell if row.own else palette.page
    if row.own:
        band = rounded_box(WIDTH - 2 * _MARGIN, _ROW_HEIGHT - 4, 14)
        palette.stamp(image, band, centred(band, (WIDTH // 2, middle)), palette.page, under)
    _paint_place(image, palette, row.place, middle, under)
    name, score = name_mask(row.name, _SIZE, _NAME_WIDTH), text_mask(str(row.score), _SIZE)
    for mask, left in ((name, _NAME_LEFT), (score, _SCORE_RIGHT - score.width)):
        palette.stamp(image, mask, (left, middle - mask.height // 2), under, palette.text)
    for day, worth in enumerate(row.days):
        height = max(4, _BAR_HEIGHT * worth // full_bar) if worth else 2
        colour = _COUNTED if day in row.counted else palette.muted
        at = _DAYS_LEFT + day * _DAY_PITCH, middle + _BAR_HEIGHT // 2 - height
        image.paste(palette.blank((_BAR_WIDTH, height), colour), at)


def _paint_place(image: Image.Image, palette: Palette, place: int, middle: int, under: str) -> None:
    centre, ink = (_PLACE_MIDDLE, middle), palette.text
    if medal := MEDALS.get(place):
        disc = circle(_MEDAL)
        palette.stamp(image, disc, centred(disc, centre), palette.page, medal)
        under, ink = medal, palette.on_seat
    number = text_mask(str(place), _SIZE if place < 1000 else _SMALL_SIZE)
    palette.stamp(image, number, centred(number, centre), under, ink)
