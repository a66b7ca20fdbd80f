"""The Telegram adapter: it stores updates in the inbox, handles them and queues the replies."""

import hmac
import logging
from collections.abc import Callable, Sequence
from contextlib import AbstractAsyncContextManager, AsyncExitStack, suppress
from dataclasses import replace
from functools import partial
from urllib.parse import quote, urlencode

from cachetools import LRUCache, TTLCache
from markupsafe import Markup
from telegram import Bot, ChatMember, Message, Update
from telegram.error import TelegramError

from bot.chat.adapter import MessageAccess, Picker
from bot.chat.events import Audience, Event, Person, Place, Trigger
from bot.chat.registry import offered
from bot.chat.replies import Response
from bot.chat.service import ChatService
from bot.platforms.base import BackgroundWork, Login, Platform
from bot.platforms.drawing import Drawn
from bot.platforms.http_server import listening
from bot.platforms.outbox.outbox import LAST_SENDS_SECONDS, MAX_CHATS, Outbox
from bot.platforms.outbox.pacing import Pace
from bot.platforms.outbox.transport import SendError
from bot.platforms.probe import Probe
from bot.platforms.tasks import BoundedTasks, together
from bot.platforms.telegram import limits, polling, presence, reading
from bot.platforms.telegram.comments import Comments
from bot.platforms.telegram.connection import logged_in
from bot.platforms.telegram.dispatcher import Dispatcher
from bot.platforms.telegram.inbox_writer import InboxWriter, queue_of
from bot.platforms.telegram.inline_places import inline_place, is_inline
from bot.platforms.telegram.inline_queries import InlineQueries
from bot.platforms.telegram.joining import Joins, adds_bot
from bot.platforms.telegram.lease import Lease
from bot.platforms.telegram.members import Members
from bot.platforms.telegram.probe import open_probe
from bot.platforms.telegram.profile import publish_profile
from bot.platforms.telegram.receipts import Receipts
from bot.platforms.telegram.reception import Reception
from bot.platforms.telegram.sending import TelegramTransport
from bot.platforms.telegram.toasts import answer_tap, fits_a_toast
from bot.platforms.telegram.webhook import Webhook, keep_registered, webhook_app
from bot.play.web import access
from bot.storage.clocks import listeners
from bot.storage.db.errors import OutageError
from bot.storage.places import Scope

_APOLOGY_SECONDS = 60
_SIDE_REQUESTS = 500
_SIGNATURE_LENGTH = 16

log = logging.getLogger(__name__)


