"""Deleting what is past its time, and nothing else."""

import asyncio

import pytest

from bot.chat.events import Event, Trigger
from bot.runtime import upkeep
from tests.harness.stage import until
from tests.storage.contents import check_totals_equal_log, contents, sql

DAY = 24 * 60 * 60


async def tidied(stage, seconds):
    stage.clock.now += seconds
    await upkeep.tidy(stage.service)
    return await contents(stage.database.location)


async def test_old_ids_and_failures_go_but_waiting_work_stays(on_both_databases):
    stage, now = on_both_databases, on_both_databases.clock.now
    await stage.group().enter(stage.user("ann"), text="/duel", id="1")
    for failures in (2, 3):
        await sql(
            stage.database.location,
            "INSERT INTO inbox (event_id, chat, payload, failures, at) "
            f"VALUES ('{failures}', '', '', {failures}, {now})",
            "INSERT INTO jobs (chat_id, thread, kind, key, due, failures) "
            f"VALUES (1, '', 'solution', '{failures}', {now}, {failures})",
        )

    async def counts_after(seconds):
        left = await tidied(stage, seconds)
        return [len(left[table]) for table in ("challenges", "events", "inbox", "jobs")]

    assert await counts_after(1) == [1, 1, 2, 2]
    assert await counts_after(2 * DAY - 2) == [0, 1, 2, 2]
    assert await counts_after(2) == [0, 0, 1, 1]
    waiting = "SELECT failures FROM inbox UNION SELECT failures FROM jobs"
    assert await sql(stage.database.location, waiting) == [(2,)]


async def test_a_removed_group_goes_after_thirty_days(on_both_databases):
    stage = on_both_databases
    gone, returned, ann = stage.group(), stage.group(), stage.user("ann")
    for room, other in ((gone, stage.user("passer-by")), (returned, stage.user("bob"))):
        await room.say(ann, "/newgame 6")
        for player in (ann, other):
            await room.say(player, await room.good_move())
        await stage.service.handle(stage.console, Event(room.place, Trigger.REMOVED))
    await returned.say(ann, "/board")

    assert len((await tidied(stage, 30 * DAY - 1))["games"]) == 2
    left = await tidied(stage, 2)
    assert gone.place.chat not in str(left) and "passer-by" not in str(left)
    assert (len(left["games"]), len(left["actions"]), len(left["players"])) == (1, 2, 2)
    assert len((await returned.game()).moves) == 2
    await check_totals_equal_log(stage.database.location)


@pytest.mark.logs_errors
async def test_a_round_that_fails_does_not_stop_the_bot(console, monkeypatch):
    rounds = []

    async def failing(service):
        rounds.append(service)
        raise RuntimeError

    monkeypatch.setattr(upkeep, "tidy", failing)
    monkeypatch.setattr(upkeep, "_EVERY_SECONDS", 0)
    tidying = asyncio.create_task(upkeep.keep_tidy(console.service))
    await until(lambda: len(rounds) > 1 or tidying.done())
    assert tidying.cancel()


async def test_a_par_that_has_waited_an_hour_is_dropped(on_both_databases):
    stage = on_both_databases
    await stage.group().say(stage.user("ann"), "/help")
    await sql(
        stage.database.location,
        "INSERT INTO jobs (chat_id, thread, kind, key, due, failures) "
        f"VALUES (1, '', 'par', '1', {stage.clock.now}, 0)",
    )
    assert (await tidied(stage, 3599))["jobs"]
    assert not (await tidied(stage, 2))["jobs"]
