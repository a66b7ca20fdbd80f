"""Who sees a chat outside any server, and who is in charge there."""

import discord
import pytest
from simcord import interactions

from bot.chat.events import Audience
from bot.storage import places
from tests.harness.stage import PRACTICE
from tests.storage.contents import sql

PRIVATE_CHANNEL = 2  # the context of a direct chat that the bot is not in


@pytest.fixture(params=[discord.ChannelType.group, discord.ChannelType.private], ids=str)
def among_friends(request, monkeypatch):
    """Make each interaction come from a group DM, or from a DM between two people."""
    base_payload = interactions.base_payload

    def from_their_chat(*arguments, **options):
        record, payload = base_payload(*arguments, **options)
        payload["channel"] |= {"type": request.param.value, "owner_id": payload["user"]["id"]}
        return record, payload | {"context": PRIVATE_CHANNEL}

    monkeypatch.setattr(interactions, "base_payload", from_their_chat)


async def stored_audience(room):
    async with room.stage.database.read() as tx:
        return (await places.find(tx, room.place)).place.audience


async def test_a_player_is_in_charge_of_their_chat_with_the_bot(discord_app):
    room = discord_app.private(ann := discord_app.user("ann"))
    assert "Daily post: 9:00" in (await room.say(ann, "/settings daily 9")).text
    assert await stored_audience(room) is Audience.PLAYER


@pytest.mark.usefixtures("among_friends")
async def test_nobody_is_an_admin_among_friends(discord_app):
    room = discord_app.private(ann := discord_app.user("ann"))
    seen = await room.say(ann, "/settings daily 9")
    assert "admin" in seen.text
    assert "9:00" not in seen.text
    assert await stored_audience(room) is Audience.PEERS


@pytest.mark.usefixtures("among_friends")
async def test_friends_see_neither_a_players_daily_nor_their_link(discord_app):
    room = discord_app.private(ann := discord_app.user("ann"))
    discord_app.service.play.web.address = "http://127.0.0.1/"
    assert (await room.say(ann, "/daily")).board.private
    assert "#key=" in (await room.say(ann, "/play")).text
    assert all(message.private for message in room.visible(ann))


@pytest.mark.usefixtures("among_friends")
async def test_a_chat_of_friends_is_not_taken_for_a_server_that_removed_the_bot(discord_app):
    await discord_app.private(ann := discord_app.user("ann")).say(ann, PRACTICE)
    discord_app.platform.connected = True
    assert await discord_app.platform.check_removals()
    stored = await sql(discord_app.database.location, "SELECT removed_at FROM communities")
    assert stored == [(None,)]
