"""Sending to one chat, one request at a time, so that no older picture overtakes a newer one."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import dataclass, replace
from math import inf

from cachetools import LRUCache

from bot import metrics
from bot.chat.board import Frame
from bot.chat.events import Place
from bot.chat.handle import ChatService
from bot.chat.ports import Host
from bot.chat.replies import Content, Note, Redraw
from bot.platforms.backlog import Backlog, Board, Item, Removal, Text
from bot.platforms.drawing import Drawn, drawn
from bot.platforms.pacing import Gate, Pace, Pacer
from bot.platforms.transport import (
    ClosedError,
    GoneError,
    NoPicturesError,
    SendError,
    ThrottledError,
    Transport,
    UnavailableError,
)
from bot.storage.errors import OutageError

_MAX_TRIES = 5
_RECHECK_SECONDS = 0.5
_TEXT_ONLY_SECONDS = 300
_MISTAKES_QUEUED = 2
_THREADS_REMEMBERED = 100
# Spare sends that must be left over, so that a command's answer still finds one.
_KEPT_BY_MISTAKES = 1
_KEPT_BY_REMOVALS = 2
_KEPT_BY_EARLY_BOARDS = 2

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Wiring:
    """What all of a platform's lanes share."""

    service: ChatService
    host: Host
    transport: Transport
    gate: Gate


