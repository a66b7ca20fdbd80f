"""The reasons for which the server closes a page's socket."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum
from typing import Final, Literal, NamedTuple

from bot.locales.texts import Texts
from bot.web.wire.encoding import Json

CloseCode = Literal["name", "taken", "other", "busy", "link", "member", "guests", "code", "ended"]


class _Reason(NamedTuple):
    code: CloseCode
    text_key: str


class CloseReason(_Reason, Enum):
    """Why a socket is closed: the code by which the page acts, and the text that it shows."""

    NEEDS_NAME = "name", "site-needs-name"
    NAME_TAKEN = "taken", "site-name-taken"
    ANOTHER_GUEST = "other", "site-another-guest"
    BAD_PRIVATE_LINK = "link", "site-bad-private-link"
    BAD_LINK = "link", "site-bad-link"
    BAD_INVITATION = "link", "site-bad-invitation"
    BAD_LAUNCH = "link", "site-bad-launch"
    NOT_UNDERSTOOD = "link", "site-not-understood"
    NOT_A_MEMBER = "member", "site-not-a-member"
    SHUT_OUT = "member", "site-shut-out"
    REMOVED = "member", "site-removed"
    ROOMS_EVENT = "code", "site-rooms-event"
    NO_GUESTS = "guests", "site-no-guests"
    CODE_IN_CHAT = "guests", "site-code-in-chat"
    BAD_CODE = "code", "contest-no-code"
    OLD_CODE = "code", "contest-closed"
    ENDED = "ended", "site-ended"
    CROWDED = "busy", "site-crowded"
    ROOM_FULL = "busy", "site-room-full"
    NO_MORE_GUESTS = "busy", "site-no-more-guests"
    TOO_MANY_NEW_GUESTS = "busy", "site-too-many-new-guests"
    TOO_MANY_PAGES = "busy", "site-too-many-pages"
    TOO_FAST = "busy", "site-too-fast"
    OUTAGE = "busy", "sorry-wait"


@dataclass
class BotJson(Json):
    """A bot that gives links to this board, and the address of its chat or profile."""

    name: str
    url: str


class CloseSocketError(Exception):
    """Closes a socket, after telling its page the reason. `values` go into the reason's text."""

    def __init__(self, reason: CloseReason, **values: str) -> None:
        super().__init__(reason.name)
        self.reason, self.values = reason, values
        self.bots: Sequence[BotJson] = ()
        self.blocked_guest: int | None = None


class ClosingMessage(Json):
    """The last message of a socket that the server closes.

    "name" and "taken": the page asks for a name, and says `Hello` again. "other": it asks
    whether to switch guests. "busy": it keeps trying, less and less often. The rest are final.
    """

    def __init__(self, t: Texts, error: CloseSocketError, *, guests: bool) -> None:
        self.type: Final = "closing"
        self.code: CloseCode = error.reason.code
        self.text: str = t.plain(error.reason.text_key, **error.values)
        self.guests: bool = guests
        """Whether the page may offer to start afresh as a guest."""
        self.bots: list[BotJson] = list(error.bots)
        """Where a link is to be had, if the text says to ask a bot."""
        self.blocked_guest: int | None = error.blocked_guest
        """The id of a guest who is kept out, and so is offered Forget me at the door."""
