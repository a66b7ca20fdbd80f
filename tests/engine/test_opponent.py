from random import Random

import pytest

from bot.engine import Game, GameOverError, Level, Mode, choose_move, deal_board
from bot.engine.shapes import step_length, steps
from tests.benchmarks.duels import match
from tests.data import EXAMPLE
from tests.engine.moves import legal_moves


def lead_after(game, move, turns_left):
    """The lead that a move brings with perfect play to the end."""
    game = game.after("anyone", move)
    if game.over:
        return move.points
    sign, turns_left = (1, 1) if turns_left == 2 else (-1, 2)
    rest = max(lead_after(game, reply, turns_left) for reply in legal_moves(game))
    return move.points + sign * rest


@pytest.mark.parametrize("mode", Mode)
@pytest.mark.parametrize("level", Level)
def test_the_bot_plays_legal_moves_to_the_end(mode, level):
    game = Game.start(deal_board(mode, 5, random=Random(0)), mode)
    while not game.over:
        move = choose_move(game, level, 2, Random(1))
        assert move == game.judge(move.cells) == choose_move(game, level, 2, Random(1))
        game = game.after("bot", move)


@pytest.mark.parametrize("mode", Mode)
def test_the_easy_bot_opens_with_touching_cells(mode):
    game = Game.start(deal_board(mode, random=Random(0)), mode)
    moves = {choose_move(game, Level.EASY, 1, Random(seed)) for seed in range(20)}
    assert len(moves) > 3
    assert all(step_length(steps(move.cells)[0]) <= 2 for move in moves)


@pytest.mark.parametrize("mode", Mode)
@pytest.mark.parametrize("turns_left", [1, 2])
def test_the_hard_bot_plays_a_short_ending_perfectly(mode, turns_left):
    for seed in range(4):
        game, random = Game.start(deal_board(mode, 5, random=Random(seed)), mode), Random(seed)
        while len(legal_moves(game)) > 6:
            game = game.after("ann", choose_move(game, Level.EASY, 1, random))
        if not game.over:
            best = max(lead_after(game, move, turns_left) for move in legal_moves(game))
            chosen = choose_move(game, Level.HARD, turns_left, random)
            assert lead_after(game, chosen, turns_left) == best


@pytest.mark.parametrize("levels", [(Level.EASY, Level.MEDIUM), (Level.MEDIUM, Level.HARD)])
def test_each_level_beats_the_one_below(levels):
    assert match(Mode.SUM10, *levels, games=6)["won"] >= 5


def test_the_hard_bot_answers_on_the_board_with_most_groups():
    game = Game.start("5" * 144, Mode.PROGRESSION)
    move = choose_move(game, Level.HARD, 1, Random(0))
    assert move == game.judge(move.cells)


def test_a_game_that_is_over_has_no_move():
    with pytest.raises(GameOverError):
        choose_move(Game.start(EXAMPLE).stop(), Level.EASY, 1, Random(0))