class Telegram(Platform):
    """Serves a token. Any process stores updates, but only the lease's holder handles them."""

    picker = Picker.ON_BOARD
    has_inbox = True
    keeps_events_seconds = 24 * 60 * 60

    def __init__(
        self,
        service: ChatService,
        bot: Bot,
        webhook: Webhook | None = None,
        pace_of: Callable[[Place], Pace] = limits.pace_of,
        sends_per_second: int | None = limits.SENDS_PER_SECOND,
    ) -> None:
        super().__init__(service, timestamp_precision=1)
        self.scope = Scope(reading.PLATFORM)
        self._bot, self._webhook = bot, webhook
        self._transport = transport = TelegramTransport(bot, self._follow_new_id)
        self.outbox = Outbox(service, self, transport, pace_of, sends_per_second)
        self._dispatcher = Dispatcher(self, self._deliver, self._apologise)
        self._inbox = InboxWriter()
        self._side_requests = BoundedTasks(_SIDE_REQUESTS)
        self._queries = InlineQueries(bot, partial(service.offers, self, reading.PLATFORM))
        self._members = Members(bot)
        service.play.web.confirm_member[reading.PLATFORM] = self._members.is_member
        service.play.web.confirm_admin[reading.PLATFORM] = self._members.is_admin
        service.play.web.title_of[reading.PLATFORM] = self._members.title_of
        service.to_owners.senders[reading.PLATFORM] = self
        self._comments, self._joins = Comments(service.database), Joins(service.database)
        self._receipts, self._holds_lease = Receipts(), False
        self.reception = Reception(self)
        self._hears_all = LRUCache[str, bool](MAX_CHATS)
        self._apologised: TTLCache[str, bool] = TTLCache(MAX_CHATS, _APOLOGY_SECONDS)

    @property
    def move_command(self) -> str:
        return f"/move@{self._bot.username}"

    def message_access(self, place: Place) -> MessageAccess:
        if is_inline(place):
            return MessageAccess.NONE
        if place.private or place.chat in self._hears_all:
            return MessageAccess.PLAIN
        # Privacy mode being off reaches only the groups that added the bot since.
        return (
            MessageAccess.UNSURE if self._bot.can_read_all_group_messages else MessageAccess.REPLIES
        )

    def sees_talk(self, place: Place) -> bool:
        return self.message_access(place) is not MessageAccess.REPLIES

    def is_inline(self, place: Place) -> bool:
        return is_inline(place)

    def signature(self, text: str) -> str:
        signed = hmac.digest(self._bot.token.encode(), f"button {text}".encode(), "sha256")
        return signed.hex()[:_SIGNATURE_LENGTH]

    def private_link(self, payload: str) -> str:
        return f"{self._bot.link}?start={payload}"

    def group_link(self, code: str = "") -> str:
        return f"{self._bot.link}?startgroup={code or 'play'}"

    def share_link(self, url: str, text: str) -> str:
        return f"https://t.me/share/url?{urlencode({'url': url, 'text': text}, quote_via=quote)}"

    def answers_unseen(self, event: Event) -> bool:
        return event.place.private

    def app_url(self, address: str, place: Place, *, in_private: bool) -> str:
        if not limits.suits_a_mini_app(address):
            return ""
        if in_private:
            return f"{address}?place={self.place_token(place)}"
        # Only a tap shows that someone can see an inline message, so its button is no link.
        has_app = self._bot.bot.has_main_web_app and not is_inline(place)
        return f"{self._bot.link}?startapp={self.place_token(place)}" if has_app else ""

    def place_token(self, place: Place) -> str:
        return access.place_token(self._bot.token, place)

    def place_of_token(self, token: str) -> Place | None:
        return access.place_of_token(self._bot.token, reading.PLATFORM, token)

    async def is_admin(self, place: Place, person: Person) -> bool | None:
        return await self._members.is_admin(place, person.id)

    async def leave(self, group_id: str) -> bool:
        """Take the bot out of a group, and tell whether that was done."""
        with suppress(TelegramError):
            return await self._bot.leave_chat(int(group_id))
        return False

    async def send_privately(self, user_id: str, text: Markup) -> bool:
        """Send a text at once, with a sound, and tell whether it arrived."""
        place = Place(reading.PLATFORM, user_id, user_id, audience=Audience.PLAYER)
        try:
            await self._transport.send(place, Drawn(text, rings=True))
        except SendError as error:
            log.warning("A message to the owner on Telegram was not sent: %s", error)
            return False
        return True

    def received_until(self) -> float:
        return self.reception.received_until

    async def log_in(self, groups: Sequence[str]) -> Login:
        return await presence.log_in(self._bot, groups)

    def probe(self) -> AbstractAsyncContextManager[Probe]:
        return open_probe(self._bot, self._webhook, offered(self.service.play.web))

    async def check_removals(self) -> bool:
        bot, service = self._bot, self.service
        return self.connected and await presence.check_groups(bot, service, self._follow_new_id)

    async def serve(self, background: BackgroundWork) -> None:
        async with logged_in(self._bot) as bot, AsyncExitStack() as stack:
            stack.push_async_callback(self._queries.answering.finish)
            if hook := self._webhook:
                app = webhook_app(bot, hook, self._store, self._receipts.note)
                server = listening(app, hook.host, hook.port, "TELEGRAM_WEBHOOK_PORT")
                await stack.enter_async_context(server)
            log.info("Telegram: connected as @%s", bot.username)
            self.connected = True
            lease = Lease(self.service.database, reading.PLATFORM)
            await lease.run(lambda: self._serve_as_holder(background))

    async def _serve_as_holder(self, background: BackgroundWork) -> None:
        """Receive, handle and send, for as long as this process holds the lease."""
        bot, hook = self._bot, self._webhook
        self._side_requests.start(publish_profile(bot, offered(self.service.play.web)), "profile")
        try:
            with suppress(OutageError):
                await self._read_last_report()
            self._holds_lease = True
            receiving = (
                keep_registered(bot, hook, self._receipts, self.reception)
                if hook
                else polling.poll(bot, self._store, self.reception)
            )
            await together(receiving, self._dispatcher.run(), background())
        finally:
            self.connected, self._holds_lease = True, False  # a standby polls nothing
            await self.outbox.close(LAST_SENDS_SECONDS)
            await self._side_requests.finish()

    async def _read_last_report(self) -> None:
        """Read how far the lease's last holder had got, which tells when updates were sent."""
        async with self.service.database.read() as tx:
            last = (await listeners.by_name(tx)).get(self.listener)
        if last:
            self.timestamps.recall(last.least_lag)
            self.reception.take_over(last.handled_until)

    async def _store(self, updates: Sequence[Update]) -> bool:
        events: list[Event] = []
        for update in updates:
            try:
                if not self._holds_lease:
                    await self._read_last_report()
                sent = self.reception.sent(update)
                if event := await self._read(update):
                    events.append(replace(event, sent=sent))
            except OutageError as error:
                self._leave_at_telegram(events, error)
                return False
            except Exception:
                log.exception("The update %s cannot be read, and is skipped", update.update_id)
        return not events or await self._enqueue(events)

    async def _read(self, update: Update) -> Event | None:
        me, tap = self._bot.bot, update.callback_query
        if update.inline_query:
            self._queries.take(update.inline_query)
        if not (chat := update.effective_chat):
            inline = inline_place(reading.PLATFORM, tap) if tap else None
            return reading.event_of(update, inline, me) if inline else None
        message = tap.message if tap else update.effective_message
        place = reading.place_of(chat, message)
        if isinstance(message, Message):
            place = await self._comments.place_of(place, message)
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
        """Note from any update whether the board was pushed up, and whether plain cells arrive."""
        if message := update.message:
            self.outbox.note_message(place, str(message.message_id))
            if reading.is_plain_talk(message, self._bot.bot):
                self._hears_all[place.chat] = True
            if adds_bot(message, self._bot.bot):
                self._joins.note(message)
        elif change := update.my_chat_member:
            self._hears_all.pop(str(change.chat.id), None)
            if change.new_chat_member.status == ChatMember.ADMINISTRATOR:
                self._hears_all[str(change.chat.id)] = True

    def _deliver(self, event: Event, response: Response) -> None:
        replies = response.replies
        if event.trigger is Trigger.TAP:
            toast = next(filter(fits_a_toast, replies), None)
            self._side_requests.start(answer_tap(self._bot, event.token, toast), event.token)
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
        """Queue a group's change of id that an error has told of, in case its notices were lost."""
        event = reading.rekeying(int(place.chat), new_id)
        self._side_requests.start(self._enqueue([event]), place.chat)
