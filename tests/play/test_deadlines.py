"""Every deadline goes by when a request was sent, and doubt about that costs nobody."""

from datetime import date, timedelta

import pytest

from bot.engine import Level, Mode, suggest
from bot.play import moves
from bot.play.context import day_end, utc_day
from bot.play.kinds import challenges, daily, duel, rush
from bot.play.kinds.challenges import Rival
from bot.play.kinds.duel import DuelTerms
from bot.play.outcomes import Played, Why
from bot.play.preferences import Variant
from bot.play.races import lobby
from bot.play.rules.daily import day_of
from bot.play.rules.puzzle import way_on
from bot.play.rules.rush import SECONDS
from bot.play.seasons import tables
from bot.play.timing import GRACE_SECONDS, Sent
from bot.storage import dailies, games
from bot.storage.clocks import listeners
from bot.storage.kind_data import TURN_SECONDS
from bot.storage.records import Act
from tests.harness.racing import TERMS, Track, why_not

SUM10 = Variant(Mode.SUM10)


@pytest.fixture
def track(any_database):
    return Track(any_database)


def sent_around(deadline, earliest, at=None):
    """A request from some seconds after a deadline, or from between two such moments."""
    at = earliest if at is None else at
    return Sent(deadline + earliest, deadline + at, deadline + at)


async def race_stalled_at_its_end(track):
    await track.start("ann", "bob")
    await track.score("bob")
    await track.wait(TERMS.seconds - 6)
    track.clock.now += 11
    return track.clock.now - 5


async def result(track):
    track.sent = None
    await track.wait(0)
    board = await track.scoreboard()
    return {each.player.name: each for each in board.racers}, board.rated


async def test_a_racers_moves_from_before_the_end_count_and_a_later_one_does_not(track):
    end = await race_stalled_at_its_end(track)
    track.sent = sent_around(end, -5)
    points = sum([(await track.score("ann")).move.points for _ in range(4)])
    copy = await track.on_copy("ann", same)
    track.sent = sent_around(end, 0)
    late = track.run("ann", moves.move, copy, suggest(copy.state).cells)
    assert await why_not(late) is Why.RACE_TIME_UP
    racers, rated = await result(track)
    assert (racers["ann"].points, racers["ann"].place, racers["ann"].took) == (points, 1, 55)
    assert rated


async def same(play, game):
    return game


async def test_a_tap_that_may_have_been_in_time_does_not_count_but_costs_no_rating(track):
    track.sent = sent_around(await race_stalled_at_its_end(track), -6, 5)
    assert await why_not(track.score("ann")) is Why.RACE_TIME_UP
    racers, rated = await result(track)
    assert not racers["ann"].points and not rated


@pytest.mark.parametrize(("bobs", "places"), [((-5,), [2, 1]), ((-3,), [1, 2]), ((-6, -1), [1, 1])])
async def test_a_tie_goes_by_sending_and_is_shared_if_that_is_unknown(track, bobs, places):
    await track.start("ann", "bob")
    await track.wait(20)
    for name, sent in (("ann", (-4,)), ("bob", bobs)):
        track.sent = sent_around(track.clock.now, *sent)
        await track.score(name)
    track.sent = None
    await track.wait(TERMS.seconds)
    racers, _ = await result(track)
    assert [racers[name].place for name in ("ann", "bob")] == places


async def test_a_doubtful_tap_is_level_with_everyone_whom_it_may_have_beaten(track):
    await track.start("ann", "bob", "cy", "dan")
    await track.wait(20)
    for name, sent in (("ann", (-10, 0)), ("bob", (-3,)), ("cy", (-6,)), ("dan", (-12,))):
        track.sent = sent_around(track.clock.now, *sent)
        await track.score(name)
    track.sent = None
    await track.wait(TERMS.seconds)
    places = {name: racer.place for name, racer in (await result(track))[0].items()}
    assert places == {"dan": 1, "ann": 2, "bob": 2, "cy": 2}


async def test_a_pages_word_wins_no_tie(track):
    await track.start("ann", "bob")
    await track.wait(10)
    await track.score("ann")
    await track.wait(5)
    track.sent = Sent(track.clock.now - 9, track.clock.now - 9, track.clock.now)
    await track.score("bob")
    track.sent = None
    await track.wait(TERMS.seconds)
    assert [each.place for each in (await result(track))[0].values()] == [1, 1]


async def test_a_race_goes_on_until_all_that_was_sent_in_time_is_handled(track):
    track.sent = sent_around(await race_stalled_at_its_end(track), -1)
    await track.wait(0)
    assert isinstance(await track.score("ann"), Played)


@pytest.mark.parametrize(("before_the_end", "rated"), [(10, True), (1, False)])
async def test_a_race_is_unrated_if_its_last_moves_may_be_lost(track, before_the_end, rated):
    track.missed_until = await race_stalled_at_its_end(track) - before_the_end
    assert (await result(track))[1] is rated


async def test_a_lobby_takes_a_racer_who_asked_before_it_closed(track):
    await track.open("ann")
    track.clock.now += lobby.LOBBY_MINUTES * 60 + 10
    track.sent = sent_around(track.clock.now, -11)
    await track.wait(0)
    assert await track.in_race("bob", lobby.join)


