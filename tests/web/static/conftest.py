"""One browser for all of the page's tests, so they and their servers share its event loop."""

import os
import shutil

import pytest
import pytest_asyncio

from bot.storage.db.database import Database
from bot.storage.db.location import Location
from tests.web.serving import serving
from tests.web.static.chromium import MISSING, find_chromium, running_chromium
from tests.web.static.visitor import AXE, BOARD, PHONE, Visitor


def need(found, missing):
    if not found:
        (pytest.fail if os.environ.get("TEST_PAGE") == "required" else pytest.skip)(missing)


@pytest.fixture
def axe():
    need(AXE.exists(), "axe-core is missing: `make lint` installs it, with npm")


@pytest_asyncio.fixture(scope="session", loop_scope="session")
async def browser():
    need(find_chromium(), MISSING)
    async with running_chromium() as browser:
        yield browser


@pytest_asyncio.fixture(loop_scope="session")
async def server(browser, tmp_path, migrated_file):
    location = Location.of_file(shutil.copy(migrated_file, tmp_path / "labyrinth.db"))
    async with Database.open(location) as database, serving(database) as server:
        yield server


@pytest_asyncio.fixture(loop_scope="session")
async def visit(browser, server):
    """Opens a window. A test fails if its page logs an error or asks another host for anything."""
    visitors = []

    async def arrive(device=PHONE, *, animated=False, **options):
        # Without a GPU, animations are most of a test's cost.
        motion = "no-preference" if animated else "reduce"
        visitors.append(await Visitor.arrive(browser, **device, **options, reduced_motion=motion))
        return visitors[-1]

    yield arrive
    for visitor in visitors:
        await visitor.page.context.close()
    for visitor in visitors:
        assert not visitor.faults
        assert all(url.startswith(server.url) for url in visitor.fetched)


@pytest_asyncio.fixture(loop_scope="session")
async def ann(server, visit):
    """A chat's player on a phone, at a game of Sum 10 on `BOARD`."""
    await server.say("ann", f"/newgame sum10 board={BOARD}")
    visitor = await visit()
    await visitor.open(await server.link("ann"))
    return visitor
