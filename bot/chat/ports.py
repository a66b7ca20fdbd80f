"""What the chat layer needs from outside: a platform's traits, time, chance and hard thinking."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum, StrEnum, auto
from random import Random, SystemRandom
from typing import Any, Protocol, TypeVar

from bot.chat.events import Person, Place
from bot.engine import Board, Game, Level, Mode, Move, Solution

Result = TypeVar("Result")


class Hearing(StrEnum):
    """Whether plain cells reach the bot in a chat."""

    PLAIN = "plain"
    UNSURE = "unsure"
    REPLIES = "replies"


class Picker(Enum):
    """Where a platform's players tap cells."""

    NONE = auto()
    ON_BOARD = auto()
    PRIVATE = auto()


class Host:
    """A platform as the handlers see it. The defaults are the console's."""

    picker = Picker.NONE
    limits_floods = False
    private_boards = False
    """Whether a player's own game in a group is shown to that player alone."""

    @property
    def move_command(self) -> str:
        """The form of /move that is sure to arrive."""
        return "/move"

    def hearing(self, place: Place) -> Hearing:
        """Whether plain cells arrive from a chat."""
        return Hearing.PLAIN

    def sees_talk(self, place: Place) -> bool:
        """Whether the bot learns of each message in a chat, if not of its words."""
        return True

    def private_link(self, payload: str) -> str:
        """A link that sends `/start payload` in the bot's own chat, if there is such a thing."""
        return ""

    def can_whisper(self, place: Place, person: Person) -> bool:
        """Whether a private board could be updated for someone who typed in the open."""
        return False

    async def is_admin(self, place: Place, person: Person) -> bool | None:
        """Ask the platform afresh. None means that it did not say."""
        return False


class Thinker(Protocol):
    """The searches that are too slow for the event loop's process."""

    async def search(self, work: Callable[..., Result], *arguments: Any) -> Result:
        """Call a module's function that takes a moment, such as a deal or a hint."""

    async def solve(self, board: Board, mode: Mode) -> Solution:
        """The best game found."""

    async def choose_move(
        self, game: Game[int], level: Level, turns_left: int, random: Random
    ) -> Move:
        """The duel bot's move. It never waits behind `solve`."""


@dataclass(frozen=True, slots=True)
class Ports:
    """What all platforms share."""

    thinker: Thinker
    clock: Callable[[], float] = time.time
    random: Random = field(default_factory=SystemRandom)  # so that no daily can be foreseen
