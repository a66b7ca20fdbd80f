"""What a handler is given: one event, the play that it may do, and a place for its replies."""

from dataclasses import dataclass, field
from typing import Protocol

from markupsafe import Markup

from bot.chat.adapter import Adapter
from bot.chat.events import Event, Place, Trigger
from bot.chat.language import texts_of
from bot.chat.owner.messages import OwnerMessages
from bot.chat.replies import Ack, Answer, Content, Keyboard, Reply
from bot.locales.texts import Texts
from bot.play.context import Play
from bot.play.finding import as_game
from bot.play.outcomes import Outcome
from bot.play.preferences import Preferences
from bot.storage.contests.contests import Subject
from bot.storage.records import StoredGame


class WordedDecline(Exception):
    """Ends a handler with words that say why a message cannot be acted on.

    What the game itself does not allow is a `Declined`, which has a code and no words.
    """

    def __init__(self, text: Markup) -> None:
        self.text = text


class Declining(Protocol):
    """What a reader needs that the page shares with chat: a way to say what it cannot read."""

    def decline(self, key: str, /, **arguments: object) -> WordedDecline:
        """Make the exception that declines a request with the text that has a key."""


@dataclass(slots=True)
class Context:
    """One try at handling an event."""

    event: Event
    play: Play
    adapter: Adapter
    commands: tuple[str, ...]
    to_owners: OwnerMessages
    language: str = ""
    """The language that the sender chose for themselves, if any."""
    named: Subject | None = None
    """The game or the contest that the tapped button belongs to."""
    replied_id: int | None = None
    """The id of the game or the contest whose screen the message replies to."""
    confirmed: bool = False
    """Whether the tap is a Yes to the question whether to do it."""
    replies: list[Reply] = field(default_factory=list)
    """What to send after the commit, once the boards that changed have been asked for."""
    outcomes: list[Outcome] = field(default_factory=list)
    """What the replies put into words, for a platform that also gives it as data."""

    @property
    def place(self) -> Place:
        """Where the event happened, under the chat's present id."""
        return self.play.place

    @property
    def named_game(self) -> StoredGame | None:
        """The game that the tapped button belongs to. A contest's id is declined."""
        return as_game(self.named) if self.named else None

    @property
    def tapped(self) -> bool:
        """Whether the event came from a button."""
        return self.event.trigger is Trigger.TAP

    @property
    def preferences(self) -> Preferences:
        """The community's settings."""
        return self.play.preferences

    @property
    def t(self) -> Texts:
        """The texts in the whole chat's language, which in a private chat is the player's."""
        return texts_of(self.play.chat, self.language if self.place.private else "")

    @property
    def own_t(self) -> Texts:
        """The texts for toasts and declines, in the sender's language if only they see those."""
        unseen = self.tapped or self.play.request.unseen
        return texts_of(self.play.chat, self.language) if unseen else self.t

    def decline(self, key: str, /, **arguments: object) -> WordedDecline:
        """Make the exception that declines a request with the text that has a key."""
        return WordedDecline(self.own_t(key, **arguments))

    def reply(self, reply: Reply) -> None:
        """Queue a reply for after the commit."""
        self.replies.append(reply)

    def answer(self, text: Markup, buttons: Keyboard = (), *, replace: bool = False) -> None:
        """Answer the sender. After a tap, `replace` puts the answer in the tapped message."""
        self.reply(Answer(Content(text, buttons), replace=replace and self.tapped))

    def ack(self, key: str, /, **arguments: object) -> None:
        """Confirm an action to its sender where that costs no message, as after a tap."""
        self.reply(Ack(self.own_t(key, **arguments)))
