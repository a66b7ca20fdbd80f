from random import Random

import pytest

from bot.engine import Deal, Game, Mode, deal_board, suggest
from bot.engine.shapes import step_length, steps
from tests.data import EXAMPLE
from tests.engine.moves import legal_moves


def length(move):
    return step_length(steps(move.cells)[0])


@pytest.mark.parametrize("mode", Mode)
@pytest.mark.parametrize("deal", Deal)
def test_hints_finish_a_game_by_the_shortest_steps(mode, deal):
    game = Game.start(deal_board(mode, 6, deal, Random(1)), mode)
    while move := suggest(game):
        assert move == game.judge(move.cells) == suggest(game)
        assert length(move) == min(map(length, legal_moves(game)))
        game = game.after("ann", move)
    assert game.complete


@pytest.mark.parametrize("mode", Mode)
def test_a_hint_starts_from_an_unused_cell_where_one_can(mode):
    game = Game.start(deal_board(mode, random=Random(2)), mode)
    while move := suggest(game):
        could = any(
            other.shape.closed or {other.cells[0], other.cells[-1]} & {*other.new_cells}
            for other in legal_moves(game)
            if length(other) == length(move)
        )
        assert (move.cells[0] in move.new_cells) == could
        game = game.after("ann", move)


def test_a_game_that_is_over_has_no_hint():
    assert suggest(Game.start(EXAMPLE).stop()) is None
    assert suggest(Game.start("1" * 16)) is None
