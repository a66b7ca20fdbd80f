import asyncio
import gc

from bot.runtime import garbage
from tests.harness.virtual_time import in_virtual_time, now


@in_virtual_time
async def test_full_collections_wait_for_a_lull_but_not_for_ever():
    began, times, before = now(), [], gc.get_threshold()

    def note(phase, info):
        if phase == "stop" and info["generation"] == 2:
            times.append(round(now() - began))

    gc.callbacks.append(note)
    collecting = asyncio.create_task(garbage.collect_in_lulls(lambda: now() - began < 4000))
    await asyncio.sleep(4600)
    gc.callbacks.remove(note)
    collecting.cancel()
    await asyncio.gather(collecting, return_exceptions=True)
    assert [time for time in times if time] == [3600, 4200, 4500]
    assert gc.get_threshold() == before
