"""What comes of a player's request: what was done, or a code that says why not."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from bot.engine import Cells, Move, Refusal, Shape, Solution
from bot.engine.review import GameReview
from bot.play.credit import percent_of
from bot.play.tournaments.standings import Swiss
from bot.storage.contests.contests import Subject
from bot.storage.contests.teams import TeamScore
from bot.storage.players import Player
from bot.storage.records import StoredGame

PAGE_ROWS = 10


class Why(StrEnum):
    """The reasons to decline. Each value is also the key of the text that explains it."""

    ANONYMOUS = "anonymous"
    ADMIN_UNKNOWN = "admin-unknown"
    ADMINS_ONLY = "admins-only"
    BARRED = "barred"
    OWN_BAR = "bar-own"
    ROOMS_ONLY = "site-rooms-only"
    NOT_ON_THAT_GUEST = "site-not-that-guest"
    NEEDS_NAME = "site-needs-name"
    NAME_TAKEN = "site-name-taken"
    NO_SUCH_EVENT = "export-no-event"
    EXPORT_TOO_LONG = "export-too-long"
    TOO_MANY_EXPORTS = "export-too-often"
    TOO_MANY_EVENTS = "limit-events"
    TOO_MANY_GAMES = "limit-games"
    TOO_MANY_PUZZLES = "limit-puzzles"
    TOO_MANY_REPLAYS = "limit-replays"
    TOO_MANY_REVIEWS = "limit-reviews"
    TOO_MANY_SOLVES = "limit-solves"

    NO_SUCH_GAME = "stale-button"
    NOT_YOUR_BOARD = "not-your-board"
    GAME_IS_OVER = "game-is-over"
    GAME_RUNNING = "game-running"
    NOT_HERE = "not-here"
    ADMINS_START = "admins-start"
    MAY_NOT_STOP = "may-not-stop"
    BOARD_IN_PLAY = "board-in-play"
    BOARD_HAS_NO_MOVE = "board-no-groups"
    MODE_HAS_NO_STEP = "only-progression-steps"
    HINT_TOO_SOON = "hint-wait"
    NOTHING_TO_UNDO = "undo-nothing"
    UNDO_NOT_ALONE = "undo-not-alone"
    UNDO_NOT_STARTER = "undo-not-starter"
    UNDO_UNRANKS_GROUP = "undo-group"
    STILL_LIVE = "review-live"
    NOTHING_TO_REPLAY = "replay-empty"
    NOTHING_TO_REVIEW = "review-no-moves"
    OTHERS_HISTORY = "history-admins-only"
    SEASON_TO_COME = "season-to-come"
    REVIEWER_BUSY = "review-busy"
    REVIEW_FAILED = "review-failed"
    LAST_PLACE_ALLOWED = "settings-last-place"
    FOLLOWS_CHANNEL = "settings-follows-channel"

    YOU_ARE_ENGAGED = "engaged-you"
    RIVAL_IS_ENGAGED = "engaged-rival"
    NO_DUEL = "duel-not-running"
    ONLOOKER = "duel-onlooker"
    NOT_YOUR_TURN = "duel-not-your-turn"
    TURN_TIME_UP = "duel-too-late"
    NO_HELP_IN_DUELS = "duel-no-help"
    DUEL_FIRST = "duel-first"
    RESIGN_INSTEAD = "duel-resign-instead"
    TOO_MANY_SLOW_DUELS = "duel-too-many"
    TOO_MANY_LINKS = "duel-too-many-links"
    LINK_NEEDS_PRIVACY = "duel-link-privately"
    OWN_LINK = "duel-own-link"
    OWN_CHALLENGE = "duel-yourself"
    CHALLENGE_FOR_ANOTHER = "duel-for-another"
    NOT_YOURS_TO_CALL_OFF = "duel-not-yours"
    NO_CHALLENGE = "duel-no-challenge"
    NO_REMATCH = "duel-no-rematch"

    NO_DAILY = "daily-not-running"
    NO_PAST_DAILY = "review-no-daily"
    NEEDS_PRIVACY = "daily-privately"
    DAILY_PLAYED = "daily-played"
    DAILY_PAUSED = "daily-paused"
    DAILY_EXPIRED = "daily-expired"
    DAILY_LOCKED = "daily-locked"
    FINISH_INSTEAD = "daily-use-finish"
    UNDO_UNRANKS = "undo-daily"
    DAY_NOT_OVER = "practice-not-over"
    DAY_TO_COME = "practice-to-come"
    DAY_WITHOUT_BOARD = "practice-no-board"
    NO_PRIVATE_CHAT = "remind-privately"

    NO_RACE = "race-none"
    RACE_RUNNING = "race-running"
    RACE_BEGUN = "race-begun"
    RACE_IS_OVER = "race-is-over"
    RACE_NEVER_BEGAN = "race-never-began"
    RACE_FULL = "race-full"
    NOT_RACING = "race-not-in"
    RACE_NOT_STARTER = "race-not-starter"
    RACE_STARTS_ITSELF = "race-starts-itself"
    RACE_ADMINS_STOP = "race-admins-stop"
    RACE_PRIVATELY = "race-privately"
    RACE_LOCKED = "race-locked"
    NO_HELP_IN_RACES = "race-no-help"
    RACE_TIME_UP = "race-time-up"
    RACE_FINISHED = "race-finished"
    RACE_FINISH_INSTEAD = "race-use-finish"
    CLUB_NEEDS_GROUP = "club-needs-group"

    NO_SUCH_CODE = "contest-no-code"
    NO_CONTEST = "contest-none"
    CONTEST_CLOSED = "contest-closed"
    CONTEST_PRIVATELY = "contest-privately"
    CONTEST_PAUSED = "contest-paused"
    CONTEST_LOCKED = "contest-locked"
    NO_HELP_IN_CONTESTS = "contest-no-help"
    CONTEST_FINISH_INSTEAD = "contest-use-finish"
    BOARD_IN_CONTEST = "contest-board-kept"
    NOTHING_TO_INVITE = "invite-nothing"
    NOT_INVITABLE = "invite-not-solo"
    NOT_THE_SENDER = "invite-not-sender"
    REMATCH_PLAYED = "rematch-played"

    MEMBERS_ONLY = "event-members-only"
    BARRED_FROM_EVENT = "event-barred"
    NOT_THE_ORGANISER = "event-not-organiser"
    START_OUT_OF_RANGE = "event-start-range"
    EVENT_LOCKED = "event-locked"
    CANNOT_REPEAT = "event-cannot-repeat"
    BOARD_TWICE = "event-board-twice"
    TOO_MANY_CONTESTS = "event-too-many"
    TOO_MANY_GROUPS = "event-too-many-groups"
    NO_GROUP_TO_ENTER = "event-no-group"
    ADMINS_ENTER = "event-admins-enter"
    GROUP_ENTERED = "event-group-entered"
    CONTEST_NOT_OPEN = "event-not-open"
    CONTEST_ENDED = "event-ended"
    NO_TEAMS = "team-none"
    NO_SUCH_TEAM = "team-unknown"
    TEAM_FIRST = "team-first"
    TEAM_IS_FIXED = "team-fixed"

    TOURNAMENT_NEEDS_GROUP = "tournament-needs-group"
    MAINTENANCE = "shut-maintenance"
    IN_A_TOURNAMENT = "tournament-engaged"
    TIMED_BOARD_RUNNING = "event-clock-runs"
    CONTEST_HAD_ATTEMPT = "contest-had-attempt"
    TOURNAMENT_RUNNING = "tournament-running"
    TOURNAMENT_BEGUN = "tournament-begun"
    TOURNAMENT_OVER = "tournament-is-over"
    TOURNAMENT_FULL = "tournament-full"
    TOURNAMENT_DUEL = "tournament-duel-goes-on"
    TOO_FEW_PLAYERS = "tournament-too-few"
    ENTRY_CLOSED = "tournament-entry-closed"
    NOT_IN_TOURNAMENT = "tournament-not-in"

    PUZZLE_PAUSED = "puzzle-paused"
    PUZZLE_LOCKED = "puzzle-locked"
    NO_UNDO_IN_PUZZLES = "puzzle-no-undo"
    RUSH_NEEDS_PRIVACY = "rush-privately"
    RUSH_TIME_UP = "rush-time-up"
    RUSH_RUNNING = "rush-running"
    PRACTICE_RUNNING = "practice-running"
    NO_HELP_IN_RUSHES = "rush-no-help"
    NOTHING_TO_RETRY = "rush-nothing-missed"

    NOT_THE_EXERCISE = "tutorial-other-move"


class Declined(Exception):
    """Ends a request that may not be done. What the request stored before it still commits."""

    def __init__(self, code: Why, **details: object) -> None:
        super().__init__(code)
        self.code = code
        self.details = details
        """The numbers, players and cells that an explanation needs, by name."""


@dataclass(frozen=True, slots=True)
class Played:
    """A legal move, with the game as it stood before the move."""

    game: StoredGame
    move: Move


@dataclass(frozen=True, slots=True)
class IllegalMove:
    """Cells that make no legal move in a game."""

    game: StoredGame
    refusal: Refusal


@dataclass(frozen=True, slots=True)
class Hinted:
    """As much of a move as a hint gives away: one cell, then the shape, then every cell."""

    grade: int
    cells: Cells
    shape: Shape | None = None


@dataclass(frozen=True, slots=True)
class Undone:
    """A game after its last move was taken back."""

    game: StoredGame


@dataclass(frozen=True, slots=True)
class Solved:
    """The solver's game on the board of a finished one."""

    game: StoredGame
    solution: Solution


