"""One page from its `Hello` to its close: the games that it follows, and its requests in order."""

import asyncio
from asyncio import TaskGroup
from contextlib import closing
from functools import partial
from itertools import chain

from pydantic import ValidationError

from bot.play.rules import rules_of
from bot.play.snapshot import Snapshot
from bot.play.watching import Watcher
from bot.play.web.withheld import could_be_withheld, is_withheld
from bot.storage.db.errors import OutageError
from bot.storage.records import StoredGame
from bot.urgency import Urgency, with_urgency
from bot.web.closing import CloseReason, CloseSocketError
from bot.web.entry.hello import Hello
from bot.web.entry.signin import Visitor, sign_in
from bot.web.requests.opening import Open
from bot.web.roster import Presence
from bot.web.site import Site
from bot.web.sockets.answering import answer
from bot.web.sockets.connection import Connection
from bot.web.sockets.game_feed import GameFeed
from bot.web.sockets.linked_feed import LinkedFeed
from bot.web.sockets.race_feed import RaceFeed
from bot.web.sockets.reading import Look, Ping, read_message
from bot.web.sockets.waiting import WaitingRequests, urgency_of
from bot.web.wire import rooms
from bot.web.wire.encoding import encode
from bot.web.wire.replies import PongMessage
from bot.web.wording import page_texts

_FIRST_SNAPSHOTS_SECONDS = 15


async def serve_socket(site: Site, connection: Connection) -> None:
    """Serve a socket until it closes."""
    try:
        await _admit_and_serve(site, connection)
    except* OutageError:
        await connection.close_with(CloseReason.OUTAGE)
    except* TimeoutError:
        pass  # a page that is still there connects again


async def _admit_and_serve(site: Site, connection: Connection) -> None:
    try:
        async with asyncio.timeout(site.limits.hello_seconds):
            text = await connection.receive()
        if text is None:
            return
        try:
            hello = Hello.model_validate_json(text)
        except ValidationError:
            raise CloseSocketError(CloseReason.NOT_UNDERSTOOD) from None
        connection.t = page_texts(hello.language, connection.t.language)
        with with_urgency(Urgency.MOVE):
            visitor = await sign_in(site, hello, connection.address_key)
        connection.t = page_texts(visitor.language, connection.t.language)
        if site.roster.pages_of(visitor.link.player) >= site.limits.sockets_of_player:
            raise CloseSocketError(CloseReason.TOO_MANY_PAGES)
        site.capacity.note_sign_in(connection)
        with site.roster.enter(visitor.link) as presence:
            await _Session(site, connection, visitor, presence).run()
    except CloseSocketError as error:
        await connection.close_with(error)


