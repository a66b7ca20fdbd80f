"""A message, as a test reads it and as the Bot API describes it."""

import json
from dataclasses import dataclass, field

from .formatting import Content
from .keyboard import read_buttons
from .media import Media
from .people import User


@dataclass(eq=False, repr=False, slots=True)
class Message:
    id: int
    chat_json: dict
    sender: User
    date: int
    content: Content
    from_bot: bool = False
    media: Media | None = None
    # As text, a keyboard takes a tenth of the memory of its dicts.
    markup_json: str | None = None
    topic: int | None = None
    reply_to: "Message | None" = None
    topic_creation: "Message | None" = None
    reply_chain: int | None = None
    is_service: bool = False
    extra_fields: dict = field(default_factory=dict)
    inline_id: str | None = None
    silent: bool = False
    edits: int = 0
    edit_date: int | None = None
    deleted: bool = False
    # The update that told the bot of the message or its last edit; None if it was hidden.
    update: dict | None = None

    def __repr__(self):
        kind = self.media.kind if self.media else "text"
        return f"<{kind} {self.id} from {self.sender.name}: {self.text!r}>"

    @property
    def text(self):
        return self.content.text

    @property
    def html(self):
        return self.content.html

    @property
    def photo(self):
        return self._media_bytes("photo")

    @property
    def animation(self):
        return self._media_bytes("animation")

    @property
    def document(self):
        return self._media_bytes("document")

    @property
    def markup(self):
        return json.loads(self.markup_json) if self.markup_json else {}

    @property
    def buttons(self):
        return read_buttons(self.markup)

    @property
    def force_reply(self):
        return bool(self.markup.get("force_reply"))

    def to_json(self, with_reply=True):
        message = {
            "message_id": self.id,
            "date": self.date,
            "chat": self.chat_json,
            "from": self.sender.to_json(),
            **self.extra_fields,
        }
        if self.media:
            message |= self.media.to_json()
        if self.text:
            message["caption" if self.media else "text"] = self.text
        if self.content.entities:
            message["caption_entities" if self.media else "entities"] = self.content.entities
        if "inline_keyboard" in (markup := self.markup):
            message["reply_markup"] = markup
        if self.edit_date:
            message["edit_date"] = self.edit_date
        if self.topic:
            message |= {"message_thread_id": self.topic, "is_topic_message": True}
        elif self.reply_chain:
            message["message_thread_id"] = self.reply_chain
        parent = self.reply_to or self.topic_creation
        if with_reply and parent and not parent.deleted:
            message["reply_to_message"] = parent.to_json(with_reply=False)
        return message

    def _media_bytes(self, kind):
        return self.media.content if self.media and self.media.kind == kind else None
