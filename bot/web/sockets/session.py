"""One page from its `Hello` to its close: the games that it follows, and its requests in order."""

import asyncio
from collections.abc import Callable, Iterable
from contextlib import AsyncExitStack
from dataclasses import replace
from functools import partial

from pydantic import ValidationError

from bot.play.kinds.table import rules_of
from bot.play.preferences import preferences_of
from bot.play.snapshot import Snapshot
from bot.play.watching import Watcher
from bot.storage.db.errors import OutageError
from bot.storage.places import Place
from bot.storage.records import NOBODY, Slot
from bot.urgency import Urgency, with_urgency
from bot.web.closing import CloseReason, CloseSocketError
from bot.web.entry.hello import Hello
from bot.web.entry.signin import Visitor, sign_in
from bot.web.requests.base import GameRequest, PageRequest
from bot.web.roster import Presence
from bot.web.site import Site
from bot.web.sockets.answering import answer
from bot.web.sockets.connection import Connection
from bot.web.sockets.race_feed import RaceFeed, outside_races
from bot.web.sockets.reading import Look, Ping, read_message
from bot.web.sockets.viewpoint import Viewpoint
from bot.web.sockets.waiting import WaitingRequests, urgency_of
from bot.web.wire import rooms
from bot.web.wire.encoding import encode
from bot.web.wire.games import BoardsMessage, Pane, game_message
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
    except CloseSocketError as closing:
        await connection.close_with(closing.reason)


