"""The pages that are open in this process, and the news that no game's version carries."""

import asyncio
import logging
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field

from bot.storage.challenges import was_declined
from bot.storage.db.database import Database
from bot.storage.db.errors import OutageError
from bot.storage.places import Place, PlaceId
from bot.storage.players import Player
from bot.storage.web import access
from bot.storage.web.access import Link, Waiting

POLL_SECONDS = 0.75
"""How often open links and challenges are read, which finds what any process did to them."""

log = logging.getLogger(__name__)


@dataclass(eq=False, slots=True)
class Presence:
    """One open page."""

    link: Link
    ended: bool = False
    """Whether its link has expired or been ended."""
    declined: Waiting | None = None
    """Its player's challenge that was just turned down, until the page has been told."""
    news: asyncio.Event = field(default_factory=asyncio.Event)
    """Set when the link has ended, or when the place's people or challenges have changed."""


class Roster:
    """Lists the open pages, and polls for their ended links and challenges in two statements."""

    def __init__(self, database: Database, clock: Callable[[], float]) -> None:
        self._database, self._clock = database, clock
        self._present: dict[PlaceId, list[Presence]] = {}
        self._pages_of = Counter[int]()
        self._challenges: dict[PlaceId, list[Waiting]] = {}
        self._woken = asyncio.Event()

    @contextmanager
    def enter(self, link: Link) -> Iterator[Presence]:
        """List a page for the length of the block."""
        presence, here = Presence(link), self._present.setdefault(link.chat.place_id, [])
        here.append(presence)
        self._pages_of[link.player.id] += 1
        self._tell_guests(link)
        try:
            yield presence
        finally:
            here.remove(presence)
            self._pages_of[link.player.id] -= 1
            if not self._pages_of[link.player.id]:
                del self._pages_of[link.player.id]
            if not here:
                del self._present[link.chat.place_id]
            self._tell_guests(link)

    @property
    def has_pages(self) -> bool:
        """Whether any page is open."""
        return bool(self._present)

    def pages_of(self, player: Player) -> int:
        """Count a player's open pages."""
        return self._pages_of[player.id]

    def people(self, place_id: PlaceId) -> list[Player]:
        """List who has a page of one place open, in the order of their coming."""
        return list(dict.fromkeys(each.link.player for each in self._present.get(place_id, ())))

    def host(self, place_id: PlaceId) -> int | None:
        """Give the id of a guests' room's host: of those who are there, the first to join."""
        links = [each.link for each in self._present.get(place_id, ()) if each.link.is_guests]
        return min(links, key=lambda link: link.first_id).player.id if links else None

    def challenges(self, place_id: PlaceId) -> list[Waiting]:
        """List the challenges that stand in one place, newest first."""
        return self._challenges.get(place_id, [])

    def places(self) -> set[Place]:
        """Give the places of which a page is open."""
        return {here[0].link.chat.place for here in self._present.values()}

    def wake(self) -> None:
        """Have the next poll come at once, as after a challenge in this process."""
        self._woken.set()

    async def run(self) -> None:
        """Poll for ended links and for challenges, until cancelled."""
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(POLL_SECONDS):
                    await self._woken.wait()
            self._woken.clear()
            try:
                await self._poll()
            except OutageError:
                continue  # no game can be read either, so an ended link is shown nothing new
            except Exception:
                log.exception("Reading the open pages' links failed")

    async def _poll(self) -> None:
        if not (pages := [each for here in self._present.values() for each in here]):
            self._challenges = {}
            return
        now, challenges = self._clock(), defaultdict[PlaceId, list[Waiting]](list)
        async with self._database.read() as tx:
            ended = await access.ended(tx, {page.link.id for page in pages}, now)
            for waiting in await access.waiting_challenges(tx, now):
                challenges[waiting.place_id].append(waiting)
            declined = {
                (place_id, gone.challenger.id): gone
                for place_id in self._challenges.keys() & self._present.keys()
                for gone in self._challenges[place_id]
                if gone not in challenges.get(place_id, ())
                and await was_declined(tx, gone.challenge)
            }
        before, self._challenges = self._challenges, dict(challenges)
        for place_id in before.keys() | challenges.keys():
            if before.get(place_id) != challenges.get(place_id):
                self._tell(place_id)
        for page in pages:
            page.declined = declined.get(
                (page.link.chat.place_id, page.link.player.id), page.declined
            )
            if page.link.id in ended:
                page.ended = True
                page.news.set()

    def _tell_guests(self, link: Link) -> None:
        if link.is_guests:
            self._tell(link.chat.place_id)

    def _tell(self, place_id: PlaceId) -> None:
        for page in self._present.get(place_id, ()):
            page.news.set()
