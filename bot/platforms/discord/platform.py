"""The Discord adapter: it handles each event at once, and answers or queues the replies."""

import asyncio
import dataclasses
import logging
from collections.abc import Hashable, Iterator, Sequence
from contextlib import AbstractAsyncContextManager, ExitStack, contextmanager, suppress
from datetime import datetime
from functools import partial
from math import inf
from weakref import WeakValueDictionary

import discord
from cachetools import TTLCache
from markupsafe import Markup

from bot.chat.adapter import MessageAccess, Picker
from bot.chat.dispatch import is_public, may_ask, may_be_move
from bot.chat.events import Audience, Event, Person, Place, Trigger
from bot.chat.replies import Ack, Answer, Content, Form, Redraw, Reply, Response, Say
from bot.chat.service import ChatService
from bot.platforms.base import BackgroundWork, Login, Platform
from bot.platforms.discord import gateway, members, reading
from bot.platforms.discord.ban import RequestBan
from bot.platforms.discord.client import Client
from bot.platforms.discord.commands import FOR_USER_INSTALLS
from bot.platforms.discord.connection import (
    explaining_failures,
    log_in,
    look_up,
    server_install_link,
)
from bot.platforms.discord.failures import FAILURES, translating
from bot.platforms.discord.outbox import DiscordOutbox
from bot.platforms.discord.probe import open_probe
from bot.platforms.discord.responder import TOKEN_SECONDS, Responder
from bot.platforms.discord.sending import DiscordTransport
from bot.platforms.drawing import Drawn
from bot.platforms.outbox.outbox import LAST_SENDS_SECONDS, MAX_CHATS
from bot.platforms.outbox.pacing import Pace
from bot.platforms.outbox.transport import SendError
from bot.platforms.probe import Probe
from bot.platforms.tasks import BoundedTasks, loop_time, together
from bot.storage.bots import presence
from bot.storage.db.errors import OutageError
from bot.storage.places import Scope
from bot.urgency import Urgency, with_urgency

# A channel takes about five messages in 5 s, and all channels 50 requests a second.
CHANNEL_PACE = Pace(gap=1, board_every=3, removals=3)
SENDS_PER_SECOND = 40
MAX_WAITING_PER_CHAT = 200
_MAX_WAITING_WHILE_TIMED = 3_000  # ten from each racer of the largest race

_FORM_SECONDS = 2  # of the 3 s that a first answer has
_ADVICE_SECONDS = 600
_REWRITES_AT_ONCE = 20

log = logging.getLogger(__name__)


class _CountedLock(asyncio.Lock):
    """A lock that counts who holds it or waits for it."""

    length = 0


