from functools import cache
from random import Random

import pytest

from bot.engine import (
    RULES,
    Board,
    Deal,
    Game,
    Mode,
    Solution,
    cell_names,
    deal_board,
    legal_groups,
    solve,
)
from bot.engine.search.annealing import anneal
from bot.engine.search.cell_order import CellOrder
from bot.engine.search.move_order import MoveOrder
from bot.engine.search.scored import played, scored
from tests.data import EXAMPLE, read_lines


def assert_replays(board, mode, solution):
    game = Game.start(board, mode)
    for cells in solution.moves:
        game = game.play("solver", cells)
        assert isinstance(game, Game), game
    assert game.complete
    assert game.points == solution.points


def most_points(board, mode):
    """Try every order of moves, with sets and the rules alone."""
    groups = [(set(line), [board.digits[i] for i in line]) for line in legal_groups(board, mode)]

    @cache
    def after(used):
        return max(
            (
                RULES[mode].points(digits, len(cells - used)) + after(used | cells)
                for cells, digits in groups
                if not cells <= used
            ),
            default=0,
        )

    return after(frozenset())


def small_boards(mode):
    boards = (deal_board(mode, 4, Deal.CLASSIC, Random(seed)) for seed in range(40))
    return [board for board in boards if len(legal_groups(board, mode)) <= 14][:6]


@pytest.mark.parametrize("mode", Mode)
@pytest.mark.parametrize("size", [5, 6, 9, 12])
@pytest.mark.parametrize("effort", [0, 0.005])
def test_a_solution_is_a_whole_legal_game(mode, size, effort):
    board = deal_board(mode, size, Deal.CLASSIC, Random(size))
    assert_replays(board, mode, solve(board, mode, effort))


@pytest.mark.parametrize("mode", Mode)
def test_small_boards_are_proven_and_match_a_plain_search(mode):
    boards = small_boards(mode)
    assert len(boards) >= 3
    for board in boards:
        solution = solve(board, mode)
        assert (solution.points, solution.proven) == (most_points(board, mode), True)
        assert_replays(board, mode, solution)


@pytest.mark.parametrize("mode", Mode)
def test_annealing_alone_finds_the_best_on_small_boards(mode):
    walk = CellOrder if mode is Mode.PROGRESSION else MoveOrder
    for board in small_boards(mode):
        groups = scored(board, mode)
        order = anneal(walk(groups, Random(0).random), 300_000, lambda share: None)
        assert played(order)[1] == most_points(board, mode)


def test_a_large_twins_board_comes_close_with_a_tenth_of_the_effort():
    board = deal_board(Mode.TWINS, 12, Deal.FRIENDLY, Random("fresh 12 twins 0"))
    assert solve(board, Mode.TWINS, 0.1).points >= 0.97 * 560  # the best known


def test_a_little_effort_comes_close_to_the_best_known():
    for line in read_lines("best_known"):
        solution = solve(Board.parse(line["board"]), line["mode"], 0.05)
        assert solution.points >= 0.95 * line["best_known"]
        assert not solution.proven or solution.points >= line["best_known"]


@pytest.mark.parametrize(
    ("mode", "points", "opening"),
    [
        (Mode.SUM10, 76, "E2 B1 A4 D5"),
        (Mode.PROGRESSION, 86, "F3 D3 D1"),
        (Mode.TWINS, 74, "E2 C3 E4 C5"),
    ],
)
def test_par_is_the_same_on_every_machine(mode, points, opening):
    board = Board.parse(EXAMPLE)
    solution = solve(board, mode, 0.001)
    assert solution == solve(board, mode, 0.001)
    assert (solution.points, cell_names(solution.moves[0])) == (points, opening)


@pytest.mark.parametrize("mode", Mode)
def test_the_board_with_most_groups_is_solved_but_not_proven(mode):
    board = Board.parse("5" * 144)
    solution = solve(board, mode, 0.002)
    assert not solution.proven
    assert_replays(board, mode, solution)


def test_a_board_with_no_groups_has_an_empty_solution():
    assert solve(Board.parse("1" * 16), Mode.SUM10) == Solution((), 0, proven=True)


@pytest.mark.parametrize("digits", [EXAMPLE, "1" * 16])
def test_progress_rises_to_one(digits):
    shares = []
    solve(Board.parse(digits), Mode.SUM10, 0.01, shares.append)
    assert shares == sorted(shares)
    assert 0 < shares[0] <= shares[-1] == 1


@pytest.mark.parametrize("effort", [-1, float("inf"), float("nan")])
def test_an_effort_that_is_no_amount_is_refused(effort):
    with pytest.raises(ValueError, match="effort"):
        solve(Board.parse(EXAMPLE), Mode.SUM10, effort)
