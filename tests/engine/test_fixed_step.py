"""A `progression` game with one step."""

from random import Random

import pytest

from bot.engine import (
    STEPS,
    Board,
    Game,
    Level,
    Mode,
    Move,
    Reason,
    choose_move,
    deal_board,
    legal_groups,
    reachable_cells,
    solve,
    suggest,
)

BOARD = Board.parse("898894/398328/532917/831921/144186/849458")
ROWS = "5551/2143/7135/9152"


def start(step, board=BOARD):
    return Game.start(board, Mode.PROGRESSION, step=step)


@pytest.mark.parametrize(
    ("step", "cells", "verdict"),
    [
        (0, "A1 B1 C1", 4),
        (1, "A2 B2 C2 D2", 4),
        (2, "A3 B3 C3 D3", 4),
        (4, "A4 B4 C4", 3),
        (0, "A2 B2 C2 D2", Reason.WRONG_STEP),
        (1, "A1 B1 C1", Reason.WRONG_STEP),
        (3, "A3 B3 C3 D3", Reason.WRONG_STEP),
        (2, "A1 B1 C1 D1", Reason.NOT_PROGRESSION),
        (2, "A1 B1 C2", Reason.UNEQUAL_SIDES),
    ],
)
def test_only_the_fixed_step_is_legal(step, cells, verdict):
    judged = start(step, ROWS).judge(cells)
    assert (judged.points if isinstance(judged, Move) else judged.reason) == verdict


def test_the_five_steps_share_out_a_boards_progressions():
    by_step = [group for step in STEPS for group in legal_groups(BOARD, Mode.PROGRESSION, step)]
    assert sorted(by_step) == legal_groups(BOARD, Mode.PROGRESSION)
    assert len(by_step) == 56


@pytest.mark.parametrize("step", STEPS)
def test_hints_the_solver_and_the_bot_finish_a_game_by_its_step(step):
    best = solve(BOARD, Mode.PROGRESSION, effort=0.02, step=step)
    solved = start(step)
    for cells in best.moves:
        solved = solved.play("solver", cells)
    assert solved.complete
    assert solved.points == best.points > 0
    for level in (None, *Level):
        game = start(step)
        while not game.over:
            move = choose_move(game, level, 1, Random(1)) if level else suggest(game)
            game = game.play("ann", move.cells)
        assert game.owners.keys() == reachable_cells(BOARD, Mode.PROGRESSION, step)


@pytest.mark.parametrize(
    ("mode", "step", "error"),
    [
        (Mode.PROGRESSION, 5, "0 to 4, not 5"),
        (Mode.PROGRESSION, -1, "not -1"),
        (Mode.PROGRESSION, "2", "not '2'"),
        (Mode.PROGRESSION, True, "not True"),
        (Mode.SUM10, 2, "only progression"),
        (Mode.TWINS, 0, "only progression"),
    ],
)
def test_a_step_that_cannot_be_is_named(mode, step, error):
    for call in (Game.start, solve, legal_groups, reachable_cells):
        with pytest.raises(ValueError, match=error):
            call(BOARD, mode, step=step)
    with pytest.raises(ValueError, match=error):
        deal_board(mode, step=step)