class Lane:
    """One chat's backlog and pace."""

    def __init__(self, wiring: Wiring, place: Place, pace: Pace) -> None:
        self._wiring, self._place = wiring, place
        self._pacer, self._removals = Pacer(pace), pace.removals
        self._backlog = Backlog()
        self._arrival = asyncio.Event()
        self._newest = LRUCache[str, int](_THREADS_REMEMBERED)
        self._unrecorded: tuple[Frame, str] | None = None
        self._text_only_until = -inf
        self._game_with_notes: int | None = None
        self._failures = 0
        self._requested = False

    def saw(self, thread: str, message_id: str) -> None:
        """Note a message, which has pushed any earlier board up."""
        self._newest[thread] = max(self._newest.get(thread, 0), int(message_id))

    def add(self, item: Item) -> None:
        """Queue something to send."""
        self._backlog.add(item)
        self._arrival.set()

    def add_mistake(self, answer: Text, note: Note) -> None:
        """Answer a mistake in full if the chat is quiet, and otherwise in the next caption."""
        backlog = self._backlog
        needed = len(backlog.chores) + 1 + _KEPT_BY_MISTAKES
        quiet = not backlog.boards and backlog.mistakes < _MISTAKES_QUEUED
        if quiet and self._pacer.has_spare(_now(), needed):
            self.add(answer)
        else:
            backlog.add_notes(answer.thread, [note])
            self.add(Board(answer.thread, Redraw(note.game_id)))

    async def run(self) -> None:
        """Send until nothing is left."""
        while self._backlog:
            wait, board = self._plan(_now())
            if wait > 0:
                self._arrival.clear()
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._arrival.wait(), wait)
                continue
            async with self._wiring.gate.turn():
                # The wait at the gate may have been long, and a board may be due by now.
                wait, board = self._plan(_now())
                if wait <= 0:
                    await self._attempt(self._backlog.take(board=board), reserved=board)

    def _plan(self, now: float) -> tuple[float, bool]:
        """How long to wait, or else whether a board goes next rather than a chore."""
        pacer, backlog = self._pacer, self._backlog
        if now < pacer.ready_at:
            return pacer.ready_at - now, False
        chore = backlog.next_chore
        kept = _KEPT_BY_REMOVALS if isinstance(chore, Removal) else 0
        # A mistake is told in one caption only, so that one gets its full time to be read.
        being_read = self._game_with_notes if now < pacer.board_due else None
        erases = isinstance(chore, Board) and chore.redraw.game_id == being_read
        chore_may_go = chore and not erases and pacer.has_spare(now, 1 + kept)
        if not backlog.boards or (chore_may_go and pacer.owes_a_turn):
            return 0 if chore_may_go else _RECHECK_SECONDS, False
        may_hurry = not chore and not being_read
        if now >= pacer.board_due or (
            may_hurry and pacer.has_spare(now, 1 + _KEPT_BY_EARLY_BOARDS)
        ):
            return 0, True
        if chore_may_go and not pacer.would_delay_board(now):
            return 0, False
        return min(pacer.board_due - now, _RECHECK_SECONDS), False

    async def _attempt(self, item: Item, *, reserved: bool) -> None:
        began, result, self._requested = _now(), "done", False
        try:
            await self._send(item)
        except (SendError, OutageError) as error:
            result = type(error).__name__.removesuffix("Error").lower()
            if self._recover(item, error):
                self._backlog.put_back(item)
        except Exception:
            result = "failed"
            log.exception("A message could not be made")
        else:
            self._failures = 0
        if self._requested:
            self._pacer.record(began, _now(), board=reserved and result == "done")
            metrics.SENDS.labels(self._place.platform, result).inc()

    def _recover(self, item: Item, error: Exception) -> bool:
        """Adjust to a failure, and tell whether the item deserves another try."""
        match error, item:
            case ThrottledError(seconds=seconds), _:
                log.warning("A %s chat is throttled: %s", self._place.platform, error)
                self._pacer.pause(_now() + seconds)
                return True
            case NoPicturesError(), _:
                self._text_only_until = _now() + _TEXT_ONLY_SECONDS
                return True
            case GoneError(), Board(gone=False):
                item.gone = True
                return True
            case GoneError(), Text(edits=edits) if edits:
                item.edits = ""
                return True
            case GoneError(), Removal(message_ids=[_, _, *_]):
                item.message_ids.remove(min(item.message_ids, key=int))
                return True
            case GoneError(), Removal():
                return False
            case UnavailableError() | OutageError(), _:
                self._failures += 1
                self._pacer.pause(_now() + 2 ** min(self._failures, _MAX_TRIES) / 4)
                if self._failures % _MAX_TRIES:
                    return True
        level = logging.INFO if isinstance(error, ClosedError) else logging.WARNING
        log.log(level, "A %s message was not sent: %s", self._place.platform, error)
        return False

    async def _send(self, item: Item) -> None:
        place = replace(self._place, thread=item.thread)
        match item:
            case Board():
                takes_notes = not (item.redraw.quiet or item.redraw.own)
                notes = self._backlog.notes.pop(item.thread, []) if takes_notes else []
                try:
                    await self._show(item, notes)
                except (SendError, OutageError):
                    self._backlog.put_notes_back(item.thread, notes)
                    raise
                if takes_notes:
                    self._game_with_notes = item.redraw.game_id if notes else None
            case Text():
                await self._put(place, item.content, item.edits, item.reply_to)
            case Removal():
                self._requested = True
                await self._wiring.transport.delete(place, item.message_ids[: self._removals])
                if rest := item.message_ids[self._removals :]:
                    self._backlog.add(Removal(item.thread, rest))

    async def _show(self, board: Board, notes: list[Note]) -> None:
        await self._record_shown()
        frame = await self._wiring.service.frame(self._wiring.host, board.redraw.game_id, notes)
        if not frame:
            return
        standing = "" if board.gone else frame.message_id
        stays = board.redraw.quiet or frame.superseded
        pushed = board.redraw.to_bottom or self._newest.get(board.thread, 0) > int(standing or 0)
        message_id = frame.message_id
        # A private board is the adapter's to show, and an old one is not worth a new message.
        if not frame.private and (standing or not stays):
            try:
                edits = standing if stays or not pushed else ""
                message_id = await self._put(frame.place, frame.content, edits)
            except ClosedError as error:
                log.info("A %s chat takes no board: %s", self._place.platform, error)
        self._unrecorded = frame, message_id
        with suppress(OutageError):  # it is recorded before the next redraw, not sent again
            await self._record_shown()

    async def _record_shown(self) -> None:
        if self._unrecorded:
            frame, message_id = self._unrecorded
            if (
                not await self._wiring.service.shown(frame, message_id)
                and message_id != frame.message_id
            ):
                self._backlog.add(Removal(frame.place.thread, [message_id]))
            self._unrecorded = None

    async def _put(self, place: Place, content: Content, edits: str, reply_to: str = "") -> str:
        message: Drawn = await drawn(content, pictures=_now() >= self._text_only_until)
        self._requested = True
        try:
            if edits:
                await self._wiring.transport.edit(place, edits, message)
                return edits
            message_id = await self._wiring.transport.send(place, message, reply_to)
        except ClosedError:
            self._text_only_until = -inf  # text is refused too, so the picture was not the cause
            raise
        self.saw(place.thread, message_id)
        return message_id


def _now() -> float:
    return asyncio.get_running_loop().time()
