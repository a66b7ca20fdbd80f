"""A race from its start to its result."""

import asyncio

import pytest

from bot.engine import suggest
from bot.play import community, finding, moves, solving, standings, starting
from bot.play.contests import copies, entries
from bot.play.outcomes import Why
from bot.play.races import clock, lobby
from bot.play.races.clock import FETCH_SECONDS, OUTAGE_SECONDS, Attendance
from bot.play.snapshot import may_see
from bot.storage import screens
from bot.storage.contests import contests
from bot.storage.contests.contests import Stage
from bot.storage.places import Scope
from tests.harness.racing import TERMS, why_not
from tests.harness.wordless import RANKED
from tests.storage.contents import sql


def places(board):
    return {racer.player.name: racer.place for racer in board.racers}


async def copy_of(track, name):
    async def find(play):
        return await entries.copy_in(
            play.tx, await contests.by_id(play.tx, track.race_id), play.player_id
        )

    return await track.run(name, find)


async def test_most_points_wins_a_tie_goes_to_the_sooner_and_all_are_rated(any_track):
    track = any_track
    await track.start("ann", "bob", "cy", "dee", "eve")
    for name in ("cy", "bob", "ann", "ann"):
        await track.score(name)
        await track.wait(1)
    assert len({(await copy_of(track, name)).board for name in ("ann", "dee")}) == 1
    await track.wait(TERMS.seconds - 5)
    assert (await track.scoreboard()).race.stage is Stage.RUNNING
    await track.wait(1)
    board = await track.scoreboard()
    assert places(board) == {"ann": 1, "cy": 2, "bob": 3, "dee": 4, "eve": 4}
    solved = await track.run("ann", solving.solve, board.race)
    assert solved.game.board == (await copy_of(track, "ann")).board
    assert board.race.par == solved.solution.points
    rows = (await track.run("ann", standings.race_table)).rows
    assert [row.player.name for row in rows[:3]] == ["ann", "cy", "bob"]
    assert rows[0].figures == {"rating": board.winner.rating.after, "races": 1}


async def test_a_late_move_never_counts_though_the_clock_has_not_run(track):
    await track.start("ann", "bob")
    track.clock.now += TERMS.seconds
    assert await why_not(track.score("ann")) is Why.RACE_TIME_UP
    assert not (await copy_of(track, "ann")).moves


async def test_it_ends_when_all_have_finished_wherever_they_play(any_track):
    track, alone = any_track, any_track.own_chat("bob")
    await track.start("ann", "bob")
    await track.on_copy("ann", moves.finish)
    await alone.on_copy("bob", copies.take)
    while await alone.run("bob", entries.live_copy):
        await asyncio.gather(alone.score("bob"), track.wait(1))
    await track.wait(1)
    board = await track.scoreboard()
    assert places(board) == {"bob": 1, "ann": 2}
    assert board.winner.points == (await copy_of(track, "bob")).state.points


async def test_each_racers_time_runs_from_their_board_but_not_for_ever(track):
    await track.start("ann", "bob", "cy", at_once=False)
    await track.on_copy("ann", copies.take)
    await track.wait(7)
    await track.on_copy("bob", copies.take)
    await track.wait(2)
    await track.score("ann")  # nine seconds into her time
    await track.wait(1)
    await track.score("bob")  # three seconds into his
    await track.wait(TERMS.seconds - 10)
    assert (await copy_of(track, "ann")).over
    assert (await copy_of(track, "bob")).live
    await track.wait(FETCH_SECONDS)
    assert places(await track.scoreboard()) == {"bob": 1, "ann": 2, "cy": 3}


async def test_nothing_of_a_copy_is_given_away_before_the_end(track):
    await track.start("ann", "bob")
    await track.score("ann")
    assert await why_not(track.on_copy("ann", moves.hint)) is Why.NO_HELP_IN_RACES
    assert await why_not(track.on_copy("ann", moves.undo)) is Why.NO_HELP_IN_RACES
    await track.on_copy("ann", moves.finish)
    copy, bob = await copy_of(track, "ann"), await track.id_of("bob")
    practice = starting.GameOptions(RANKED.variant, 5, RANKED.goal, RANKED.deal, copy.board)
    assert not may_see(copy, bob, track.clock())
    assert await why_not(track.run("bob", finding.named, copy.id)) is Why.NOT_YOUR_BOARD
    assert await why_not(track.run("ann", solving.solve, copy)) is Why.RACE_LOCKED
    assert await why_not(track.in_race("ann", solving.solve)) is Why.STILL_LIVE
    for name in ("ann", "stranger"):
        assert await why_not(track.own_chat(name).run(name, starting.start, practice)) is (
            Why.BOARD_IN_PLAY
        )
    await track.wait(TERMS.seconds)
    assert may_see(await copy_of(track, "ann"), bob, track.clock())
    assert await track.run("ann", solving.solve, await copy_of(track, "ann"))
    assert await track.run("ann", starting.start, practice)