@dataclass(frozen=True, slots=True)
class Reviewed:
    """What one player can learn from a finished game."""

    game: StoredGame
    player: Player
    review: GameReview
    par: int | None


@dataclass(frozen=True, slots=True)
class Row:
    """One player in a leaderboard."""

    position: int
    """How many rows the whole table has above this one."""
    place: int
    player: Player
    figures: Mapping[str, int]
    """The player's figures by name, the deciding ones first."""


@dataclass(frozen=True, slots=True)
class TablePage:
    """One page of a leaderboard, with the asker's own row wherever that is."""

    rows: tuple[Row, ...]
    number: int
    """Counted from 0."""
    pages: int


class Achieved(NamedTuple):
    """What one player's finished game came to, other than points."""

    place: int | None = None
    """None if they had no rival."""
    solved: int | None = None
    """The puzzles of a rush."""


@dataclass(frozen=True, slots=True)
class HistoryRow:
    """A finished game, and how one of its players did."""

    game: StoredGame
    day: date
    """A daily's own day, or else the local day on which it ended."""
    points: int
    par: int | None
    """None for a puzzle, and while the board is unsolved."""
    achieved: Achieved

    @property
    def percent(self) -> int | None:
        """The points as a share of par."""
        return None if self.par is None else percent_of(self.points, self.par)


