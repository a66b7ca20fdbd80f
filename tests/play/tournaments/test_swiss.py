"""Seeded tournaments of 3 to 200 players, against what a Swiss promises."""

from collections import Counter
from random import Random

import pytest

from bot.play.tournaments.swiss import Meeting, Merit, merits, pair


def rounds_of(count, rounds, seed):
    """Give each round's history before it, its players and its pairs. Some sit a round out."""
    random, past = Random(seed), []
    for _ in range(rounds):
        present = [each for each in range(1, count + 1) if seed % 2 or random.random() > 0.1]
        found = pair(present, past, random)
        yield list(past), present, found
        if not found:
            return
        for each in found:
            winner = random.choice([each.opener, each.other, each.opener, each.other, None])
            past.append(each._replace(is_decided=True, winner=winner) if each.other else each)


def every_pairing(players):
    if not players:
        yield []
        return
    first, *rest = players
    for other in rest:
        for more in every_pairing([each for each in rest if each != other]):
            yield [(first, other), *more]


def byes_of(past):
    return Counter(each.opener for each in past if each.other is None)


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("count", [*range(3, 14), 31, 64, 101, 200])
def test_everyone_plays_once_nobody_meets_twice_and_byes_go_round(count, seed):
    for past, present, found in rounds_of(count, 7 if count < 100 else 4, seed):
        if not found:
            assert count < 14
            continue
        assert sorted(side for each in found for side in each[:2] if side) == present
        met = {frozenset(each[:2]) for each in past if each.other}
        assert met.isdisjoint(frozenset(each[:2]) for each in found)
        byes = byes_of(past)
        assert len(byes_of(found)) == len(present) % 2
        assert all(byes[each] == min(byes[p] for p in present) for each in byes_of(found))


@pytest.mark.parametrize("seed", range(10))
@pytest.mark.parametrize("count", [4, 6, 8, 10])
def test_no_other_pairing_has_closer_scores_and_none_is_missed(count, seed):
    for past, present, found in rounds_of(count, count, 2 * seed + 1):
        met, merit = {frozenset(each[:2]) for each in past}, merits(past)

        def distance(pairs, merit=merit):
            return sum((merit[one].score - merit[two].score) ** 2 for one, two, *_ in pairs)

        possible = [each for each in every_pairing(present) if met.isdisjoint(map(frozenset, each))]
        assert bool(found) == bool(possible)
        assert not found or distance(found) == min(map(distance, possible))


@pytest.mark.parametrize("seed", [1, 3, 5])
@pytest.mark.parametrize("count", [8, 15, 32, 64])
def test_opening_is_shared_out(count, seed):
    balance = Counter()
    for _, _, found in rounds_of(count, 5, seed):
        for opener, other, *_ in found:
            balance.update({opener: 1, other: -1} if other else {})
        assert max(map(abs, balance.values())) <= 2


def test_three_players_run_out_of_pairings_after_three_rounds():
    assert [bool(found) for *_, found in rounds_of(3, 5, 1)] == [True, True, True, False]
    assert pair([1], [], Random(1)) is None and pair([], [], Random(1)) is None


def test_a_bye_scores_but_adds_to_no_tie_break():
    found = merits(
        [
            *(Meeting(1, 2, True, 1), Meeting(3, None, True, 3)),
            *(Meeting(3, 1, True, None), Meeting(2, None, True, 2)),
            Meeting(2, 3),
        ]
    )
    assert found == {1: Merit(1.5, 2.5, 1.75), 2: Merit(1, 1.5, 0), 3: Merit(1.5, 1.5, 0.75)}
