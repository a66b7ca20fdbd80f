"""Discord's kinds of channel, its permissions, and what its messages carry."""

import asyncio

import discord
import pytest
from markupsafe import Markup
from simcord.builders import ChannelHandle

from bot.chat.events import Event, Person, Trigger
from bot.platforms.discord.messages import markdown
from bot.platforms.discord.platform import MAX_WAITING_PER_CHAT
from bot.storage import games
from bot.storage.db.errors import OutageError
from tests.harness.fixtures import open_stage
from tests.harness.picking import tap_move
from tests.harness.stage import PRACTICE

MESSAGES = "/channels/*/messages"


def open_thread(room, user):
    env = room.stage.env
    thread = env.backend.create_thread(room.channel.id, "puzzle", room.actor(user).id)
    return room.beside(ChannelHandle(env, room.guild, thread))


def channel_without(room, permission):
    denied = {room.stage.env.bot.user: discord.PermissionOverwrite(**{permission: False})}
    bot = room.stage.env.backend.get_member(room.guild.id, room.stage.env.bot.user.id)
    bot.role_ids.clear()  # SimCord's bot has every permission through its role
    return room.beside(room.guild.create_text_channel("strict", overwrites=denied))


def posts(stage):
    return [each for each in stage.env.http_requests if each.path.endswith("/messages")]


async def test_a_thread_has_its_own_game_and_its_servers_leaderboard(discord_app):
    room, ann = discord_app.group(), discord_app.user("ann")
    thread = open_thread(room, ann)
    await room.say(ann, PRACTICE)
    await thread.say(ann, "/newgame")
    assert "4/36" in (await thread.say(ann, await thread.good_move())).text
    await tap_move(thread, ann, await thread.good_move())
    assert not (await room.game()).moves
    assert "ann: 8 cells" in (await room.say(ann, "/leaderboard")).text


async def test_an_archived_thread_gets_a_new_board_in_place_of_an_edit(discord_app):
    ann = discord_app.user("ann")
    thread = open_thread(discord_app.group(), ann)
    await thread.say(ann, PRACTICE)
    discord_app.env.inject_error("PATCH", f"{MESSAGES}/*", status=400, code=50083)
    await tap_move(thread, ann, "F1 F2 F3 F4")
    assert ["4/34" in each.text for each in thread.visible(ann) if each.picture] == [False, True]


async def test_a_thread_that_stays_archived_is_not_tried_at_every_sweep(discord_app):
    ann = discord_app.user("ann")
    thread = open_thread(discord_app.group(), ann)
    discord_app.env.inject_error("POST", MESSAGES, status=400, code=50083, times=None)
    await thread.say(ann, PRACTICE)
    tries = len(posts(discord_app))
    await discord_app.scheduler.sweep()
    await discord_app.settle()
    assert len(posts(discord_app)) == tries


async def test_a_direct_chat_plays_by_taps(discord_app):
    ann = discord_app.user("ann")
    room = discord_app.private(ann)
    await room.say(ann, PRACTICE)
    assert "4/34" in (await tap_move(room, ann, "F1 F2 F3 F4"))[-1].text


async def test_without_attach_files_the_board_is_text_and_the_permission_is_named(discord_app):
    ann = discord_app.user("ann")
    room = channel_without(discord_app.group(), "attach_files")
    discord_app.env.inject_error("POST", MESSAGES, status=403, code=50013)
    seen = await room.say(ann, PRACTICE)
    assert "I need the Attach Files permission" in seen.text
    assert "2  3  9  8  3  2  8" in seen.text
    assert "[8]" in (await room.say(ann, "F1 F2 F3 F4")).text
    assert not (await room.say(ann, "/rules")).pictures


@pytest.mark.parametrize(
    ("permission", "name"), [("send_messages", "Send Messages"), ("view_channel", "View Channel")]
)
async def test_where_the_bot_cannot_post_the_player_gets_the_board(discord_app, permission, name):
    ann = discord_app.user("ann")
    room = channel_without(discord_app.group(), permission)
    seen = await room.say(ann, PRACTICE)
    assert f"I need the {name} permission" in seen.text
    assert "0/34" in seen.text
    assert all(message.private for message in seen)
    assert "4/34" in (await room.say(ann, "/move F1 F2 F3 F4")).text


async def test_pictures_return_as_soon_as_the_bot_may_post_again(discord_app):
    room, ann = discord_app.group(), discord_app.user("ann")
    discord_app.env.inject_error("POST", MESSAGES, status=403, code=50013, times=2)
    assert not (await room.say(ann, PRACTICE)).pictures
    assert (await room.say(ann, "/board")).pictures


