"""The Discord adapter: its parts, joined."""

import asyncio
import dataclasses
import logging
from collections.abc import Hashable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from datetime import datetime
from math import inf
from weakref import WeakValueDictionary

import discord
from cachetools import TTLCache

from bot.chat.dispatch import is_public, may_ask
from bot.chat.events import Event, Person, Place, Trigger
from bot.chat.host import Hearing, Picker
from bot.chat.replies import Ack, Answer, Content, Form, Redraw, Reply, Response, Say
from bot.chat.service import ChatService
from bot.platforms.base import Duties, Login, Platform
from bot.platforms.discord import gateway, members, reading
from bot.platforms.discord.ban import Ban
from bot.platforms.discord.client import Client
from bot.platforms.discord.connection import explaining_failures, log_in, look_up
from bot.platforms.discord.failures import FAILURES
from bot.platforms.discord.responder import TOKEN_SECONDS, Responder
from bot.platforms.discord.sending import DiscordTransport
from bot.platforms.outbox.courier import Wiring
from bot.platforms.outbox.outbox import LAST_SENDS_SECONDS, MAX_CHATS, Outbox
from bot.platforms.outbox.pacing import Gate, Pace, loop_time
from bot.platforms.tasks import Tasks, together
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


class _Queue(asyncio.Lock):
    """A lock that counts who holds it or waits for it."""

    length = 0


