"""Opening, entering, leaving and starting races."""

import pytest

from bot.play import permissions
from bot.play.contests import entries
from bot.play.context import utc_day
from bot.play.outcomes import Why
from bot.play.races import lobby
from bot.play.races.clock import OUTAGE_SECONDS
from bot.play.races.views import LATE_MINUTES, share_of_par
from bot.storage.contests import contests
from bot.storage.contests.contests import Stage
from bot.storage.endings import Cause
from tests.harness.racing import TERMS, why_not


def names(board):
    return [racer.player.name for racer in board.racers]


async def test_a_lobby_lists_its_racers_and_shows_no_digit(track):
    await track.open("ann", "bob", "cy")
    assert not await track.in_race("bob", lobby.join)
    await track.in_race("cy", lobby.leave)
    board = await track.scoreboard()
    assert names(board) == ["ann", "bob"]
    dealt = await track.in_race("ann", lambda play, race: contests.board(play.tx, race))
    assert dealt.board.rows[0] not in repr(board)
    assert not await track.run("ann", entries.live_copy)


async def test_only_the_starter_starts_and_nobody_joins_afterwards(track):
    await track.open("ann", "bob")
    assert await why_not(track.in_race("bob", lobby.go, 0)) is Why.RACE_NOT_STARTER
    assert await why_not(track.run("cy", lobby.open_lobby, TERMS)) is Why.RACE_RUNNING
    await track.in_race("ann", lobby.go, 0)
    assert await why_not(track.in_race("cy", lobby.join)) is Why.RACE_BEGUN
    assert await why_not(track.in_race("ann", lobby.go, 0)) is Why.RACE_BEGUN
    assert await why_not(track.in_race("bob", lobby.leave)) is Why.RACE_FINISH_INSTEAD
    assert await why_not(track.in_race("ann", lobby.call_off)) is Why.RACE_ADMINS_STOP


async def test_no_copy_exists_during_the_countdown(track):
    await track.open("ann")
    await track.in_race("ann", lobby.go)
    await track.wait(lobby.COUNTDOWN_SECONDS - 1)
    assert (await track.scoreboard()).race.starts_at == track.clock() + 1
    assert not await track.run("ann", entries.live_copy)
    await track.wait(1)
    assert await track.run("ann", entries.live_copy)


@pytest.mark.parametrize("job_has_run", [True, False])
async def test_a_lobby_that_nobody_starts_expires(track, job_has_run):
    await track.open("ann")
    track.clock.now += lobby.LOBBY_MINUTES * 60
    if job_has_run:
        await track.wait(0)
    assert await why_not(track.in_race("ann", lobby.go, 0)) is Why.NO_RACE
    race = (await track.scoreboard()).race
    assert (race.stage, race.cause) == (Stage.CALLED_OFF, Cause.EXPIRED)
    await track.open("ann")


async def test_the_last_to_leave_calls_it_off(track):
    await track.open("ann")
    await track.in_race("ann", lobby.leave)
    assert (await track.scoreboard()).race.stage is Stage.CALLED_OFF


async def test_a_full_lobby_says_so(track, monkeypatch):
    assert permissions.MAX_RACERS >= 200
    monkeypatch.setattr(permissions, "MAX_RACERS", 2)
    await track.open("ann", "bob")
    assert await why_not(track.in_race("cy", lobby.join)) is Why.RACE_FULL


async def test_a_player_is_in_one_race_at_a_time_until_it_is_overdue(track):
    await track.start("ann")
    elsewhere = track.own_chat("ann")
    assert await why_not(elsewhere.open("ann")) is Why.YOU_ARE_ENGAGED
    track.clock.now += TERMS.seconds + 1
    await elsewhere.open("ann")


async def test_a_club_race_opens_empty_starts_by_itself_and_gives_shares_of_par(any_track):
    track = any_track
    await track.open("cy")  # a waiting lobby gives way
    starts_at = track.clock() + 600
    day = utc_day(starts_at)
    track.race_id = (await track.unasked(lobby.open_club_race, TERMS, starts_at, day)).id
    assert names(await track.scoreboard()) == []
    for name in ("ann", "bob"):
        await track.in_race(name, lobby.join)
    assert await why_not(track.in_race("ann", lobby.go, 0)) is Why.RACE_STARTS_ITSELF
    await track.wait(600, step=600)
    assert not await track.unasked(lobby.open_club_race, TERMS, starts_at, day)
    points = (await track.score("bob")).move.points
    await track.wait(90)
    board = await track.scoreboard()
    assert (board.race.stage, board.race.club_day) == (Stage.OVER, utc_day(starts_at))
    shares = [share_of_par(board.race, racer) for racer in board.racers]
    assert (names(board), shares) == (["bob", "ann"], [100 * points // board.race.par, 0])


async def test_a_club_race_that_nobody_enters_is_called_off(track):
    await track.id_of("ann")
    soon = track.clock() + 5
    track.race_id = (await track.unasked(lobby.open_club_race, TERMS, soon, utc_day(soon))).id
    await track.wait(5)
    assert (await track.scoreboard()).race.stage is Stage.CALLED_OFF


@pytest.mark.parametrize(
    ("late", "stage", "spoiled"),
    [
        (OUTAGE_SECONDS, Stage.RUNNING, False),
        (OUTAGE_SECONDS + 1, Stage.RUNNING, True),
        (LATE_MINUTES * 60 + 1, Stage.CALLED_OFF, False),
    ],
)
async def test_a_start_that_an_outage_delayed_is_unrated_or_given_up(track, late, stage, spoiled):
    await track.open("ann", "bob")
    await track.in_race("ann", lobby.go, 3)
    await track.wait(3 + late, step=3 + late)
    race = (await track.scoreboard()).race
    assert (race.stage, race.spoiled) == (stage, spoiled)


async def test_a_racer_is_not_free_while_their_start_is_overdue(track):
    await track.open("ann")
    await track.in_race("ann", lobby.go, 3)
    track.clock.now += 4
    alone = track.own_chat("ann")
    assert await why_not(alone.run("ann", lobby.open_lobby, TERMS)) is Why.YOU_ARE_ENGAGED
