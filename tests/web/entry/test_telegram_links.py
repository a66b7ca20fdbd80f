"""The Mini App, the way through the bot's own chat, and who is let through them."""

import re

import pytest

from bot.chat.commands.play import START_PREFIX
from bot.chat.events import Place
from bot.play.web import access
from bot.runtime.link_holders import check_link_holders
from bot.storage import places
from bot.storage.bots import presence
from bot.web.limits import Limits
from tests.harness.fixtures import open_stage
from tests.harness.on_telegram import TelegramStage
from tests.harness.stage import PRACTICE, until
from tests.storage.contents import sql
from tests.web.entry.ways import (
    LABEL,
    assert_ended,
    assert_open,
    board_beside,
    link_in,
    page_of,
    parameter,
    start_payload,
)
from tests.web.serving import init_data, secret_of

PUBLIC = "https://play.example.org/"  # only ever written on buttons
NOT_A_MEMBER = "for the members of its group"


@pytest.fixture
async def board(telegram):
    async with board_beside(telegram) as server:
        yield server


@pytest.fixture
def public(telegram, board):
    telegram.service.play.web.address = PUBLIC


@pytest.fixture
async def with_app(telegram):
    """The owner has set the Mini App up, and restarted the bot."""
    telegram.tg.has_main_web_app = True
    await telegram.restart()
    async with board_beside(telegram) as server:
        telegram.service.play.web.address = PUBLIC
        yield server


@pytest.fixture
def room(telegram):
    return telegram.group()


@pytest.fixture
def ann(telegram):
    return telegram.user("ann")


@pytest.fixture
def bob(telegram):
    return telegram.user("bob")


def web_button_of(seen):
    [key] = (key for each in seen for row in each.raw.buttons for key in row if key.label == LABEL)
    return key


async def launch(stage, board, user, key):
    """Open a button's Mini App, as Telegram would."""
    named = {"start_param": parameter(key.url, "startapp")} if key.url else {}
    signed = init_data(user.id, user.name, stage.clock(), stage.tg.token, **named)
    place = {"place": parameter(key.web_app, "place")} if key.web_app else {}
    return await board.connect(initData=signed, **place)


async def test_a_groups_button_opens_the_mini_app_on_its_topic(telegram, with_app, ann, bob):
    topic = telegram.group(forum=True).thread(7)
    key = web_button_of(await topic.say(bob, PRACTICE))
    assert key.url.startswith(f"https://t.me/{telegram.tg.username}?startapp=")
    assert web_button_of(await topic.say(bob, "/play")) == key

    page = await launch(telegram, with_app, ann, key)
    await page.move_well()
    assert len((await topic.game()).moves) == 1


async def test_a_private_chat_needs_no_setup_for_the_mini_app(telegram, board, public, ann, bob):
    own = telegram.private(ann)
    key = web_button_of(await own.say(ann, PRACTICE))
    assert key.web_app.startswith(PUBLIC)
    page = await launch(telegram, board, ann, key)
    assert (await page.game())["id"] == (await own.game()).id
    assert NOT_A_MEMBER in (await launch(telegram, board, bob, key)).denied["text"]


async def test_until_it_is_set_up_a_group_goes_through_the_bots_chat(
    telegram, board, public, room, ann
):
    await room.say(ann, PRACTICE)
    await room.tap(ann, LABEL)
    payload = parameter(room.last_tap.url, "start")
    key = web_button_of(await telegram.private(ann).say(ann, f"/start {payload}"))
    page = await launch(telegram, board, ann, key)
    assert (await page.game())["id"] == (await room.game()).id


@pytest.mark.parametrize("address", ["https://localhost:8765/", "http://play.example.org/"])
async def test_an_address_that_no_mini_app_may_have_gives_a_link(telegram, ann, address):
    telegram.service.play.web.address = address
    own = telegram.private(ann)
    assert web_button_of(await own.say(ann, PRACTICE)).data == "web"
    assert f"{address}#key=" in (await own.tap(ann, LABEL)).text


async def test_a_secret_goes_only_to_the_bots_chat_with_no_preview(telegram, board, room, ann):
    await room.say(ann, PRACTICE)
    secret = (await page_of(board, room, ann)).hello["secret"]
    [call] = (call for call in telegram.tg.calls if secret in str(call.params))
    assert call.chat_id == ann.id
    assert call.params["link_preview_options"]["is_disabled"]


async def test_the_longest_ids_fit_a_start_link(telegram):
    longest = str(-(2**52))
    token = telegram.platform.place_token(Place("telegram", longest, longest, f"post{2**31}"))
    assert re.fullmatch(r"[\w-]{1,64}", START_PREFIX + token, re.ASCII)


