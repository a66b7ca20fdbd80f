"""The tutorial's boards, searched in full."""

import pytest

from bot.engine import Game, Move, lines
from bot.play.rules.lessons import LESSONS


def accepted_moves(game, exercise):
    verdicts = (game.judge(map(game.board.cell, line)) for line in lines(game.board.size))
    return [move for move in verdicts if isinstance(move, Move) and exercise.accepts(move)]


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.exercises[0].name)
def test_each_example_works_whatever_was_accepted_before_it(lesson):
    games = [Game.start(lesson.board, lesson.mode)]
    for exercise in lesson.exercises:
        assert games
        for game in games:
            example = game.judge(exercise.example)
            assert isinstance(example, Move), game.history
            assert exercise.accepts(example), game.history
        games = [game.after(1, move) for game in games for move in accepted_moves(game, exercise)]
