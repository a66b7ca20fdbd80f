"""Choosing what goes to one chat next, and when.

A chat has one request at a time, so that no picture overtakes a newer one.
"""

import logging
from enum import Enum, auto
from math import inf

from bot import metrics
from bot.chat.replies import Note, Redraw
from bot.platforms.outbox.backlog import Item, QueuedBoard, QueuedRemoval, QueuedText, urgency_of
from bot.platforms.outbox.pacing import Pace, Pacer, SendTurn
from bot.platforms.outbox.sender import Sender
from bot.platforms.outbox.transport import (
    ClosedError,
    GoneError,
    NoPicturesError,
    SendError,
    ThrottledError,
    UnansweredError,
    UnavailableError,
    UndeletableError,
)
from bot.platforms.tasks import loop_time
from bot.storage.db.errors import OutageError
from bot.urgency import with_urgency

_MAX_TRIES = 5
_LONGEST_RETRY_SECONDS = 2  # so that a board follows within 5 s of an outage
_RECHECK_SECONDS = 0.5
_SHORT_QUEUE_SECONDS = 1  # while chats wait less for a turn, more speed is not worth a 429
_MISTAKES_QUEUED = 2
# Spare sends that must be left over, so that a command's answer still finds one.
_KEPT_BY_MISTAKES = 1
_KEPT_BY_REMOVALS = 2
_KEPT_BY_EARLY_BOARDS = 2
_REMOVALS_WORTH_A_TURN = 10  # fewer deletes than this never take a turn from a board

log = logging.getLogger(__name__)


class Reachability(Enum):
    """What a turn tells of whether the platform can be reached."""

    UNTRIED = auto()
    ANSWERED = auto()
    LOST = auto()


