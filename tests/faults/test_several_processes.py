"""Two processes on one database."""

import json
import signal
import time

from bot.engine import Board, Game, Mode
from bot.platforms.telegram import lease
from bot.platforms.telegram.webhook import MAX_BODY_BYTES
from tests.faults import outages
from tests.faults.match import next_moves
from tests.faults.process import eventually
from tests.faults.world import fetch, on_each_database, side_by_side

TAKEOVER_SECONDS = 10
RACERS = 50
SECRET = "a-secret-for-the-webhook"
BAD_BODIES = [
    b"",
    b"\xff\xfe{",
    b"null",
    b"[]",
    b"{}",
    b"[" * 100_000,
    b'{"update_id": 1, "message": 5}',
    b'{"update_id": 1, "message": {"message_id": 1, "date": 1e99}}',
    b'{"update_id": 1, "message": {"message_id": 1, "date": 1e18}}',
    b'{"update_id": "one"}',
]


async def a_takeover(world):
    holder, match = await world.run(), await world.match()
    standby = await world.run()
    await standby.logs("stands by")
    await match.plays()
    polls = lambda: world.tg.call_counts["deleteWebhook"]  # noqa: E731 - each holder begins so
    assert polls() == 1
    match.move()
    await holder.stop(signal.SIGKILL)
    # The wait is what the lease has left and one pause of the standby. The rest is the machine's.
    [(expiry,)] = await world.sql("SELECT max(expires_at) FROM leases WHERE name LIKE 'telegram%'")
    assert expiry - time.time() + lease._STANDBY_SECONDS < TAKEOVER_SECONDS
    match.move()
    await eventually(lambda: polls() == 2)
    await match.catches_up()


async def races_between_consoles(world):
    consoles = [await world.run("console", "--json") for _ in range(2)]
    await side_by_side(*(each.enter(chat="c", user="ann", text="hello") for each in consoles))
    for chat in "abc":  # in a chat that neither has stored yet
        await side_by_side(
            *(each.enter(chat=chat, user="ann", text="/newgame") for each in consoles)
        )
    assert len(await world.sql("SELECT * FROM games")) == 3
    digits = (await consoles[0].enter(chat="c", user="ann", text="hello"))["game"]["board"]
    moves = list(next_moves(Game.start(Board.parse(digits), Mode.SUM10), 5))

    async def racers(console, numbers, cells):
        return [await console.enter(chat="c", user=f"racer{n}", text=cells) for n in numbers]

    for at, cells in enumerate(moves):
        heat = range(at, RACERS, len(moves))
        sides = await side_by_side(*(racers(consoles[n], heat[n::2], cells) for n in range(2)))
        verdicts = [answer["verdict"].get("reason") for side in sides for answer in side]
        assert sorted(verdicts, key=bool) == [None] + ["nothing_new"] * (len(heat) - 1)
    assert [row.cells for row in await world.sql("SELECT cells FROM actions ORDER BY id")] == moves


async def a_webhook(world):
    tg, ports = world.tg, (world.spare_port(), world.spare_port())
    hook = {
        "telegram_webhook_url": f"http://127.0.0.1:{ports[0]}",
        "telegram_webhook_secret": SECRET,
    }
    holder = await world.run(telegram_webhook_port=ports[0], **hook)
    assert (await eventually(lambda: tg.webhook)).secret == SECRET
    standby = await world.run(telegram_webhook_port=ports[1], **hook)
    await standby.logs("stands by")

    async def post(body, port=ports[1], secret=SECRET):
        headers = {"X-Telegram-Bot-Api-Secret-Token": secret} if secret else {}
        data = body if isinstance(body, bytes) else json.dumps(body)
        return (await fetch(port, "/hook", "POST", data=data, headers=headers))[0]

    stored = "SELECT event_id FROM inbox UNION SELECT id FROM events"
    match, update = world.new_match(), tg.last_update
    for secret in ("", "wrong", SECRET[:-1], "пароль"):
        assert await post(update, secret=secret) == 403
    assert await post({**update, "padding": " " * MAX_BODY_BYTES}) == 200
    assert [await post(body) for body in BAD_BODIES] == [200] * len(BAD_BODIES)
    async with outages.full_disk(world, standby):
        assert await post(update) == 503
    assert not await world.sql(stored)

    assert await post(update) == 200
    assert await world.sql(stored)
    await eventually(match.is_dealt)
    move = match.move().update
    assert await side_by_side(*(post(move, port) for port in ports * 2)) == [200] * 4
    await match.catches_up()
    assert "now serves" not in standby.log

    assert await holder.stop() == 0
    assert await post(match.move().update) == 200
    await match.catches_up()
    assert not tg.call_counts["getUpdates"] and SECRET not in holder.log + standby.log


test_they_share_one_database = on_each_database(a_takeover, races_between_consoles, a_webhook)
