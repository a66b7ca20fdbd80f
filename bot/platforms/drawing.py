"""Turning a reply's view into a picture, or into text where there can be none."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

from markupsafe import Markup

from bot.chat.replies import Content, Keyboard
from bot.locales.markup import lines, paragraphs
from renderers import BoardView, Picture, ReplayView, draw, draw_text

# A thread each, so that no board waits for an animation.
_STILLS = ThreadPoolExecutor(1, thread_name_prefix="draw")
_ANIMATIONS = ThreadPoolExecutor(1, thread_name_prefix="animate")


@dataclass(frozen=True, slots=True)
class Drawn:
    """A message that is ready to send."""

    text: Markup
    buttons: Keyboard = ()
    picture: Picture | None = None
    """What to upload, which may also be a document. Its name tells which."""
    alt: str = ""
    link: str = ""
    rings: bool = False


async def drawn(content: Content, *, pictures: bool = True) -> Drawn:
    """Draw a message's picture in a thread. Without `pictures`, a board becomes a text grid."""
    view, document = content.picture, content.document
    if document and pictures:
        return Drawn(content.text, content.buttons, Picture(document.data, document.filename))
    if view and pictures and not content.text_only:
        thread = _ANIMATIONS if isinstance(view, ReplayView) else _STILLS
        picture = await asyncio.get_running_loop().run_in_executor(thread, draw, view)
        return Drawn(
            content.text, content.buttons, picture, content.alt, content.link, content.rings
        )
    grid = Markup("<pre>{}</pre>").format(draw_text(view)) if isinstance(view, BoardView) else ""
    text = paragraphs(content.text, lines([grid, content.fallback]))
    return Drawn(text, content.buttons, link=content.link, rings=content.rings)