@dataclass(frozen=True, slots=True)
class HistoryPage:
    """Some of a player's finished games, newest first."""

    rows: Sequence[HistoryRow]
    newer: int | None
    """The id of the game with which the page before it starts, if there is such a page."""
    older: int | None


@dataclass(frozen=True, slots=True)
class Invited:
    """What opens a contest, a duel or a daily for a friend."""

    code: str
    url: str | None


@dataclass(frozen=True, slots=True)
class TeamTable:
    """A contest's or a race's teams, best first."""

    rows: Sequence[TeamScore]


Outcome = (
    Played
    | IllegalMove
    | Hinted
    | Undone
    | Solved
    | Reviewed
    | TablePage
    | HistoryPage
    | Invited
    | TeamTable
    | Swiss
)


class News(Enum):
    """How a game or a contest changed, which decides how its screens are redrawn."""

    BEGUN = auto()
    PLAYED = auto()
    MINOR = auto()
    """Nobody is waiting to see it, as when par arrives or a daily is paused."""
    RECALLED = auto()
    """The subject is wanted in sight again, so its message goes to the bottom of the chat."""
    DISCARDED = auto()


@dataclass(frozen=True, slots=True)
class Change:
    """A game or a contest as one step of a request left it."""

    subject: Subject
    news: News
    follows: int = 0
    """For a shared game that has just begun, the id of the one before it."""
