"""The comments under a channel's post, which are a thread of its discussion group.

The thread is a chain of replies that begins with the post's copy in the group. Only a direct
reply shows what its chain begins with, so the rest has to be remembered.
"""

from dataclasses import replace

from cachetools import LRUCache
from telegram import Message

from bot.chat.events import Place
from bot.storage import places
from bot.storage.db.database import Database

_PREFIX = "post"
_CHAINS_REMEMBERED = 20_000


def post_of(place: Place) -> int | None:
    """The id of the post whose comments a place is, if it is such a place."""
    return int(place.thread.removeprefix(_PREFIX)) if place.thread.startswith(_PREFIX) else None


class Comments:
    """Tells a post's comments from any other chain of replies."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._is_post = LRUCache[tuple[str, int], bool](_CHAINS_REMEMBERED)

    async def place_of(self, place: Place, message: Message) -> Place:
        """Give the thread of comments that a message is in, or else its place unchanged."""
        if message.is_automatic_forward:
            self._is_post[place.chat, message.message_id] = True
        if place.thread or place.private or not (root := message.message_thread_id):
            return place
        chain, replied = (place.chat, root), message.reply_to_message
        if replied and (replied.is_automatic_forward or replied.message_id == root):
            self._is_post[chain] = bool(replied.is_automatic_forward)
        comments = replace(place, thread=f"{_PREFIX}{root}")
        if chain not in self._is_post:
            async with self._database.read() as tx:
                if not await places.is_thread_used(tx, comments):
                    return place
            self._is_post[chain] = True
        return comments if self._is_post[chain] else place
