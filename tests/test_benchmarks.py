"""The benchmark of everything still runs, and leaves nothing out. No time is judged here."""

from contextlib import AsyncExitStack

from tests.benchmarks.everything import left_out, open_day
from tests.harness.history import SMALL


async def test_every_command_and_request_is_timed(database):
    async with AsyncExitStack() as stack:
        day, times = await open_day(stack, database, SMALL)
        await day.spend()
    assert left_out(times) == []
    assert left_out(times.keys() - {"/go", "Page: way"}) == ["/go", "Page: way"]
