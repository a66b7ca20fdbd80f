"""Inline queries, the bot's answers to them, and the messages that its results become."""

import base64
import itertools
import struct
from dataclasses import dataclass
from typing import NamedTuple

from .errors import BadRequest, Malformed
from .formatting import Content

LIFETIME_SECONDS = 10
CACHE_SECONDS = 300
MAX_QUERY = 256


class Result(NamedTuple):
    id: str
    title: str
    description: str
    content: Content
    markup_json: str | None


@dataclass(eq=False)
class InlineQuery:
    id: str
    user: object
    text: str
    time: float
    # None until the bot, or the cache, has answered.
    results: list[Result] | None = None
    # None if the cache answered, so that the bot never heard of the query.
    update: dict | None = None


class InlineMode:
    """`enabled` is BotFather's /setinline. `feedback` is whether the bot hears of a choice."""

    def __init__(self, tg):
        self.enabled = True
        self.feedback = False
        self._tg = tg
        self._serials = itertools.count(1)
        self._open = {}
        # {(text, the user or None): (results, until when)}
        self._cache = {}
        # {inline_message_id: (chat, message)}
        self._messages = {}

    def ask(self, user, text, chat_type):
        if not self.enabled:
            raise ValueError("inline mode is off, so the client offers nothing")
        now, text = self._tg.now(), text[:MAX_QUERY]
        query = InlineQuery(str(3_000_000_000_000_000_000 + next(self._serials)), user, text, now)
        for key in ((text, user), (text, None)):
            results, until = self._cache.get(key, (None, now))
            if now < until:
                query.results = results
                return query
        self._open[query.id] = query
        asked = {"id": query.id, "from": user.to_json(), "query": text, "offset": ""}
        query.update = self._tg.updates.push("inline_query", asked | {"chat_type": chat_type})
        return query

    def answer(self, query_id, results, cache_time, is_personal):
        query, now = self._open.pop(query_id, None), self._tg.now()
        if query is None or now - query.time > LIFETIME_SECONDS:
            raise BadRequest("query is too old and response timeout expired or query ID is invalid")
        query.results = results
        self._cache[query.text, query.user if is_personal else None] = results, now + cache_time

    def register(self, chat, message, query, result):
        """Only a message with a keyboard gets an id, and so can ever be edited."""
        chosen = {"result_id": result.id, "from": query.user.to_json(), "query": query.text}
        if message.markup_json:
            packed = struct.pack("<iqiq", 2, chat.id, message.id, -next(self._serials))
            message.inline_id = base64.urlsafe_b64encode(packed).decode()
            self._messages[message.inline_id] = chat, message
            chosen["inline_message_id"] = message.inline_id
        if self.feedback:
            self._tg.updates.push("chosen_inline_result", chosen)

    def editable(self, inline_id):
        if inline_id not in self._messages:
            raise Malformed("invalid inline message identifier specified")
        chat, message = self._messages[inline_id]
        if message.deleted:
            raise BadRequest("MESSAGE_ID_INVALID")
        return chat, message
