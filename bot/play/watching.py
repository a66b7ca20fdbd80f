"""Who is watching which game, and telling them when it changes."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Collection, Iterable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from typing import Self

from bot.play.finding import last_own_game
from bot.play.kinds.table import rules_of
from bot.play.snapshot import Snapshot, may_see, snapshot
from bot.storage import games, places, slots
from bot.storage.db.database import Database
from bot.storage.db.errors import OutageError
from bot.storage.db.transaction import Transaction
from bot.storage.places import Chat, Place
from bot.storage.records import MAIN_TRACK, NOBODY, Kind, Slot, StoredGame
from bot.storage.slots import Mark
from bot.urgency import Urgency, with_urgency

POLL_SECONDS = 0.25
"""How often the watched versions are read, which is how another process's changes are found."""
CROWD = 10
"""So many watchers of one place have their news read ahead of smaller audiences'."""

log = logging.getLogger(__name__)


class Watcher:
    """Yields a place's latest game as it stands, and again after each change to any of its games.

    A slow reader skips to the latest. None means no game, or one that the viewer may not see.
    """

    def __init__(self, viewer: int) -> None:
        self._viewer = viewer
        self.shots: list[Snapshot] = []
        """What the viewer may see of each track's game, from the oldest to the latest."""
        self._told = False
        self._fresh = asyncio.Event()

    def __aiter__(self) -> Self:
        return self

    async def __anext__(self) -> Snapshot | None:
        await self._fresh.wait()
        self._fresh.clear()
        return self.shots[-1] if self.shots else None

    def offer(self, shots: Iterable[Snapshot], now: float) -> None:
        """Pass on what the viewer may see of some snapshots, if that is news to them."""
        visible = [shot for shot in shots if may_see(shot.game, self._viewer, now)]
        # A secret game's changes stay silent, since even their times are the owner's alone.
        if not self._told or list(map(_mark, visible)) != list(map(_mark, self.shots)):
            self.shots, self._told = visible, True
            self._fresh.set()


@dataclass(slots=True, eq=False)
class _WatchedSlot:
    """The watchers of one place's games, or of one player's own games there."""

    place: Place
    owner: int
    watchers: set[Watcher] = field(default_factory=set)
    slot: Slot | None = None
    """The main track's. None while the chat is not stored, as before its first game."""
    shots: dict[int, Snapshot | None] = field(default_factory=dict)
    """The game last read on each track that has been in use."""

    @property
    def is_timed(self) -> bool:
        """Whether it watches a game whose clock is running."""
        games_read = (shot.game for shot in self.shots.values() if shot)
        return any(game.live and rules_of(game).timed for game in games_read)


