"""The picture of a race's result: its first three on a podium."""

from PIL import Image

from renderers.figures import centred, mark_mask, rounded_box
from renderers.grid import WIDTH
from renderers.lettering import fitted_label, label, text_mask
from renderers.palette import PALETTES, Palette
from renderers.seats import MEDALS
from renderers.tables.names import name_mask
from renderers.view import PodiumStep, PodiumView

_HEIGHT, _MARGIN, _GAP = 540, 24, 12
_SMALL_SIZE, _SIZE, _TITLE_SIZE, _PLACE_SIZE, _STAR = 20, 28, 36, 64, 44
_STEP_WIDTH = (WIDTH - 2 * _MARGIN - 2 * _GAP) // 3
_STEP_HEIGHTS = {1: 270, 2: 220, 3: 180}
_LEFT_TO_RIGHT = (2, 1, 3)


def draw_podium(view: PodiumView) -> bytes:
    """Draw a podium as a PNG."""
    palette = PALETTES[view.theme]
    image = palette.blank((WIDTH, _HEIGHT))
    title = fitted_label(palette, view.title, _TITLE_SIZE, WIDTH - 2 * _MARGIN)
    status = label(palette, view.status, _SIZE, palette.muted)
    for line, middle in ((title, 46), (status, 94)):
        image.paste(line, centred(line, (WIDTH // 2, middle)))
    steps = sorted(view.steps, key=lambda step: _LEFT_TO_RIGHT.index(step.place))
    pitch = _STEP_WIDTH + _GAP
    for at, step in enumerate(steps):
        _paint_step(image, palette, step, (WIDTH + (2 * at + 1 - len(steps)) * pitch) // 2)
    return palette.png(image)


def _paint_step(image: Image.Image, palette: Palette, step: PodiumStep, middle: int) -> None:
    def stamp(mask: Image.Image, down: int, under: str, over: str) -> None:
        palette.stamp(image, mask, centred(mask, (middle, down)), under, over)

    height, medal = _STEP_HEIGHTS[step.place], MEDALS[step.place]
    top = _HEIGHT - _MARGIN - height
    stamp(rounded_box(_STEP_WIDTH, height, 18), top + height // 2, palette.page, medal)
    stamp(_fitted_name(step.name), top - 30, palette.page, palette.text)
    if step.place == 1:
        stamp(mark_mask("★", _STAR), top - 82, palette.page, medal)
    stamp(text_mask(str(step.place), _PLACE_SIZE), top + 50, medal, palette.on_seat)
    stamp(text_mask(step.score, _SIZE), top + 112, medal, palette.on_seat)
    stamp(text_mask(step.remark, _SMALL_SIZE), top + 148, medal, palette.on_seat)


def _fitted_name(name: str) -> Image.Image:
    """Draw a name smaller before cutting it short."""
    whole = name_mask(name, _SIZE, WIDTH)
    return whole if whole.width <= _STEP_WIDTH else name_mask(name, _SMALL_SIZE, _STEP_WIDTH)
