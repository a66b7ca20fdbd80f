"""A puzzle: a player's own board with most cells used, to be finished in the fewest moves."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from bot.engine import Board, Cells, Deal, Game, Goal, Mode, Move
from bot.engine.puzzles.blame import out_of_reach
from bot.engine.puzzles.levels import FIRST_LEVEL, LAST_LEVEL
from bot.engine.puzzles.making import Puzzle, make_puzzle
from bot.engine.puzzles.proof import way_to_finish
from bot.play import changes
from bot.play.context import Play
from bot.play.outcomes import Why
from bot.play.rules.shared import AfterMove, Fate, Rules
from bot.storage import games
from bot.storage.db.transaction import Transaction
from bot.storage.endings import Cause, Ending, RatingChange
from bot.storage.kind_data import Kind, PuzzleData
from bot.storage.puzzles import learners, rushes
from bot.storage.puzzles.learners import Learner
from bot.storage.records import FOREVER, Act, StoredGame

LEVELS_LOST = 2


class Retries(NamedTuple):
    """How many of the last rush's missed puzzles can still be tried again."""

    left: int


class PuzzleRules(Rules):
    """A puzzle changes its player's level and nothing else. One from a rush is unranked."""

    earns_credit = False
    reviewable = False
    easily_forgotten = has_stakes = True
    why_no_undo = Why.NO_UNDO_IN_PUZZLES
    why_secret = Why.PUZZLE_LOCKED
    why_paused = Why.PUZZLE_PAUSED

    def seats(self, game: StoredGame) -> dict[int, int]:
        return {game.owner: 0}

    async def details(self, tx: Transaction, game: StoredGame) -> object:
        rush = await rushes.latest(tx, game.owner) if game.over and not game.ranked else None
        return Retries(len(rush.to_retry)) if rush else None

    def suggestion(self, play: Play, game: StoredGame) -> Move:
        """Choose a move of the puzzle's solution, since the easiest move to see is often a trap."""
        return way_on(play, game)[0]

    async def after_move(self, play: Play, game: StoredGame) -> AfterMove:
        """End a solved or lost puzzle. For a lost one, log the cells to blame and a solution."""
        if game.state.complete or way_on(play, game):
            return await super().after_move(play, game)
        state, left = game.state, moves_left(game)
        lost = play.search(("out of reach", state), out_of_reach, state, left)
        # A way's moves work in any order, so it begins with one that shows how to reach them.
        way = sorted(
            way_on(play, game, taking_back=1), key=lambda move: set(lost).isdisjoint(move.cells)
        )
        game = await changes.log(play, game, Act.OUT_OF_REACH, play.player, cells=lost)
        return await _log_way(play, game, way), Cause.MISSED

    def fate(self, game: StoredGame) -> Fate:
        """Pause a ranked puzzle, so that starting another game neither misses nor skips it."""
        return Fate.PAUSE if game.ranked else Fate.DISCARD

    async def before_stop(self, play: Play, game: StoredGame) -> StoredGame:
        return await _log_way(play, game, way_on(play, game))

    async def settle(self, play: Play, game: StoredGame, cause: Cause) -> Ending:
        if not game.ranked:
            await _strike_off(play, game)
            return Ending(cause, {})
        before = aim_of(game).level
        gain = int(not game.logged(Act.HINT)) if cause is Cause.COMPLETE else -LEVELS_LOST
        after = min(LAST_LEVEL, max(FIRST_LEVEL, before + gain))
        await learners.save(play.tx, game.owner, Learner(after))
        return Ending(cause, {}, {game.owner: RatingChange(before, after)})


def is_puzzle(game: StoredGame) -> bool:
    """Tell whether a game is a puzzle, in a rush or not."""
    return isinstance(game.data, PuzzleData)


def aim_of(game: StoredGame) -> PuzzleData:
    """Give a puzzle's number of moves and its level."""
    return game.data_as(PuzzleData)


def as_set(game: StoredGame) -> Puzzle:
    """Give a game's puzzle as it was before any move."""
    unused = game.reachable - game.state.rewound(0).owners.keys()
    return Puzzle(game.board, game.mode, unused, aim_of(game).moves, aim_of(game).level)


def moves_left(game: StoredGame) -> int:
    """Count the moves that a puzzle still allows."""
    return aim_of(game).moves - len(game.moves)


def lost_cells(game: StoredGame) -> Cells:
    """Give the cells that a missed puzzle is blamed on, as `out_of_reach` chose them."""
    return tuple(cell for action in game.logged(Act.OUT_OF_REACH) for cell in action.cells)


def sound_moves(game: StoredGame) -> int:
    """Count the moves after which a puzzle could still be done."""
    return len(game.moves) - bool(game.ending and game.ending.cause is Cause.MISSED)


def shown_way(game: StoredGame) -> Game[int] | None:
    """Play a missed or abandoned puzzle to its solution, keeping the player's sound moves."""
    if not (rest := game.logged(Act.WAY)):
        return None
    state = game.state.rewound(sound_moves(game))
    for action in rest:
        move = state.judge(action.cells)
        assert isinstance(move, Move)
        state = state.after(game.owner, move)
    return state


def way_on(play: Play, game: StoredGame, *, taking_back: int = 0) -> tuple[Move, ...]:
    """Find moves that finish an unfinished puzzle in time. There are none once it is lost."""
    made = len(game.moves) - taking_back
    state, left = game.state.rewound(made), aim_of(game).moves - made
    # The key has no id or version, since a move that is rolled back may be tried again.
    return play.search(("way", state), way_to_finish, state, left) or ()


async def guarded_boards(tx: Transaction, player_id: int) -> list[Board]:
    """List a player's open puzzle, even if it is paused, and those that they may try again."""
    rush = await rushes.latest(tx, player_id)
    game = await games.by_id(tx, (await learners.read(tx, player_id)).game_id)
    return [each.board for each in [game, *(rush.to_retry if rush else ())] if each]


def made(play: Play, mode: Mode, level: int) -> Puzzle:
    """Generate a new puzzle of a mode and a level, outside the event loop."""
    return play.search(("puzzle", mode, level), make_puzzle, mode, level, play.chance())


def planned(play: Play, puzzle: Puzzle) -> StoredGame:
    """Make a puzzle the player's own game, without storing it or marking its used cells."""
    return StoredGame(
        *play.chat.place_id,
        puzzle.board,
        puzzle.mode,
        Goal.CELLS,
        Deal.FRIENDLY,
        frozenset(puzzle.board),
        starter=play.player.id,
        started_at=play.now,
        kind=Kind.PUZZLE,
        data=PuzzleData(puzzle.moves, puzzle.level),
        owner=play.player.id,
        secret_until=FOREVER,  # the solver and the reviews would play its whole board
        ranked=True,
    )


async def mark_used(play: Play, game: StoredGame, puzzle: Puzzle) -> StoredGame:
    """Log which cells are already used when a puzzle begins."""
    used = tuple(cell for cell in game.board if cell not in puzzle.unused)
    return await changes.log(play, game, Act.HEAD_START, play.player, cells=used)


async def _log_way(play: Play, game: StoredGame, way: Iterable[Move]) -> StoredGame:
    for move in way:
        game = await changes.log(play, game, Act.WAY, play.player, cells=move.cells)
    return game


async def _strike_off(play: Play, game: StoredGame) -> None:
    """Take a puzzle that has been tried again off its rush's list."""
    if rush := await rushes.latest(play.tx, game.owner):
        left = tuple(each for each in rush.to_retry if each.board != game.board)
        await rushes.save(play.tx, replace(rush, to_retry=left))
