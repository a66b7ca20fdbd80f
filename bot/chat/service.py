"""From an event or a job to the replies that it brings. This is all that a platform calls."""

import logging
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from cachetools import LRUCache

from bot import metrics
from bot.chat.adapter import Adapter
from bot.chat.contests.cards import latest_card
from bot.chat.context import Context, WordedDecline
from bot.chat.dispatch import dispatch
from bot.chat.events import Audience, Event, Person, Place, Trigger
from bot.chat.inline.boards import game_shown
from bot.chat.inline.offers import Offer, card_offer, game_offers
from bot.chat.inline.taps import inline_tap
from bot.chat.owner.messages import OwnerMessages
from bot.chat.owner.shutting import Doorkeeper
from bot.chat.personal.delivery import note_use
from bot.chat.reading.languages import reading_in
from bot.chat.redraws import redraws
from bot.chat.registry import JOBS, Handler, offered
from bot.chat.replies import Answer, Content, Note, Response
from bot.chat.showing.explain import describe_decline
from bot.chat.showing.frames import Frame, frame_of
from bot.locales.texts import Texts, texts_for
from bot.play.context import Play, Purpose, Request
from bot.play.outcomes import Declined, Played
from bot.play.personal import language
from bot.play.ports import Ports
from bot.play.rules import rules_of
from bot.play.rules.duel import is_board_late, restart_turn
from bot.play.service import PlayService
from bot.play.timing import Sent
from bot.storage import delivery, inbox, jobs, personal, places, screens
from bot.storage.db.database import Database
from bot.storage.db.errors import OutageError
from bot.storage.db.transaction import Transaction
from bot.storage.delivery import Delivery
from bot.storage.jobs import Job, Task
from bot.storage.places import PlaceId, Scope
from bot.storage.records import StoredGame
from bot.storage.screens import Screen
from bot.urgency import Urgency

OLD_BOARD_SECONDS = 60  # someone may still be typing a reply to it
_CHATS_REMEMBERED = 5_000
_UNSHOWN_AT_ONCE = 1_000
_CROWDED_SECONDS = 0.025
_PURPOSES = {
    Trigger.TEXT: Purpose.PLAYING,
    Trigger.TAP: Purpose.PLAYING,
    Trigger.JOINED: Purpose.JOINING,
    Trigger.REMOVED: Purpose.LEAVING,
    Trigger.DEPARTED: Purpose.LEAVING,
}

log = logging.getLogger(__name__)


class Handled(NamedTuple):
    """How far players' moves have been handled, so that no clock ends a game before they are."""

    until: float
    """All that was sent before this moment has been handled."""
    missed_until: float
    """Until when what was sent may have been lost."""


