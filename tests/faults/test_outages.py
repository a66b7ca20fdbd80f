"""While the database fails players get an apology, and afterwards their moves count."""

import json

from tests.faults import outages
from tests.faults.process import eventually
from tests.faults.world import fetch, on_each_database

APOLOGY = "cannot save anything just now"


async def rides_out(outage, process, match, health_port=None):
    await match.plays()
    async with outage:
        match.move()
        await match.hears(APOLOGY)
        assert match.sent[-1] not in match.announced
        if health_port:
            status, body = await fetch(health_port, "/healthz")
            assert (status, json.loads(body)) == (503, {"telegram": True, "database": False})
    await match.catches_up()
    assert process.running and match.said.count(APOLOGY) == 1


async def a_full_disk_and_then_a_lost_database(world):
    proxy = await world.stack.enter_async_context(outages.Proxy(world))
    port = world.spare_port()
    process = await world.run(database_url=proxy.url, health_port=port, log_format="json")
    first, second = await world.match(), await world.match()
    await rides_out(outages.full_disk(world, process), process, first, port)
    await rides_out(outages.lost(world, proxy), process, second, port)
    assert (await fetch(port, "/healthz"))[0] == 200
    assert not await world.sql("SELECT * FROM inbox")


async def a_locked_database(world):
    process, match = await world.run(), await world.match()
    await rides_out(outages.locked(world), process, match)


async def an_event_that_always_fails(world):
    world.expects_errors = True
    process, match, other = await world.run(), await world.match(), await world.match()
    condition = f"game_id = {(await match.game()).id} AND cells = '{match.moves_left[0]}'"
    await world.sql(
        "CREATE TRIGGER poison AFTER INSERT ON actions WHEN EXISTS "
        f"(SELECT * FROM actions WHERE {condition}) BEGIN SELECT RAISE(ABORT, 'poison'); END"
        if world.location.file
        else f"ALTER TABLE actions ADD CONSTRAINT poison CHECK (NOT ({condition}))",
        "INSERT INTO inbox (event_id, chat, payload, failures, at) "
        f"VALUES ('garbled', '{match.chat.id}', '{{', 0, 4e9)",
    )
    poison = match.say(match.moves_left.pop(0))
    match.move()
    await other.plays()
    await match.catches_up()
    await match.hears("that did not work")
    world.tg.redeliver(poison.update)
    await eventually(world.is_drained)
    assert await world.sql("SELECT failures FROM inbox") == [(3,), (3,)]
    assert "poison" in process.log and poison.text not in process.log


test_the_bot_recovers_without_a_restart = on_each_database(
    a_full_disk_and_then_a_lost_database, a_locked_database, an_event_that_always_fails
)
