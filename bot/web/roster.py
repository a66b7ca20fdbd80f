"""The pages that are open in this process, and the news that no game's version carries."""

import asyncio
import logging
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace

from bot.play.owner.gate import Gate
from bot.play.web import rivals
from bot.play.web.rivals import Elsewhere, Engagements, StandingChallenge
from bot.storage.challenges import was_declined
from bot.storage.db.database import Database
from bot.storage.db.errors import OutageError
from bot.storage.db.transaction import Transaction
from bot.storage.places import Place, PlaceId
from bot.storage.players import Player
from bot.storage.web import access
from bot.storage.web.access import Link, Waiting

POLL_SECONDS = 0.75
"""How often open links and challenges are read, which finds what any process did to them."""
PEOPLE_LISTED = 50
PEOPLE_FOLLOWED = 10
"""In a chat with more people on its page, a coming or going is not sent to everyone."""

log = logging.getLogger(__name__)


@dataclass(eq=False, slots=True)
class Presence:
    """One open page."""

    link: Link
    ended: bool = False
    """Whether its link has expired or been ended."""
    polled: bool = False
    """Whether `engaged_in` has been read yet."""
    engaged_in: int | None = None
    """The id of the duel or race that keeps its player from beginning another."""
    elsewhere: list[Elsewhere] = field(default_factory=list)
    rematches: list[StandingChallenge] = field(default_factory=list)
    """Those of duels by link that are offered to its player."""
    declined: Waiting | None = None
    """Its player's challenge that was just turned down, until the page has been told."""
    news: asyncio.Event = field(default_factory=asyncio.Event)
    """Set when the link has ended, or on any change of people, challenges, duels or races."""


class Roster:
    """Lists the open pages, and polls for their links, challenges, duels and races all at once."""

    def __init__(self, database: Database, gate: Gate, clock: Callable[[], float]) -> None:
        self._database, self._gate, self._clock = database, gate, clock
        self._present: dict[PlaceId, list[Presence]] = {}
        self._pages_of = Counter[int]()
        self._challenges: dict[PlaceId, list[StandingChallenge]] = {}
        self._listed: dict[PlaceId, list[Player]] = {}
        self._engaged: Engagements | None = None
        self._woken = asyncio.Event()

    @contextmanager
    def enter(self, link: Link) -> Iterator[Presence]:
        """List a page for the length of the block."""
        presence, here = Presence(link), self._present.setdefault(link.chat.place_id, [])
        here.append(presence)
        self._pages_of[link.player.id] += 1
        self._tell_guests(link)
        if self.challenges(link.chat.place_id):
            self.wake()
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

    def listed(self, place_id: PlaceId) -> list[Player]:
        """List the first of the people who have a page of one place open."""
        first: dict[int, Player] = {}
        for page in self._present.get(place_id, ()):
            first.setdefault(page.link.player.id, page.link.player)
            if len(first) == PEOPLE_LISTED:
                break
        return list(first.values())

    def host(self, place_id: PlaceId) -> int | None:
        """Give the id of a guests' room's host: of those who are there, the first to join."""
        links = [each.link for each in self._present.get(place_id, ()) if each.link.is_guests]
        return min(links, key=lambda link: link.first_id).player.id if links else None

    def rename(self, place_id: PlaceId, player: Player) -> None:
        """List a player's pages of one place under their new name."""
        for page in self._present.get(place_id, ()):
            if page.link.player.id == player.id:
                page.link = replace(page.link, player=player)
        self._tell(place_id)

    def challenges(self, place_id: PlaceId) -> list[StandingChallenge]:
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
            self._challenges, self._listed, self._engaged = {}, {}, None
            return
        now, chats = self._clock(), {page.link.chat.place_id: page.link.chat for page in pages}
        challenges = defaultdict[PlaceId, list[StandingChallenge]](list)
        await self._gate.refresh()
        async with self._database.read() as tx:
            ended = await access.ended(tx, {page.link.id for page in pages}, now)
            anywhere = await access.waiting_challenges(tx, now)
            waiting = [w for w in anywhere if w.place_id in chats and not w.challenge.code]
            people = [page.link.player for page in pages] + [each.challenger for each in waiting]
            engaged = await rivals.read_engagements(
                tx, {each.id for each in people}, now, self._engaged
            )
            viewers = {(page.link.player.id, page.link.chat.place_id) for page in pages}
            away = await rivals.read_elsewhere(tx, engaged, viewers)
            for each in waiting:
                standing = await rivals.read_standing(tx, chats[each.place_id], each, engaged)
                challenges[each.place_id].append(standing)
            declined = await self._declined(tx, {each.id for each in waiting})
        self._engaged, rematches = engaged, rivals.rematches_by_player(anywhere)
        self._take_in(dict(challenges))
        for page in pages:
            chat, player_id = page.link.chat, page.link.player.id
            matches = (
                engaged.of(player_id, chat),
                away.get((player_id, chat.place_id), []),
                rematches.get(player_id, []),
            )
            named = chat.place.community, page.link.player.external_id
            page.ended |= page.link.id in ended or self._gate.is_blocked(
                chat.place.platform, *named
            )
            page.declined = declined.get((chat.place_id, player_id), page.declined)
            has_untold_challenges = not page.polled and chat.place_id in challenges
            told = page.engaged_in, page.elsewhere, page.rematches
            if page.ended or matches != told or has_untold_challenges:
                page.news.set()
            page.polled, (page.engaged_in, page.elsewhere, page.rematches) = True, matches

    async def _declined(self, tx: Transaction, ids: set[int]) -> dict[tuple[PlaceId, int], Waiting]:
        """Find the challenges of the last poll that are not among `ids`, and were turned down."""
        before = [each.waiting for here in self._challenges.values() for each in here]
        return {
            (gone.place_id, gone.challenger.id): gone
            for gone in before
            if gone.id not in ids and await was_declined(tx, gone.challenge)
        }

    def _take_in(self, challenges: dict[PlaceId, list[StandingChallenge]]) -> None:
        """Tell each place whose challenges or people differ from the last poll's."""
        listed = {place_id: self.listed(place_id) for place_id in self._present}
        for place_id, people in listed.items():
            before = self._listed.get(place_id, people[:1])
            has_other_people = len(people) <= PEOPLE_FOLLOWED and people != before
            if has_other_people or challenges.get(place_id) != self._challenges.get(place_id):
                self._tell(place_id)
        self._challenges, self._listed = challenges, listed

    def _tell_guests(self, link: Link) -> None:
        """Tell a room of a coming or going at once. A chat may be large, so it awaits the poll."""
        if link.is_guests:
            self._tell(link.chat.place_id)

    def _tell(self, place_id: PlaceId) -> None:
        for page in self._present.get(place_id, ()):
            page.news.set()