async def test_without_message_history_an_answer_is_not_a_reply(discord_app):
    room, ann = discord_app.group(), discord_app.user("ann")
    await room.say(ann, PRACTICE)
    discord_app.env.inject_error("POST", MESSAGES, status=400, code=160002)
    [answer] = await room.say(ann, "A1 B2 C3 D4")
    assert "not a multiple of 10" in answer.text
    assert not answer.raw.reference


async def test_a_server_that_removed_the_bot_stops_no_other(discord_app):
    gone, other, ann = discord_app.group(), discord_app.group(), discord_app.user("ann")
    await gone.say(ann, PRACTICE)
    await gone.say(ann, "F1 F2 F3 F4")
    discord_app.env.backend.remove_guild(gone.guild.id)
    await discord_app.advance(60)
    assert (await other.say(ann, PRACTICE)).pictures


async def test_a_mention_carries_a_move_without_the_intent(database):
    async with open_stage("discord", database, hears_plain=False) as stage:
        room, ann = stage.group(), stage.user("ann")
        await room.say(ann, PRACTICE)
        assert "4/34" in (await room.say(ann, f"F1 F2 F3 F4 {stage.env.bot.user.mention}")).text


async def test_other_bots_are_not_players(discord_app):
    room, ann = discord_app.group(), discord_app.user("ann")
    await room.say(ann, PRACTICE)
    await room.guild.create_webhook(room.channel).send("F1 F2 F3 F4")
    await discord_app.settle()
    assert not (await room.game()).moves


async def test_a_message_for_one_person_does_not_push_the_board_up(discord_app):
    room, ann = discord_app.group(), discord_app.user("ann")
    await room.say(ann, PRACTICE)
    [picker] = await room.tap(ann, "Play")
    # Discord tells a bot of its own ephemeral messages, and SimCord does not.
    await discord_app.platform.on_message(picker.raw)
    await tap_move(room, ann, "F1 F2 F3 F4")
    assert ["4/34" in each.text for each in room.visible(ann) if each.picture] == [True]


async def test_pictures_have_alt_text(discord_app):
    room, ann = discord_app.group(), discord_app.user("ann")

    def alt(seen):
        return next(file.description for each in seen for file in each.raw.attachments)

    assert "Rows: 8 9 8 8 9 4;" in alt(await room.say(ann, PRACTICE))
    assert "Used: 4 of 34. F1 F2 F3 F4" in alt((await tap_move(room, ann, "F1 F2 F3 F4"))[-1])
    assert "a rhombus and a zigzag" in alt(await room.say(ann, "/rules"))


async def test_no_request_allows_a_mention(discord_app):
    room, ann = discord_app.group(), discord_app.user("ann")
    for text in (PRACTICE, "A1 B2 C3 D4", "/stats", "/move @everyone"):
        await room.say(ann, text)
    await tap_move(room, ann, "F1 F2 F3 F4")
    bodies = [each.json for each in discord_app.env.http_requests if "content" in (each.json or ())]
    assert len(bodies) > 10
    assert all(body["allowed_mentions"] == {"parse": []} for body in bodies)


def test_a_name_makes_no_link_heading_or_list():
    text = Markup("{}\n{}\n{}").format("https://a.example", "# big", "1. [a](b)")
    assert markdown(text) == "https\\://a.example\n\\# big\n1\\. \\[a\\](b)"


async def test_an_outage_gets_an_apology_and_the_next_try_works(discord_app, monkeypatch):
    room, ann = discord_app.group(), discord_app.user("ann")
    await room.say(ann, PRACTICE)

    async def fail(*_arguments):
        raise OutageError("disk full")

    with monkeypatch.context() as broken:
        broken.setattr(games, "append", fail)
        for text in ("/move F1 F2 F3 F4", "F1 F2 F3 F4"):
            assert "Please try again" in (await room.say(ann, text)).text
    assert not (await room.game()).moves
    assert "4/34" in (await room.say(ann, "F1 F2 F3 F4")).text


async def test_a_flooded_channel_gets_apologies_and_holds_up_no_other(discord_app):
    flooded, other = discord_app.group().place, discord_app.group().place
    platform = discord_app.platform

    def ask(place, number):
        event = Event(place, Trigger.TEXT, "/privacy", Person(str(number), "ann"))
        return asyncio.create_task(platform._response(event))

    flood = [ask(flooded, number) for number in range(MAX_WAITING_PER_CHAT + 2)]
    await ask(other, 0)
    assert sum(task.done() for task in flood) < 10
    texts = [outcome.replies[0].content.text for outcome in await asyncio.gather(*flood)]
    assert ["Please try again" in text for text in texts] == [False] * (len(flood) - 2) + [True] * 2
