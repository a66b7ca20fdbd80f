"""Who sees a chat, and who is in charge there."""

import pytest

from bot.chat.events import Audience
from bot.storage import places
from tests.fakes.discord_user_install import KINDS
from tests.harness.on_discord import RoomWithoutBot
from tests.harness.stage import PRACTICE
from tests.storage.contents import sql


@pytest.fixture(params=KINDS)
def room(request, discord_app):
    return discord_app.without_bot(request.param)


async def stored_audience(room):
    async with room.stage.database.read() as tx:
        return (await places.find(tx, room.place)).place.audience


async def plant(room, user, data):
    """Press a button that the chat does not offer."""
    await room.say(user, "/help")
    stored = room.stage.env.backend.get_message(room.channel.id, room.visible(user)[-1].id)
    stored.components[0]["components"][0]["custom_id"] = data
    return await room.tap(user, data=data)


async def test_a_player_is_in_charge_of_their_chat_with_the_bot(discord_app):
    room = discord_app.private(ann := discord_app.user("ann"))
    assert "Daily post: 9:00" in (await room.say(ann, "/settings daily 9")).text
    assert await stored_audience(room) is Audience.PLAYER


async def test_only_a_servers_admins_find_their_commands_in_the_menu(discord_app):
    room, ann, bob = discord_app.group(), discord_app.user("ann"), discord_app.user("bob")
    room.admins.add(ann)
    of_admin, of_member = (set(room.actor(u).available_commands(room.channel)) for u in (ann, bob))
    assert of_admin - of_member == {"settings", "export"}
    assert set(bob.available_commands()) == of_admin


async def test_nobody_is_an_admin_among_friends(discord_app, room):
    room.admins.add(ann := discord_app.user("ann"))
    for command in ("/settings daily 9", "/export"):
        with pytest.raises(LookupError):
            await room.say(ann, command)
    seen = await plant(room, ann, "settings daily 9")
    assert "admin" in seen.text
    assert "9:00" not in seen.text
    assert await stored_audience(room) is Audience.PEERS


async def test_a_servers_admin_cannot_stop_the_game_of_others(discord_app):
    room, bob = discord_app.without_bot(), discord_app.user("bob")
    room.admins.add(ann := discord_app.user("ann"))
    await room.say(bob, PRACTICE)
    await room.say(bob, "/move F1 F2 F3 F4")
    await room.say(ann, "/stop")
    assert (await room.game()).live
    await room.say(bob, "/stop")
    assert (await room.game()).over


async def test_friends_see_neither_a_players_own_games_nor_their_link(discord_app, room):
    ann, bob = discord_app.user("ann"), discord_app.user("bob")
    discord_app.service.play.web.address = "http://127.0.0.1/"
    for data in ("puzzle", "daily"):
        assert (await plant(room, ann, data)).board.private
        assert (await room.say(ann, f"/move {await room.good_move(ann)}")).pictures
    assert (await room.say(ann, "/board")).board.private
    assert "#key=" in (await plant(room, ann, "web")).text
    await room.say(ann, "/finish")
    await discord_app.advance(60)
    assert not room.visible(bob)


async def test_a_chat_of_friends_is_not_taken_for_a_server_that_removed_the_bot(discord_app, room):
    await room.say(discord_app.user("ann"), PRACTICE)
    discord_app.platform.connected = True
    assert await discord_app.platform.check_removals()
    stored = await sql(discord_app.database.location, "SELECT removed_at FROM communities")
    assert stored == [(None,)]


async def test_a_channel_without_the_bot_shares_nothing_with_its_server(discord_app):
    served, ann = discord_app.group(), discord_app.user("ann")
    served.admins.add(ann)
    await served.say(ann, "/settings size 4")
    await served.say(ann, PRACTICE)
    await served.say(ann, "F1 F2 F3 F4")
    discord_app.user_install.take_over(served.channel)
    room = RoomWithoutBot(discord_app, served.channel, served.guild, served)
    await room.say(ann, "/newgame")
    assert (await room.game()).board.size != 4
    assert (await served.game()).live
    assert "ann" not in (await plant(room, ann, "leaderboard"))[-1].text
    assert await stored_audience(served) is Audience.GROUP
