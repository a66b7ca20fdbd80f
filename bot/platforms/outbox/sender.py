"""Making the request for one item of a chat's backlog, and recording where a board now is."""

import logging
from contextlib import suppress
from dataclasses import replace
from math import inf

from cachetools import LRUCache

from bot.chat.adapter import Adapter
from bot.chat.events import Place
from bot.chat.replies import Content, Note
from bot.chat.service import ChatService
from bot.chat.showing.frames import Frame
from bot.platforms.drawing import drawn
from bot.platforms.outbox.backlog import Backlog, Item, QueuedBoard, QueuedRemoval, QueuedText
from bot.platforms.outbox.pacing import SendTurn
from bot.platforms.outbox.transport import (
    BlockedError,
    ClosedError,
    NoPicturesError,
    SendError,
    Transport,
    UnansweredError,
)
from bot.platforms.tasks import loop_time
from bot.storage.db.errors import OutageError
from renderers import ReplayView

_TEXT_ONLY_SECONDS = 300
_THREADS_REMEMBERED = 100
_UNANSWERED_UPLOADS = 3

log = logging.getLogger(__name__)


class Sender:
    """Sends the items of one chat's backlog, and queues any request that a send leaves to do."""

    def __init__(
        self,
        service: ChatService,
        adapter: Adapter,
        transport: Transport,
        place: Place,
        removals: int,
    ) -> None:
        self._service, self._adapter, self._transport = service, adapter, transport
        self.place, self._removals = place, removals
        self.backlog = Backlog()
        self._last_message = LRUCache[str, str](_THREADS_REMEMBERED)
        self._unrecorded: tuple[Frame, str] | None = None
        # Each kind of picture has its own time, since a chat may forbid one kind alone.
        self._text_only_until: dict[str, float] = {}
        self._unanswered_uploads = 0
        self.requested = False
        """Whether the last `send` got as far as a request, and so counts against the limits."""
        self.game_with_notes: int | None = None
        """The game whose latest caption tells mistakes."""

    def note_message(self, thread: str, message_id: str) -> None:
        """Note a message that has pushed any earlier board up.

        Boards are not noted, or two of them would push each other down at every move.
        """
        if not self._is_pushed_up(thread, message_id):
            self._last_message[thread] = message_id

    def _is_pushed_up(self, thread: str, message_id: str) -> bool:
        last = self._last_message.get(thread)
        return bool(last and message_id and self._transport.is_later(last, message_id))

    async def send(self, item: Item, turn: SendTurn) -> None:
        """Make at most one request. Raises `SendError` or `OutageError`."""
        place, self.requested = replace(self.place, thread=item.thread), False
        match item:
            case QueuedBoard():
                await self._show_with_notes(item, turn)
            case QueuedText():
                if self._adapter.is_inline(place) and await self._service.shows_a_game(place):
                    return
                sent = await self._put(turn, place, item.content, item.edits, item.reply_to)
                if not item.edits:
                    item.sent_as = sent
                    self.note_message(item.thread, sent)
                if item.repeat_key:
                    await self._service.announced(place, item.repeat_key)
            case QueuedRemoval():
                async with turn.request():
                    self.requested = True
                    await self._transport.delete(place, item.message_ids[: self._removals])
                if rest := item.message_ids[self._removals :]:
                    self.backlog.add(QueuedRemoval(item.thread, rest))

    async def store_removal(self, removal: QueuedRemoval) -> None:
        """Store a delete as jobs for later, or its old boards would stand for good."""
        with suppress(OutageError):
            place = replace(self.place, thread=removal.thread)
            await self._service.retire_later(place, removal.message_ids)

    async def _show_with_notes(self, board: QueuedBoard, turn: SendTurn) -> None:
        takes_notes = not (board.redraw.quiet or board.redraw.own)
        notes = self.backlog.notes.pop(board.redraw.subject_id, []) if takes_notes else []
        try:
            await self._show(board, notes, turn)
        except (SendError, OutageError):
            self.backlog.put_notes_back(board.redraw.subject_id, notes)
            raise
        if takes_notes:
            self.game_with_notes = board.redraw.subject_id if notes else None

    async def _show(self, board: QueuedBoard, notes: list[Note], turn: SendTurn) -> None:
        await self._record_shown()
        place = replace(self.place, thread=board.thread)
        frame = await self._service.frame(self._adapter, place, board.redraw.subject_id, notes)
        if not frame:
            return
        if frame.urgent:
            self.backlog.featured = board.key
        elif self.backlog.featured == board.key:
            self.backlog.featured = None
        if frame.starts_clock:
            turn.keep_full_margin()
        standing = "" if board.gone else frame.message_id
        stays = board.redraw.quiet or frame.superseded
        pushed = board.redraw.to_bottom or self._is_pushed_up(board.thread, standing)
        message_id = frame.message_id
        # A private board is the adapter's to show, and an old one is not worth a new message.
        if frame.screen and (standing or not stays):
            try:
                edits = standing if stays or not pushed else ""
                message_id = await self._put(turn, place, frame.content, edits)
            except ClosedError as error:
                log.info("A %s chat takes no board: %s", self.place.platform, error)
        self._unrecorded = frame, message_id
        with suppress(OutageError):  # it is recorded before the next redraw, not sent again
            await self._record_shown()

    async def _record_shown(self) -> None:
        if self._unrecorded:
            frame, message_id = self._unrecorded
            is_open = await self._service.shown(frame, message_id)
            if frame.screen and not is_open and message_id != frame.message_id:
                self.backlog.add(QueuedRemoval(frame.screen.chat.place.thread, [message_id]))
            self._unrecorded = None

    async def _put(
        self, turn: SendTurn, place: Place, content: Content, edits: str, reply_to: str = ""
    ) -> str:
        animated = isinstance(content.picture, ReplayView)
        kind = "document" if content.document else "animation" if animated else "still"
        allowed = loop_time() >= self._text_only_until.get(kind, -inf)
        message = await drawn(content, pictures=allowed)
        try:
            async with turn.request(upload=bool(message.picture)):
                self.requested = True
                if edits:
                    await self._transport.edit(place, edits, message)
                    message_id = edits
                else:
                    message_id = await self._transport.send(place, message, reply_to)
        except UnansweredError:  # each try may post a copy, and text is likelier to be answered
            self._unanswered_uploads += bool(message.picture)
            if self._unanswered_uploads >= _UNANSWERED_UPLOADS:
                self._text_only_until[kind] = loop_time() + _TEXT_ONLY_SECONDS
            raise
        except NoPicturesError:
            self._text_only_until[kind] = loop_time() + _TEXT_ONLY_SECONDS
            raise
        except ClosedError as error:
            self._text_only_until.clear()  # text is refused too, so the picture was not the cause
            if isinstance(error, BlockedError):
                await self._service.note_blocked(place)
            raise
        self._unanswered_uploads = 0
        return message_id
