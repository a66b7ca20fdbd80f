"""Discord's outbox, which also serves chats of peers: those that the bot is not a member of.

The bot can speak there only for some minutes after a command or a press.
"""

from collections.abc import Sequence
from contextlib import suppress

from bot.chat.adapter import Adapter
from bot.chat.events import Audience, Event, Place, Trigger
from bot.chat.registry import TAPS
from bot.chat.replies import Form, Redraw, Reply
from bot.chat.service import ChatService
from bot.platforms.discord.responder import Responder
from bot.platforms.discord.sending import DiscordTransport
from bot.platforms.discord.slow_answers import Handle, SlowAnswers, is_slow_answer
from bot.platforms.outbox.outbox import Outbox
from bot.platforms.outbox.pacing import Pace
from bot.platforms.tasks import BoundedTasks
from bot.play.rules.duel import is_duel
from bot.storage.contests.contests import Subject
from bot.storage.db.errors import OutageError
from bot.storage.places import Scope
from bot.storage.records import StoredGame

_CHORES_AT_ONCE = 100


class DiscordOutbox(Outbox):
    """Queues for peers only what can reach them, and what all of them may see."""

    def __init__(
        self,
        service: ChatService,
        adapter: Adapter,
        transport: DiscordTransport,
        pace: Pace,
        sends_per_second: int | None,
        *,
        scope: Scope,
        handle: Handle,
    ) -> None:
        super().__init__(service, adapter, transport, lambda _: pace, sends_per_second)
        self._adapter, self._scope, self._fallback = adapter, scope, transport.fallback
        self._slow_answers, self._chores = SlowAnswers(handle), BoundedTasks(_CHORES_AT_ONCE)

    @property
    def waiting(self) -> int:
        return super().waiting + len(self._chores)

    def post(self, place: Place, replies: Sequence[Reply], cause: Event | None = None) -> None:
        if place.audience is not Audience.PEERS:
            super().post(place, replies, cause)
            return
        if any(map(is_slow_answer, replies)):
            self._chores.start(self._slow_answers.deliver(place))
        if self._fallback.reaches(place):
            super().post(place, [each for each in replies if not is_slow_answer(each)], cause)
        elif boards := [each for each in replies if isinstance(each, Redraw)]:
            self._chores.start(self._leave_unshown(place, boards))

    async def open_with(self, responder: Responder, event: Event, replies: Sequence[Reply]) -> None:
        """Speak among peers through their newest interaction, and redraw what they have missed."""
        place, fallback = event.place, self._fallback
        self._slow_answers.note(responder, event, replies)
        if any(isinstance(reply, Form) for reply in replies) or not responder.may_post:
            return
        await responder.acknowledge()  # a token that was too late for this is of no use
        was_cut_off = not fallback.reaches(place)
        fallback.offer(place, responder)
        if pressed := responder.pressed_public_id:
            may_be_stale = not fallback.editor_of(pressed)
            fallback.offer_edits(pressed, responder)
            if may_be_stale and (subject_id := _subject_of(event)):
                self.post(place, [Redraw(subject_id, quiet=True)])
        if was_cut_off:
            self._chores.start(self._show_unshown(place, replies))

    async def close(self, seconds: float = 0) -> None:
        await self._chores.finish()
        await super().close(seconds)

    async def _leave_unshown(self, place: Place, boards: Sequence[Redraw]) -> None:
        """Count boards as shown, so that no sweep finds them again. A press redraws them anyway.

        A live duel stays behind, since that is what makes its clock wait.
        """
        with suppress(OutageError):
            for board in boards:
                frame = await self._service.frame(self._adapter, place, board.subject_id)
                if frame and not _is_live_duel(frame.subject):
                    await self._service.shown(frame, frame.message_id)

    async def _show_unshown(self, place: Place, replies: Sequence[Reply]) -> None:
        asked = {each.subject_id for each in replies if isinstance(each, Redraw)}
        with suppress(OutageError):  # the sweep does the same a little later
            for screen in await self._service.unshown(self._scope):
                if screen.chat.place == place and screen.subject_id not in asked:
                    self.post(place, [Redraw(screen.subject_id, timed=screen.timed)])


def _is_live_duel(subject: Subject) -> bool:
    return isinstance(subject, StoredGame) and subject.live and is_duel(subject)


def _subject_of(event: Event) -> int | None:
    """Give the id of the game or the contest that a pressed button names, if it names one."""
    name, word, *_ = *event.text.split(), "", ""
    has_subject = event.trigger is Trigger.TAP and name in TAPS and TAPS[name].has_subject
    return int(word) if has_subject and word.isdecimal() and len(word) < 16 else None