class Discord(Platform):
    """Serves Discord's servers and direct chats.

    Shared boards are ordinary messages, since replies to those arrive and their edits never expire.
    """

    picker = Picker.PRIVATE
    private_boards = True
    opens_private = True
    outbox: DiscordOutbox

    def __init__(
        self,
        service: ChatService,
        token: str,
        shard_count: int | None = None,
        shard_ids: tuple[int, ...] = (),
        pace: Pace = CHANNEL_PACE,
        sends_per_second: int | None = SENDS_PER_SECOND,
        *,
        proxy: str = "",
    ) -> None:
        super().__init__(service)
        self._proxy, self._ban = proxy, RequestBan()
        self._token, self._shards = token, (shard_count, list(shard_ids) or None)
        shards = (shard_count, shard_ids) if shard_count and shard_ids else ()
        self.scope = Scope(reading.PLATFORM, *shards)
        self._transport = DiscordTransport()
        self.outbox = DiscordOutbox(
            service,
            self,
            self._transport,
            pace,
            sends_per_second,
            scope=self.scope,
            handle=self._response,
        )
        self._rewrites = BoundedTasks(_REWRITES_AT_ONCE)
        self._reads_content = False
        self._queues = WeakValueDictionary[Hashable, _CountedLock]()
        self._advised: TTLCache[Hashable, bool] = TTLCache(MAX_CHATS, _ADVICE_SECONDS)
        self._latest: TTLCache[Hashable, Responder] = TTLCache(MAX_CHATS, TOKEN_SECONDS)
        self._edits: TTLCache[str, bool] = TTLCache(MAX_CHATS, reading.EDIT_NEWS_SECONDS)
        self._client: Client | None = None
        self._unhandled: dict[object, float] = {}
        self._missed_at = -inf
        service.play.web.confirm_member[reading.PLATFORM] = self._is_member
        service.play.web.is_hidden[reading.PLATFORM] = self.is_hidden
        service.play.web.confirm_admin[reading.PLATFORM] = self._is_admin
        service.play.web.title_of[reading.PLATFORM] = self._title_of
        service.to_owners.senders[reading.PLATFORM] = self

    @property
    def received_by_loop_time(self) -> float:
        """The loop's time up to which every event has come and been handled."""
        return next(iter(self._unhandled.values()), self._gateway_received_until)

    @property
    def _gateway_received_until(self) -> float:
        return self._client.received_until if self._client else -inf

    def _on_service_clock(self, moment: float) -> float:
        """Turn the loop's time, by which the gateway is followed, into the service's."""
        return self.service.ports.clock() - (loop_time() - moment)

    @property
    def _me(self) -> int:
        return self._client.user.id if self._client and self._client.user else 0

    @property
    def listener(self) -> str:
        return " ".join(map(str, [self.scope.platform, *(self._shards[1] or ())]))

    def received_until(self) -> float:
        return max(self._on_service_clock(self.received_by_loop_time), 0)

    def note_missed(self) -> None:
        self._missed_at = loop_time()

    def missed_until(self) -> float:
        return self._on_service_clock(self._missed_at)

    def message_access(self, place: Place) -> MessageAccess:
        if place.audience is Audience.PEERS:
            return MessageAccess.NONE
        return (
            MessageAccess.PLAIN if place.private or self._reads_content else MessageAccess.REPLIES
        )

    def takes_command(self, place: Place, name: str) -> bool:
        return place.audience is not Audience.PEERS or name in FOR_USER_INSTALLS

    def group_link(self, code: str = "") -> str:
        application_id = self._client and self._client.application_id
        return server_install_link(application_id) if application_id and not code else ""

    def answers_unseen(self, event: Event) -> bool:
        """Tell whether the answer is ephemeral, which among others only an interaction's can be."""
        return not event.public and not is_public(event)

    def can_whisper(self, place: Place, person: Person) -> bool:
        return (place, person.id) in self._latest

    async def is_hidden(self, place: Place) -> bool:
        return self._client is not None and await members.is_hidden(self._client, place)

    async def open_private(self, person: Person) -> Place | None:
        return await members.open_private(self._client, person.id) if self._client else None

    async def leave(self, group_id: str) -> bool:
        """Take the bot out of a server, and tell whether that was done."""
        with suppress(*FAILURES):
            await self._transport.client.http.leave_guild(int(group_id))
            return True
        return False

    async def send_privately(self, user_id: str, text: Markup) -> bool:
        """Send a text at once, with a sound, and tell whether it arrived."""
        try:
            with translating():
                channel = await self._transport.client.create_dm(discord.Object(int(user_id)))
            place = reading.direct_place(channel.id, with_bot=True)
            await self._transport.send(place, Drawn(text, rings=True))
        except SendError as error:
            log.warning("A message to the owner on Discord was not sent: %s", error)
            return False
        return True

    def make_client(self, *, reads_content: bool) -> Client:
        """Make the client whose events this adapter handles. It has not connected yet."""
        self._reads_content, (count, ids) = reads_content, self._shards
        self._client = self._transport.client = Client(
            self.on_event,
            self.set_connected,
            reads_content=reads_content,
            ban=self._ban,
            proxy=self._proxy,
            shard_count=count,
            shard_ids=ids,
        )
        for handler in (self.on_message, self.on_raw_message_edit, self.on_interaction):
            self._client.event(handler)
        return self._client

    async def log_in(self, groups: Sequence[str]) -> Login:
        return await log_in(self._token, groups, proxy=self._proxy, ban=self._ban)

    def probe(self) -> AbstractAsyncContextManager[Probe]:
        return open_probe(self._token, self._proxy, self._shards[0])

    async def serve(self, background: BackgroundWork) -> None:
        await self._ban.wait_until_over()
        application = await look_up(self._token, proxy=self._proxy, ban=self._ban)
        with explaining_failures():
            async with self.make_client(reads_content=application.reads_content) as client:
                await client.login(self._token)
                try:
                    await together(client.connect(), background(), self._note_missed_while_banned())
                finally:
                    self._rewrites.cancel()
                    await self.outbox.close(LAST_SENDS_SECONDS)

    async def check_removals(self) -> bool:
        """Compare the stored servers with the bot's, since Discord repeats no missed removal."""
        if not self.connected or not (client := self._client) or not client.is_ready():
            return False
        async with self.service.database.write() as tx:
            servers = {str(guild.id) for guild in client.guilds}  # unavailable ones too
            await presence.store_all(tx, self.scope, servers, self.service.ports.clock())
        return True

    async def on_message(self, message: discord.Message) -> None:
        """Handle a move or a typed command, and note that talk pushes the board up."""
        place, me, message_id = reading.place_of_message(message), self._me, str(message.id)
        # The outbox knows which of its own messages are boards.
        from_outbox = message.author.id == me and not message.interaction_metadata
        if not (message.flags.ephemeral or from_outbox):
            self.outbox.note_message(place, message_id)
        if event := reading.event_of_message(message, me):
            await self.on_event(self._stamped(event, message.created_at))
        elif reading.is_blanked_reply(message, me) and self._is_time_to_advise(message.author.id):
            event = Event(place, Trigger.TEXT, message_id=message_id)
            self.outbox.post(place, [Answer(Content(self.service.texts(event)("ping-off")))], event)

    async def on_raw_message_edit(self, update: discord.RawMessageUpdateEvent) -> None:
        """Pass on a corrected move once, though a link's preview repeats its update."""
        message = update.message
        if (event := reading.event_of_edit(message, self._me)) and event.id not in self._edits:
            self._edits[event.id] = True
            await self.on_event(self._stamped(event, message.edited_at or message.created_at))

    async def on_event(self, event: Event) -> None:
        """Handle an event that has no interaction of its own to answer."""
        with self._holding_clocks():
            response = await self._response(event)
        self.outbox.post(response.place, response.replies, event)
        responder = self._latest.get((event.place, event.sender.id)) if event.sender else None
        for reply in filter(_is_private_board, response.replies):
            with suppress(*FAILURES, OutageError):
                if responder and isinstance(reply, Redraw):
                    await self._show_board(responder, event.place, reply, replace=False)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        """Acknowledge at once, and meanwhile handle the event in its turn."""
        if not (event := reading.event_of_interaction(interaction, self._me)):
            return
        event = self._stamped(event, interaction.created_at)
        among_peers = event.place.audience is Audience.PEERS
        responder = Responder(interaction, public=is_public(event), among_peers=among_peers)
        wait = _FORM_SECONDS if may_ask(event) else 0
        acknowledging = asyncio.create_task(responder.acknowledge(after=wait))
        # Among peers an old board cannot always be deleted, so only /move leaves one behind.
        if event.trigger is Trigger.TEXT and (may_be_move(event) or not among_peers):
            self.outbox.note_message(event.place, str(interaction.id))
        try:
            # One person's answers go out in order, so that their picker never steps back.
            with ExitStack() as unhandled:
                unhandled.enter_context(self._holding_clocks())
                async with self._queue((event.place, interaction.user.id)):
                    response = await self._response(event)
                    unhandled.close()
                    await self._respond(responder, event, response)
        except (*FAILURES, OutageError) as error:
            log.warning("A Discord interaction was not answered: %s", type(error).__name__)
        finally:
            responder.answered.set()
            acknowledging.cancel()
            await asyncio.gather(acknowledging, return_exceptions=True)

    async def _is_member(self, place: Place, user_id: str) -> bool | None:
        if not (self._client and self.connected):
            return None
        return await members.is_member(self._client, place, user_id)

    async def _is_admin(self, place: Place, user_id: str) -> bool | None:
        if not (self._client and self.connected):
            return None
        return await members.is_admin(self._client, place, user_id)

    async def _title_of(self, place: Place) -> str:
        return members.title_of(self._client, place) if self._client else ""

    def _stamped(self, event: Event, stamp: datetime) -> Event:
        """Give an event the time at which it was sent."""
        now, received = self.service.ports.clock(), self._gateway_received_until
        since = min(self._on_service_clock(received), now) if received > -inf else now
        is_behind = self._missed_at > received or now - since > 2 * gateway.PROBE_SECONDS
        held_up = is_behind or self.service.play.arrivals.earliest(since) < now
        since = 0 if held_up else since
        sent = self.timestamps.sent(stamp.timestamp(), since, now, held_up=held_up)
        return dataclasses.replace(event, sent=sent)

    @contextmanager
    def _holding_clocks(self) -> Iterator[None]:
        """Keep `received_until` from passing an event that has come, until the block ends."""
        self._unhandled[key := object()] = self._gateway_received_until
        try:
            yield
        finally:
            del self._unhandled[key]

    async def _note_missed_while_banned(self) -> None:
        """Hold the duel clocks during a ban, since nobody sees the board that they must answer."""
        while True:
            if self._ban.seconds_left:
                self.note_missed()
            await asyncio.sleep(1)

    async def _response(self, event: Event) -> Response:
        """Handle an event, or apologise if that fails, since Discord delivers nothing twice."""
        queue, urgency = self._queue(event.place.chat), self.urgency_of(event)
        most = _MAX_WAITING_WHILE_TIMED if urgency is Urgency.TIMED else MAX_WAITING_PER_CHAT
        if queue.length < most:
            queue.length += 1
            try:
                async with queue:
                    with with_urgency(urgency):
                        return await self.handle(event)
            except OutageError as error:
                log.warning("The database is unavailable, so an event is turned away: %s", error)
            except Exception:
                log.exception("The event %s failed", event.id)
            finally:
                queue.length -= 1
        if event.trigger not in (Trigger.TEXT, Trigger.TAP):
            return Response(event.place)
        return self.service.apology(event, will_retry=False)

    async def _respond(self, responder: Responder, event: Event, response: Response) -> None:
        for_the_chat = [r for r in response.replies if not isinstance(r, Ack | Answer | Form)]
        if event.place.audience is Audience.PEERS:
            await self.outbox.open_with(responder, event, response.replies)
        elif for_the_chat and event.place.private and responder.is_by_user_install:
            self._transport.fallback.offer(event.place, responder)
        elif for_the_chat and event.place.thread and responder.may_post:
            advice = Content(self.service.texts(event)("not-in-thread"))
            self._transport.fallback.offer(event.place, responder, advice)
        self.outbox.post(response.place, for_the_chat)
        own_board = any(map(_is_private_board, response.replies))
        for reply in response.replies:
            match reply:
                case Form():
                    await responder.ask(reply)
                case Ack(text) if not own_board:
                    await responder.show(Content(text))
                case Answer(content, replace=replace, follow=follow):
                    shown_id = await responder.show(content, replace=replace)
                    if follow:
                        follow(partial(self._rewrite, responder, shown_id))
                case Redraw() if _is_private_board(reply) and event.sender:
                    await self._show_board(
                        responder, event.place, reply, replace=responder.on_private_message
                    )
                    self._latest[event.place, event.sender.id] = responder
        if not own_board and any(isinstance(reply, Redraw | Say) for reply in for_the_chat):
            await self._name_missing_permission(responder, event, for_the_chat)
        await responder.finish()

    def _rewrite(self, responder: Responder, message_id: int, content: Content) -> None:
        self._rewrites.start(responder.rewrite(message_id, content))

    async def _name_missing_permission(
        self, responder: Responder, event: Event, replies: Sequence[Reply]
    ) -> None:
        if not (missing := responder.missing_permission()):
            return
        if missing == "attach_files" and not self._is_time_to_advise(missing, event.place.chat):
            return
        t = self.service.texts(event)
        if missing == "use_external_apps":
            await responder.show(Content(t("no-external-apps")))
        else:
            await responder.show(Content(t("missing-permission", name=t(f"permission-{missing}"))))
        boards = [reply for reply in replies if isinstance(reply, Redraw)]
        if boards and not responder.may_post:  # the channel gets no board, so the player does
            await self._show_board(responder, event.place, boards[-1], replace=False)

    async def _show_board(
        self, responder: Responder, place: Place, redraw: Redraw, *, replace: bool
    ) -> None:
        with with_urgency(Urgency.TIMED if redraw.timed else Urgency.ANSWER):
            frame = await self.service.frame(self, place, redraw.subject_id)
        if frame:
            await responder.show(frame.content, replace=replace)

    def _is_time_to_advise(self, *about: Hashable) -> bool:
        """Tell whether to give some advice again, so that it does not come with every move."""
        if about in self._advised:
            return False
        self._advised[about] = True
        return True

    def _queue(self, key: Hashable) -> _CountedLock:
        return self._queues.setdefault(key, _CountedLock())


def _is_private_board(reply: Reply) -> bool:
    return isinstance(reply, Redraw) and reply.private and not reply.quiet
