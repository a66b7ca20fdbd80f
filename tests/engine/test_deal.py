from collections import Counter
from random import Random

import pytest

from bot.engine import SIZES, STEPS, Deal, Mode, deal_board, legal_groups, reachable_cells


def cells_in_touching_groups(board, mode, step=None):
    held = set()
    for group in legal_groups(board, mode, step):
        first, second = map(board.cell, group[:2])
        if max(abs(first.column - second.column), abs(first.row - second.row)) == 1:
            held.update(group)
    return len(held)


@pytest.mark.parametrize("mode", Mode)
@pytest.mark.parametrize("size", SIZES)
def test_a_friendly_board_can_be_finished_with_touching_cells(mode, size):
    board = deal_board(mode, size, Deal.FRIENDLY, Random(size))
    assert cells_in_touching_groups(board, mode) == size * size


@pytest.mark.parametrize("mode", Mode)
def test_a_classic_board_has_half_its_cells_reachable(mode):
    boards = [deal_board(mode, 4, Deal.CLASSIC, Random(seed)) for seed in range(40)]
    reachable = [len(reachable_cells(board, mode)) for board in boards]
    assert 8 <= min(reachable) < 16


@pytest.mark.parametrize("mode", Mode)
def test_rerolling_keeps_the_digits_spread(mode):
    counts = Counter(d for seed in range(60) for d in deal_board(mode, random=Random(seed)).digits)
    assert all(0.06 < counts[digit] / counts.total() < 0.17 for digit in range(1, 10))


@pytest.mark.parametrize("step", STEPS)
def test_a_friendly_board_with_a_fixed_step_needs_no_planted_groups(step, monkeypatch):
    monkeypatch.setattr("bot.engine.deal._Rerolls._plant_groups", lambda self: None)
    for size in SIZES:
        board = deal_board(Mode.PROGRESSION, size, Deal.FRIENDLY, Random(size), step)
        assert cells_in_touching_groups(board, Mode.PROGRESSION, step) == size * size


@pytest.mark.parametrize("step", STEPS)
def test_a_classic_board_with_a_fixed_step_has_a_fifth_of_its_cells_reachable(step):
    boards = [deal_board(Mode.PROGRESSION, 4, Deal.CLASSIC, Random(n), step) for n in range(150)]
    assert 4 <= min(len(reachable_cells(board, Mode.PROGRESSION, step)) for board in boards) < 8


class Stuck(Random):
    def random(self):
        return 0.0

    def getrandbits(self, bits):
        return 0


@pytest.mark.parametrize("deal", Deal)
def test_dealing_ends_with_broken_randomness(deal):
    board = deal_board(Mode.SUM10, 4, deal, Stuck())
    assert cells_in_touching_groups(board, Mode.SUM10) == 16


@pytest.mark.parametrize("step", STEPS)
def test_dealing_a_fixed_step_ends_with_broken_randomness(step):
    board = deal_board(Mode.PROGRESSION, 4, Deal.FRIENDLY, Stuck(), step)
    assert cells_in_touching_groups(board, Mode.PROGRESSION, step) == 16


def test_a_size_out_of_range_is_named():
    with pytest.raises(ValueError, match="not 13"):
        deal_board(size=13)
