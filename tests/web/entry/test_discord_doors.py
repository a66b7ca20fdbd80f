"""Discord's personal links: who sees them, and when they end."""

import discord
import pytest
from simcord.backend.models import Overwrite
from simcord.builders import ChannelHandle

from bot.play.web import access
from bot.runtime.link_holders import check_link_holders
from tests.harness.fixtures import open_stage
from tests.harness.stage import PRACTICE
from tests.platforms.discord.test_discord_channels import open_thread
from tests.web.entry.ways import LABEL, assert_ended, assert_open, board_beside, link_in, page_of
from tests.web.serving import secret_of


@pytest.fixture
async def board(discord_app):
    async with board_beside(discord_app) as server:
        yield server


@pytest.fixture
def room(discord_app):
    return discord_app.group()


@pytest.fixture
def ann(discord_app):
    return discord_app.user("ann")


@pytest.fixture
def bob(discord_app):
    return discord_app.user("bob")


async def test_only_the_asker_sees_a_link(board, room, ann, bob):
    await room.say(bob, PRACTICE)
    for [answer] in (await room.say(ann, "/play"), await room.tap(ann, LABEL)):
        assert answer.private
        assert "#key=" in answer.text
    assert not [message for message in room.visible(bob) if "#key" in message.text]


async def test_play_typed_in_the_open_is_answered_with_a_button(board, room, ann, bob):
    seen = await room.say(ann, "/play", slash=False)
    assert "#key" not in seen.text
    page = await board.connect(secret=secret_of(link_in(await room.tap(bob, LABEL))))
    assert page.welcome["you"]["name"] == "bob"


async def test_play_typed_in_a_direct_message_gives_the_link(discord_app, board, ann):
    assert link_in(await discord_app.private(ann).say(ann, "/play", slash=False))


async def test_a_link_stays_whole_and_gets_no_preview(board, room, ann, monkeypatch):
    monkeypatch.setattr(access.secrets, "token_urlsafe", lambda _: "_a__b-c_")
    [answer] = await room.say(ann, "/play")
    assert f"\n<{board.url}#key=_a__b-c_>\n" in answer.raw.content


async def test_a_threads_link_opens_that_threads_game(board, room, ann):
    thread = open_thread(room, ann)
    await room.say(ann, "/newgame")
    await thread.say(ann, PRACTICE)
    page = await page_of(board, thread, ann)
    assert (await page.game())["id"] == (await thread.game()).id


async def test_a_ban_ends_links_in_every_channel(discord_app, board, room, ann, bob):
    other = room.beside(room.guild.create_text_channel("more"))
    pages = [await page_of(board, each, ann) for each in (room, other)]
    bobs = await page_of(board, room, bob)
    discord_app.env.backend.apply_ban(room.guild.id, ann.id, None)
    await discord_app.settle()
    for page in pages:
        await assert_ended(board, page)
    await assert_open(bobs)


async def test_the_check_of_link_holders_finds_who_has_left(discord_app, board, room, ann, bob):
    anns, bobs = await page_of(board, room, ann), await page_of(board, room, bob)
    room.guild.remove_member(ann)
    await check_link_holders(discord_app.platform, pause=0)
    await assert_ended(board, anns)
    await assert_open(bobs)


def hide(room, target_id, *, is_role=False):
    denied = discord.Permissions(view_channel=True).value
    overwrite = Overwrite(target_id, 0 if is_role else 1, 0, denied)
    room.stage.env.backend.set_overwrite(room.channel.id, overwrite)


def private_thread(room, *users):
    env, kind = room.stage.env, discord.ChannelType.private_thread.value
    made = env.backend.create_thread(room.channel.id, "ours", env.bot.user.id, type=kind)
    for user in users:
        env.backend.add_thread_member(made.id, room.actor(user).id)
    return room.beside(ChannelHandle(env, room.guild, made))


async def roll_call(stage):
    await stage.settle()
    await check_link_holders(stage.platform, pause=0)


async def test_losing_a_channel_ends_the_links_to_it_and_its_threads(any_database):
    async with open_stage("discord", any_database) as stage, board_beside(stage) as board:
        room, ann, bob = stage.group(), stage.user("ann"), stage.user("bob")
        other = room.beside(room.guild.create_text_channel("more"))
        lost = [await page_of(board, each, ann) for each in (room, open_thread(room, ann))]
        kept = [await page_of(board, other, ann), await page_of(board, room, bob)]
        hide(room, ann.id)
        await roll_call(stage)
        for page in lost:
            await assert_ended(board, page)
        for page in kept:
            await assert_open(page)


async def test_a_role_that_hides_a_channel_ends_its_links(discord_app, board, room, ann):
    page, role = await page_of(board, room, ann), room.guild.create_role("muted")
    hide(room, role.id, is_role=True)
    await roll_call(discord_app)
    await assert_open(page)
    discord_app.env.backend.add_member_role(room.guild.id, ann.id, role.id)
    await roll_call(discord_app)
    await assert_ended(board, page)


async def test_a_private_thread_is_for_its_members_and_moderators(
    discord_app, board, room, ann, bob
):
    backend, mod = discord_app.env.backend, discord_app.user("mod")
    thread = private_thread(room, ann, bob, mod)
    role = room.guild.create_role("mods", permissions=discord.Permissions(manage_threads=True))
    anns, *kept = [await page_of(board, thread, user) for user in (ann, bob, mod)]
    kept.append(await page_of(board, room, ann))
    backend.add_member_role(room.guild.id, mod.id, role.id)
    for user in (ann, mod):
        backend.remove_thread_member(thread.channel.id, user.id)
    await roll_call(discord_app)
    await assert_ended(board, anns)
    for page in kept:
        await assert_open(page)


async def test_an_archived_thread_keeps_its_links_and_a_deleted_one_does_not(
    discord_app, board, room, ann
):
    backend, thread = discord_app.env.backend, open_thread(room, ann)
    page = await page_of(board, thread, ann)
    backend.edit_channel(thread.channel.id, {}, thread_metadata={"archived": True})
    await roll_call(discord_app)
    await assert_open(page)
    backend.delete_channel(thread.channel.id)
    await roll_call(discord_app)
    await assert_ended(board, page)


@pytest.mark.parametrize(("status", "code", "ends"), [(403, 50001, True), (400, 0, False)])
async def test_a_thread_that_shuts_the_bot_out_ends_its_links_and_a_fault_does_not(
    discord_app, board, room, ann, status, code, ends
):
    thread = private_thread(room, ann)
    page = await page_of(board, thread, ann)
    path = f"/channels/{thread.channel.id}/thread-members/*"
    discord_app.env.inject_error("GET", path, status=status, code=code, times=None)
    await roll_call(discord_app)
    await (assert_ended(board, page) if ends else assert_open(page))
