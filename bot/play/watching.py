"""Who is watching which game, and telling them when it changes."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from typing import Self

from bot.play.races.views import Scoreboard, scoreboard_of
from bot.play.rules import OUTSIDE_CONTESTS, is_timed
from bot.play.snapshot import Snapshot, may_see, snapshot
from bot.storage import games, places, watched
from bot.storage.contests import contests
from bot.storage.contests.contests import Subject
from bot.storage.db.database import Database
from bot.storage.db.errors import OutageError
from bot.storage.db.transaction import Transaction
from bot.storage.places import Chat, Place, PlaceId
from bot.storage.records import NOBODY, StoredGame
from bot.storage.watched import Extent, Source
from bot.urgency import Urgency, UrgencyQueue, with_urgency

POLL_SECONDS = 0.25
"""How often the watched versions are read, which is how another process's changes are found."""
CROWD = 10
"""A place with at least this many watchers has its changes read before other places'."""

_RESULT_SECONDS = 60  # how long a finished game is followed, once a newer one is there
_OLDEST_EVERY = 3

log = logging.getLogger(__name__)


class Watcher:
    """Yields the latest of the watched games as it stands, and again after each change to any.

    A slow reader skips to the latest. None means no game, or one that the viewer may not see.
    """

    def __init__(self, viewer: int) -> None:
        self._viewer = viewer
        self.shots: list[Snapshot] = []
        """The live and lately finished games that the viewer may see, the latest last."""
        self.scoreboard: Scoreboard | None = None
        """The place's latest race."""
        self._told: list[tuple[int, int]] | None = None
        self._fresh = asyncio.Event()

    @property
    def subjects(self) -> list[Subject]:
        """The watched games that the viewer may see, and the place's latest race."""
        return _subjects(self.shots, self.scoreboard)

    def __aiter__(self) -> Self:
        return self

    async def __anext__(self) -> Snapshot | None:
        await self._fresh.wait()
        self._fresh.clear()
        return self.shots[-1] if self.shots else None

    def offer(self, shots: Iterable[Snapshot], scoreboard: Scoreboard | None, now: float) -> None:
        """Pass on what the viewer may see of some games and a race, if that is news to them."""
        visible = [shot for shot in shots if may_see(shot.game, self._viewer, now)]
        # A secret game's changes stay silent, since even their times are the owner's alone.
        if (versions := _versions(visible, scoreboard)) != self._told:
            self.shots, self.scoreboard, self._told = visible, scoreboard, versions
            self._fresh.set()


@dataclass(slots=True, eq=False)
class _Feed:
    """What is read for the watchers of one place's games, or of one player's own games there."""

    place: Place
    owner: int
    watchers: set[Watcher] = field(default_factory=set)
    chat_id: int | None = None
    """None while the chat is not stored, as before its first game."""
    source: Source | None = None
    """The place or the owner whose games the feed follows. It is kept, as each poll reads it."""
    extent: Extent = field(default_factory=Extent)
    versions: dict[int, int] = field(default_factory=dict)
    """The version of each game and race that was read, by id, with the owner's games elsewhere."""
    shots: list[Snapshot] = field(default_factory=list)
    scoreboard: Scoreboard | None = None

    @property
    def urgency(self) -> Urgency:
        """How soon the feed's changes are read: first for a crowd, then for a running clock."""
        if len(self.watchers) >= CROWD:
            return Urgency.TIMED
        subjects = [shot.game for shot in self.shots if is_timed(shot.game)]
        has_clock = any(game.live for game in subjects) or (
            self.scoreboard and self.scoreboard.race.live
        )
        return Urgency.MOVE if has_clock else Urgency.ANSWER


