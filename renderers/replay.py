"""A game as an animated GIF.

Pillow's own writer holds every frame until the end, which is 85 MB for a long game. Here each
frame is written as it is drawn, as the pixels that changed.
"""

from collections.abc import Sequence
from io import BytesIO

from PIL import GifImagePlugin, Image, ImageChops

from renderers.board import paint_board
from renderers.palette import PALETTES, UNUSED_INDEX
from renderers.view import BoardView, ReplayView

MAX_BYTES = 2_000_000
_LAST_FRAME_MS = 4000
_SLOWEST_MS, _FASTEST_MS = 1000, 350
_AIMED_LENGTH_MS = 30_000
_KEEP_FRAME = 1  # the GIF disposal method under which transparent pixels show the frame before
_TRAILER = b";"
_WHERE_ZERO = [255] + [0] * 255


def draw_replay(view: ReplayView) -> bytes:
    """A looping GIF that rests on its last frame. Moves are merged if it would be too large."""
    frames = view.frames
    if not frames:
        raise ValueError("a replay needs at least one frame")
    while len(gif := _encode(frames)) >= MAX_BYTES and len(frames) > 2:
        frames = (*frames[:-1:2], frames[-1])
    return gif


def _encode(frames: Sequence[BoardView]) -> bytes:
    pace = min(_SLOWEST_MS, max(_FASTEST_MS, _AIMED_LENGTH_MS // len(frames)))
    file, shown = BytesIO(), None
    for number, frame in enumerate(frames, start=1):
        image = paint_board(frame)
        if shown is None:
            file.write(_header(image, PALETTES[frame.theme].table))
        duration = _LAST_FRAME_MS if number == len(frames) else pace
        file.write(_frame(shown, image, duration))
        shown = image
    return file.getvalue() + _TRAILER


def _header(image: Image.Image, colours: bytes) -> bytes:
    canvas = Image.new("P", image.size)
    canvas.putpalette(colours)
    return b"".join(GifImagePlugin.getheader(canvas, info={"loop": 0})[0])


def _frame(shown: Image.Image | None, image: Image.Image, duration: int) -> bytes:
    options = {"duration": duration, "disposal": _KEEP_FRAME}
    if shown is None:
        return b"".join(GifImagePlugin.getdata(image, (0, 0), **options))
    difference = ImageChops.difference(shown, image)
    box = difference.getbbox() or (0, 0, 1, 1)
    patch = image.crop(box)
    patch.paste(UNUSED_INDEX, mask=difference.crop(box).point(_WHERE_ZERO, "1"))
    return b"".join(GifImagePlugin.getdata(patch, box[:2], transparency=UNUSED_INDEX, **options))
