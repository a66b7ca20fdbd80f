"""Past games of places that the asker cannot see: hidden channels, and groups that they left."""

import pytest

from tests.chat.history.test_history import daily, finished, listed, opens_nothing, race
from tests.harness.fixtures import open_stage
from tests.harness.steps import DAY
from tests.web.entry.test_discord_doors import hide, private_thread
from tests.web.entry.ways import board_beside, page_of


def channel_beside(room):
    return room.beside(room.guild.create_text_channel("staff"))


async def opens(room, user, game_id):
    return bool((await room.say(user, f"/history {game_id}")).pictures)


@pytest.mark.parametrize("is_thread", [False, True])
async def test_a_hidden_places_games_open_only_for_those_who_see_it(discord_app, is_thread):
    room, (ann, cy, eve) = discord_app.group(), map(discord_app.user, ("ann", "cy", "eve"))
    await room.say(eve, "/history")
    staff = private_thread(room, ann, cy) if is_thread else channel_beside(room)
    game_id, copy_id = await finished(staff, ann), await race(staff, ann, cy)
    await discord_app.advance(600)
    [race_id] = await listed(staff, ann, "races")
    if not is_thread:
        hide(staff, eve.id)
    async with board_beside(discord_app) as board:
        page = await page_of(board, room, eve)
        for each in (game_id, copy_id, race_id):
            assert (await page.ask("open", game=each))["status"] == "declined"
            for where in (room, discord_app.private(eve)):
                await discord_app.advance(60)
                await opens_nothing(where, eve, each)
        assert not (await page.ask("races"))["races"]["rows"]
    assert await opens(room, cy, game_id)
    assert await opens(discord_app.private(cy), cy, game_id)


async def test_a_player_keeps_their_games_of_a_channel_that_they_lost(discord_app):
    room, ann = discord_app.group(), discord_app.user("ann")
    game_id = await finished(staff := channel_beside(room), ann)
    hide(staff, ann.id)
    await discord_app.settle()
    assert await opens(room, ann, game_id)


async def test_an_admin_opens_no_own_game_of_a_channel_that_they_cannot_see(discord_app):
    room, ann, admin = discord_app.group(), discord_app.user("ann"), discord_app.user("boss")
    room.admins.add(admin)
    game = await daily(staff := channel_beside(room), ann)
    await discord_app.advance(DAY)
    assert await opens(room, admin, game.id)
    hide(staff, admin.id)
    await discord_app.settle()
    await opens_nothing(room, admin, game.id)


async def test_a_channel_lists_only_its_own(any_database):
    async with open_stage("discord", any_database) as stage:
        room, (ann, bob, admin) = stage.group(), map(stage.user, ("ann", "bob", "boss"))
        room.admins.add(admin)
        here, staff = await finished(room, ann), channel_beside(room)
        there = [await finished(staff, ann), await race(staff, ann, bob)][::-1]
        await stage.advance(600)
        assert await listed(room, ann) == await listed(room, admin, "ann") == [here]
        assert await listed(room, ann, "races") == []
        assert await listed(staff, ann) == there
        assert await listed(stage.private(ann), ann) == [*there, here]


async def test_another_channel_stays_shut_when_discord_cannot_be_asked(discord_app):
    room, ann, eve = discord_app.group(), discord_app.user("ann"), discord_app.user("eve")
    game_id = await finished(staff := channel_beside(room), ann)
    discord_app.service.play.web.confirm_member.clear()
    assert await opens(staff, eve, game_id)
    await opens_nothing(room, eve, game_id)


async def test_leaving_unannounced_shuts_a_groups_games(telegram):
    room, ann, eve = telegram.group(), telegram.user("ann"), telegram.user("eve")
    await room.say(eve, "/history")
    room.chat.leave(eve, notice=False)
    await opens_nothing(telegram.private(eve), eve, await finished(room, ann))


async def test_with_no_bot_to_ask_a_member_must_have_been_there_lately(telegram):
    room, ann, eve = telegram.group(), telegram.user("ann"), telegram.user("eve")
    await room.say(eve, "/history")
    game_id = await finished(room, ann)
    telegram.service.play.web.confirm_member.clear()
    assert await opens(telegram.private(eve), eve, game_id)
    await telegram.advance(2 * DAY)
    await opens_nothing(telegram.private(eve), eve, game_id)


async def test_a_quiet_member_still_opens_the_groups_games(stage):
    room, ann, bob = stage.group(), stage.user("ann"), stage.user("bob")
    await room.say(bob, "/history")
    game_id = await finished(room, ann)
    await stage.advance(2 * DAY)
    assert await opens(stage.private(bob), bob, game_id)
