"""What waits to be sent to one chat, merged so that it stays small."""

from collections.abc import Hashable
from dataclasses import dataclass, field, replace

from bot.chat.replies import Content, Note, Redraw
from bot.platforms.tasks import loop_time
from bot.urgency import Urgency

MAX_CHORES = 20
MAX_BOARDS = 50
MAX_NOTES = 100
MAX_REMOVALS = 100  # as many as Telegram deletes in one request
ANSWER_SECONDS = 30 * 60
"""How long an answer is worth sending: past an outage of 10 minutes and the queue after it."""
ANNOUNCEMENT_SECONDS = 2 * 3600


@dataclass(slots=True)
class QueuedBoard:
    """A game's board that waits to be drawn and sent."""

    thread: str
    redraw: Redraw
    gone: bool = False
    """Whether its message turned out to be past editing."""

    @property
    def key(self) -> Hashable:
        return self.redraw.subject_id


@dataclass(slots=True)
class QueuedText:
    """Any message but a board: a new one, or an edit."""

    thread: str
    content: Content
    reply_to: str = ""
    edits: str = ""
    is_mistake: bool = False
    is_announcement: bool = False
    """Whether it is for the whole chat, as a daily post is. Nobody can ask for it again."""
    repeat_key: str = ""
    posted_at: float = field(default_factory=loop_time)
    lost_alone: int = 0
    """How often it was lost while the platform was answering other requests."""
    sent_as: str = ""
    """Its message's id, once it is out."""

    @property
    def is_stale(self) -> bool:
        """Whether it has waited so long that it no longer matters."""
        lifetime = ANNOUNCEMENT_SECONDS if self.is_announcement else ANSWER_SECONDS
        return loop_time() - self.posted_at > lifetime

    @property
    def key(self) -> Hashable:
        return self.edits or self.repeat_key or (self.thread, self.content.text, self.reply_to)


@dataclass(slots=True)
class QueuedRemoval:
    """Messages to delete."""

    thread: str
    message_ids: list[str] = field(default_factory=list)

    @property
    def key(self) -> Hashable:
        return (self.thread,)


Item = QueuedBoard | QueuedText | QueuedRemoval


class Backlog:
    """One chat's two queues, each oldest first: boards, and chores.

    A chore is what goes only when there is room: a text, a delete, or a board that is quiet or one
    player's own. A redraw that merges keeps its place, so the boards of several games take turns.
    What overflows is dropped. A dropped board comes back, since its game is stored as unshown.
    """

    def __init__(self) -> None:
        self.boards: dict[Hashable, QueuedBoard] = {}
        self.chores: dict[Hashable, Item] = {}
        self.notes: dict[int, list[Note]] = {}
        """The mistakes that wait for each game's next caption."""
        self.featured: Hashable = None
        """The key of a board that a crowd follows. It may have every second turn."""
        self.gives_way: Hashable = None
        """The key of an item that lets one other go first, as it may be what keeps failing."""
        self._passed: Hashable = None
        self._last_board: Hashable = None

    def __bool__(self) -> bool:
        return bool(self.boards or self.chores)

    @property
    def urgency(self) -> Urgency:
        """How soon the chat should have its turn, by the most urgent thing that waits."""
        items = [*self.boards.values(), *self.chores.values()]
        return min(map(urgency_of, items), default=Urgency.PICTURE)

    @property
    def mistakes(self) -> int:
        """How many full answers to mistakes are waiting."""
        return sum(isinstance(it, QueuedText) and it.is_mistake for it in self.chores.values())

    def add(self, item: Item) -> None:
        """Queue an item, or merge it with the one that it repeats."""
        if isinstance(item, QueuedBoard):
            self._add_board(item)
            return
        same = self.chores.get(item.key)
        if isinstance(item, QueuedRemoval) and isinstance(same, QueuedRemoval):
            item.message_ids = (same.message_ids + item.message_ids)[-MAX_REMOVALS:]
        self._add_chore(item)

    def put_back(self, item: Item) -> None:
        """Return an item that could not be sent to its place in its queue."""
        if not isinstance(item, QueuedText) or item.key not in self.chores:  # a newer edit wins
            self.add(item)
        if item.key in self.boards:
            self.boards = {item.key: self.boards[item.key], **self.boards}
        elif item.key in self.chores:
            ahead = {
                key: self.chores[key] for key in [self._passed, item.key] if key in self.chores
            }
            self.chores = {**ahead, **self.chores}

    @property
    def next_chore(self) -> Item | None:
        """The oldest chore. Removals come last, since nobody waits for one."""
        return min(
            self.chores.values(),
            key=lambda item: (isinstance(item, QueuedRemoval), item.key == self.gives_way),
            default=None,
        )

    def take(self, *, board: bool) -> Item:
        """Remove and give the next board, or the next chore."""
        if not board and (chore := self.next_chore):
            item = self.chores.pop(chore.key)
        else:
            self._last_board = min(self.boards, key=self._rank)
            item = self.boards.pop(self._last_board)
        self._passed, self.gives_way = self.gives_way, None
        return item

    def add_notes(self, subject_id: int, notes: list[Note]) -> None:
        """Keep mistakes for a game's next caption."""
        self.notes[subject_id] = (self.notes.get(subject_id, []) + notes)[-MAX_NOTES:]
        if len(self.notes) > MAX_BOARDS:
            del self.notes[next(iter(self.notes))]

    def put_notes_back(self, subject_id: int, notes: list[Note]) -> None:
        """Return the mistakes of a caption that could not be sent."""
        self.add_notes(subject_id, notes + self.notes.pop(subject_id, []))

    def _rank(self, key: Hashable) -> tuple[bool, bool]:
        jumps_queue = key == self.featured and key != self._last_board
        return key == self.gives_way, not jumps_queue

    def _add_board(self, board: QueuedBoard) -> None:
        # A game takes over the untold mistakes of the one that it follows, such as a late move.
        if notes := self.notes.pop(board.redraw.follows, None):
            self.put_notes_back(board.redraw.subject_id, notes)
        if earlier := self.boards.pop(board.redraw.follows, None):
            self._add_chore(replace(earlier, redraw=replace(earlier.redraw, quiet=True)))
        same = self.boards.get(board.key) or self.chores.get(board.key)
        if isinstance(same, QueuedBoard):
            board.gone |= same.gone
            board.redraw = replace(
                board.redraw,
                quiet=board.redraw.quiet and same.redraw.quiet,
                to_bottom=board.redraw.to_bottom or same.redraw.to_bottom,
                timed=board.redraw.timed or same.redraw.timed,
            )
        if board.redraw.quiet or board.redraw.own:
            self.boards.pop(board.key, None)
            self._add_chore(board)
        elif same or len(self.boards) < MAX_BOARDS:
            self.chores.pop(board.key, None)
            self.boards[board.key] = board

    def _add_chore(self, item: Item) -> None:
        self.chores[item.key] = item
        if len(self.chores) > MAX_CHORES:
            del self.chores[min(self.chores.values(), key=_worth).key]


def urgency_of(item: Item) -> Urgency:
    """Rank an item: a timed game's board first, then an answer, and then all else."""
    if isinstance(item, QueuedBoard) and item.redraw.timed and not item.redraw.quiet:
        return Urgency.TIMED
    is_answer = isinstance(item, QueuedText) and not item.is_announcement
    return Urgency.ANSWER if is_answer else Urgency.PICTURE


def _worth(item: Item) -> int:
    """Rank a chore for keeping. A delete is worth most, since an old board misleads."""
    if isinstance(item, QueuedRemoval):
        return 2
    return int(isinstance(item, QueuedText) and item.is_announcement)
