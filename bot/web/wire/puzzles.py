"""What the page needs of a puzzle, beyond what every game has."""

from markupsafe import Markup

from bot.chat.kinds.puzzle import task_of
from bot.chat.showing.modes import mode_rule
from bot.engine import Mode
from bot.engine.puzzles.levels import LAST_LEVEL
from bot.locales.markup import plain
from bot.locales.texts import Texts
from bot.play.kinds.puzzle import Progress
from bot.play.rules import puzzle, rush
from bot.play.snapshot import Snapshot
from bot.storage.records import StoredGame
from bot.web.wire.encoding import Json


class RushJson(Json):
    """The rush that a puzzle belongs to. `most` misses end it."""

    def __init__(self, run: rush.Run) -> None:
        self.id: int = run.rush.id
        self.solved: int = run.rush.solved
        self.misses: int = run.rush.misses
        self.most: int = rush.MISSES
        self.deadline: float = run.deadline
        self.seconds: int = rush.SECONDS


class PuzzleJson(Json):
    """What a puzzle asks for, and where it went wrong."""

    def __init__(self, t: Texts, shot: Snapshot) -> None:
        game, details, way = shot.game, shot.details, puzzle.shown_way(shot.game)
        self.moves: int = puzzle.aim_of(game).moves
        self.level: int = puzzle.aim_of(game).level
        self.task: str = plain(task_of(t, game))
        self.sound: int = puzzle.sound_moves(game)
        """How many of the game's moves left it solvable."""
        wanted = way.history[self.sound][1] if way else None
        self.wanted: list[str] | None = list(map(str, wanted.cells)) if wanted else None
        """After a miss or giving up: a move that could have followed the sound ones."""
        self.marked: list[str] = list(map(str, puzzle.lost_cells(game)))
        """After a miss: the cells that could no longer be reached."""
        self.retries: int = rush.retries_left(details)
        self.rush: RushJson | None = RushJson(details) if isinstance(details, rush.Run) else None


class TrainingJson(Json):
    """A player's puzzle level, the mode of their open puzzle, and their best rush."""

    def __init__(self, progress: Progress) -> None:
        self.level: int = progress.level
        self.top: int = LAST_LEVEL
        self.open: Mode | None = progress.open
        self.best: int = progress.best
        self.retries: int = progress.retries


def puzzle_rule(t: Texts, game: StoredGame) -> Markup:
    """Say what to look for in a puzzle, without the task, which the page shows apart."""
    return t("puzzle-used-too") + " " + mode_rule(t, game.mode, game.step)