class Watchers:
    """Serves all of a process's watchers with one task, which runs only while there are any."""

    def __init__(self, database: Database, clock: Callable[[], float]) -> None:
        self._database, self._clock = database, clock
        self._audiences: dict[tuple[Place, int], _WatchedSlot] = {}
        self._by_slot: dict[Slot | None, set[_WatchedSlot]] = {}
        self._stale: dict[_WatchedSlot, set[int]] = {}  # with the tracks to read again
        self._stale_crowds: dict[_WatchedSlot, None] = {}  # a set that keeps its order
        self._stale_timed: dict[_WatchedSlot, None] = {}
        self._woken = asyncio.Event()
        self._task: asyncio.Task[None] | None = None

    @asynccontextmanager
    async def watch(
        self, place: Place, *, viewer: int = NOBODY, owner: int = NOBODY
    ) -> AsyncIterator[Watcher]:
        """Watch a place's games, or one player's own, for the length of the block.

        The watcher follows the place from game to game, and so through a tutorial's lessons.
        """
        audience = self._audiences.setdefault((place, owner), _WatchedSlot(place, owner))
        audience.watchers.add(watcher := Watcher(viewer))
        with with_urgency(Urgency.UPKEEP):  # what was taken on is shown before more is
            self._task = self._task or asyncio.create_task(self._serve())
        self._mark_stale([audience], MAIN_TRACK)
        self._woken.set()
        try:
            yield watcher
        finally:
            audience.watchers.remove(watcher)
            if not audience.watchers:
                del self._audiences[place, owner]
                self._file(audience, None)
            if not self._audiences:
                task, self._task = self._task, None
                task.cancel()
                await asyncio.wait([task])

    def wake(self, changed: Iterable[Slot]) -> None:
        """Have some slots read again at once, as after a commit in this process."""
        for slot in changed if self._audiences else ():
            # A slot that nobody is known to watch may be the first of a chat that someone awaits.
            self._mark_stale(self._watching(slot) or self._by_slot.get(None, ()), slot.track)
        if self._stale:
            self._woken.set()

    def _watching(self, slot: Slot) -> Collection[_WatchedSlot]:
        return self._by_slot.get(slot._replace(track=MAIN_TRACK), ())

    def _mark_stale(self, audiences: Iterable[_WatchedSlot], track: int) -> None:
        for audience in audiences:
            self._stale.setdefault(audience, set()).add(track)
            if len(audience.watchers) >= CROWD:
                self._stale_crowds[audience] = None
            elif audience.is_timed:
                self._stale_timed[audience] = None

    def _file(self, audience: _WatchedSlot, slot: Slot | None) -> None:
        """Index an audience under its slot, or take it out of the index if it has no watcher."""
        if filed := self._by_slot.get(audience.slot):
            filed.discard(audience)
            if not filed:
                del self._by_slot[audience.slot]
        audience.slot = slot
        if audience.watchers:
            self._by_slot.setdefault(slot, set()).add(audience)

    async def _serve(self) -> None:
        loop_time = asyncio.get_running_loop().time
        next_poll = loop_time() + POLL_SECONDS
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout_at(next_poll):
                    await self._woken.wait()
            self._woken.clear()
            try:
                if loop_time() >= next_poll:
                    next_poll = loop_time() + POLL_SECONDS
                    await self._poll()
                await self._refresh_stale()
            except OutageError:
                continue  # the stale ones are kept, and read once the database is back
            except Exception:
                log.exception("Reading the watched games failed")

    async def _poll(self) -> None:
        seen = {
            each.slot._replace(track=track): _mark(shot)
            for each in self._audiences.values()
            if each.slot
            for track, shot in each.shots.items()
        }
        async with self._database.read() as tx:
            changed = await slots.changed(tx, seen)
            begun = await slots.live_beside(tx, filter(None, self._by_slot)) - seen.keys()
        for slot in changed | begun:
            self._mark_stale(self._watching(slot), slot.track)
        self._mark_stale(self._by_slot.get(None, ()), MAIN_TRACK)

    async def _refresh_stale(self) -> None:
        """Give crowds and timed games turns of their own, so that neither waits for a round."""
        for audience in list(self._stale):
            for urgent in (self._stale_crowds, self._stale_timed):
                if urgent:
                    await self._take_turn(next(iter(urgent)))
            if audience in self._stale:
                await self._take_turn(audience)

    async def _take_turn(self, audience: _WatchedSlot) -> None:
        self._stale_crowds.pop(audience, None)
        self._stale_timed.pop(audience, None)
        tracks = self._stale.pop(audience)
        try:
            # One transaction for each, so that a move never waits for a whole round.
            async with self._database.read() as tx:
                await self._refresh(tx, audience, tracks)
        except OutageError:
            self._stale.setdefault(audience, set()).update(tracks)
            raise

    async def _refresh(self, tx: Transaction, audience: _WatchedSlot, tracks: set[int]) -> None:
        place, slot = audience.place, audience.slot
        chat = await places.by_id(tx, slot.chat_id, place.thread) if slot else None
        chat = chat or await places.find(tx, place)
        main = Slot(chat.id, place.thread, audience.owner) if chat else None
        shots = dict(audience.shots) if main == slot else {}
        if chat and main:
            if not shots:
                tracks = await _tracks_worth_a_look(tx, chat, main)
            for track in tracks:
                game = await _latest(tx, chat, audience.owner, track)
                shots[track] = await snapshot(tx, chat, game) if game else None
        self._file(audience, main)
        audience.shots = shots
        in_order = sorted(filter(None, shots.values()), key=lambda shot: shot.game.recency)
        for watcher in audience.watchers:
            watcher.offer(in_order, self._clock())


async def _tracks_worth_a_look(tx: Transaction, chat: Chat, main: Slot) -> set[int]:
    """Pick the tracks that a new audience starts with: the main, the live and the last used."""
    last = await games.last(tx, chat, main.owner)
    live = {slot.track for slot in await slots.live_beside(tx, [main])}
    return {MAIN_TRACK, *live, last.track if last else MAIN_TRACK}


async def _latest(tx: Transaction, chat: Chat, owner: int, track: int) -> StoredGame | None:
    """Find a slot's live game, or else the one that ended last."""
    if game := await games.live(tx, chat, owner, track):
        return game
    if owner:
        return await last_own_game(tx, chat, owner, tuple(Kind), track)
    return await games.last(tx, chat, NOBODY, track=track)


def _mark(shot: Snapshot | None) -> Mark | None:
    return Mark(shot.game.id, shot.game.version) if shot else None