class Watchers:
    """Serves all of a process's watchers with one task, which runs only while there are any."""

    def __init__(self, database: Database, clock: Callable[[], float]) -> None:
        self._database, self._clock = database, clock
        self._feeds: dict[tuple[Place, int], _Feed] = {}
        self._by_source: dict[Source | None, set[_Feed]] = {}
        self._stale = UrgencyQueue[_Feed](_OLDEST_EVERY)
        self._woken = asyncio.Event()
        self._task: asyncio.Task[None] | None = None

    @asynccontextmanager
    async def watch(
        self, place: Place, *, viewer: int = NOBODY, owner: int = NOBODY
    ) -> AsyncIterator[Watcher]:
        """Watch a place's games for the length of the block, following it from game to game.

        With an owner, watch that player's own games anywhere, and their race's copy if it is there.
        """
        feed = self._feeds.setdefault((place, owner), _Feed(place, owner))
        feed.watchers.add(watcher := Watcher(viewer))
        with with_urgency(Urgency.UPKEEP):  # what was taken on is shown before more is
            self._task = self._task or asyncio.create_task(self._serve())
        self._mark_stale([feed])
        self._woken.set()
        try:
            yield watcher
        finally:
            feed.watchers.remove(watcher)
            if not feed.watchers:
                del self._feeds[place, owner]
                self._index(feed, None)
            if not self._feeds:
                task, self._task = self._task, None
                task.cancel()
                await asyncio.wait([task])

    def wake(self, changed: Iterable[Subject]) -> None:
        """Have the watchers of some games and contests told at once, as after a commit here."""
        for subject in changed if self._feeds else ():
            source = Source.of(subject.place_id, subject.owner)
            # What nobody is known to watch may be the first game of a chat that someone awaits.
            self._mark_stale(self._by_source.get(source) or self._by_source.get(None, ()))
        if self._stale:
            self._woken.set()

    def _mark_stale(self, feeds: Iterable[_Feed]) -> None:
        for feed in feeds:
            self._stale.add(feed, feed.urgency)

    def _index(self, feed: _Feed, chat_id: int | None) -> None:
        """Note a feed's chat, and file it under its source for as long as it has watchers."""
        if filed := self._by_source.get(feed.source):
            filed.discard(feed)
            if not filed:
                del self._by_source[feed.source]
        feed.chat_id, feed.source = chat_id, None
        if chat_id:
            feed.source = Source.of(PlaceId(chat_id, feed.place.thread), feed.owner)
        if feed.watchers:
            self._by_source.setdefault(feed.source, set()).add(feed)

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
                await self._refresh_stale(until=next_poll)
            except OutageError:
                continue  # the stale ones are kept, and read once the database is back
            except Exception:
                log.exception("Reading the watched games failed")

    async def _poll(self) -> None:
        """Mark as stale the feeds whose games or races another process has changed."""
        feeds = list(self._feeds.values())
        seen = {each for feed in feeds for each in feed.versions.items()}
        # Not a set, since thousands of pairs that outlive a wait bring on full collections.
        extents = ((feed.source, feed.extent) for feed in feeds if feed.source)
        async with self._database.read() as tx:
            changed = await watched.outdated(tx, seen)
            grown = await watched.with_news(tx, extents)
        self._mark_stale(
            feed
            for feed in feeds
            if not feed.source or feed.source in grown or not changed.isdisjoint(feed.versions)
        )

    async def _refresh_stale(self, until: float) -> None:
        """Read the stale feeds, the most urgent first. It breaks off when a poll is due."""
        while first := self._stale.pop():
            feed = first[0]
            try:
                # One transaction for each, so that a move never waits for a whole round.
                async with self._database.read() as tx:
                    await self._refresh(tx, feed)
            except OutageError:
                self._mark_stale([feed])
                raise
            if asyncio.get_running_loop().time() >= until:
                self._woken.set()
                return

    async def _refresh(self, tx: Transaction, feed: _Feed) -> None:
        chat = await places.by_id(tx, feed.chat_id, feed.place.thread) if feed.chat_id else None
        chat = chat or await places.find(tx, feed.place)
        if (chat and chat.id) != feed.chat_id:
            feed.versions, feed.shots, feed.scoreboard = {}, [], None
        if chat:
            await _read(tx, chat, feed, self._clock())
        self._index(feed, chat.id if chat else None)
        for watcher in feed.watchers:
            watcher.offer(feed.shots, feed.scoreboard, self._clock())


async def _read(tx: Transaction, chat: Chat, feed: _Feed, now: float) -> None:
    """Bring a feed up to date, reading only the games and the race that have changed."""
    versions, extent = await watched.current(tx, Source.of(chat.place_id, feed.owner))
    shots = {shot.game.id: shot for shot in feed.shots}
    unlisted = [(key, feed.versions[key]) for key in shots.keys() - versions]
    stale = (
        await watched.outdated(tx, unlisted) | dict(versions.items() - feed.versions.items()).keys()
    )
    found = {key: await games.by_id(tx, key) for key in stale}
    if chat.id != feed.chat_id and (last := await _last_played(tx, chat, feed.owner)):
        found[last.id] = last
    for key, game in found.items():
        shots.pop(key, None)
        if game and (game.place_id in (None, chat.place_id) or (game.owner and not game.is_match)):
            shots[key] = await snapshot(tx, chat, game, now)
    board = None
    if race := None if feed.owner else await contests.latest(tx, chat):
        is_same = feed.versions.get(race.id) == race.version
        board = feed.scoreboard if is_same else await scoreboard_of(tx, race)
        extent = extent._replace(newest_id=max(extent.newest_id, race.id))
    feed.shots, feed.scoreboard, feed.extent = _worth_following(shots.values(), now), board, extent
    feed.versions = versions | dict(_versions(feed.shots, board))


async def _last_played(tx: Transaction, chat: Chat, owner: int) -> StoredGame | None:
    """Find the game that a new feed begins with, beside the live ones and the newest."""
    if not owner:
        return await games.last_shared(tx, chat)
    return await games.last_own(tx, chat, owner, OUTSIDE_CONTESTS, in_no_chat_too=True)


def _worth_following(shots: Iterable[Snapshot], now: float) -> list[Snapshot]:
    """Keep the live and the just ended games, the latest duel or copy, and the latest other."""
    in_order = sorted(shots, key=lambda shot: shot.game.recency)
    latest = {shot.game.is_match: shot for shot in in_order}
    return [
        shot
        for shot in in_order
        if shot.game.live
        or shot is latest[shot.game.is_match]
        or now - (shot.game.ended_at or 0) < _RESULT_SECONDS
    ]


def _subjects(shots: Iterable[Snapshot], scoreboard: Scoreboard | None) -> list[Subject]:
    return [*(shot.game for shot in shots), *([scoreboard.race] if scoreboard else [])]


def _versions(shots: Iterable[Snapshot], scoreboard: Scoreboard | None) -> list[tuple[int, int]]:
    return [(each.id, each.version) for each in _subjects(shots, scoreboard)]
