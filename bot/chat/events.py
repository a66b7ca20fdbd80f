"""What happens in a chat, in no platform's terms."""

import json
from dataclasses import asdict, dataclass
from enum import StrEnum
from typing import Self

from bot.play.context import Person
from bot.play.timing import Sent
from bot.storage.places import Audience, Place

__all__ = ["Audience", "Event", "Person", "Place", "Trigger"]


class Trigger(StrEnum):
    """The kinds of event."""

    TEXT = "text"
    TAP = "tap"
    JOINED = "joined"
    REMOVED = "removed"
    DEPARTED = "departed"
    REKEYED = "rekeyed"
    BLOCKED = "blocked"
    ALLOWED = "allowed"
    JOB = "job"


@dataclass(frozen=True, slots=True)
class Event:
    """A message, a tap, a notice or a job to handle. Its fields are the inbox's stored format."""

    place: Place
    trigger: Trigger
    text: str = ""
    """The message, the button's data, the chat's new id, or the id of who has departed."""
    sender: Person | None = None
    id: str = ""
    """Unique across platforms, so that a second delivery does nothing. Empty for none."""
    message_id: str = ""
    """The message that was sent, or whose button was tapped."""
    replied_button: str = ""
    """The data of the first button of the bot's message that this replies to.

    It names a board's game even after that board has been posted again under a new id.
    """
    addressed: bool = False
    """Whether the text is plainly meant for the bot: a reply, a mention or a private message."""
    public: bool = False
    """Whether others in the chat saw the text."""
    mentioned: Person | None = None
    token: str = ""
    """What the adapter needs in order to answer a tap."""
    edited: bool = False
    """Whether the message was edited. An edit is played only if the original made no move."""
    sent: Sent | None = None
    """When the event was sent. None means the moment at which it is handled."""

    def to_json(self) -> str:
        """The event as `from_json` reads it."""
        return json.dumps(asdict(self))

    @classmethod
    def from_json(cls, text: str) -> Self:
        """Read a stored event."""
        fields = json.loads(text)
        fields["place"]["audience"] = Audience(fields["place"]["audience"])
        fields.update(place=Place(**fields["place"]), trigger=Trigger(fields["trigger"]))
        for role in ("sender", "mentioned"):
            fields[role] = fields[role] and Person(**fields[role])
        fields["sent"] = Sent(*fields["sent"]) if fields.get("sent") else None
        return cls(**fields)
