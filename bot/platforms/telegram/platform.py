"""The Telegram adapter: its parts, joined."""

import logging
from collections.abc import Callable, Sequence
from contextlib import AsyncExitStack, suppress
from dataclasses import replace

from cachetools import LRUCache, TTLCache
from telegram import Bot, ChatMember, Message, Update

from bot.chat.events import Event, Person, Place, Trigger
from bot.chat.host import Hearing, Picker
from bot.chat.registry import offered
from bot.chat.replies import Response
from bot.chat.service import ChatService
from bot.platforms.base import Duties, Login, Platform
from bot.platforms.http_server import listening
from bot.platforms.outbox.courier import Wiring
from bot.platforms.outbox.outbox import LAST_SENDS_SECONDS, MAX_CHATS, Outbox
from bot.platforms.outbox.pacing import Gate, Pace
from bot.platforms.tasks import Tasks, together
from bot.platforms.telegram import intake, limits, presence, reading
from bot.platforms.telegram.comments import Comments
from bot.platforms.telegram.connection import logged_in, publish_commands
from bot.platforms.telegram.dating import Dating
from bot.platforms.telegram.dispatcher import Dispatcher
from bot.platforms.telegram.joining import Joins, adds
from bot.platforms.telegram.lease import Lease
from bot.platforms.telegram.members import Members
from bot.platforms.telegram.receipts import Receipts
from bot.platforms.telegram.receiving import InboxWriter, queue_of
from bot.platforms.telegram.registration import keep_registered
from bot.platforms.telegram.sending import TelegramTransport
from bot.platforms.telegram.toasts import answer_tap, fits_a_toast
from bot.play.web import access
from bot.storage.clocks import listeners
from bot.storage.db.errors import OutageError
from bot.storage.places import Scope

_APOLOGY_SECONDS = 60
_SIDE_REQUESTS = 500

log = logging.getLogger(__name__)


