"""Every sentence of a review is true, can be seen in its picture, and is said once."""

import re
from collections import Counter
from itertools import product
from random import Random

import pytest

from bot.chat.reviews import wording
from bot.chat.reviews.messages import messages
from bot.engine import Deal, Goal, Level, Mode, deal_board
from bot.engine.review import review
from bot.locales.markup import plain
from bot.locales.texts import texts_for
from bot.play.outcomes import Reviewed
from bot.play.preferences import Preferences
from bot.storage.players import Player
from bot.storage.records import Act, Action, StoredGame
from tests.chat.reviews.claims import check_mistake
from tests.engine.playing import GRABBER, played_case

HABITS = (Level.EASY, Level.MEDIUM, GRABBER, None)


def reviewed(case, effort=0.003):
    game = case.game
    actions = tuple(
        Action(Act.MOVE, player, 0, "", move.cells, move.shape, move.points)
        for player, move in game.history
    )
    rules = game.board, game.mode, game.goal, Deal.FRIENDLY, game.reachable
    stored = StoredGame(1, "", *rules, 0, 0, actions=actions)
    return Reviewed(stored, Player(case.player, "", "ann"), review(case, effort=effort), None)


def ideas_of(case, effort=0.003):
    told = messages(texts_for("en"), reviewed(case, effort), Preferences(), apart=True)
    pairs = [(plain(each.text), each.picture.rows[0]) for each in told]
    return [check_mistake(case, text, panels) for text, panels in pairs if len(panels) == 2]


def seeded(count, size, seed="", **table):
    for mode, number in product(Mode, range(count)):
        random = Random(f"{seed} {mode} {number}")
        board = deal_board(mode, size, Deal.FRIENDLY, random)
        yield played_case(board, mode, random, level=HABITS[number % len(HABITS)], **table)


@pytest.mark.parametrize(
    ("table", "size", "expected"),
    [
        ({}, 6, {"stranded", "spoiled", "order", "reuse", "twin_sum", "fresh"}),
        ({"players": 2, "goal": Goal.CELLS}, 6, {"fresh", "opened"}),
        ({"players": 3}, 6, {"fresh", "opened", "longer", "equal", "twin_sum"}),
        ({"duel": True}, 4, {"follow_up", "guarded", "opened"}),
    ],
    ids=["solo", "for cells", "for points", "duel"],
)
def test_all_that_is_said_is_true_and_shown_and_no_idea_comes_twice(table, size, expected):
    met = Counter()
    for case in seeded(12, size, **table):
        ideas = ideas_of(case)
        assert max(Counter(filter(None, ideas)).values(), default=1) == 1
        met.update(ideas)
    assert expected <= set(met)
    assert table or met[None] < met.total() / 10


@pytest.mark.parametrize(
    "table", [{}, {"players": 2, "goal": Goal.CELLS}, {"players": 2}, {"duel": True}], ids=str
)
def test_no_better_move_or_sentence_comes_twice(table):
    t, counts = texts_for("en"), Counter()
    for case in seeded(8, 4 if "duel" in table else 6, **table):
        found = reviewed(case)
        mistakes = found.review.mistakes
        assert len({frozenset(made.better.cells) for made in mistakes}) == len(mistakes)
        said = " ".join(plain(wording.mistake(t, found, made)) for made in mistakes)
        remarks = re.findall(r"Yours left your rival.+?\.", said)
        assert len(set(remarks)) == len(remarks)
        assert case.solo or all(made.explanation for made in mistakes[1:])
        counts[len(mistakes)] += 1
    assert counts[2] + counts[3] > counts.total() / 3
