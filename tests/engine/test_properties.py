from random import Random

from hypothesis import given
from hypothesis import strategies as st

from bot.engine import Board, Cell, Game, Mode, Refusal, legal_groups, lines


@st.composite
def games(draw):
    size = draw(st.integers(4, 7))
    digits = draw(st.lists(st.integers(1, 9), min_size=size * size, max_size=size * size))
    return Game.start(Board(size, tuple(digits)), draw(st.sampled_from(Mode)))


@st.composite
def attempts(draw):
    game = draw(games())
    near = st.builds(Cell, st.integers(-1, game.board.size), st.integers(-1, game.board.size))
    line = st.sampled_from(lines(game.board.size)).map(lambda it: list(map(game.board.cell, it)))
    return game, draw(line | st.lists(near, max_size=6))


def verdict(game, cells):
    judged = game.judge(cells)
    return judged.reason if isinstance(judged, Refusal) else (judged.shape, judged.points)


@given(attempts())
def test_a_verdict_survives_reversal(attempt):
    game, cells = attempt
    assert verdict(game, cells) == verdict(game, cells[::-1])


@given(attempts())
def test_a_verdict_survives_the_eight_symmetries(attempt):
    game, cells = attempt
    last = game.board.size - 1

    def moved(cell, swap, flip_x, flip_y):
        x, y = cell[::-1] if swap else cell
        return Cell(last - x if flip_x else x, last - y if flip_y else y)

    for bits in range(8):
        how = (bits & 1, bits & 2, bits & 4)
        digits = {moved(cell, *how): game.board[cell] for cell in game.board}
        board = Board(game.board.size, tuple(digits[cell] for cell in game.board))
        turned = [moved(cell, *how) for cell in cells]
        assert verdict(Game.start(board, game.mode), turned) == verdict(game, cells)


@given(games(), st.integers().map(Random))
def test_a_game_in_any_order_ends_on_its_reachable_cells(game, random):
    groups = legal_groups(game.board, game.mode)
    random.shuffle(groups)
    for group in groups:
        played = game.play(random.choice("ab"), map(game.board.cell, group))
        if isinstance(played, Refusal):
            assert played.reason == "nothing_new"
        else:
            assert not game.over
            game = played
    assert game.over
    assert set(game.owners) == game.reachable


@given(games())
def test_lookalikes_have_as_many_groups(game):
    for mode in (Mode.SUM10, Mode.TWINS):
        counts = {len(legal_groups(board, mode)) for board in game.board.lookalikes()}
        assert counts == {len(legal_groups(game.board, mode))}