@pytest.mark.parametrize("damage", [lambda p: p[:-1], lambda p: f"{START_PREFIX}-", "{}я".format])
async def test_a_damaged_start_link_says_how_to_get_another(telegram, board, room, ann, damage):
    payload = damage(await start_payload(room, ann))
    assert "Send /play" in (await telegram.private(ann).say(ann, f"/start {payload}")).text


async def test_a_start_link_typed_in_a_group_gives_no_secret(telegram, board, room, ann):
    seen = await telegram.group().say(ann, f"/start {await start_payload(room, ann)}")
    assert seen.labels == [LABEL]
    assert "#key" not in seen.text


async def test_a_forwarded_start_link_admits_only_members(telegram, board, room, ann, bob):
    start = f"/start {await start_payload(room, ann)}"
    assert link_in(await telegram.private(bob).say(bob, start))
    room.chat.leave(bob, notice=False)
    assert NOT_A_MEMBER in (await telegram.private(bob).say(bob, start)).text


async def test_a_forwarded_mini_app_admits_only_members(telegram, with_app, room, ann, bob):
    key = web_button_of(await room.say(ann, PRACTICE))
    room.chat.leave(bob, notice=False)
    assert NOT_A_MEMBER in (await launch(telegram, with_app, bob, key)).denied["text"]


async def test_where_members_are_hidden_only_those_lately_there_get_in(
    telegram, board, room, ann, bob
):
    room.chat.members_hidden = True
    start = f"/start {await start_payload(room, ann)}"
    assert NOT_A_MEMBER in (await telegram.private(bob).say(bob, start)).text

    telegram.clock.now += access.LATELY_HOURS * 3600 - 1
    link = link_in(await telegram.private(ann).say(ann, start))
    page = await board.connect(secret=secret_of(link))
    await check_link_holders(telegram.platform, pause=0)
    await assert_open(page)

    telegram.clock.now += 2
    assert NOT_A_MEMBER in (await telegram.private(ann).say(ann, start)).text


async def test_leaving_ends_links_and_having_been_there(telegram, board, room, ann, bob):
    room.chat.members_hidden = True
    start = f"/start {await start_payload(room, ann)}"
    anns, bobs = await page_of(board, room, ann), await page_of(board, room, bob)
    room.chat.leave(ann)
    await telegram.settle()
    await assert_ended(board, anns)
    await assert_open(bobs)
    assert NOT_A_MEMBER in (await telegram.private(ann).say(ann, start)).text
    await assert_open(await page_of(board, room, ann))  # she has come back


async def test_a_ban_closes_the_mini_app(telegram, with_app, room, ann):
    room.chat.promote_bot()
    page = await launch(telegram, with_app, ann, web_button_of(await room.say(ann, PRACTICE)))
    room.chat.ban(ann)
    await telegram.settle()
    await assert_ended(with_app, page)


async def test_the_check_of_link_holders_finds_who_left_unannounced(any_database):
    async with open_stage("telegram", any_database) as telegram, board_beside(telegram) as board:
        room, ann, bob = telegram.group(), telegram.user("ann"), telegram.user("bob")
        anns, bobs = await page_of(board, room, ann), await page_of(board, room, bob)
        room.chat.leave(ann, notice=False)
        await check_link_holders(telegram.platform, pause=0)
        await assert_ended(board, anns)
        await assert_open(bobs)


async def test_the_check_of_link_holders_ends_nothing_while_telegram_fails(
    telegram, board, room, ann
):
    page = await page_of(board, room, ann)
    asked = telegram.tg.call_counts["getChatMember"]
    telegram.tg.fail("getChatMember", 502)
    await check_link_holders(telegram.platform, pause=0)
    assert telegram.tg.call_counts["getChatMember"] == asked + 1
    await assert_open(page)


async def test_a_channels_reader_plays_under_its_post_until_banned(telegram, board, room, ann):
    post = room.chat.send(None, "News", auto_forward=True)
    await room.say(ann, "/play", reply_to=post)
    room.chat.leave(ann, notice=False)  # she comments without having joined
    await room.tap(ann, LABEL)
    start = f"/start {parameter(room.last_tap.url, 'start')}"
    link = link_in(await telegram.private(ann).say(ann, start))
    page = await board.connect(secret=secret_of(link))
    await check_link_holders(telegram.platform, pause=0)
    await assert_open(page)

    room.chat.ban(ann)
    await check_link_holders(telegram.platform, pause=0)
    await assert_ended(board, page)


