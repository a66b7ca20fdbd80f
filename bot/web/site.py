"""The web board as its owner has set it up, with what all of its sockets share."""

from collections.abc import Hashable
from dataclasses import dataclass, field

from yarl import URL

from bot.play.limits import Counters, Limit
from bot.play.outcomes import Why
from bot.play.service import PlayService
from bot.play.web.guests import IN_USE_SECONDS
from bot.web.files.assets import PageFiles
from bot.web.limits import Limits
from bot.web.place_answers import PlaceAnswers
from bot.web.roster import Roster
from bot.web.sockets.capacity import Capacity


@dataclass
class Site:
    """One process's web board."""

    play: PlayService
    address: str
    """Where others open it, with a closing slash. Invitations lead there."""
    guests: bool = False
    guest_days: int | None = None
    """How long idle guests last, if the owner has let the public in. None means for good."""
    hosted: bool = False
    """Whether it has a bot or a public address. If so, guests get no daily."""
    telegram_token: str = field(default="", repr=False)
    limits: Limits = field(default_factory=Limits)
    name: str = "pages"
    """Tells it from other processes' boards, and is the same after a restart."""

    def __post_init__(self) -> None:
        self.clock = self.play.ports.clock
        self.database = self.play.database
        self.play.web.takes_guests = self.guests
        self.files = PageFiles(URL(self.address).raw_path)
        self.roster = Roster(self.database, self.play.gate, self.clock)
        self.place_answers = PlaceAnswers(self.play.web, self.clock)
        self.capacity = Capacity(self.limits)
        self._counters = Counters(self.clock)

    def allow_launch(self, person_id: str) -> bool:
        """Count a launch of the Mini App or a turn to another chat, and tell if it is allowed."""
        return self._allow(person_id, self.limits.launches_a_minute, 60)

    def allow_new_guest(self, address_key: bytes, *, invited: bool) -> bool:
        """Count a new guest, and tell whether their address is within its limit."""
        who = address_key, invited
        return self._allow(who, self.limits.new_guests_of_address, IN_USE_SECONDS)

    def allow_message(self, socket: Hashable) -> bool:
        """Count a socket's message, and tell whether it is within the socket's limit."""
        return self._allow(socket, self.limits.messages, self.limits.messages_seconds)

    def _allow(self, who: Hashable, uses: int, seconds: int) -> bool:
        return not self._counters.excess(Limit(Why.TOO_MANY_EVENTS, uses, seconds), who)