class Discord(Platform):
    """Shared boards are ordinary messages: replies to those arrive, and edits never expire."""

    picker = Picker.PRIVATE
    private_boards = True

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
        self._proxy, self._ban = proxy, Ban()
        self._token, self._shards = token, (shard_count, list(shard_ids) or None)
        shards = (shard_count, shard_ids) if shard_count and shard_ids else ()
        self.scope = Scope(reading.PLATFORM, *shards)
        self._transport = DiscordTransport()
        wiring = Wiring(service, self, self._transport, Gate(sends_per_second))
        self.outbox = Outbox(wiring, lambda _: pace)
        self._rewrites = Tasks(_REWRITES_AT_ONCE)
        self._reads_content = False
        self._queues = WeakValueDictionary[Hashable, _Queue]()
        self._advised: TTLCache[Hashable, bool] = TTLCache(MAX_CHATS, _ADVICE_SECONDS)
        self._latest: TTLCache[Hashable, Responder] = TTLCache(MAX_CHATS, TOKEN_SECONDS)
        self._edits: TTLCache[str, bool] = TTLCache(MAX_CHATS, reading.EDIT_NEWS_SECONDS)
        self._client: Client | None = None
        self._unhandled: dict[object, float] = {}
        self._stumbled_at = -inf
        service.play.web.confirm_member[reading.PLATFORM] = self._is_member

    @property
    def caught_up_to(self) -> float:
        """The loop's time up to which every event has come and been handled."""
        arrived = self._client.caught_up_to if self._client else -inf
        return next(iter(self._unhandled.values()), arrived)

    @property
    def listener(self) -> str:
        return " ".join(map(str, [self.scope.platform, *(self._shards[1] or ())]))

    def heard_until(self) -> float:
        return max(self.service.ports.clock() - (loop_time() - self.caught_up_to), 0)

    def stumble(self) -> None:
        self._stumbled_at = loop_time()

    def missed_until(self) -> float:
        return self.service.ports.clock() - (loop_time() - self._stumbled_at)

    def hearing(self, place: Place) -> Hearing:
        return Hearing.PLAIN if place.private or self._reads_content else Hearing.REPLIES

    def answers_unseen(self, event: Event) -> bool:
        """In a server only an interaction has an ephemeral answer."""
        return not event.public and not is_public(event)

    def can_whisper(self, place: Place, person: Person) -> bool:
        return (place, person.id) in self._latest

    async def is_hidden(self, place: Place) -> bool:
        return self._client is not None and await members.is_hidden(self._client, place)

    def make_client(self, *, reads_content: bool) -> Client:
        """A client for this adapter, which has not connected yet."""
        self._reads_content, (count, ids) = reads_content, self._shards
        self._client = self._transport.client = Client(
            self,
            reads_content=reads_content,
            ban=self._ban,
            proxy=self._proxy,
            shard_count=count,
            shard_ids=ids,
        )
        return self._client

    async def log_in(self, groups: Sequence[str]) -> Login:
        return await log_in(self._token, groups, proxy=self._proxy, ban=self._ban)

    async def serve(self, duties: Duties) -> None:
        await self._ban.sit_out()
        application = await look_up(self._token, proxy=self._proxy, ban=self._ban)
        with explaining_failures():
            async with self.make_client(reads_content=application.reads_content) as client:
                await client.login(self._token)
                try:
                    await together(client.connect(), duties(), self._stumble_while_banned())
                finally:
                    self._rewrites.cancel()
                    await self.outbox.close(LAST_SENDS_SECONDS)

    async def check_removals(self) -> bool:
        """Discord does not tell a bot what it missed, so the list of servers has to."""
        if not self.connected or not (client := self._client) or not client.is_ready():
            return False
        async with self.service.database.write() as tx:
            servers = {str(guild.id) for guild in client.guilds}  # unavailable ones too
            await presence.store_all(tx, self.scope, servers, self.service.ports.clock())
        return True

    async def on_message(self, message: discord.Message, me: int) -> None:
        """Handle a move or a typed command, and note that talk pushes the board up."""
        # The outbox knows which of its own messages are boards.
        from_outbox = message.author.id == me and not message.interaction_metadata
        if not (message.flags.ephemeral or from_outbox):
            self.outbox.saw(reading.place_of_message(message), str(message.id))
        if event := reading.event_of_message(message, me):
            await self.on_event(self._stamped(event, message.created_at))
        elif reading.is_blanked_reply(message, me) and self._is_time_to_advise(message.author.id):
            event = Event(
                reading.place_of_message(message), Trigger.TEXT, message_id=str(message.id)
            )
            advice = Answer(Content(self.service.texts(event)("ping-off")))
            self.outbox.post(event.place, [advice], event)

    async def on_edit(self, message: discord.Message, me: int) -> None:
        """Pass on a corrected move once, though a link's preview repeats its update."""
        if (event := reading.event_of_edit(message, me)) and event.id not in self._edits:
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
                    await self._show_board(responder, reply, replace=False)

    async def on_interaction(self, interaction: discord.Interaction, me: int) -> None:
        """Acknowledge at once, and meanwhile handle the event in its turn."""
        if not (event := reading.event_of_interaction(interaction, me)):
            return
        event = self._stamped(event, interaction.created_at)
        responder = Responder(interaction, public=is_public(event))
        wait = _FORM_SECONDS if may_ask(event) else 0
        acknowledging = asyncio.create_task(responder.acknowledge(after=wait))
        if event.trigger is Trigger.TEXT:
            self.outbox.saw(event.place, str(interaction.id))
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
        client = self._client
        return (
            await members.is_member(client, place, user_id) if client and self.connected else None
        )

    def _stamped(self, event: Event, stamp: datetime) -> Event:
        """Give an event the time at which it was sent."""
        now, heard = self.service.ports.clock(), self._client.caught_up_to if self._client else -inf
        since = now - (loop_time() - heard) if heard > -inf else now
        is_unheard = self._stumbled_at > heard or now - since > 2 * gateway.PROBE_SECONDS
        held_up = is_unheard or self.service.play.arrivals.earliest(since) < now
        sent = self.timestamps.sent(
            stamp.timestamp(), 0 if held_up else since, now, held_up=held_up
        )
        return dataclasses.replace(event, sent=sent)

    @contextmanager
    def _holding_clocks(self) -> Iterator[None]:
        """Keep `caught_up_to` where it is while an event that has come waits for its turn."""
        key = object()
        self._unhandled[key] = self._client.caught_up_to if self._client else -inf
        try:
            yield
        finally:
            del self._unhandled[key]

    async def _stumble_while_banned(self) -> None:
        """Hold the duel clocks during a ban, since nobody sees the board that they must answer."""
        while True:
            if self._ban.seconds_left:
                self.stumble()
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
        if for_the_chat and event.place.thread and responder.may_post:
            advice = Content(self.service.texts(event)("not-in-thread"))
            self._transport.detours.offer(event.place, responder, advice)
        self.outbox.post(response.place, for_the_chat)
        own_board = any(map(_is_private_board, response.replies))
        for reply in response.replies:
            match reply:
                case Form():
                    await responder.ask(reply)
                case Ack(text) if not own_board:
                    await responder.show(Content(text))
                case Answer(content, replace=replace, follow=follow):
                    await responder.show(content, replace=replace)
                    if follow:
                        follow(lambda new: self._rewrites.start(object(), responder.rewrite(new)))
                case Redraw() if _is_private_board(reply) and event.sender:
                    await self._show_board(responder, reply, replace=responder.on_private_message)
                    self._latest[event.place, event.sender.id] = responder
        if not own_board and any(isinstance(reply, Redraw | Say) for reply in for_the_chat):
            await self._name_missing_permission(responder, event, for_the_chat)
        await responder.finish()

    async def _name_missing_permission(
        self, responder: Responder, event: Event, replies: Sequence[Reply]
    ) -> None:
        if not (missing := responder.missing_permission()):
            return
        if missing == "attach_files" and not self._is_time_to_advise(missing, event.place.chat):
            return
        t = self.service.texts(event)
        await responder.show(Content(t("missing-permission", name=t(f"permission-{missing}"))))
        boards = [reply for reply in replies if isinstance(reply, Redraw)]
        if boards and not responder.may_post:  # the channel gets no board, so the player does
            await self._show_board(responder, boards[-1], replace=False)

    async def _show_board(self, responder: Responder, redraw: Redraw, *, replace: bool) -> None:
        with with_urgency(Urgency.TIMED if redraw.timed else Urgency.ANSWER):
            frame = await self.service.frame(self, redraw.game_id)
        if frame:
            await responder.show(frame.content, replace=replace)

    def _is_time_to_advise(self, *about: Hashable) -> bool:
        """Tell whether to give some advice again, so that it does not come with every move."""
        if about in self._advised:
            return False
        self._advised[about] = True
        return True

    def _queue(self, key: Hashable) -> _Queue:
        return self._queues.setdefault(key, _Queue())


def _is_private_board(reply: Reply) -> bool:
    return isinstance(reply, Redraw) and reply.private and not reply.quiet
