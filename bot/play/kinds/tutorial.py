"""The tutorial: a few small boards of the player's own. Each lesson is a game."""

from dataclasses import replace

from bot.engine import Board, Goal, Move, parse_cells
from bot.play import lifecycle, starting
from bot.play.context import Play
from bot.play.credit import WHOLE_MOVE
from bot.play.kinds.lessons import LESSONS, Exercise
from bot.play.kinds.shared import Rules
from bot.play.limits import CHAT_GAMES
from bot.play.outcomes import Declined, Hinted, Played, Why
from bot.storage.endings import Cause
from bot.storage.records import Kind, StoredGame


class TutorialRules(Rules):
    """A lesson takes only the move that it asks for, and counts for nothing."""

    earns_credit = False
    reviewable = False
    passed_over = True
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

    def check_may_stop(self, play: Play, game: StoredGame) -> None:
        """Let the owner stop at any time, since nobody else is playing."""

    async def hint(self, play: Play, game: StoredGame) -> Hinted:
        """Give the answer at once, and store nothing."""
        return Hinted(WHOLE_MOVE, parse_cells(exercise_of(game).example))

    async def after_move(self, play: Play, game: StoredGame) -> None:
        """Go on to the next lesson, or to the end, once a lesson has no exercise left."""
        number = lesson_number(game)
        if len(game.moves) < len(LESSONS[number].exercises):
            return
        if number + 1 == len(LESSONS):
            await lifecycle.end(play, game, Cause.COMPLETE)
        else:
            following = replace(_lesson(play, number + 1), message_id=game.message_id)
            await lifecycle.begin(play, following)

    async def make_way(self, play: Play, game: StoredGame) -> None:
        await lifecycle.discard(play, game)


def lesson_number(game: StoredGame) -> int:
    """Give a tutorial game's lesson, counted from 0."""
    return int(game.tag)


def exercise_of(game: StoredGame) -> Exercise:
    """Give what a live tutorial game asks for now."""
    return LESSONS[lesson_number(game)].exercises[len(game.moves)]


async def begin(play: Play) -> None:
    """Begin at the first lesson."""
    starting.check_place(play)
    await starting.check_free_to_play_alone(play)
    play.spend(CHAT_GAMES)
    await lifecycle.begin(play, _lesson(play, 0))


def _lesson(play: Play, number: int) -> StoredGame:
    board = Board.parse(LESSONS[number].board)
    return replace(
        lifecycle.planned(play, board, LESSONS[number].mode, Goal.CELLS),
        kind=Kind.TUTORIAL,
        tag=str(number),
        owner=play.player.id,
        reachable=frozenset(board),  # dimming the other cells would give the answers away
    )
