"""Puzzles and their proofs, against a brute force."""

from random import Random

import pytest

from bot.engine import Mode, cell_names, reachable_cells
from bot.engine.puzzles.levels import RECIPES
from bot.engine.puzzles.making import make_puzzle
from bot.engine.puzzles.proof import way_to_finish
from bot.engine.shapes import TOUCHING, step_length, steps
from tests.harness.puzzling import every_move, fewest_moves, first_moves, state_of

every_mode = pytest.mark.parametrize("mode", Mode)


def on_touching_cells(moves):
    return [move for move in moves if step_length(steps(move.cells)[0]) <= TOUCHING]


@pytest.mark.parametrize("level", RECIPES)
def test_the_stated_moves_are_the_fewest_and_most_cells_are_used(level):
    puzzle = make_puzzle(list(Mode)[level % len(Mode)], level, Random(level))
    assert fewest_moves(state_of(puzzle)) == puzzle.moves
    assert 2 * len(puzzle.unused) < len(puzzle.board.digits)
    assert reachable_cells(puzzle.board, puzzle.mode) == set(puzzle.board)


def test_thirty_levels_rise_from_one_move_to_five():
    moves = [RECIPES[level].moves for level in range(1, 31)]
    assert len(set(RECIPES.values())) == len(RECIPES) == 30
    assert moves == sorted(moves)
    assert (moves[0], moves[-1]) == (1, 5)
    assert RECIPES[20].moves >= 3


@every_mode
def test_the_first_level_is_one_move_on_touching_cells(mode):
    for seed in range(3):
        state = state_of(make_puzzle(mode, 1, Random(seed)))
        assert fewest_moves(state, on_touching_cells(every_move(state))) == 1


@every_mode
def test_the_last_level_needs_long_steps_and_has_tempting_wrong_moves(mode):
    puzzle = make_puzzle(mode, 30, Random(1))
    state = state_of(puzzle)
    moves = every_move(state)
    assert fewest_moves(state, on_touching_cells(moves)) not in range(6)
    tempting = [move for move in moves if len(move.new_cells) >= len(puzzle.unused) // 5]
    assert any(fewest_moves(state.after("ann", move), moves) > 4 for move in tempting)


@every_mode
def test_a_way_is_found_after_exactly_the_moves_that_leave_one(mode):
    puzzle = make_puzzle(mode, 12, Random(2))
    state, moves = state_of(puzzle), puzzle.moves
    sound = set(first_moves(state, moves, sound=True))
    assert way_to_finish(state, moves - 1) is None
    for first in every_move(state):
        played = state.after("ann", first)
        way = way_to_finish(played, moves - 1)
        assert bool(way) == (cell_names(first.cells) in sound)
        for move in way or ():
            played = played.play("ann", move.cells)
        assert played.complete == bool(way)


def test_puzzles_do_not_repeat():
    random = Random(3)
    assert len({make_puzzle(Mode.SUM10, 1, random).board for _ in range(50)}) == 50


@pytest.mark.parametrize("level", [0, 31])
def test_a_level_that_does_not_exist_is_an_error(level):
    with pytest.raises(ValueError, match="level is 1 to 30"):
        make_puzzle(Mode.SUM10, level, Random())
