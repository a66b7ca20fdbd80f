"""The reasons for which the server closes a page's socket."""

from enum import Enum
from typing import Final, Literal, NamedTuple

from bot.locales.texts import Texts
from bot.web.wire.encoding import Json

CloseCode = Literal["name", "taken", "busy", "link", "member", "guests", "ended"]


class _Reason(NamedTuple):
    code: CloseCode
    text_key: str


class CloseReason(_Reason, Enum):
    """Why a socket is closed: the code by which the page acts, and the text that it shows."""

    NEEDS_NAME = "name", "site-needs-name"
    NAME_TAKEN = "taken", "site-name-taken"
    BAD_LINK = "link", "site-bad-link"
    BAD_INVITATION = "link", "site-bad-invitation"
    BAD_LAUNCH = "link", "site-bad-launch"
    NOT_UNDERSTOOD = "link", "site-not-understood"
    NOT_A_MEMBER = "member", "site-not-a-member"
    NO_GUESTS = "guests", "site-no-guests"
    ENDED = "ended", "site-ended"
    CROWDED = "busy", "site-crowded"
    ROOM_FULL = "busy", "site-room-full"
    NO_MORE_GUESTS = "busy", "site-no-more-guests"
    TOO_MANY_NEW_GUESTS = "busy", "site-too-many-new-guests"
    TOO_MANY_PAGES = "busy", "site-too-many-pages"
    TOO_FAST = "busy", "site-too-fast"
    OUTAGE = "busy", "sorry-wait"


class CloseSocketError(Exception):
    """Closes a socket, after telling its page the reason."""

    def __init__(self, reason: CloseReason) -> None:
        super().__init__(reason.name)
        self.reason = reason


class ClosingMessage(Json):
    """The last message of a socket that the server closes.

    "name" and "taken": the page asks for a name, and says `Hello` again. "busy": it keeps trying,
    less and less often. The other codes are final.
    """

    def __init__(self, t: Texts, reason: CloseReason, *, guests: bool) -> None:
        self.type: Final = "closing"
        self.code: CloseCode = reason.code
        self.text: str = t.plain(reason.text_key)
        self.guests: bool = guests
        """Whether the page may offer to start afresh as a guest."""
