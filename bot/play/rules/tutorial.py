"""The tutorial: a few small boards of the player's own. Each lesson is a game."""

from dataclasses import replace

from bot.engine import Board, Goal, Move, parse_cells
from bot.play import changes
from bot.play.context import Play
from bot.play.credit import WHOLE_MOVE
from bot.play.outcomes import Declined, Hinted, Played, Why
from bot.play.rules.lessons import LESSONS, Exercise
from bot.play.rules.shared import AfterMove, Fate, Rules
from bot.storage.endings import Cause
from bot.storage.kind_data import Kind, TutorialData
from bot.storage.records import StoredGame


class TutorialRules(Rules):
    """A lesson takes only the move that it asks for, and counts for nothing."""

    earns_credit = False
    reviewable = in_history = False
    easily_forgotten = True

    def open_hint(self, game: StoredGame) -> Hinted:
        """Show where the exercise begins. The first lesson shows its whole move."""
        cells = parse_cells(exercise_of(game).example)
        return Hinted(1, cells[:1]) if lesson_number(game) else Hinted(WHOLE_MOVE, cells)

    def check_move(self, game: StoredGame, move: Move) -> None:
        exercise = exercise_of(game)
        if not exercise.accepts(move):
            example = parse_cells(exercise.example)
            raise Declined(Why.NOT_THE_EXERCISE, what=Played(game, move), example=example)

    def free_hint(self, game: StoredGame) -> Hinted:
        return Hinted(WHOLE_MOVE, parse_cells(exercise_of(game).example))

    async def after_move(self, play: Play, game: StoredGame) -> AfterMove:
        """Go on to the next lesson, or to the end, once a lesson has no exercise left."""
        number = lesson_number(game)
        if len(game.moves) < len(LESSONS[number].exercises):
            return game, None
        if number + 1 == len(LESSONS):
            return game, Cause.COMPLETE
        return await changes.replace_game(play, game, lesson(play, number + 1)), None

    def fate(self, game: StoredGame) -> Fate:
        return Fate.DISCARD


def lesson_number(game: StoredGame) -> int:
    """Give a tutorial game's lesson, counted from 0."""
    return game.data_as(TutorialData).lesson


def exercise_of(game: StoredGame) -> Exercise:
    """Give what a live tutorial game asks for now.

    It goes by the board, since a stored game may date from another order of the lessons.
    """
    by_board = (each for each in LESSONS if each.board == str(game.board))
    return next(by_board, LESSONS[lesson_number(game)]).exercises[len(game.moves)]


def lesson(play: Play, number: int) -> StoredGame:
    """Make the game of one lesson, counted from 0, without storing it."""
    board = Board.parse(LESSONS[number].board)
    return replace(
        changes.planned(play, board, LESSONS[number].mode, Goal.CELLS),
        kind=Kind.TUTORIAL,
        data=TutorialData(number),
        owner=play.player.id,
        reachable=frozenset(board),  # dimming the other cells would give the answers away
    )
