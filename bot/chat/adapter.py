"""What the chat layer needs to know of a platform, as that platform's adapter states it."""

from enum import Enum, StrEnum, auto
from math import inf

from bot.chat.events import Event, Person, Place
from bot.play.races.clock import Attendance
from bot.play.rules import is_hidden
from bot.storage.records import StoredGame


class MessageAccess(StrEnum):
    """Which of a chat's messages the bot receives: all, perhaps all, only replies, or none."""

    PLAIN = "plain"
    UNSURE = "unsure"
    REPLIES = "replies"
    NONE = "none"


class Picker(Enum):
    """Where a platform's players tap cells."""

    NONE = auto()
    ON_BOARD = auto()
    PRIVATE = auto()


class Adapter:
    """What handlers may ask of a platform's adapter. The defaults are the console's."""

    picker = Picker.NONE
    limits_floods = False
    private_boards = False
    """Whether a player's own game in a group is shown to that player alone."""
    opens_private = False
    """Whether the bot can write to someone who has never written to it."""
    queues_boards = False
    """Whether a board may have to wait for its turn to be sent."""

    @property
    def move_command(self) -> str:
        """The form of /move that is sure to arrive."""
        return "/move"

    def hides(self, place: Place, game: StoredGame) -> bool:
        """Tell whether a board is for one person's eyes in a chat of many."""
        return is_hidden(game, place, hides_own_games=self.private_boards)

    def message_access(self, place: Place) -> MessageAccess:
        """Tell whether the bot receives a chat's plain messages, such as cells without /move."""
        return MessageAccess.PLAIN

    def takes_command(self, place: Place, name: str) -> bool:
        """Tell whether a command can be sent to the bot from a chat."""
        return True

    def attendance(self, place: Place) -> Attendance:
        """Whether a chat's racers can reach the bot just now."""
        return Attendance.ON_DEMAND

    def missed_until(self) -> float:
        """Until when what players sent may have been lost, by the service's clock."""
        return -inf

    def sees_talk(self, place: Place) -> bool:
        """Whether the bot learns of each message in a chat, if not of its words."""
        return True

    def is_inline(self, place: Place) -> bool:
        """Whether a place is one message that the bot can edit, with no way to post another."""
        return False

    def signature(self, text: str) -> str:
        """Sign a button's data, where the platform has inline places."""
        return ""

    def private_link(self, payload: str) -> str:
        """A link that sends `/start payload` in the bot's own chat, if there is such a thing."""
        return ""

    def group_link(self, code: str = "") -> str:
        """A link that adds the bot to a group, and sends it there any code, if there is one."""
        return ""

    def share_link(self, url: str, text: str) -> str:
        """A link that asks to which chat to send an address and some words, if there is one."""
        return ""

    def answers_unseen(self, event: Event) -> bool:
        """Whether the answer to an event reaches its sender alone, and so may hold a secret."""
        return True

    def app_url(self, address: str, place: Place, *, in_private: bool) -> str:
        """What a button opens to show a place's page as a Mini App, if there is such a way."""
        return ""

    def place_token(self, place: Place) -> str:
        """Name a place in a link, if the platform has such links."""
        return ""

    def place_of_token(self, token: str) -> Place | None:
        """Give the place that a link's token names. None means that the token is not genuine."""
        return None

    def can_whisper(self, place: Place, person: Person) -> bool:
        """Whether a private board could be updated for someone who typed in the open."""
        return False

    async def is_hidden(self, place: Place) -> bool:
        """Whether a place is kept from the bot, which then cannot tell who else may see it."""
        return False

    async def open_private(self, person: Person) -> Place | None:
        """Open the bot's own chat with someone. None means that the platform did not."""
        return None

    async def is_admin(self, place: Place, person: Person) -> bool | None:
        """Ask the platform afresh. None means that it did not say."""
        return False