async def accepted_late(track):
    await track.run("ann", challenges.offer, Rival(), DuelTerms(SUM10, 6))
    track.clock.now += challenges.CHALLENGE_MINUTES * 60 + 10
    track.sent = sent_around(track.clock.now, -11)
    await track.run("bob", challenges.accept, None)
    deadline, track.sent = track.clock.now + TURN_SECONDS, None
    return deadline, (await track.in_game("ann", same)).id


async def timeouts(track, game_id):
    async with track.service.database.read() as tx:
        return len((await games.by_id(tx, game_id)).logged(Act.TIMEOUT))


@pytest.mark.parametrize("sent", [(-1,), (-6, 5)])
async def test_a_duellist_who_may_have_been_in_time_keeps_their_turn(track, sent):
    deadline, game_id = await accepted_late(track)
    track.clock.now, track.sent = deadline + 5, sent_around(deadline, *sent)
    assert isinstance(await track.move_well("ann"), Played)
    assert not await timeouts(track, game_id)


async def test_a_duellists_late_move_never_counts_though_the_clock_has_not_noticed(track):
    track.clock.now, game_id = await accepted_late(track)
    assert await why_not(track.move_well("ann")) is Why.TURN_TIME_UP
    assert not await timeouts(track, game_id)
    track.sent = sent_around(track.clock.now, -1)  # by another route, which was slower
    assert isinstance(await track.move_well("ann"), Played)


async def test_a_move_that_may_have_been_lost_can_be_sent_again_for_a_while(track):
    await track.run("ann", challenges.duel_the_bot, DuelTerms(SUM10, 6), Level.EASY)
    game_id = (await track.in_game("ann", same)).id
    track.missed_until = track.clock.now = track.clock.now + 600
    for seconds, expected in ((GRACE_SECONDS - 1, 0), (1, 1)):
        track.clock.now += seconds
        await track.unasked(lambda play: duel.time_out(play, str(game_id), awaits_board=False))
        assert await timeouts(track, game_id) == expected


async def daily_stalled_over_midnight(track):
    await track.run("ann", daily.begin)
    midnight = day_end(utc_day(track.clock.now)).timestamp()
    track.clock.now = midnight + 6
    return midnight


async def streak(play):
    return await dailies.streak(play.tx, play.player_id, play.utc_day)


@pytest.mark.parametrize("sent", [(-5,), (-5, 6)])
async def test_a_daily_move_that_may_be_from_before_midnight_keeps_the_streak(track, sent):
    track.sent = sent_around(await daily_stalled_over_midnight(track), *sent)
    assert isinstance(await track.move_well("ann"), Played)
    assert await track.run("ann", streak) == 1


async def test_a_daily_move_from_after_midnight_does_not_count(track):
    track.sent = sent_around(await daily_stalled_over_midnight(track), 0)
    assert await why_not(track.move_well("ann")) is Why.DAILY_EXPIRED
    assert await track.run("ann", streak) == 0


async def test_asking_for_the_daily_before_midnight_leaves_it_open_for_the_next_move(track):
    track.sent = sent_around(await daily_stalled_over_midnight(track), -5)
    await track.run("ann", daily.begin)
    played = await track.move_well("ann")
    assert day_of(played.game) == utc_day(track.sent.at)


async def test_a_season_is_not_closed_before_sundays_moves_are_in(track):
    track.clock.now += 4 * 24 * 3600
    midnight = await daily_stalled_over_midnight(track)
    async with track.service.database.write() as tx:
        await listeners.save(
            tx, listeners.ListenerReport("it", "console", midnight - 9, midnight + 60)
        )
    assert not (await track.run("bob", tables.last)).entries
    assert await why_not(track.move_well("ann")) is Why.DAILY_EXPIRED  # a retry on the page
    track.sent = sent_around(midnight, -5)
    await track.move_well("ann")
    track.clock.now, track.sent = midnight + 60, None
    assert [each.player.name for each in (await track.run("bob", tables.last)).entries] == ["ann"]


def test_an_excused_day_neither_adds_to_a_streak_nor_breaks_it():
    days = [date(2027, 1, 1) + timedelta(each) for each in range(6)]
    played = {days[0], days[2], days[5]}
    assert dailies.streak_of(played, days[5]) == 1
    assert dailies.streak_of(played, days[5], {days[3], days[4]}) == 3


async def test_a_rush_takes_a_move_from_before_its_end_even_after_a_doubtful_tap(track):
    await track.run("ann", rush.begin)
    end = track.clock.now + SECONDS
    track.clock.now = end + 6

    def solve(play, game):
        return moves.move(play, game, way_on(play, game)[0].cells)

    track.sent = sent_around(end, -5, 6)
    assert await why_not(track.in_game("ann", solve)) is Why.RUSH_TIME_UP
    track.sent = sent_around(end, -4)
    assert isinstance(await track.in_game("ann", solve), Played)
    track.sent = sent_around(end, 0)
    assert await why_not(track.in_game("ann", solve)) is Why.RUSH_TIME_UP
