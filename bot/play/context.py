"""What a use case is given: who asks and where, one transaction, and the time."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Hashable, Set
from dataclasses import dataclass, field, replace
from datetime import UTC, date, datetime, time, timedelta
from enum import Enum, auto
from math import inf
from random import Random
from typing import Any

from bot.play.limits import PLAYER_EVENTS, Counters, Limit
from bot.play.outcomes import Change, Declined, Why
from bot.play.ports import Ports, Result
from bot.play.preferences import Preferences, preferences_of
from bot.play.timetable import Timetable
from bot.play.timing import Sent
from bot.storage import places
from bot.storage.contests.contests import Subject
from bot.storage.db.transaction import Transaction
from bot.storage.jobs import Job
from bot.storage.places import Audience, Chat, Place, PlaceId
from bot.storage.players import Player
from bot.storage.records import NOBODY, StoredGame

HELD = "held"
"""The key in `Play.memo` of the communities to lock before anything else."""


@dataclass(frozen=True, slots=True)
class Person:
    """Someone as their platform presents them."""

    id: str
    name: str
    handle: str = ""
    language: str = ""
    admin: bool | None = None
    """What the platform has said. None leaves it to the place's audience, or to asking."""
    anonymous: bool = False
    """An id that many share, such as a channel's. It is never a player."""


class Purpose(Enum):
    """Why a request comes to a chat. That decides what is stored of the chat and the person."""

    PLAYING = auto()
    """A person acts. They become a member of the community."""
    JOINING = auto()
    """The bot was added."""
    LEAVING = auto()
    """The bot was removed."""
    BACKGROUND = auto()
    """Nobody acts, as in a job. It does nothing in a chat that is not stored."""
    LINKED = auto()
    """The holder of a link acts on the web board. It stores no chat, player or member, so that
    nobody who was forgotten comes back, and it does not count as being seen in the chat."""


class LinkEndedError(Exception):
    """A request's link has expired or been ended. Nothing of the request is stored."""


@dataclass(slots=True)
class WebBoard:
    """The web board's address and listener, and the platforms' ways to confirm a member."""

    address: str = ""
    """Where players open it, with a closing slash. Empty if it is off."""
    listener: str = ""
    """The name under which this process reports how far its pages' requests have been handled."""
    takes_guests: bool = False
    """Whether someone with no chat account may come in."""
    confirm_member: dict[str, Callable[[Place, str], Awaitable[bool | None]]] = field(
        default_factory=dict
    )
    """By platform: asks whether the person with an id is in a chat. None means no answer."""
    confirm_admin: dict[str, Callable[[Place, str], Awaitable[bool | None]]] = field(
        default_factory=dict
    )
    """By platform: asks afresh whether they are a group's admin. None means no answer."""
    is_hidden: dict[str, Callable[[Place], Awaitable[bool]]] = field(default_factory=dict)
    """By platform: asks whether a place is kept from the bot."""
    title_of: dict[str, Callable[[Place], Awaitable[str]]] = field(default_factory=dict)
    """By platform: asks what a group is called, which is never stored. Empty means no answer."""

    def address_of(self, code: str) -> str:
        """Give the page that opens a contest's or a duel's code. Empty if the board is off."""
        return f"{self.address}#/contest/{code}" if self.address else ""


@dataclass(frozen=True, slots=True)
class Request:
    """Who asks for something, and where."""

    place: Place
    person: Person | None = None
    purpose: Purpose = Purpose.PLAYING
    id: str = ""
    """A unique id, so that a request that is delivered twice is done once. It may be empty."""
    limited: bool = False
    """Whether the flood limits apply."""
    ask_admin: Callable[[Place, Person], Awaitable[bool | None]] | None = None
    """Asks the platform whether someone is an admin. It gives None if the platform did not say."""
    unseen: bool = False
    """Whether only the person sees their own game's board, even in a group."""
    hides_own_games: bool = False
    """Whether the platform shows any player's own game in a group to that player alone."""
    inbox_id: int | None = None
    """The inbox row to delete along with the request's work."""
    job: Job | None = None
    """The job to delete along with the request's work."""
    link_id: int = 0
    """For `Purpose.LINKED`, the link that names the player."""
    sent: Sent | None = None
    """When the request was sent, if not now. For a clock's job, how far all moves are handled."""
    missed_until: float = -inf
    """Until when the bot may have lost what players sent."""
    patience: float = inf
    """How many seconds the request waits for the database before it fails with `BusyError`."""


class PendingError(Exception):
    """Rolls the transaction back, so that slow work is done while nothing is locked."""

    def __init__(self, key: Hashable, work: Callable[[], Awaitable[Any]]) -> None:
        self.key = key
        self.work = work


