"""A stored game: its options and its log of actions, and the engine's game that they give."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple, TypeVar

from bot.engine import Board, Cell, Cells, Deal, Game, Goal, Mode, Move, Shape
from bot.storage.endings import Ending
from bot.storage.kind_data import LONGEST_QUICK_TURN, CopyData, DuelData, Kind, KindData, SharedData
from bot.storage.places import PlaceId
from bot.storage.players import Player

NOBODY = 0
FOREVER = 1e12
"""A time that never comes. Unlike infinity, it can be written in any database's dump."""
_UNDOS_KEPT = 5  # a caption tells the last few things that happened
_Data = TypeVar("_Data", bound=KindData)


class Act(StrEnum):
    """The entries of a game's log."""

    MOVE = "move"
    HINT = "hint"
    UNDO = "undo"
    REFUND = "refund"  # takes one day's credit back
    JOIN = "join"  # a duel's two sides, the opener first
    PASS = "pass"
    TIMEOUT = "timeout"
    RESIGN = "resign"
    STOP = "stop"
    WIN = "win"
    HEAD_START = "head_start"  # the cells that a puzzle begins with used
    RESUME = "resume"  # its player has come back to an idle puzzle
    WAY = "way"  # one move of the way that a missed puzzle shows
    OUT_OF_REACH = "out_of_reach"  # the cells that a missed puzzle is blamed on


class Credit(NamedTuple):
    """What an action adds to the leaderboard."""

    cells: int = 0
    points: int = 0
    games: int = 0
    wins: int = 0


NO_CREDIT = Credit()


@dataclass(frozen=True, slots=True)
class Action:
    """One entry of the log, which is only ever appended to."""

    kind: Act
    player_id: int
    at: float
    day: str
    """The community's local date, which decides the periods that the credit counts in."""
    cells: Cells = ()
    shape: Shape | None = None
    points: int = 0
    grade: int = 0
    credit: Credit = NO_CREDIT
    version: int = 0
    """The game's version once this was logged."""
    wiped: bool = field(default=False, compare=False)
    """Whether its player's scores have been reset since, so that the totals lack its credit."""


