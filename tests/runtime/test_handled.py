"""A clock waits for the moves that were sent in time, wherever they wait."""

import pytest

from bot.runtime.handled import handled_for_clock
from bot.storage import inbox, jobs
from bot.storage.jobs import CLOCKS
from tests.storage.contents import sql
from tests.web.entry.ways import board_beside, page_of


async def begin_rush(room, ann, page):
    await page.do("rush", "own")


async def begin_timed_board(room, ann, page):
    room.admins.add(ann)
    await room.say(ann, "/contest new time=1m")
    [(code,)] = await sql(room.stage.database.location, "SELECT code FROM contests")
    await page.ask("enter", code=code)


@pytest.mark.parametrize("begin", [begin_rush, begin_timed_board])
async def test_an_own_game_on_a_groups_page_waits_for_a_move_typed_in_private(telegram, begin):
    room, ann = telegram.group(), telegram.user("ann")
    async with board_beside(telegram) as board:
        await begin(room, ann, await page_of(board, room, ann))
    await telegram.stop()  # or it would take the event that is meant to wait
    sent = telegram.clock() - 100
    async with telegram.database.write() as tx:
        [clock] = await jobs.due(tx, telegram.platform.scope, sent + 1000, CLOCKS, 10)
        await inbox.add(tx, "waiting", room.user_id(ann), "{}", sent)
    assert clock.place == room.place
    assert (await handled_for_clock(telegram.platform, clock)).until == sent