@dataclass(slots=True)
class Play:
    """One try at a request. The community and the player stay locked until it commits."""

    request: Request
    tx: Transaction
    chat: Chat
    member: Player | None
    now: float
    """When the request is handled. Any clock that the request starts runs from this moment."""
    ports: Ports
    counters: Counters
    memo: dict[Hashable, Any]
    """The results of `need` and the counts against limits, kept across the tries of one request."""
    changes: list[Change] = field(default_factory=list)
    """What has happened to games and contests so far, in order."""
    web: WebBoard = field(default_factory=WebBoard)
    is_paused: bool = False
    """Whether the owner keeps new timed games from beginning here, as during maintenance."""

    @property
    def place(self) -> Place:
        """Where the request was made, under the chat's present id."""
        return self.chat.place

    @property
    def in_private(self) -> bool:
        """Whether only the player sees the answer: in a private chat, or if `Request.unseen`."""
        return self.place.private or self.request.unseen

    @property
    def is_alone(self) -> bool:
        """Whether the player is in their private chat or on their page, where no group looks on."""
        return self.place.private or self.request.purpose is Purpose.LINKED

    @property
    def sent(self) -> Sent:
        """When the request was sent, which is what every deadline goes by."""
        sent = self.request.sent
        return Sent(*(min(each, self.now) for each in sent)) if sent else Sent.exactly(self.now)

    @property
    def player(self) -> Player:
        """The player who asks. A request that no person made is declined."""
        if not self.member:
            raise Declined(Why.ANONYMOUS)
        return self.member

    @property
    def player_id(self) -> int:
        """The id of the player who asks, or `NOBODY`."""
        return self.member.id if self.member else NOBODY

    @property
    def preferences(self) -> Preferences:
        """The community's settings."""
        return preferences_of(self.chat)

    @property
    def local_time(self) -> datetime:
        """Now, in the community's time zone."""
        return datetime.fromtimestamp(self.now, self.preferences.zone)

    @property
    def utc_day(self) -> date:
        """The day of the daily board."""
        return utc_day(self.now)

    def next_at(self, hour: int) -> float:
        """Find when the community's next daily post is due, given its hour."""
        settings = self.preferences
        return Timetable(hour, settings.zone, settings.announced_day).next_moment(self.now)

    @property
    def own_games_place(self) -> PlaceId | None:
        """Where the player's own games open. On the page of a group, that is in no chat."""
        on_groups_page = self.request.purpose is Purpose.LINKED and not self.place.private
        return None if on_groups_page else self.chat.place_id

    def holds(self, subject: Subject) -> bool:
        """Tell whether a game or a contest is in this chat and thread."""
        return subject.place_id == self.chat.place_id

    def is_at_hand(self, game: StoredGame) -> bool:
        """Tell whether a game is here or, on the web board, is the player's own in no chat."""
        on_page = self.request.purpose is Purpose.LINKED
        return self.holds(game) or (on_page and not game.chat_id and game.owner == self.player_id)

    def need(self, key: Hashable, work: Callable[[], Awaitable[Result]]) -> Result:
        """Give the result of slow work, which is done outside the transaction.

        The first call for a key raises `PendingError`, so the request is rolled back and run again.
        """
        if key not in self.memo:
            raise PendingError(key, work)
        result: Result = self.memo[key]
        return result

    def search(self, key: Hashable, work: Callable[..., Result], *arguments: Any) -> Result:
        """Give the result of a slow function, which the search pool runs while nothing is locked.

        The first call for a key raises `PendingError`, so the request is rolled back and run again.
        """
        return self.need(key, lambda: self.ports.searches.search(work, *arguments))

    def hold(self, communities: Set[int]) -> None:
        """Make sure that other communities are locked too, starting the request again if not.

        Locking one now, after the player, could deadlock with that player's own request there.
        """

        held = self.memo.get(HELD, {self.chat.community_id})

        async def every_one() -> set[int]:
            return {*held, *communities}

        if not communities <= held:
            raise PendingError(HELD, every_one)

    def chance(self) -> Random:
        """Make a source of randomness that can be sent to another process."""
        return Random(self.ports.random.getrandbits(256))

    def is_admin(self) -> bool:
        """Tell whether the person who asks is an admin at this moment."""
        person, ask = self.request.person, self.request.ask_admin
        if not person or self.place.audience in (Audience.PEERS, Audience.PAIR):
            return False
        if person.admin is not None:
            return person.admin
        if self.place.private or not ask:
            return self.place.private
        admin = self.need("admin", lambda: ask(self.place, person))
        if admin is None:
            raise Declined(Why.ADMIN_UNKNOWN)
        return admin

    def check_admin(self) -> None:
        """Decline anyone but an admin."""
        if not self.is_admin():
            raise Declined(Why.ADMINS_ONLY)

    def check_not_paused(self) -> None:
        """Decline a new timed game during maintenance, which waits for the last to end."""
        if self.is_paused:
            raise Declined(Why.MAINTENANCE)

    def count_event(self) -> int:
        """Count this request against its sender's flood limit, and tell how far over it is."""
        who = self.member.external_id if self.member else f"anonymous in {self.place.chat}"
        return self._excess(PLAYER_EVENTS, who)

    def spend(self, limit: Limit, *, for_own_game: bool = False) -> None:
        """Count against one of the community's limits, and decline if it is used up.

        A game that opens in no chat sends the community nothing, so it counts against its player.
        """
        apart = for_own_game and not self.own_games_place
        if self._excess(limit, f"player {self.player_id}" if apart else self.place.community):
            raise limit.exceeded()

    async def save_chat(self, changed: Chat) -> None:
        """Store the community's settings, language and greeting as `changed` has them."""
        await places.save(self.tx, changed)
        self.chat = changed

    async def save_preferences(self, changed: Preferences) -> None:
        """Store the community's settings."""
        await self.save_chat(replace(self.chat, settings=changed.to_json()))

    def _excess(self, limit: Limit, who: str) -> int:
        """Count this request once against a limit, however often it is tried."""
        if self.request.limited and limit not in self.memo:
            # The key is the platform's id, since a rollback gives a new row's id to someone else.
            self.memo[limit] = self.counters.excess(limit, (self.place.platform, who))
        return int(self.memo.get(limit, 0))


def utc_day(now: float) -> date:
    """Give the day of the daily board at a moment."""
    return datetime.fromtimestamp(now, UTC).date()


def day_end(day: date) -> datetime:
    """Give the moment at which a day's board makes way for the next."""
    return datetime.combine(day + timedelta(1), time(), UTC)