class Lane:
    """One chat's backlog and pace."""

    def __init__(self, sender: Sender, pace: Pace) -> None:
        self.sender, self.backlog, self._platform = sender, sender.backlog, sender.place.platform
        self._pace, self._pacer = pace, Pacer(pace)
        self._failures = 0

    def resume(self, subject_id: int) -> None:
        """Take the chat over from another process, with a game or a contest featured."""
        self.backlog.featured = subject_id
        self._pacer.resume(loop_time())

    def add_mistake(self, answer: QueuedText, note: Note) -> None:
        """Answer a mistake in full if the chat is quiet, and otherwise in the next caption."""
        backlog = self.backlog
        needed = len(backlog.chores) + 1 + _KEPT_BY_MISTAKES
        quiet = not backlog.boards and backlog.mistakes < _MISTAKES_QUEUED
        if quiet and self._pacer.has_spare(loop_time(), needed):
            backlog.add(answer)
        else:
            backlog.add_notes(note.subject_id, [note])
            backlog.add(QueuedBoard(answer.thread, Redraw(note.subject_id)))

    @property
    def wait(self) -> float | None:
        """The seconds until something may be sent, or None if nothing is left."""
        return self._plan(loop_time())[0] if self.backlog else None

    async def take_turn(self, turn: SendTurn, ready_at: float) -> Reachability:
        """Send one item. The chat has waited for this turn since `ready_at`."""
        # The wait for other chats may have been long, and a board may be due by now.
        now = loop_time()
        if now - ready_at < _SHORT_QUEUE_SECONDS:
            turn.keep_full_margin()
        wait, board = self._plan(now, crowded=0 < self._pace.gap < now - ready_at)
        if wait > 0:
            return Reachability.UNTRIED
        item = self.backlog.take(board=board)
        with with_urgency(min(urgency_of(item), self.backlog.urgency)):
            return await self._attempt(item, turn, reserved=board)

    async def store_removals(self) -> None:
        """Store the waiting deletes as jobs, since the outbox is closing."""
        for item in list(self.backlog.chores.values()):
            if isinstance(item, QueuedRemoval):
                await self.sender.store_removal(item)

    def _plan(self, now: float, *, crowded: bool = False) -> tuple[float, bool]:
        """Give the seconds to wait, and whether a board goes next rather than a chore."""
        pacer, backlog = self._pacer, self.backlog
        if now < pacer.ready_at:
            return pacer.ready_at - now, False
        chore = backlog.next_chore
        kept = _KEPT_BY_REMOVALS if isinstance(chore, QueuedRemoval) else 0
        # A mistake is told in one caption only, so that one gets its full time to be read.
        being_read = self.sender.game_with_notes if now < pacer.board_due else None
        erases = isinstance(chore, QueuedBoard) and chore.redraw.subject_id == being_read
        chore_may_go = chore and not erases and pacer.has_spare(now, 1 + kept)
        if not backlog.boards or (chore_may_go and self._is_chores_turn(chore, crowded=crowded)):
            return 0 if chore_may_go else _RECHECK_SECONDS, False
        may_hurry = not chore and not being_read
        if now >= pacer.board_due or (
            may_hurry and pacer.has_spare(now, 1 + _KEPT_BY_EARLY_BOARDS)
        ):
            return 0, True
        if chore_may_go and not pacer.would_delay_board(now):
            return 0, False
        return min(pacer.board_due - now, _RECHECK_SECONDS), False

    def _is_chores_turn(self, chore: Item | None, *, crowded: bool) -> bool:
        """Tell whether a chore goes before a due board. They alternate if boards leave no room."""
        if self.backlog.gives_way in self.backlog.boards and not isinstance(chore, QueuedRemoval):
            return True
        if not self._pacer.board_went_last:
            return False
        if crowded:  # other chats leave this one fewer turns than its boards could use
            ids = chore.message_ids if isinstance(chore, QueuedRemoval) else None
            return ids is None or len(ids) >= min(_REMOVALS_WORTH_A_TURN, self._pace.removals)
        return bool(self._pace.gap) and not self._pace.per_window

    async def _attempt(self, item: Item, turn: SendTurn, *, reserved: bool) -> Reachability:
        if isinstance(item, QueuedText) and item.is_stale:
            log.warning("A %s message waited too long, and is dropped", self._platform)
            metrics.SENDS.labels(self._platform, "dropped").inc()
            return Reachability.UNTRIED
        began, result, lost = loop_time(), "done", False
        try:
            await self.sender.send(item, turn)
        except (SendError, OutageError) as error:
            result = type(error).__name__.removesuffix("Error").lower()
            lost = isinstance(error, UnavailableError)
            if self._recover(item, error, began):
                self.backlog.put_back(item)
            elif isinstance(item, QueuedRemoval) and lost:
                await self.sender.store_removal(item)
            elif isinstance(item, QueuedText):
                result = "dropped"
        except Exception:
            result = "failed"
            log.exception("A message could not be made")
        else:
            self._failures = 0
        if not self.sender.requested:
            return Reachability.UNTRIED
        self._pacer.record(began, loop_time(), board=reserved and result == "done", lost=lost)
        metrics.SENDS.labels(self._platform, result).inc()
        return Reachability.LOST if lost else Reachability.ANSWERED

    def _recover(self, item: Item, error: Exception, began: float) -> bool:
        """Adjust to a failure, and tell whether the item deserves another try."""
        match error, item:
            case ThrottledError(seconds=seconds), _:
                log.warning("A %s chat is throttled: %s", self._platform, error)
                self._pacer.pause(loop_time() + seconds)
                return True
            case NoPicturesError(), _:
                return True  # the sender now sends it as text
            case GoneError(), QueuedBoard(gone=False):
                item.gone = True
                return True
            case GoneError(), QueuedText(edits=edits) if edits:
                item.edits = ""
                return True
            case UndeletableError(message_id=too_old), QueuedRemoval():
                item.message_ids.remove(too_old)
                return bool(item.message_ids)
            case UnavailableError(), _:
                if self._retries_after_loss(item, error, began):
                    return True
            case OutageError(), _:  # after a few tries, the sweep is left to redraw it
                if not self._back_off(loop_time(), inf):
                    return True
        level = logging.INFO if isinstance(error, ClosedError) else logging.WARNING
        log.log(level, "A %s message was not sent: %s", self._platform, error)
        return False

    def _back_off(self, since: float, longest: float) -> bool:
        """Pause after a failure, and tell whether it ends a round of tries."""
        self._failures += 1
        self._pacer.pause(since + min(2 ** min(self._failures, _MAX_TRIES) / 4, longest))
        return not self._failures % _MAX_TRIES

    def _retries_after_loss(self, item: Item, error: SendError, began: float) -> bool:
        """Back off after a lost request, and tell whether to try its item again.

        An outage costs no message, but one that keeps failing on a live platform is given up.
        """
        if isinstance(item, QueuedText):
            first_upload = bool(item.content.picture) and not self._failures
            item.lost_alone += isinstance(error, UnansweredError) or first_upload
        if self._back_off(began, _LONGEST_RETRY_SECONDS):
            if self._failures == _MAX_TRIES:
                log.warning("A %s chat cannot be reached, so its messages wait", self._platform)
            if isinstance(item, QueuedRemoval):
                return False  # it becomes a stored job
            self.backlog.gives_way = item.key
        return not (isinstance(item, QueuedText) and item.lost_alone >= _MAX_TRIES)