class _Session:
    """A page that has signed in."""

    def __init__(
        self, site: Site, connection: Connection, visitor: Visitor, presence: Presence
    ) -> None:
        self._site, self._connection, self._t = site, connection, connection.t
        self._visitor, self._presence, self._link = visitor, presence, visitor.link
        player_id = self._link.player.id
        self._games = GameFeed(self._t, player_id, self._send, site.clock)
        self._linked = LinkedFeed(site, self._t, player_id, self._send)
        self._withheld: dict[int, bool] = {}
        self._showing = asyncio.Lock()
        self._race = RaceFeed(self._t, player_id, self._is_host, self._send, site.clock)
        self._requests = WaitingRequests(site.play.arrivals, site.clock())

    async def run(self) -> None:
        """Send the welcome and the games as they stand, and then serve until the socket closes."""
        site, link = self._site, self._link
        await self._connection.send(encode(rooms.WelcomeMessage(site, self._visitor)))
        watch = partial(site.play.watchers.watch, link.chat.place, viewer=link.player.id)
        with closing(self._requests):
            async with watch() as shared, watch(owner=link.player.id) as own, TaskGroup() as group:
                # First, since a page whose pings wait for slow snapshots would connect again.
                group.create_task(self._listen(shared, own))
                async with asyncio.timeout(_FIRST_SNAPSHOTS_SECONDS):
                    await self._show_first(shared, own)
                followers = [self._follow_place(shared, own), self._follow_own(shared, own)]
                followers += [
                    self._race.follow_scoreboard(),
                    self._follow_room(),
                    self._linked.follow(),
                ]
                endless = list(map(group.create_task, followers))
                await self._answer_in_order()
                for task in endless:
                    task.cancel()

    async def _show_first(self, shared: Watcher, own: Watcher) -> None:
        await anext(shared)
        await anext(own)
        await self._show_games(shared, own)
        await self._race.show_first(shared.scoreboard, own.shots)

    async def _follow_place(self, shared: Watcher, own: Watcher) -> None:
        async for _ in shared:
            self._race.note_scoreboard(shared.scoreboard)
            await self._show_games(shared, own)

    async def _follow_own(self, shared: Watcher, own: Watcher) -> None:
        async for _ in own:
            await self._show_games(shared, own)
            await self._race.note_copy(own.shots)

    async def _show_games(self, shared: Watcher, own: Watcher) -> None:
        async with self._showing:  # or a slow send could let an older state follow a newer one
            visible = [shot for shot in own.shots if self._may_see(shot.game)]
            await self._games.show(await self._not_withheld(shared.shots), visible)

    async def _not_withheld(self, shots: list[Snapshot]) -> list[Snapshot]:
        """Leave out a game that an invitation keeps from this player. Each is judged once."""
        viewer, known, judged = self._link.player.id, self._withheld, {}
        for game in (shot.game for shot in shots if could_be_withheld(shot.game, viewer)):
            if game.id not in known:
                async with self._site.database.read() as tx:
                    known[game.id] = await is_withheld(tx, game, viewer, self._site.clock())
            judged[game.id] = known[game.id]
        self._withheld = judged
        return [shot for shot in shots if not judged.get(shot.game.id)]

    def _is_host(self) -> bool:
        return self._site.roster.host(self._link.chat.place_id) == self._link.player.id

    def _may_see(self, game: StoredGame) -> bool:
        """Hide a daily that a guest began before the board had a bot."""
        is_kept = rules_of(game).kept_from_guests and game.is_secret(self._site.clock())
        return self._visitor.has_daily or not is_kept

    async def _send(self, news: bytes) -> None:
        if not self._presence.ended:
            await self._connection.send(news)

    async def _follow_room(self) -> None:
        while not self._presence.ended:
            room = rooms.RoomMessage(self._t, self._site.roster, self._presence)
            self._presence.news.clear()
            declined, self._presence.declined = self._presence.declined, None
            await self._connection.send(encode(room))
            self._race.resend()  # a new host may do more in it
            if declined:
                await self._connection.send(encode(rooms.NoticeMessage(self._t, declined)))
            await self._presence.news.wait()
        await self._connection.close_with(CloseReason.ENDED)

    async def _listen(self, *watchers: Watcher) -> None:
        """Read the socket. Pings are answered here, so that a slow request looks like no outage."""
        connection, site = self._connection, self._site
        socket = object()  # its count outlives it, and must not keep the session in memory
        while (text := await connection.receive()) is not None:
            is_full = len(self._requests) >= site.limits.requests_waiting
            if not site.allow_message(socket) or is_full:
                await connection.close_with(CloseReason.TOO_FAST)
            elif isinstance(message := read_message(text), Ping):
                await connection.send(encode(PongMessage(site.clock())))
            elif isinstance(message, Look):
                self._race.look(message.game)
            elif message:
                if isinstance(message, Open):
                    self._games.opened = message.game
                in_view = chain(self._linked.shots, *(each.shots for each in watchers))
                now = site.clock()
                urgency = urgency_of(message, in_view, self._link.player.id, now)
                self._requests.add(message, urgency, now)
            else:
                await connection.close_with(CloseReason.NOT_UNDERSTOOD)
        self._requests.end()

    async def _answer_in_order(self) -> None:
        """Answer each request, also those that arrived just before the page was closed."""
        while queued := await self._requests.next():
            try:
                reply = await answer(self._site, self._visitor, self._t, queued)
            except CloseSocketError as error:
                # The rest are dropped, so that none is played before the one that comes again.
                await self._connection.close_with(error.reason)
                return
            self._requests.done(queued)
            reply.id = queued.request.id
            await self._connection.send(encode(reply))
            if isinstance(queued.request, Open) and hasattr(vars(reply).get("game"), "linked"):
                self._linked.open(queued.request.game)
