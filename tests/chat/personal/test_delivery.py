"""Private chats that the bot may not write to. The clock starts at noon UTC."""

import pytest

from bot.runtime.cleanup import delete_old_data
from tests.harness import racing
from tests.harness.fixtures import open_stage
from tests.harness.steps import DAY, HOUR, score_alone
from tests.storage.contents import contents
from tests.web.entry.ways import board_beside
from tests.web.serving import init_data

CANNOT, PROMISE = "cannot write to you first", "I will remind you"


@pytest.fixture
def ann(telegram):
    return telegram.user("ann")


def requests_to(room):
    return [call for call in room.stage.tg.calls if call.chat_id == room.chat.id]


async def open_the_app(stage, board, user):
    return await board.connect(initData=init_data(user.id, "ann", stage.clock(), stage.tg.token))


async def test_opening_the_mini_app_is_no_leave_to_write(telegram, ann):
    async with board_beside(telegram) as board:
        page = await open_the_app(telegram, board, ann)
        assert (await page.ask("remind", hour=13))["code"] == "remind-privately"
        assert "?start=remind" in (await telegram.group().say(ann, "/remind 13")).text
        await telegram.private(ann).say(ann, "/start")
        assert PROMISE in (await page.ask("remind", hour=13))["text"]
    assert "is waiting" in (await telegram.private(ann).wait(ann, HOUR)).text


async def test_telegrams_notice_of_leave_to_write_is_enough(telegram, ann):
    async with board_beside(telegram) as board:
        page = await open_the_app(telegram, board, ann)
        telegram.private(ann).chat._service(ann, write_access_allowed={"from_request": True})
        await telegram.settle()
        assert PROMISE in (await page.ask("remind", hour=13))["text"]


async def test_a_block_stops_every_send_until_it_is_lifted(telegram, ann):
    alone, group = telegram.private(ann), telegram.group()
    await alone.say(ann, "/remind 13")
    await alone.say(ann, "/settings daily 13")
    alone.chat.block()
    await telegram.settle()
    before = requests_to(alone)
    await telegram.advance(HOUR)
    assert CANNOT in (await group.say(ann, "/remind 9")).text
    assert requests_to(alone) == before
    alone.chat.unblock()
    await telegram.settle()
    assert len(await alone.wait(ann, DAY)) == 2


async def test_a_refused_send_is_noted_as_a_block(telegram, ann):
    alone = telegram.private(ann)
    await alone.say(ann, "/remind 13")
    alone.chat._bot_present = False  # a block that the bot never hears of
    before = len(requests_to(alone))
    for seconds in (HOUR, DAY, DAY):
        await telegram.advance(seconds)
    assert len(requests_to(alone)) == before + 1
    assert CANNOT in (await telegram.group().say(ann, "/remind")).text


@pytest.mark.parametrize("code", [50007, 50278])
async def test_closed_direct_messages_are_noted_until_the_player_writes(discord_app, code):
    ann = discord_app.user("ann")
    alone = discord_app.private(ann)
    await alone.say(ann, "/remind 13")
    path = f"/channels/{alone.place.chat}/messages"
    discord_app.env.inject_error("POST", path, status=403, code=code, times=1)
    assert not await alone.wait(ann, HOUR)
    assert not await alone.wait(ann, DAY)  # this one would have arrived, had it been sent
    assert CANNOT in (await alone.say(ann, "/remind")).text  # a slash command proves nothing
    await alone.say(ann, "hello")
    assert PROMISE in (await alone.say(ann, "/remind 13")).text
    assert "is waiting" in (await alone.wait(ann, DAY)).text


async def test_games_on_the_page_post_no_boards_past_a_block(telegram, ann):
    alone = telegram.private(ann)
    await alone.say(ann, "/newgame")
    alone.chat.block()
    await telegram.settle()
    before = requests_to(alone)
    async with board_beside(telegram) as board:
        await (await open_the_app(telegram, board, ann)).move_well()
    await telegram.scheduler.follow_others()
    await telegram.settle()
    assert requests_to(alone) == before
    game = await alone.game()
    assert len(game.moves) == 1
    assert not await telegram.service.unshown(telegram.platform.scope)


async def test_a_racer_who_has_blocked_the_bot_gets_their_copy_by_the_link(telegram, ann):
    alone, group = telegram.private(ann), telegram.group()
    await alone.say(ann, "/start")
    alone.chat.block()
    await telegram.settle()
    before = requests_to(alone)
    await racing.start(group, ann)
    await racing.pass_time(group, ann, 5)
    assert requests_to(alone) == before
    assert "0:30 left" in (await alone.say(ann, "/start race")).text


async def test_a_block_deletes_nothing(any_database):
    async with open_stage("telegram", any_database) as stage:
        ann = stage.user("ann")
        alone = stage.private(ann)
        await alone.say(ann, "/daily")
        await score_alone(alone, ann)
        before = await contents(any_database.location)
        alone.chat.block()
        await stage.settle()
        await stage.advance(400 * DAY)
        await delete_old_data(stage.service, [stage.platform])
        after = await contents(any_database.location)
    for table in ("players", "members", "chats", "games", "actions", "attempts"):
        assert after[table] == before[table]
    assert "refused" in str(after["communities"])


async def test_a_block_brings_no_forgotten_player_back(telegram, ann):
    alone = telegram.private(ann)
    await alone.say(ann, "/forgetme confirm")
    alone.chat.block()
    await telegram.settle()
    assert not (await contents(telegram.database.location))["chats"]
