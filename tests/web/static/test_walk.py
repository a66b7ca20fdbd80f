"""A seeded random walk. WALK_SEEDS is a range such as 1-20, and WALK_STEPS each walk's length."""

import os
import shutil
from random import Random

import pytest
import pytest_asyncio

from bot.chat.service import ChatService
from bot.play.ports import Ports
from bot.storage.db.database import Database
from bot.storage.db.location import Location
from tests.harness.stage import QuickSearches
from tests.web.serving import serving
from tests.web.static.visitor import in_browser
from tests.web.static.walk import StillClock, Walk, Walker

SEEDS = [int(each) for each in os.environ.get("WALK_SEEDS", "1").split("-")]
STEPS = int(os.environ.get("WALK_STEPS", "100"))
INVITE = """async () =>
    (await modules["server/requests.js"].ask({ type: "invite" })).invitation.url"""

pytestmark = in_browser


@pytest_asyncio.fixture(loop_scope="session")
async def server(browser, tmp_path, migrated_file, seed):
    """A server whose boards and time depend only on the seed."""
    location = Location.of_file(shutil.copy(migrated_file, tmp_path / "labyrinth.db"))
    async with Database.open(location) as database:
        service = ChatService(database, Ports(QuickSearches(), StillClock(), Random(seed)))
        async with serving(database, service) as server:
            yield server


async def in_a_room(server, ann, bob):
    await ann.enter(server.url, "Ann")
    await bob.enter(await ann.page.evaluate(INVITE), "Bob")


async def in_a_chat(server, ann, bob):
    await server.say("ann", "/newgame")
    await ann.open(await server.link("ann"))
    await bob.open(await server.link("bob"))


@pytest.mark.parametrize("meet", [in_a_room, in_a_chat])
@pytest.mark.parametrize("seed", range(SEEDS[0], SEEDS[-1] + 1))
async def test_pages_agree_with_the_server_and_offer_nothing_that_it_refuses(
    server, visit, caplog, seed, meet
):
    walkers = [await Walker.of(name, await visit()) for name in ("Ann", "Bob")]
    await meet(server, *(each.visitor for each in walkers))
    walk = Walk(server, walkers, f"{seed} {meet.__name__}")
    try:
        await walk.settle()
        for _ in range(STEPS):
            await walk.step()
            assert not [each.message for each in caplog.records if each.levelname == "ERROR"]
    except Exception as error:
        steps = (f"{number}. {step}" for number, step in enumerate(walk.steps, 1))
        error.add_note("\n".join([f"WALK_SEEDS={seed}, {meet.__name__}:", *steps]))
        raise