class ChatService:
    """Puts play into words for every platform. Replies are given only for what is committed."""

    def __init__(self, database: Database, ports: Ports) -> None:
        self.database = database
        self.ports = ports
        self.play = PlayService(database, ports)
        self.to_owners = OwnerMessages(database, ports)
        self._door = Doorkeeper(self.play.gate, ports.clock)
        self.on_job_failure: Callable[[Task], None] = lambda task: None
        # An apology is due just when the database cannot say which language a chat uses.
        self._languages = LRUCache[tuple[str, str], Texts](_CHATS_REMEMBERED)
        # The latest version of each screen for which this process has asked for a redraw.
        self._asked = LRUCache[tuple[PlaceId, int], int](_CHATS_REMEMBERED)

    @property
    def is_crowded(self) -> bool:
        """Whether moves or answers are queuing for the database, so that sending should wait."""
        waited = self.database.turns.queue.waited
        return max(waited(Urgency.MOVE), waited(Urgency.ANSWER)) > _CROWDED_SECONDS

    async def handle(self, adapter: Adapter, event: Event, inbox_id: int | None = None) -> Response:
        """Handle an event once, however often it is delivered, and take it off the inbox."""
        if shut := await self._door.shut_to(event):
            if inbox_id is not None:
                async with self.database.write() as tx:
                    await inbox.remove(tx, inbox_id)
            return Response(
                event.place, self._door.refusal(self.texts(event), adapter, event, shut)
            )
        request = Request(
            event.place,
            event.sender,
            _PURPOSES.get(event.trigger, Purpose.BACKGROUND),
            event.id,
            limited=adapter.limits_floods,
            ask_admin=adapter.is_admin,
            unseen=adapter.private_boards and not event.public,
            hides_own_games=adapter.private_boards,
            inbox_id=inbox_id,
            sent=event.sent,
            missed_until=adapter.missed_until(),
        )
        handler = inline_tap if adapter.is_inline(event.place) else _played_once
        response = await self._run(adapter, event, request, handler)
        if event.sender and (event.place.platform, event.sender.id) in self.ports.owners:
            self.play.gate.forget()
        return response

    async def offers(
        self, adapter: Adapter, platform: str, asker: Person, query: str
    ) -> list[Offer]:
        """List what someone can send to any chat. The games are offered even in an outage."""
        t, card = texts_for(asker.language), None
        own_place = Place(platform, asker.id, asker.id, audience=Audience.PLAYER)
        with suppress(OutageError):
            if await self.play.gate.shut_to(own_place, asker.id, acts=False):
                return []
            async with self.database.read() as tx:
                if own_chat := await places.find(tx, own_place):
                    t = texts_for(await personal.language_in(tx, own_chat), asker.language)
                now, address = self.ports.clock(), self.play.web.address
                card = await latest_card(tx, adapter, platform, asker.id, t.language, now, address)
        with reading_in(t.language):
            return [*game_offers(t, adapter, query), *([card_offer(t, card)] if card else [])]

    async def shows_a_game(self, place: Place) -> bool:
        """Tell whether an inline message has become a board, which no text may replace."""
        async with self.database.read() as tx:
            chat = await places.find(tx, place)
            return bool(chat and await game_shown(tx, chat))

    async def run_job(self, adapter: Adapter, job: Job, handled: Handled | None = None) -> Response:
        """Run a job, unless it has been done or replaced. A job that fails is put off.

        A clock stays due until its time has been `handled`. A race's publishes scores meanwhile.
        """
        if handled and handled.until < job.due and job.task is not Task.RACE_CLOCK:
            return Response(job.place)
        event = Event(job.place, Trigger.JOB, job.key)
        request = Request(job.place, purpose=Purpose.BACKGROUND, job=job)
        if handled:
            request = replace(
                request, sent=Sent.exactly(handled.until), missed_until=handled.missed_until
            )
        await self.play.gate.refresh()
        try:
            response = await self._run(adapter, event, request, JOBS[job.task])
        except OutageError:
            raise
        except Exception:
            log.exception("The %s job %s failed", job.task, job.id)
            self.on_job_failure(job.task)
            await self.play.put_off(job)
            response = Response(job.place)
        metrics.JOBS.labels(job.task).inc()
        is_shut = response.replies and await self.play.gate.shut_to(job.place, "", acts=False)
        return Response(job.place) if is_shut else response

    async def frame(
        self, adapter: Adapter, place: Place, subject_id: int, notes: Sequence[Note] = ()
    ) -> Frame | None:
        """Make the latest message of a game or a contest. None means that it has left the place."""
        async with self.database.read() as tx:
            now, address = self.ports.clock(), self.play.web.address
            return await frame_of(tx, adapter, place, subject_id, notes, now, address)

    async def shown(self, frame: Frame, message_id: str) -> bool:
        """Record that a frame was sent. False means that its screen has closed since."""
        if not (screen := frame.screen):
            return True
        game, now = frame.subject, self.ports.clock()
        is_linked = isinstance(game, StoredGame) and game.is_linked and game.live and message_id
        if isinstance(game, StoredGame) and is_linked and is_board_late(game, screen, now):
            # Its clock is in another place than its screen, and locking both could deadlock.
            async with self.database.write() as tx:
                await restart_turn(tx, game, now)
        async with self.database.write() as tx:
            if not (chat := await _same_chat(tx, screen.chat.place)):
                return True
            if screen.message_id not in ("", message_id):
                await self._retire(tx, chat, screen.message_id)
            if isinstance(game, StoredGame) and game.live and message_id:
                await rules_of(game).after_shown(tx, game, screen, self.ports.clock())
            return await screens.mark_shown(tx, screen, frame.subject.version, message_id)

    async def announced(self, place: Place, key: str) -> None:
        """Record that an announcement is out, by dropping the job that would repeat it."""
        with suppress(OutageError):  # it is then said twice
            async with self.database.write() as tx:
                if chat := await places.find(tx, place):
                    await jobs.cancel(tx, chat, Task.ANNOUNCE_AGAIN, key)

    async def unshown(self, scope: Scope) -> list[Screen]:
        """List the screens that are out of date. Those in a blocked chat are marked as shown."""
        async with self.database.read() as tx:
            behind = await screens.behind(tx, scope, _UNSHOWN_AT_ONCE)
            private = {each.chat.community_id for each in behind if each.chat.place.private}
            blocked = await delivery.blocked_among(tx, private)
        for chat in {each.chat for each in behind}:
            if await self.play.gate.shut_to(chat.place, "", acts=False):
                blocked.add(chat.community_id)
        for screen in behind:
            if screen.chat.community_id in blocked:
                # One at a time, since a contest locks its copies' screens in its own order.
                async with self.database.write() as tx:
                    await screens.mark_shown(tx, screen, screen.version, screen.message_id)
        return [each for each in behind if each.chat.community_id not in blocked]

    async def note_blocked(self, place: Place) -> None:
        """Note that a private chat's player has shut the bot out, as a failed send has shown."""
        with suppress(OutageError):  # the next send shows it again
            async with self.database.write() as tx:
                if chat := await _same_chat(tx, place):
                    await delivery.note(tx, chat, Delivery.BLOCKED)

    def claim_redraw(self, chat: places.Chat, subject_id: int, version: int) -> bool:
        """Note that a version's redraw in a chat is asked for. False means that it already was."""
        screen = chat.place_id, subject_id
        if first := self._asked.get(screen, 0) < version:
            self._asked[screen] = version
        return first

    async def retire_later(self, place: Place, message_ids: Sequence[str]) -> None:
        """Have old boards deleted in a while, as they could not be now."""
        async with self.database.write() as tx:
            if chat := await _same_chat(tx, place):
                for message_id in message_ids:
                    await self._retire(tx, chat, message_id)

    def apology(self, event: Event, *, will_retry: bool) -> Response:
        """Say that an event could not be handled. This needs no database."""
        text = self.texts(event)("sorry-wait" if will_retry else "sorry-again")
        return Response(event.place, [Answer(Content(text), passing=True)])

    def texts(self, event: Event) -> Texts:
        """Give the texts in the last language of an event's community, or else of its sender."""
        remembered = self._languages.get((event.place.platform, event.place.community))
        return remembered or texts_for(event.sender.language if event.sender else "")

    async def _retire(self, tx: Transaction, chat: places.Chat, message_id: str) -> None:
        due = self.ports.clock() + OLD_BOARD_SECONDS
        await jobs.schedule(tx, chat, Task.RETIRE_BOARD, message_id, due)

    async def _run(
        self, adapter: Adapter, event: Event, request: Request, handler: Handler
    ) -> Response:
        async def respond(play: Play) -> Response:
            chosen = await language.chosen(play)
            ctx = Context(event, play, adapter, offered(play.web), self.to_owners, chosen)
            try:
                with reading_in(ctx.t.language, ctx.language):
                    await handler(ctx, event.text)
            except Declined as declined:
                ctx.reply(Answer(Content(describe_decline(ctx.own_t, declined)), passing=True))
            except WordedDecline as worded:
                ctx.reply(Answer(Content(worded.text), passing=True))
            if request.job and await delivery.is_blocked(play.tx, play.chat):
                return Response(ctx.place)
            boards = redraws(ctx)
            # This comes before the commit, or the scheduler could ask for the same board first.
            versions = {change.subject.id: change.subject.version for change in play.changes}
            for board in boards:
                self.claim_redraw(play.chat, board.subject_id, versions[board.subject_id])
            self._languages[event.place.platform, ctx.place.community] = ctx.t
            return Response(ctx.place, [*boards, *ctx.replies], ctx.outcomes)

        return await self.play.run(request, respond) or Response(event.place)


async def _played_once(ctx: Context, text: str) -> None:
    """Handle an event, unless it is an edit of a message that has already made a move."""
    event, tx = ctx.event, ctx.play.tx
    # A private chat's id on Telegram is the player's own, and must not outlast /forgetme.
    chat = ctx.play.chat.id if event.place.private else f"{event.place.platform}:{event.place.chat}"
    key = f"played:{chat}:{event.message_id}"
    if event.edited and await inbox.is_noted(tx, key):
        return
    if event.place.private and ctx.play.request.purpose is Purpose.PLAYING:
        await note_use(ctx)
    await dispatch(ctx, text)
    typed = event.trigger is Trigger.TEXT and event.message_id
    if typed and any(isinstance(outcome, Played) for outcome in ctx.outcomes):
        await inbox.note(tx, key, ctx.play.now)


async def _same_chat(tx: Transaction, place: Place) -> places.Chat | None:
    """Find a place's chat, unless it has a new id, under which the old messages are not."""
    chat = await places.find(tx, place)
    return chat if chat and chat.place.chat == place.chat else None
