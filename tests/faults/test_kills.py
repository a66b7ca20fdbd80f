"""kill -9 at random moments. KILLS says how many on each database; `make soak` asks for 200."""

import asyncio
import os
import signal
from random import Random

from bot.storage.records import Act
from tests.faults.process import cpu_seconds, eventually
from tests.faults.world import on_each_database

KILLS = int(os.environ.get("KILLS", "4"))
OPEN_GAMES = 6


async def keep_games_open(world, matches):
    for match in matches:
        await match.is_dealt()
    matches[:] = [match for match in matches if match.moves_left != []]
    matches += [world.new_match() for _ in range(OPEN_GAMES - len(matches))]


async def play_for(seconds, world, matches, random):
    """It ends just after sending, so that something is always in flight."""
    clock = asyncio.get_running_loop().time
    end = clock() + seconds
    while clock() < end:
        await asyncio.sleep(random.uniform(0, 0.04))
        if ready := [match for match in matches if match.moves_left]:
            match = random.choice(ready)
            # A repeated move would only be refused, but a repeated hint would be stored.
            sent = [match.say("/hint"), match.move()]
            if random.random() < 0.2:
                world.tg.redeliver(random.choice(sent).update)


async def kills(world):
    random, matches = Random(KILLS), []
    for number in range(1, KILLS + 1):
        await keep_games_open(world, matches)
        polls, process = world.tg.call_counts["getUpdates"], await world.run()
        if number % 10:  # every tenth dies while it starts
            await eventually(lambda polls=polls: world.tg.call_counts["getUpdates"] > polls)
            await eventually(matches[0].is_dealt)
            await keep_games_open(world, matches)
        await play_for(random.uniform(0.01, 0.4), world, matches, random)
        assert await process.stop(signal.SIGKILL) == -signal.SIGKILL
        await world.sql("DELETE FROM leases")  # rather than wait for it to expire

    await world.run()
    await eventually(world.is_drained)
    for match in world.matches:
        await match.catches_up()
        assert len((await match.game()).logged(Act.HINT)) == len(match.sent)
    moves = sum(len(match.sent) for match in world.matches)
    assert moves
    print(f"{KILLS} kills, {moves} moves in {len(world.matches)} chats on {world.location}")


async def a_kill_in_mid_solve(world):
    process, match = await world.run(), await world.match(12)
    match.move()
    match.say("/stop")
    worker = await eventually(lambda: process.solver)
    await eventually(lambda: cpu_seconds(worker) > 0.4)
    used, workers = cpu_seconds(worker), process.workers
    os.kill(process.pid, signal.SIGKILL)

    def has_ended():
        now = cpu_seconds(worker)
        assert now is None or now < used + 1  # the whole search takes several times that
        return now is None

    await eventually(has_ended)
    await eventually(lambda: all(cpu_seconds(each) is None for each in workers))
    await process.ended()
    assert await world.sql("SELECT kind, failures FROM jobs WHERE kind = 'par'") == [("par", 0)]


test_no_move_is_lost_or_doubled = on_each_database(kills)
test_no_worker_outlives_a_kill = on_each_database(a_kill_in_mid_solve)
