"""What a race pays, in the figures that players see."""

from itertools import pairwise
from random import Random
from statistics import correlation

import pytest
from openskill.models import PlackettLuce

from bot.play.races.rating import Skill, rate
from bot.play.rules.duel import shown_rating
from bot.storage.players import Rating

SIZES = [*range(2, 31), 50, 100, 200, 299, 300]


def shown(skill):
    return shown_rating(Rating(*skill, 0))


def changes(field, scorers=None):
    scorers = len(field) if scorers is None else scorers
    after = rate(field, [min(at, scorers) + 1 for at in range(len(field))])
    return [shown(new) - shown(old) for old, new in zip(field, after, strict=True)]


def anyone(random):
    return Skill(random.uniform(-10, 60), random.uniform(1.5, 25 / 3))


def rises(values):
    return all(earlier <= later for earlier, later in pairwise(values))


@pytest.mark.parametrize(
    ("size", "first", "last"), [(2, 138, -105), (10, 207, -175), (200, 305, -273), (300, 318, -286)]
)
def test_what_newcomers_win_and_lose(size, first, last):
    found = changes([Skill()] * size)
    assert (found[0], found[-1]) == (first, last)


def test_a_win_between_two_equals_is_worth_what_stored_ratings_were_given():
    model = PlackettLuce()
    for skill in (Skill(), Skill(31, 4)):
        (winner,), _ = model.rate([[model.rating(*skill)], [model.rating(*skill)]])
        assert rate([skill, skill], [1, 2])[0] == pytest.approx((winner.mu, winner.sigma))


def test_among_newcomers_only_those_beaten_add_and_only_those_ahead_take_away():
    paid = {size: changes([Skill()] * size) for size in SIZES}
    for count in range(300):
        large_enough = [each for size, each in paid.items() if size > count]
        assert rises(each[count] for each in large_enough)  # so many ahead, ever more beaten
        assert rises(-each[-1 - count] for each in large_enough)  # so many beaten, ever more ahead
    assert all(rises(reversed(each)) for each in paid.values())


def test_one_more_beaten_never_pays_less_whatever_the_ratings():
    random = Random(1)
    for _ in range(200):
        field = [anyone(random) for _ in range(random.randint(2, 12))]
        with_one_more = changes([*field, anyone(random)])
        assert all(old <= new for old, new in zip(changes(field), with_one_more, strict=False))


def test_the_winner_never_loses_and_those_who_beat_nobody_never_gain():
    random = Random(2)
    for _ in range(200):
        field = [anyone(random) for _ in range(random.randint(2, 12))]
        found = changes(field, scorers := random.randrange(1, len(field)))
        assert found[0] >= 0 >= max(found[scorers:])


def test_racers_with_no_points_lose_alike_and_only_to_those_who_scored():
    assert set(changes([Skill()] * 100, scorers=1)[1:]) == {changes([Skill()] * 2)[1]}


def test_level_scorers_are_rated_against_the_rest_and_not_each_other():
    first, strong, weak, last = Skill(), Skill(35, 3), Skill(15, 6), Skill(20, 5)
    _, *level, _ = rate([first, strong, weak, last], [1, 2, 2, 4])
    assert level == [rate([first, each, last], [1, 2, 3])[1] for each in (strong, weak)]
    assert rate([strong, weak], [1, 1]) == [strong, weak]


@pytest.mark.parametrize(("size", "least"), [(2, 0.9), (10, 0.96), (100, 0.97)])
def test_twenty_races_each_find_the_true_order(size, least):
    random = Random(3)
    true, skills = [random.gauss(25, 25 / 3) for _ in range(100)], [Skill()] * 100
    for _ in range(20 * 100 // size):
        field = sorted(
            random.sample(range(100), size), key=lambda i: -random.gauss(true[i], 25 / 6)
        )
        for who, skill in zip(field, rate([skills[i] for i in field], range(size)), strict=True):
            skills[who] = skill
    assert correlation(true, list(map(shown, skills))) > least