class _Session:
    """A page that has signed in."""

    def __init__(
        self, site: Site, connection: Connection, visitor: Visitor, presence: Presence
    ) -> None:
        self._site, self._connection, self._t = site, connection, connection.t
        self._visitor, self._presence, self._link = visitor, presence, visitor.link
        player_id, side_room = self._link.player.id, visitor.side_room
        self._own_slot = self._link.slot._replace(owner=player_id)
        self._side_slot = Slot(side_room.id, "", player_id) if side_room else None
        self._own: dict[Slot, Snapshot] = {}
        self._viewpoint = Viewpoint(player_id)
        self._boards = encode(BoardsMessage(self._t, []))
        self._race = RaceFeed(self._t, player_id, self._send, site.clock)
        self._requests = WaitingRequests(site.play.arrivals, site.clock())

    async def run(self) -> None:
        """Send the welcome and the games as they stand, and then serve until the socket closes."""
        site, link = self._site, self._link
        await self._connection.send(encode(rooms.WelcomeMessage(site, self._visitor)))
        places = dict.fromkeys([link.slot, self._own_slot], link.chat.place)
        if self._side_slot and self._visitor.side_room:
            places[self._side_slot] = self._visitor.side_room.place
        async with AsyncExitStack() as stack:
            stack.callback(self._requests.close)
            watch, viewer = site.play.watchers.watch, link.player.id
            watchers = {
                slot: await stack.enter_async_context(watch(place, viewer=viewer, owner=slot.owner))
                for slot, place in places.items()
            }
            async with asyncio.TaskGroup() as group:
                # First, since a page whose pings wait for slow snapshots would connect again.
                group.create_task(self._listen(watchers.values()))
                async with asyncio.timeout(_FIRST_SNAPSHOTS_SECONDS):
                    await self._show_first(watchers)
                followers = [self._follow(slot, watcher) for slot, watcher in watchers.items()]
                followers += [self._race.follow_scoreboard(), self._follow_room()]
                endless = list(map(group.create_task, followers))
                await self._answer_in_order()
                for task in endless:
                    task.cancel()

    async def _show_first(self, watchers: dict[Slot, Watcher]) -> None:
        for slot, watcher in watchers.items():
            await anext(watcher)
            if slot.owner:
                self._note_own(slot, watcher)
        self._viewpoint.update(outside_races(watchers[self._link.slot].shots))
        await self._show("shared", self._viewpoint.shown)
        await self._list_boards()
        await self._show("own", self._own_game())
        await self._race.show_first(watchers[self._link.slot].shots, watchers[self._own_slot].shots)

    async def _follow(self, slot: Slot, watcher: Watcher) -> None:
        async for _ in watcher:
            if slot.owner == NOBODY:
                self._race.note_scoreboard(watcher.shots)
                await self._turn(partial(self._viewpoint.update, outside_races(watcher.shots)))
                continue
            if self._note_own(slot, watcher):
                await self._show("own", self._own_game())
            if slot == self._own_slot:
                await self._race.note_copy(watcher.shots)

    def _note_own(self, slot: Slot, watcher: Watcher) -> bool:
        """Keep the player's latest game in a slot, and tell whether it has changed."""
        before = self._own.pop(slot, None)
        if shots := outside_races(watcher.shots):
            self._own[slot] = shots[-1]
        return self._own.get(slot) is not before

    async def _turn(self, change: Callable[[], None]) -> None:
        """Change the viewpoint, and send what that makes new to the page."""
        before = self._viewpoint.shown
        change()
        if self._viewpoint.shown is not before:
            await self._show("shared", self._viewpoint.shown)
        await self._list_boards()

    async def _list_boards(self) -> None:
        boards = encode(BoardsMessage(self._t, self._viewpoint.others))
        if boards != self._boards:
            self._boards = boards
            await self._send(boards)

    def _own_game(self) -> Snapshot | None:
        """Choose the own game that was touched last, of the chat's and the side room's."""

        def touched_at(shot: Snapshot) -> float:
            return max([shot.game.started_at, *(action.at for action in shot.game.actions[-1:])])

        shot = max(filter(self._may_see, self._own.values()), key=touched_at, default=None)
        # A side room has no clock of its own.
        return shot and replace(shot, timezone=preferences_of(self._link.chat).timezone)

    def _may_see(self, shot: Snapshot) -> bool:
        """Hide a daily that a guest began before the board had a bot."""
        rules = rules_of(shot.game)
        withheld = rules.played_in_private and rules.is_secret(shot.game, self._site.clock())
        return self._visitor.has_daily or not withheld

    async def _show(self, pane: Pane, shot: Snapshot | None) -> None:
        await self._send(game_message(self._t, pane, shot, self._site.clock()))

    async def _send(self, news: bytes) -> None:
        if not self._presence.ended:
            await self._connection.send(news)

    async def _follow_room(self) -> None:
        while not self._presence.ended:
            room = rooms.RoomMessage(self._t, self._site.roster, self._link)
            self._presence.news.clear()
            declined, self._presence.declined = self._presence.declined, None
            await self._connection.send(encode(room))
            if declined:
                await self._connection.send(encode(rooms.NoticeMessage(self._t, declined)))
            await self._presence.news.wait()
        await self._connection.close_with(CloseReason.ENDED)

    async def _listen(self, watchers: Iterable[Watcher]) -> None:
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
                await self._turn(partial(self._viewpoint.choose, message.game))
            elif message:
                in_view, now = (shot for each in watchers for shot in each.shots), site.clock()
                urgency = urgency_of(message, in_view, self._link.player.id, now)
                self._requests.add(message, urgency, now)
            else:
                await connection.close_with(CloseReason.NOT_UNDERSTOOD)
        self._requests.end()

    async def _answer_in_order(self) -> None:
        """Answer each request, also those that arrived just before the page was closed."""
        while queued := await self._requests.next():
            place = self._place_of(queued.request)
            try:
                reply = await answer(self._site, self._visitor, self._t, place, queued)
            except CloseSocketError as closing:
                # The rest are dropped, so that none is played before the one that comes again.
                await self._connection.close_with(closing.reason)
                return
            self._requests.done(queued)
            reply.id = queued.request.id
            await self._connection.send(encode(reply))

    def _place_of(self, request: PageRequest) -> Place:
        """Choose the side room for a request that begins an own game, or names the one there."""
        side_room = self._visitor.side_room
        aside = self._own.get(self._side_slot) if self._side_slot else None
        names_it = isinstance(request, GameRequest) and aside and aside.game.id == request.game
        if side_room and (names_it or request.begins_own_game):
            return side_room.place
        return self._link.chat.place
