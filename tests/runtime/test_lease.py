"""A process does the holder's work only while it holds the lease."""

import asyncio
from contextlib import suppress

import pytest

from bot.platforms.telegram import lease
from tests.harness.stage import until
from tests.storage.contents import sql


@pytest.fixture
async def working(database, monkeypatch):
    """An event that is set while the work runs."""
    monkeypatch.setattr(lease, "RENEW_SECONDS", 0.05)
    monkeypatch.setattr(lease, "_STANDBY_SECONDS", 0.05)
    running = asyncio.Event()

    async def work():
        running.set()
        try:
            await asyncio.Event().wait()
        finally:
            running.clear()

    holding = asyncio.create_task(lease.Lease(database, "telegram").run(work))
    await until(running.is_set)
    yield running
    holding.cancel()
    with suppress(asyncio.CancelledError):
        await holding


async def test_a_holder_that_was_overtaken_stands_by(database, working):
    await sql(database.location, "UPDATE leases SET holder = 'another', expires_at = 4e9")
    await until(lambda: not working.is_set())
    await sql(database.location, "DELETE FROM leases")
    await until(working.is_set)


async def test_a_holder_that_is_cut_off_for_long_steps_back(database, working, monkeypatch):
    monkeypatch.setattr(lease, "_BLIND_SECONDS", 0.2)
    file = database.location.file
    away = file.rename(file.with_name("away"))
    await until(lambda: not working.is_set())
    away.rename(file)
    await until(working.is_set)
