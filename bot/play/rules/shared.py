"""The shared game, in which anyone in the chat may move at any time."""

from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from bot.engine import Cell, Move, Score, rank, suggest
from bot.play.context import Play
from bot.play.outcomes import Achieved, Hinted, Why
from bot.storage.db.transaction import Transaction
from bot.storage.endings import Cause, Ending
from bot.storage.jobs import Task
from bot.storage.places import Audience
from bot.storage.records import Act, StoredGame
from bot.storage.screens import Screen

IDLE_MINUTES = 5
_FEW_CELLS = 6

AfterMove = tuple[StoredGame, Cause | None]
"""A game as a move has left it, and what ends it there, if anything does."""


class Turn(NamedTuple):
    """Who has to move, in a game with turns."""

    player_id: int
    left: int
    """How many turns they have in a row, this one included."""
    deadline: float


class Fate(Enum):
    """What becomes of a live game when another takes its place."""

    PAUSE = auto()
    STOP = auto()
    DISCARD = auto()


def is_idle(game: StoredGame, now: float) -> bool:
    """Tell whether nobody has played for a while."""
    return now - game.last_time(Act.MOVE, Act.PASS, Act.RESUME) >= IDLE_MINUTES * 60


def last_cells(game: StoredGame) -> list[Cell]:
    """List a live shared game's unused cells, once they are few enough to be hard to spot."""
    left = len(game.reachable) - len(game.state.owners)
    if not (game.is_shared and game.live) or left > min(_FEW_CELLS, len(game.reachable) // 4):
        return []
    return sorted(game.reachable - game.state.owners.keys())


class Rules:
    """The shared game's rules. Each other kind overrides only what it does differently."""

    earns_credit = True
    """Whether a ranked game counts on the ordinary leaderboard."""
    reviewable = True
    """Whether a game gets a par, and can be reviewed, replayed, solved and shared."""
    in_history = True
    """Whether its players' histories list it."""
    par_task = Task.PAR
    """The job that solves a game's board for par."""
    played_in_private = False
    """Whether a game's board and moves must be kept out of a group's sight."""
    kept_from_guests = False
    """Whether guests may not see a board while it is secret, since players are ranked on it."""
    easily_forgotten = False
    """Whether players often abandon such a game, so that typed moves may mean the shared game."""
    has_stakes = False
    """Whether an idle game still matters to its player, and so yields their moves less readily."""
    timed = False
    """Whether a game is played against a clock, and so is served first when the bot is busy."""
    can_finish = False
    """Whether a game's player can end it with /finish, and keep their points."""

    # The reasons with which a kind declines each control. None means that the kind allows it.
    why_no_hint: Why | None = None
    why_no_undo: Why | None = None
    why_no_stop: Why | None = None
    why_secret = Why.NO_SUCH_GAME
    why_paused = why_expired = Why.GAME_IS_OVER

    def seats(self, game: StoredGame) -> dict[int, int]:
        """Give each player's seat, and so their colour, in the order of their first moves."""
        return {player: seat for seat, player in enumerate(game.state.scores)}

    def turn(self, game: StoredGame) -> Turn | None:
        """Say who has to move in a live game. None means that anyone may."""
        return None

    def open_hint(self, game: StoredGame) -> Hinted | None:
        """Give the hint that the board shows: the last one, unless the board has changed since."""
        for action in game.logged(Act.HINT, Act.MOVE, Act.UNDO)[-1:]:
            if action.kind is Act.HINT:
                return Hinted(action.grade, action.cells, action.shape)
        return None

    async def details(self, tx: Transaction, game: StoredGame) -> object:
        """Read what a view of this kind needs from other tables, such as a daily's streak."""
        return None

    async def achieved(self, tx: Transaction, game: StoredGame, player_id: int) -> Achieved:
        """Read what a finished game came to for one of its players, other than points."""
        places = game.ending.places if game.ending else {}
        return Achieved(places.get(player_id) if len(places) > 1 else None)

    async def check_time(self, play: Play, game: StoredGame) -> None:
        """Decline any action that was sent after its player's time."""

    async def check_turn(self, play: Play, game: StoredGame) -> None:
        """Decline someone who may not move just now."""

    def check_move(self, game: StoredGame, move: Move) -> None:
        """Decline a legal move that this game does not take."""

    def free_hint(self, game: StoredGame) -> Hinted | None:
        """Give the whole answer, in a game whose hints have no grades and are not logged."""
        return None

    def suggestion(self, play: Play, game: StoredGame) -> Move:
        """Choose the move that hints give away, grade by grade."""
        move = play.search(("hint", game.id, game.version), suggest, game.state)
        assert move  # a live game has one
        return move

    async def after_move(self, play: Play, game: StoredGame) -> AfterMove:
        """Store what follows from a move, and tell whether the game ends with it."""
        return game, Cause.COMPLETE if game.state.complete else None

    async def after_help(self, play: Play, game: StoredGame) -> None:
        """Store what follows from a hint or an undo."""

    async def after_shown(
        self, tx: Transaction, game: StoredGame, screen: Screen, now: float
    ) -> None:
        """Give a player back the time that their board took to send. `screen` predates the send."""

    def fate(self, game: StoredGame) -> Fate:
        """Say what becomes of a live game when another takes its place."""
        return Fate.STOP if game.moves else Fate.DISCARD

    async def before_stop(self, play: Play, game: StoredGame) -> StoredGame:
        """Log anything to be shown when a game is given up, such as a puzzle's solution."""
        return game

    async def settle(self, play: Play, game: StoredGame, cause: Cause) -> Ending:
        """Decide the places of a game that is ending, and store whatever else they change."""
        is_a_groups = game.is_shared and game.moves and play.place.audience is Audience.GROUP
        if is_a_groups and not play.preferences.first_game:
            await play.save_preferences(replace(play.preferences, first_game=game.id))
        scores = {player: game.state.scores.get(player, Score()) for player in self.seats(game)}
        return Ending(cause, {row.player: row.place for row in rank(scores, game.goal)})
