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
    """`data` is a name from the table of taps, then its words."""

    label: str
    data: str
    style: Style | None = None
    url: str = ""
    """Where it leads, in place of a tap that the bot hears."""
    mini_app: bool = False
    """Whether `url` opens as a Mini App."""


Keyboard = tuple[tuple[Button, ...], ...]


@dataclass(frozen=True, slots=True)
class Document:
    """A text file to download."""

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
    """It is sent in place of a picture, and `fallback` stands in for it likewise."""
    link: str = ""
    """A personal link in the text. It has to stay whole, and must get no preview."""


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
    """A word to one person where it is free, as after a tap. Elsewhere it is left out."""

    text: Markup
    url: str = ""
    """Where a tap should take the person."""


@dataclass(frozen=True, slots=True)
class Answer:
    """A message for the person who acted, as privately as the platform allows."""

    content: Content
    note: Note | None = None
    replace: bool = False
    """Whether it takes the place of the message whose button was tapped."""
    passing: bool = False
    """Whether it only says why not, so that a toast will do."""
    follow: Callable[[Rewrite], None] | None = field(default=None, compare=False)
    """A platform that can afford edits calls this with its way to rewrite the message."""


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


@dataclass(frozen=True, slots=True)
class Redraw:
    """Show a game or a contest as it stands when its turn comes."""

    subject_id: int
    quiet: bool = False
    """Nobody is waiting for it: edit the board where it is, when there is room."""
    to_bottom: bool = False
    follows: int = 0
    """The game before it, whose last redraw may now be quiet."""
    own: bool = False
    """It is one player's game, which gives way to the whole chat's."""
    private: bool = False
    """Only its owner may see it, though the chat has other people."""
    timed: bool = False
    """It is played against a clock, so it goes before other chats' messages."""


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
    """What the replies put into words."""