@dataclass(frozen=True)
class StoredGame:
    """A game as of one moment."""

    chat_id: int | None
    """The chat in which the game is open. An own game on the web board may be open in none."""
    thread: str
    board: Board
    mode: Mode
    goal: Goal
    deal: Deal
    reachable: frozenset[Cell]
    starter: int
    started_at: float
    kind: Kind = Kind.SHARED
    data: KindData = field(default_factory=SharedData)
    owner: int = NOBODY
    """The one player to whom the game belongs. `NOBODY` for a shared game or a duel."""
    contest_id: int | None = None
    deadline: float | None = None
    """When its player's time is up, if it is limited."""
    secret_until: float = 0
    """Until when only its owner may see its board."""
    ranked: bool = False
    id: int = 0
    live: bool = True
    """Whether the game takes moves. A game that is neither live nor ended waits to be resumed."""
    ended_at: float | None = None
    ending: Ending | None = None
    version: int = 1
    actions: tuple[Action, ...] = ()
    """The log, less what `without_dead_ends` left out at the last undo."""
    players: Mapping[int, Player] = field(default_factory=dict)
    step: int | None = None
    """The one step that a progression may have. With None it may have any."""

    @property
    def over(self) -> bool:
        """Whether the game has ended, for whatever reason."""
        return self.ended_at is not None

    @property
    def size(self) -> int:
        """The length of its board's side."""
        return self.board.size

    @property
    def is_shared(self) -> bool:
        """Whether this is a shared game, in which anyone in the chat may move."""
        return self.kind is Kind.SHARED

    @property
    def is_match(self) -> bool:
        """Whether this is a duel or a racer's copy, which can be live beside any other game."""
        return self.kind in (Kind.DUEL, Kind.RACE)

    @property
    def is_slow(self) -> bool:
        """Whether this is a duel with long turns, which keeps its players from no other game."""
        return isinstance(self.data, DuelData) and self.data.turn_seconds > LONGEST_QUICK_TURN

    @property
    def is_linked(self) -> bool:
        """Whether this is a duel that each side plays from their own chat."""
        return isinstance(self.data, DuelData) and self.data.by_link

    @property
    def race_id(self) -> int | None:
        """The id of the race that this is a copy for, if it is one."""
        return self.contest_id if self.kind is Kind.RACE else None

    @property
    def tournament_id(self) -> int | None:
        """The id of the tournament that this is a duel of, if it is one."""
        return self.contest_id if self.kind is Kind.DUEL else None

    @property
    def is_invited(self) -> bool:
        """Whether this is a copy for an invitation, which opens to its player once they finish."""
        return isinstance(self.data, CopyData) and not self.data.boards

    @property
    def is_organised(self) -> bool:
        """Whether this is a copy for an organised contest, which opens to nobody before its end."""
        return isinstance(self.data, CopyData) and bool(self.data.boards)

    @property
    def is_timed_copy(self) -> bool:
        """Whether this is a copy for an organised contest that gives each board a time."""
        return isinstance(self.data, CopyData) and self.data.timed

    @property
    def place_id(self) -> PlaceId | None:
        """Where the game is open, if that is in a chat."""
        return PlaceId(self.chat_id, self.thread) if self.chat_id else None

    @property
    def recency(self) -> tuple[bool, float, int]:
        """A sort key among a place's games and contests: live ones last, the rest by their end."""
        return self.live and not self.is_slow, self.ended_at or self.started_at, self.id

    @cached_property
    def moves(self) -> list[Action]:
        """The moves that stand, without those undone."""
        moves: list[Action] = []
        for action in self.actions:
            if action.kind is Act.MOVE:
                moves.append(action)
            elif action.kind is Act.UNDO:
                moves.pop()
        return moves

    @cached_property
    def state(self) -> Game[int]:
        """The engine's game, with internal ids as its players."""
        given = self.logged(Act.HEAD_START)
        head_start = tuple((cell, each.player_id) for each in given for cell in each.cells)
        used = {cell for cell, _ in head_start}
        history = []
        for action in self.moves:
            assert action.shape
            new_cells = tuple(cell for cell in action.cells if cell not in used)
            used.update(new_cells)
            move = Move(action.cells, action.shape, new_cells, action.points)
            history.append((action.player_id, move))
        rules = self.board, self.mode, self.goal, self.reachable
        return Game(*rules, tuple(history), step=self.step, head_start=head_start)

    def without_dead_ends(self) -> tuple[Action, ...]:
        """Give the actions that still matter, so that endless undoing does not slow a game down.

        Left out are older undos with their moves, older refunds, and the older hints of a game
        that earns no credit. The last action of each kind stays.
        """
        last = {action.kind: action.version for action in self.actions}
        standing, undone = [], []
        for action in self.actions:
            if action.kind is Act.MOVE:
                standing.append(action.version)
            elif action.kind is Act.UNDO:
                undone.append({standing.pop(), action.version})
        dead = {
            each for pair in undone[:-_UNDOS_KEPT] if last[Act.MOVE] not in pair for each in pair
        }
        spent = self.logged(Act.REFUND) if self.ranked else self.logged(Act.REFUND, Act.HINT)
        dead.update(action.version for action in spent if action.version != last[action.kind])
        return tuple(action for action in self.actions if action.version not in dead)

    def data_as(self, record: type[_Data]) -> _Data:
        """Give the record of the game's kind, for code that knows which kind that is."""
        assert isinstance(self.data, record)
        return self.data

    def is_secret(self, now: float) -> bool:
        """Tell whether only the game's owner may see its board."""
        return now < self.secret_until

    def has_expired(self, now: float) -> bool:
        """Tell whether the game is still to be ended for its time. A race ends its own games."""
        return not (self.over or self.race_id) and now >= (self.deadline or FOREVER)

    def logged(self, *kinds: Act) -> list[Action]:
        """The actions of these kinds, in order."""
        return [action for action in self.actions if action.kind in kinds]

    def last_time(self, *kinds: Act) -> float:
        """Give the time of the last action of some kinds, or else of the game's start."""
        return max((action.at for action in self.logged(*kinds)), default=self.started_at)