class Telegram(Platform):
    """Updates go to the inbox. The holder of the lease handles them and sends the replies."""

    picker = Picker.ON_BOARD
    has_inbox = True
    keeps_events_seconds = 24 * 60 * 60

    def __init__(
        self,
        service: ChatService,
        bot: Bot,
        webhook: intake.Webhook | None = None,
        pace_of: Callable[[Place], Pace] = limits.pace_of,
        sends_per_second: int | None = limits.SENDS_PER_SECOND,
    ) -> None:
        super().__init__(service, timestamp_precision=1)
        self.scope = Scope(reading.PLATFORM)
        self._bot, self._webhook = bot, webhook
        transport = TelegramTransport(bot, self._follow_new_id)
        self.outbox = Outbox(Wiring(service, self, transport, Gate(sends_per_second)), pace_of)
        self._dispatcher = Dispatcher(service.database, self, self._deliver, self._apologise)
        self._inbox = InboxWriter()
        self._side_requests = Tasks(_SIDE_REQUESTS)
        self._members = Members(bot)
        service.play.web.confirm_member[reading.PLATFORM] = self._members.include
        self._comments, self._joins = Comments(service.database), Joins(service.database)
        self._receipts, self._holds_lease = Receipts(), False
        self.dating = Dating(service.ports.clock, service.play.arrivals, self.timestamps)
        self._hears_all = LRUCache[str, bool](MAX_CHATS)
        self._apologised: TTLCache[str, bool] = TTLCache(MAX_CHATS, _APOLOGY_SECONDS)

    @property
    def idle(self) -> bool:
        """Whether nothing is being handled or sent."""
        return self._dispatcher.idle and not (self.outbox.waiting or self._side_requests)

    @property
    def move_command(self) -> str:
        return f"/move@{self._bot.username}"

    def hearing(self, place: Place) -> Hearing:
        if place.private or place.chat in self._hears_all:
            return Hearing.PLAIN
        # Privacy mode being off reaches only the groups that added the bot since.
        return Hearing.UNSURE if self._bot.can_read_all_group_messages else Hearing.REPLIES

    def sees_talk(self, place: Place) -> bool:
        return self.hearing(place) is not Hearing.REPLIES

    def private_link(self, payload: str) -> str:
        return f"{self._bot.link}?start={payload}"

    def answers_unseen(self, event: Event) -> bool:
        return event.place.private

    def app_url(self, address: str, place: Place, *, in_private: bool) -> str:
        if not limits.suits_a_mini_app(address):
            return ""
        if in_private:
            return f"{address}?place={self.place_token(place)}"
        has_app = self._bot.bot.has_main_web_app
        return f"{self._bot.link}?startapp={self.place_token(place)}" if has_app else ""

    def place_token(self, place: Place) -> str:
        return access.place_token(self._bot.token, place)

    def place_of_token(self, token: str) -> Place | None:
        return access.place_of_token(self._bot.token, reading.PLATFORM, token)

    async def is_admin(self, place: Place, person: Person) -> bool | None:
        return await self._members.have_admin(int(place.chat), int(person.id))

    def heard_until(self) -> float:
        return self.dating.heard_until

    async def log_in(self, groups: Sequence[str]) -> Login:
        return await presence.log_in(self._bot, groups)

    async def check_removals(self) -> bool:
        return self.connected and await presence.check_groups(
            self._bot, self.service, self._follow_new_id
        )

    async def serve(self, duties: Duties) -> None:
        async with AsyncExitStack() as stack:
            bot = await stack.enter_async_context(logged_in(self._bot))
            if hook := self._webhook:
                app = intake.webhook_app(bot, hook, self._store, self._receipts.note)
                server = listening(app, hook.host, hook.port, "TELEGRAM_WEBHOOK_PORT")
                await stack.enter_async_context(server)
            log.info("Telegram: connected as @%s", bot.username)
            self.connected = True
            await Lease(self.service.database, reading.PLATFORM).run(lambda: self._own(duties))

    async def _own(self, duties: Duties) -> None:
        self._side_requests.start(
            "menu", publish_commands(self._bot, offered(self.service.play.web))
        )
        try:
            bot, hook = self._bot, self._webhook
            with suppress(OutageError):
                await self._read_last_report()
            self._holds_lease, clock, dating = True, self.service.ports.clock, self.dating
            reception = intake.Reception(clock, self._reached, dating.heard, dating.in_touch)
            receiving = (
                keep_registered(bot, hook, self._receipts, reception)
                if hook
                else intake.poll(bot, self._store, reception)
            )
            await together(receiving, self._dispatcher.run(), duties())
        finally:
            self.connected, self._holds_lease = True, False  # a standby polls nothing
            await self.outbox.close(LAST_SENDS_SECONDS)
            await self._side_requests.finish(0)

    async def _read_last_report(self) -> None:
        """Date updates by what the lease's last holder has stored, until this one knows better."""
        async with self.service.database.read() as tx:
            last = (await listeners.every_one(tx)).get(self.listener)
        if last:
            self.timestamps.recall(last.least_lag)
            self.dating.take_over(last.handled_until)

    def _reached(self, worked: bool) -> None:
        self.connected = worked

    async def _store(self, updates: Sequence[Update]) -> bool:
        events: list[Event] = []
        for update in updates:
            try:
                if not self._holds_lease:
                    await self._read_last_report()
                sent = self.dating.sent(update)
                if event := await self._read(update):
                    events.append(replace(event, sent=sent))
            except OutageError as error:
                self._leave_at_telegram(events, error)
                return False
            except Exception:
                log.exception("The update %s cannot be read, and is skipped", update.update_id)
        return not events or await self._enqueue(events)

    async def _read(self, update: Update) -> Event | None:
        if not (chat := update.effective_chat):
            return None
        me, tap = self._bot.bot, update.callback_query
        message = tap.message if tap else update.effective_message
        place = reading.place_of(chat, message)
        if isinstance(message, Message):
            place = await self._comments.narrow(place, message)
        self._observe(update, place)
        event = reading.event_of(update, place, me)
        if event and event.trigger is Trigger.JOINED and (change := update.my_chat_member):
            if await self._joins.may_be_upgrade(change, place):
                return None
            self._joins.note(change)
        return None if update.message and self._joins.is_link_start(update.message, me) else event

    def _leave_at_telegram(self, events: Sequence[Event], error: OutageError) -> None:
        log.warning("The database is unavailable, so updates wait at Telegram: %s", error)
        for event in events:
            self._apologise(event, True)

    async def _enqueue(self, events: Sequence[Event]) -> bool:
        try:
            async with self.service.database.write() as tx:
                if not await self._inbox.add(tx, events, self.service.ports.clock()):
                    return False
        except OutageError as error:
            self._leave_at_telegram(events, error)
            return False
        self._dispatcher.wake((queue_of(event), self.urgency_of(event)) for event in events)
        return True

    def _observe(self, update: Update, place: Place) -> None:
        """Learn what even talk tells: that the board has moved up, and that plain cells arrive."""
        if message := update.message:
            self.outbox.saw(place, str(message.message_id))
            if reading.was_overheard(message, self._bot.bot):
                self._hears_all[place.chat] = True
            if adds(message, self._bot.bot):
                self._joins.note(message)
        elif change := update.my_chat_member:
            self._hears_all.pop(str(change.chat.id), None)
            if change.new_chat_member.status == ChatMember.ADMINISTRATOR:
                self._hears_all[str(change.chat.id)] = True

    def _deliver(self, event: Event, response: Response) -> None:
        replies = response.replies
        if event.trigger is Trigger.TAP:
            toast = next(filter(fits_a_toast, replies), None)
            self._side_requests.start(event.token, answer_tap(self._bot, event.token, toast))
            replies = [reply for reply in replies if reply is not toast]
        self.outbox.post(response.place, replies, event)

    def _apologise(self, event: Event, will_retry: bool) -> None:
        if event.trigger not in (Trigger.TEXT, Trigger.TAP):
            return
        once_for = event.token or event.place.chat  # each tap waits for an answer of its own
        if will_retry and once_for in self._apologised:
            return
        self._apologised[once_for] = True
        self._deliver(event, self.service.apology(event, will_retry=will_retry))

    def _follow_new_id(self, place: Place, new_id: int) -> None:
        """Re-key from a send's error too, in case both service messages were missed."""

        async def enqueue() -> None:
            await self._enqueue([reading.rekeying(int(place.chat), new_id)])

        self._side_requests.start(place.chat, enqueue())