@pytest.mark.parametrize(
    ("attendance", "step", "spoiled"),
    [
        (Attendance.LISTENING, OUTAGE_SECONDS, False),
        (Attendance.LISTENING, OUTAGE_SECONDS + 1, True),
        (Attendance.CUT_OFF, 5, True),
        (Attendance.ON_DEMAND, TERMS.seconds, False),
    ],
)
async def test_an_outage_leaves_a_race_unrated(track, attendance, step, spoiled):
    await track.start("ann", "bob")
    await track.score("bob")
    track.attendance = attendance
    await track.wait(TERMS.seconds, step)
    board = await track.scoreboard()
    assert (board.race.spoiled, board.rated) == (spoiled, not spoiled)
    assert places(board) == {"bob": 1, "ann": 2}


@pytest.mark.parametrize(("racers", "scorers"), [(["ann"], ["ann"]), (["ann", "bob"], [])])
async def test_a_lone_or_unplayed_race_is_unrated(track, racers, scorers):
    await track.start(*racers)
    for name in scorers:
        await track.score(name)
    await track.wait(TERMS.seconds)
    board = await track.scoreboard()
    assert (board.race.stage, board.rated) == (Stage.OVER, False)
    assert bool(board.winner) == bool(scorers)


async def test_a_move_touches_neither_the_scoreboard_nor_the_groups_outbox(track):
    await track.start("ann", "bob")
    before = (await track.scoreboard()).race.version
    await track.score("ann")
    await track.score("bob")
    assert (await track.scoreboard()).race.version == before
    async with track.service.database.read() as tx:
        waiting = await screens.behind(tx, Scope("console"), 10)
    assert [each.subject_id for each in waiting] == [track.race_id]
    await track.wait(1)
    assert (await track.scoreboard()).race.version == before + 1


async def test_a_forgotten_racer_leaves_no_trace_and_the_race_goes_on(any_track):
    track = any_track
    await track.start("ann", "bob")
    await track.score("ann")
    await track.wait(TERMS.seconds)
    await track.start("ann", "bob", "cy")
    await track.score("ann")
    ann = await track.id_of("ann")
    await track.run("ann", community.forget)
    for table in ("entrants", "race_ratings"):
        theirs = f"SELECT * FROM {table} WHERE player_id = {ann}"
        assert not await sql(track.service.database.location, theirs)
    await track.score("cy")
    await track.wait(TERMS.seconds)
    assert places(await track.scoreboard()) == {"cy": 1, "bob": 2}


async def test_stopping_a_lone_race_ends_its_copy(track):
    await track.start("ann")
    copy = await copy_of(track, "ann")
    await track.in_race("ann", lobby.call_off)
    late = track.run("ann", moves.move, copy, suggest(copy.state).cells)
    assert await why_not(late) is Why.RACE_FINISHED
    assert (await track.scoreboard()).race.stage is Stage.CALLED_OFF
    assert await track.run("ann", lobby.open_lobby, TERMS)


async def test_waiting_for_par_after_all_have_finished_is_no_outage(track, monkeypatch):
    searches = track.service.ports.searches
    solve = searches.solve

    async def slowly(*board):
        track.clock.now += OUTAGE_SECONDS + 1
        return await solve(*board)

    monkeypatch.setattr(searches, "solve", slowly)
    await track.open("ann", "bob")
    await track.in_race("ann", lobby.go, 0)
    await track.score("ann")
    for name in ("ann", "bob"):
        await track.on_copy(name, moves.finish)
    await track.unasked(clock.look, str(track.race_id))
    assert (await track.scoreboard()).rated


async def test_first_points_are_shown_whatever_they_add_up_to(track):
    await track.start(*"abcdefghij")
    before = (await track.scoreboard()).race.version
    assert (await track.score("a")).move.points == len((await track.scoreboard()).racers)
    await track.wait(1)
    assert (await track.scoreboard()).race.version == before + 1
