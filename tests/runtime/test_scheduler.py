"""Which jobs a process runs."""

from bot.chat.events import Place
from bot.platforms.discord.platform import Discord
from bot.platforms.discord.reading import direct_place, place_of
from bot.storage import jobs, places
from bot.storage.jobs import Task
from tests.harness.scheduling import StageScheduler
from tests.harness.stage import until


class Recorder:
    def __init__(self):
        self.places = []

    def post(self, place, replies):
        self.places.append(place)


async def test_each_job_is_run_by_the_process_with_its_shard(on_both_databases):
    stage = on_both_databases
    # Discord's rule is (server id >> 22) % shards, and direct messages go to shard 0.
    servers = [place_of((2**40 + shard) << 22 | 7, 100 + shard) for shard in range(4)]
    direct = direct_place(3 << 22, with_bot=True)
    async with stage.database.write() as tx:
        for place in (*servers, direct, Place("telegram", "-1", "-1")):
            await jobs.schedule(tx, await places.enter(tx, place), Task.RETIRE_BOARD, 1, due=0)

    for shard_ids, owned in {
        (1, 2): servers[1:3],
        (0,): [servers[0], direct],
        (): [servers[3]],
    }.items():
        platform = Discord(stage.service, "never connected", 4, shard_ids)
        platform.outbox, scheduler = Recorder(), StageScheduler(platform)
        assert await scheduler.start_due_jobs() == len(owned)
        await until(lambda scheduler=scheduler: scheduler.idle)
        assert set(platform.outbox.places) == set(owned)
