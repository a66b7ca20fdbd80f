"""A page's requests when the server has been away, or has too much to do."""

import asyncio

import pytest

from bot.play.timing import RETURN_SECONDS
from bot.runtime.handled import handled_from_pages
from bot.storage.clocks import listeners
from bot.storage.kind_data import TURN_SECONDS
from bot.web.sockets import answering
from tests.harness.stage import until
from tests.storage.contents import sql
from tests.web.serving import good_move, room_of, serving, started_race

LOOKED = "SELECT checked_at FROM contests"


def stall(server, seconds):
    """Skip time as a stopped process does, and give the moment at which it stopped."""
    began = server.clock()
    server.clock.ahead += seconds
    server.service.play.arrivals.note_gap(began)
    return began


async def handled_on(server):
    async with server.service.database.read() as tx:
        return await handled_from_pages(tx, server.service.play)


async def race_near_its_end(server):
    ann, bob = await room_of(server, "Ann", "Bob")
    await started_race(server, ann, bob, seconds=60)
    copy, _ = await ann.take_copy(), await bob.take_copy()
    await bob.move_well("race")
    for _ in range(5):  # in steps that are too short for an outage
        server.clock.ahead += 10
        await until_looked_at(server)
    return ann, {"game": copy["id"], "cells": good_move(copy)}


async def until_looked_at(server):
    now = server.clock()
    async with asyncio.timeout(20):
        while (await sql(server.database.location, LOOKED))[0][0] < now:  # noqa: ASYNC110
            await asyncio.sleep(0.05)


async def rated(server, page):
    server.clock.ahead += RETURN_SECONDS
    await page.scoreboard(lambda race: race["stage"] == "over")
    return bool(await sql(server.database.location, "SELECT 1 FROM race_ratings"))


async def test_a_move_made_in_a_stall_counts_by_the_pages_word_and_nobody_is_rated(server):
    ann, move = await race_near_its_end(server)
    began = stall(server, 11)
    ann = await server.connect(secret=ann.welcome["secret"])
    assert (await ann.ask("move", madeAt=began + 0.1, **move))["status"] == "done"
    assert not await rated(server, ann)


async def test_a_move_that_the_page_made_late_does_not_count_and_the_race_stays_rated(server):
    ann, move = await race_near_its_end(server)
    began = stall(server, 11)
    assert (await ann.ask("move", madeAt=began + 10.5, **move))["code"] == "race-time-up"
    assert await rated(server, ann)


async def test_the_pages_word_is_not_taken_while_the_server_is_listening(server):
    ann, move = await race_near_its_end(server)
    server.clock.ahead += 11
    assert (await ann.ask("move", madeAt=server.clock() - 11, **move))["code"] == "race-time-up"
    assert await rated(server, ann)


@pytest.mark.parametrize("restarts", [False, "pages", "under another name"])
async def test_a_turn_waits_for_the_page_to_come_back(server, restarts):
    ann = await server.connect(name="Ann")
    game = await ann.do("duel", level="easy")
    server.clock.ahead += TURN_SECONDS - 10
    made_at = server.clock() + 1
    if restarts:
        await reported(server, lambda row: row.handled_until > made_at - 1)
        await server.stop()
        server.clock.ahead += 12
        server._options["name"], server.service.play.web.listener = restarts, ""
        await server.start()
    else:
        stall(server, 12)
    await asyncio.sleep(0.6)  # for the clock's job
    ann = await server.connect(secret=ann.welcome["secret"])
    move = {"game": game["id"], "cells": good_move(game), "madeAt": made_at}
    assert (await ann.ask("move", **move))["status"] == "done"


async def reported(server, condition):
    async with asyncio.timeout(20):
        while True:
            async with server.database.read() as tx:
                row = (await listeners.by_name(tx)).get(server.site.name)
            if row and condition(row):
                return row
            await asyncio.sleep(0.05)


async def test_clocks_wait_for_another_processs_pages_but_not_for_ever(server, database):
    async with serving(database, name="another") as other:
        await other.connect(name="Ann")
        await reported(other, bool)
    row = await reported(other, bool)
    server.clock.ahead += 5
    assert (await handled_on(server)).until == row.handled_until
    server.clock.ahead += 60
    handled = await handled_on(server)
    assert handled.until > row.expires_at == handled.missed_until


async def test_a_busy_server_refuses_all_but_timed_games_and_those_hold_their_clocks(
    server, monkeypatch
):
    monkeypatch.setattr(answering, "_PATIENCE_SECONDS", 0.25)
    ann, bob = await server.connect(name="Ann"), await server.connect(name="Bob")
    duel, shared = await ann.do("duel", level="easy"), await bob.do("new")
    arrivals, move = (
        server.service.play.arrivals,
        {"game": shared["id"], "cells": good_move(shared)},
    )
    async with server.database.turns.take():
        timed = asyncio.create_task(ann.ask("move", game=duel["id"], cells=good_move(duel)))
        for kind, fields in (("move", move), ("leaderboard", {})):
            reply = await bob.ask(kind, **fields)
            assert reply["code"] == "site-busy" and "not done" in reply["text"]
        await until(lambda: arrivals.handled_until() < server.clock() - 0.1)
    assert (await timed)["status"] == (await bob.ask("move", **move))["status"] == "done"
