"""From a chat to a socket on the real server and back, on every platform."""

import logging

import pytest

from bot.play.web import access
from tests.harness.stage import PRACTICE
from tests.web.entry.ways import (
    LABEL,
    assert_ended,
    assert_open,
    board_beside,
    link_in,
    link_to,
    page_of,
)
from tests.web.serving import secret_of


@pytest.fixture
async def board(stage):
    async with board_beside(stage) as server:
        yield server


@pytest.fixture
def room(stage):
    return stage.group()


@pytest.fixture
def ann(stage):
    return stage.user("ann")


@pytest.fixture
def bob(stage):
    return stage.user("bob")


async def test_one_game_is_played_from_the_chat_and_the_page(stage, board, room, ann, bob):
    assert LABEL in (await room.say(bob, PRACTICE)).labels
    page = await page_of(board, room, ann)
    assert page.welcome["you"]["name"] == "ann"

    await room.say(bob, "F1 F2 F3 F4")
    await page.game(where=lambda game: game["moves"])
    await page.move_well()

    if stage.name == "console":
        await room.say(bob, "/board")
    else:
        await stage.scheduler.sweep()
        await stage.settle()
    latest = [message for message in room.visible(bob) if message.picture][-1]
    assert "ann" in latest.text
    assert len((await room.game()).moves) == 2


async def test_a_private_chat_gets_its_link_at_once(stage, board, ann):
    own = stage.private(ann)
    await own.say(ann, PRACTICE)
    for seen in (await own.say(ann, "/play"), await own.tap(ann, LABEL)):
        assert "24 hours" in seen.text
        page = await board.connect(secret=secret_of(link_in(seen)))
        assert (await page.game())["id"] == (await own.game()).id


async def test_a_link_lasts_as_long_as_it_says(stage, board, room, ann):
    page = await page_of(board, room, ann)
    stage.clock.now += access.LINK_SECONDS - 1
    await assert_open(page)
    stage.clock.now += 1
    await assert_ended(board, page)


async def test_the_secret_is_never_logged(board, room, ann, caplog):
    caplog.set_level(logging.DEBUG, "bot")
    caplog.set_level(logging.DEBUG, "aiohttp")
    page = await page_of(board, room, ann)
    assert page.hello["secret"] not in caplog.text


async def test_forgetme_ends_links_in_every_group(stage, board, room, ann, bob):
    other = stage.group()
    pages = [await page_of(board, each, ann) for each in (room, other)]
    bobs = await page_of(board, room, bob)
    await room.say(ann, "/forgetme")
    await room.tap(ann, data="forgetme")
    for page in pages:
        await assert_ended(board, page)
    await assert_open(bobs)


@pytest.mark.parametrize("has_scored", [True, False])
async def test_removing_a_player_ends_their_links_there(stage, board, room, ann, bob, has_scored):
    room.admins.add(bob)
    await room.say(bob, "/newgame")
    here, elsewhere = await page_of(board, room, ann), await page_of(board, stage.group(), ann)
    if has_scored:
        await here.move_well()
    await room.say(bob, "/settings remove ann confirm")
    await assert_ended(board, here)
    await assert_open(elsewhere)


async def test_a_barred_player_has_no_way_to_the_groups_page(stage, board, room, ann, bob):
    room.admins.add(bob)
    here, elsewhere = await page_of(board, room, ann), await page_of(board, stage.group(), ann)
    await room.say(bob, "/settings bar ann")
    await assert_ended(board, here)
    await assert_open(elsewhere)
    assert "barred you" in (await room.say(ann, "/play")).text
    await room.say(bob, "/settings unbar ann")
    await assert_open(await page_of(board, room, ann))


async def test_the_link_is_explained_in_russian(stage, board, ann):
    own = stage.private(ann)
    await own.say(ann, "/settings language ru")
    seen = await own.say(ann, "/play")
    assert "24 часа" in seen.text
    assert link_in(seen).startswith(f"{board.url}#key=")


async def test_each_link_is_new_and_leaves_the_others_open(board, room, ann):
    first = await page_of(board, room, ann)
    assert secret_of(await link_to(room, ann)) != first.hello["secret"]
    await assert_open(first)


async def test_help_lists_play(board, room, ann):
    assert "/play" in (await room.say(ann, "/help")).text


async def test_with_no_address_only_play_speaks_of_the_board(room, ann):
    assert LABEL not in (await room.say(ann, PRACTICE)).labels
    assert "/play" not in (await room.say(ann, "/help")).text
    seen = await room.say(ann, "/play")
    assert "WEB_URL" in seen.text
    assert not seen.labels


async def test_every_board_of_a_group_has_room_for_the_button(stage, board, ann):
    for command in ("/newgame 8", "/newgame 12", "/duel bot easy"):
        assert LABEL in (await stage.group().say(ann, command)).labels


async def test_the_button_under_a_daily_opens_that_daily(stage, board, ann):
    where = stage.group() if stage.name == "discord" else stage.private(ann)
    await where.say(ann, "/daily")
    page = await board.connect(secret=secret_of(link_in(await where.tap(ann, LABEL))))
    assert (await page.game("own"))["kind"] == "daily"
