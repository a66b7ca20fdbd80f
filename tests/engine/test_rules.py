from collections import Counter
from itertools import combinations_with_replacement, permutations

import pytest

from bot.engine import (
    Board,
    BoardError,
    Game,
    GameOverError,
    Goal,
    Mode,
    Refusal,
    Score,
    Shape,
    classify,
    legal_groups,
    lines,
    parse_cell,
    parse_cells,
    rank,
)
from bot.engine.modes import is_twin_sum
from tests.data import EXAMPLE, read_lines


@pytest.mark.parametrize("case", read_lines("verdicts"))
def test_verdict(case):
    game = Game.start(case["board"], case["mode"])
    for move in case["before"]:
        game = game.play("ann", move)
    judged = game.judge(case["move"])
    if isinstance(judged, Refusal):
        assert case["verdict"] == {"legal": False, "reason": judged.reason}
    else:
        gain = {"new_cells": len(judged.new_cells), "points": judged.points}
        assert case["verdict"] == {"legal": True, "shape": judged.shape, **gain}


@pytest.mark.parametrize(
    ("size", "counts"),
    [
        (4, [34, 96, 20, 2, 88]),
        (5, [112, 244, 50, 16, 336]),
        (6, [244, 516, 105, 46, 912]),
        (8, [910, 1664, 336, 228, 4232]),
        (12, [5240, 8544, 1716, 1906, 32216]),
    ],
)
def test_line_counts(size, counts):
    board = Board(size, (1,) * size * size)
    found = Counter(classify([board.cell(index) for index in line]) for line in lines(size))
    assert found == dict(zip(Shape, counts, strict=True))


@pytest.mark.parametrize(
    ("mode", "reachable", "groups"), [("sum10", 34, 51), ("progression", 36, 56), ("twins", 27, 19)]
)
def test_the_example_board(mode, reachable, groups):
    game = Game.start(EXAMPLE, mode)
    assert (len(game.reachable), len(legal_groups(game.board, game.mode))) == (reachable, groups)


def test_the_21_twin_sums():
    found = {
        "".join(map(str, digits))
        for digits in combinations_with_replacement(range(1, 10), 4)
        if is_twin_sum(digits)
    }
    listed = "1144 1199 2233 2288 3377 4466 6699 7788 1117 1333 2224 2666 3999 4448 6888 7779"
    assert found == {*listed.split(), "1559", "2558", "3557", "4556", "5555"}


def test_four_fives_take_the_higher_score():
    game = Game.start("5555/5555/5555/5555", Mode.TWINS)
    assert game.judge("A1 B1 C1 D1").points == 10
    assert game.play("ann", "A1 B1 C1").judge("A1 B1 C1 D1").points == 5


def test_the_goal_decides_and_level_players_share_a_place():
    scores = {"a": Score(5, 9), "b": Score(4, 12), "c": Score(5, 9), "d": Score(5, 8)}
    places = {goal: [(row.place, row.player) for row in rank(scores, goal)] for goal in Goal}
    assert places[Goal.CELLS] == [(1, "a"), (1, "c"), (3, "d"), (4, "b")]
    assert places[Goal.POINTS] == [(1, "b"), (2, "a"), (2, "c"), (4, "d")]


def test_a_stopped_game_keeps_its_scores_and_takes_no_move():
    game = Game.start(EXAMPLE).play("ann", "F1 F2 F3 F4").stop()
    assert game.over
    assert game.scores == {"ann": Score(4, 10)}
    with pytest.raises(GameOverError):
        game.play("ann", "A2 A3 B3 B2")


@pytest.mark.parametrize("move", ["F1 F2 F3 F4", "A2 A3 B3 B2", "B1 C3 B5 A3"])
def test_any_order_of_a_legal_group_leads_to_a_legal_one(move):
    game = Game.start(EXAMPLE)
    for order in permutations(parse_cells(move)):
        assert set(game.judge(game.legal_order(order)).cells) == set(order)


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("123/456", "not_square"),
        ("12345/123/1234/1234", "not_square"),
        ("1234/1234/1204/1234", "zero"),
        ("1234/12x4/1234/1234", "not_digit"),
        ("123/456/789", "size"),
        ("1" * 169, "size"),
        ("", "size"),
    ],
)
def test_a_bad_board_names_its_fault(text, fault):
    with pytest.raises(BoardError) as caught:
        Board.parse(text)
    assert caught.value.fault == fault


def test_names_round_trip():
    assert str(Board.parse(EXAMPLE.replace("/", ""))) == EXAMPLE
    assert str(parse_cell("l12")) == "L12"
    with pytest.raises(ValueError, match="banana"):
        parse_cell("banana")