async def test_links_and_old_buttons_follow_a_group_to_its_new_id(telegram, board, ann, bob):
    room = telegram.group(supergroup=False)
    start = f"/start {await start_payload(room, ann)}"
    page = await page_of(board, room, ann)
    room.chat.upgrade()
    await telegram.settle()
    await check_link_holders(telegram.platform, pause=0)
    await assert_open(page)
    assert link_in(await telegram.private(bob).say(bob, start))
    room.chat.leave(ann)
    await telegram.settle()
    await assert_ended(board, page)


async def test_removing_the_bot_ends_every_way_in(telegram, board, room, ann):
    start = f"/start {await start_payload(room, ann)}"
    page = await page_of(board, room, ann)
    room.chat.kick_bot()
    await telegram.settle()
    await assert_ended(board, page)
    assert NOT_A_MEMBER in (await telegram.private(ann).say(ann, start)).text


@pytest.mark.parametrize("announced", [True, False])
async def test_taking_the_bot_back_opens_no_old_way_in(any_database, announced):
    async with open_stage("telegram", any_database) as telegram, board_beside(telegram) as board:
        room, other = telegram.group(), telegram.group()
        ann, bob = telegram.user("ann"), telegram.user("bob")
        room.chat.members_hidden = True
        start = f"/start {await start_payload(room, ann)}"
        page, elsewhere = await page_of(board, room, ann), await page_of(board, other, ann)
        if announced:
            room.chat.kick_bot()
            await telegram.settle()
            room.chat.add_bot(bob)
            await telegram.settle()
        else:
            async with any_database.write() as tx:
                for present in ({str(other.chat.id)}, {str(other.chat.id), str(room.chat.id)}):
                    await presence.store_all(
                        tx, places.Scope("telegram"), present, telegram.clock()
                    )
        await assert_ended(board, page)
        await assert_open(elsewhere)
        assert NOT_A_MEMBER in (await telegram.private(ann).say(ann, start)).text
        await assert_open(await page_of(board, room, ann))


async def test_a_launch_opens_several_places_and_stores_nothing_once_its_player_is_forgotten(
    telegram, board, room, ann
):
    group = (await start_payload(room, ann)).removeprefix(START_PREFIX)
    signed = init_data(ann.id, ann.name, telegram.clock(), telegram.tg.token)
    unopened = (await start_payload(telegram.group(), ann)).removeprefix(START_PREFIX)
    pages = [await board.connect(initData=signed, place=place) for place in ("", group, "")]
    own, there, again = (page.welcome["place"] for page in pages)
    assert own == again != there

    await room.say(ann, "/forgetme confirm")
    for place in ("", group, unopened):
        assert (await board.connect(initData=signed, place=place)).denied["code"] == "ended"
    for table in ("communities", "chats", "players"):
        query = f"SELECT id FROM {table} WHERE external_id = '{ann.id}'"
        assert await sql(telegram.database.location, query) == []


async def test_the_mini_app_does_not_let_a_barred_player_in(telegram, with_app, room, ann, bob):
    room.admins.add(bob)
    key = web_button_of(await room.say(ann, PRACTICE))
    await room.say(bob, "/settings bar ann")
    assert (await launch(telegram, with_app, ann, key)).denied
    assert not (await launch(telegram, with_app, bob, key)).denied


async def test_refused_launches_are_limited_for_each_person(telegram, with_app, room, ann, bob):
    key, allowed = web_button_of(await room.say(ann, PRACTICE)), Limits().launches_a_minute
    room.chat.leave(bob, notice=False)
    asked = telegram.tg.call_counts["getChatMember"]
    codes = [
        (await launch(telegram, with_app, bob, key)).denied["code"] for _ in range(allowed + 2)
    ]
    assert codes == ["member"] * allowed + ["busy"] * 2
    assert telegram.tg.call_counts["getChatMember"] == asked + allowed
    assert (await launch(telegram, with_app, ann, key)).welcome
    telegram.clock.now += 60
    assert (await launch(telegram, with_app, bob, key)).denied["code"] == "member"


async def test_the_menu_has_play_once_there_is_a_board(telegram, monkeypatch):
    def with_address(stage, plain=TelegramStage.new_service):
        plain(stage).play.web.address = PUBLIC
        return stage.service

    monkeypatch.setattr(TelegramStage, "new_service", with_address)
    await telegram.restart()
    await until(lambda: "play" in telegram.tg.commands.get(("default", "ru"), ()))
    assert "play" in telegram.tg.commands["default", ""]
