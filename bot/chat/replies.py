"""What the bot has to say, in no platform's terms."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal

from markupsafe import Markup

from bot.chat.events import Place
from bot.play.outcomes import Outcome
from renderers import View

Style = Literal["primary", "success", "danger"]


@dataclass(frozen=True, slots=True)
class Button:
    """A button under a message. Its `data` is a name from `registry.TAPS`, then any words."""

    label: str
    data: str
    style: Style | None = None
    url: str = ""
    """The address that the button opens, instead of sending a tap to the bot."""
    mini_app: bool = False
    """Whether `url` opens as a Mini App."""


Keyboard = tuple[tuple[Button, ...], ...]


@dataclass(frozen=True, slots=True)
class Document:
    """A file to download."""

    filename: str
    data: bytes = field(repr=False)


@dataclass(frozen=True, slots=True)
class Content:
    """One message. Its markup has only <b>, <code> and <pre>."""

    text: Markup
    buttons: Keyboard = ()
    picture: View | None = None
    alt: str = ""
    fallback: Markup = field(default_factory=Markup)
    """Words that are added where the picture is not shown. A board is then drawn as text."""
    text_only: bool = False
    document: Document | None = None
    """A file to send in place of a picture. `fallback` is shown where the file cannot be sent."""
    link: str = ""
    """A personal link in the text. It has to stay whole, and must get no preview."""
    rings: bool = False
    """Whether posting it may make a sound. That is for what people wait for, such as a turn."""


Rewrite = Callable[[Content], None]


@dataclass(frozen=True, slots=True)
class Note:
    """A mistake as a board's caption tells it, when the chat is too busy for a full answer."""

    subject_id: int
    player_id: int
    name: str
    full: Markup
    short: Markup


@dataclass(frozen=True, slots=True)
class Ack:
    """A brief confirmation to one person, sent only where it costs no message, as after a tap."""

    text: Markup
    url: str = ""
    """Where a tap should take the person."""


@dataclass(frozen=True, slots=True)
class Answer:
    """A message for the person who acted, as privately as the platform allows."""

    content: Content
    note: Note | None = None
    replace: bool = False
    """Whether the answer replaces the message whose button was tapped."""
    passing: bool = False
    """Whether the answer is brief and need not stay, as a decline is, so that a toast will do."""
    follow: Callable[[Rewrite], None] | None = field(default=None, compare=False)
    """An adapter that can afford edits calls this with a function that rewrites the message."""


@dataclass(frozen=True, slots=True)
class Form:
    """A request for typed cells. They come back as a tap of `data`, or else as /move."""

    prompt: Markup
    title: str
    example: str
    data: str


@dataclass(frozen=True, slots=True)
class Say:
    """A message for the whole chat."""

    content: Content
    repeat_key: str = ""
    """The key of the job that says it again, unless it is known to have been sent."""


@dataclass(frozen=True, slots=True)
class Redraw:
    """A request to show a game or a contest, as it stands at the moment of sending."""

    subject_id: int
    quiet: bool = False
    """Whether nobody waits for the redraw, so the message is edited in place when there is room."""
    to_bottom: bool = False
    follows: int = 0
    """The id of the previous shared game, whose pending redraw may now be quiet."""
    own: bool = False
    """Whether the subject is one player's own game, which is sent after the whole chat's."""
    private: bool = False
    """Whether only the game's owner may see the board, though the chat has other people."""
    timed: bool = False
    """Whether the subject is played against a clock, and so goes before other chats' messages."""


@dataclass(frozen=True, slots=True)
class Remove:
    """Delete one of the bot's messages."""

    message_id: str


Reply = Ack | Answer | Form | Say | Redraw | Remove


@dataclass(slots=True)
class Response:
    """All that came of an event, once it is committed."""

    place: Place
    replies: list[Reply] = field(default_factory=list)
    outcomes: list[Outcome] = field(default_factory=list)
    """The results that the replies describe, for an adapter that also gives them as data."""
