"""Boards where Discord refuses a post: a private thread without the bot, and limited uploads."""

from time import monotonic

import discord
import pytest
from simcord.backend.errors import BackendError
from simcord.builders import ChannelHandle

from bot.platforms.discord import responder
from tests.harness.picking import tap_move
from tests.harness.stage import PRACTICE

ADVICE, GRID = "Mention me here to add me", "2  3  9  8  3  2  8"


@pytest.fixture
def thread(discord_app):
    """A private thread of Ann's. SimCord would let the bot in, so its requests are refused here."""
    env, room, ann = discord_app.env, discord_app.group(), discord_app.user("ann")
    kind = discord.ChannelType.private_thread.value
    made = env.backend.create_thread(room.channel.id, "ours", room.actor(ann).id, type=kind)
    env.inject_error("*", f"/channels/{made.id}/*", status=403, code=50001, times=None)
    return room.beside(ChannelHandle(env, room.guild, made))


def limit_uploads(stage, monkeypatch):
    def refuse(*_file):
        raise BackendError(403, 400001, "Access to file uploads has been limited for this guild")

    monkeypatch.setattr(stage.env.backend.cdn, "store_attachment", refuse)


async def test_a_private_thread_gets_its_boards_through_interactions(discord_app, thread):
    ann = discord_app.users["ann"]
    seen = await thread.say(ann, PRACTICE)
    assert "0/34" in seen.board.text
    assert not seen.board.private
    assert ADVICE in seen.text

    seen = await thread.say(ann, "/move F1 F2 F3 F4")
    assert "4/34" in seen.board.text
    assert ADVICE not in seen.text
    await tap_move(thread, ann, await thread.good_move())
    await discord_app.advance(60)
    [board] = [each for each in thread.visible(ann) if each.picture and not each.private]
    assert "8/34" in board.text


async def test_the_bots_own_turn_reaches_a_private_thread(discord_app, thread):
    ann = discord_app.users["ann"]
    await thread.say(ann, "/duel bot")
    await thread.say(ann, f"/move {await thread.good_move()}")
    await discord_app.advance(10)
    game = await thread.game()
    assert len(game.moves) > 1
    used = len(game.state.owners)
    assert f"{used}/" in [each for each in thread.visible(ann) if each.picture][-1].text


async def test_a_board_whose_token_has_run_out_is_posted_anew(discord_app, thread, monkeypatch):
    ann = discord_app.users["ann"]
    await thread.say(ann, PRACTICE)
    monkeypatch.setattr(responder, "monotonic", lambda: monotonic() + 15 * 60)
    await tap_move(thread, ann, "F1 F2 F3 F4")
    boards = [each for each in thread.visible(ann) if each.picture and not each.private]
    assert ["4/34" in each.text for each in boards] == [False, True]


async def test_once_added_the_bot_posts_in_the_thread_itself(discord_app, thread):
    ann = discord_app.users["ann"]
    await thread.say(ann, PRACTICE)
    discord_app.env.backend.faults.clear()
    assert "4/34" in (await thread.say(ann, "F1 F2 F3 F4")).board.text
    assert discord_app.env.http_requests[-1].path == f"/channels/{thread.channel.id}/messages"


async def test_a_thread_where_the_bot_may_not_speak_gets_no_fallback(
    discord_app, thread, monkeypatch
):
    denied = discord.Permissions(view_channel=True, attach_files=True)
    monkeypatch.setattr(discord.Interaction, "app_permissions", denied)
    seen = await thread.say(discord_app.users["ann"], PRACTICE)
    assert "I need the Send Messages in Threads permission" in seen.text
    assert seen.board.private


async def test_with_uploads_limited_boards_and_answers_are_text(discord_app, monkeypatch):
    room, ann = discord_app.group(), discord_app.user("ann")
    limit_uploads(discord_app, monkeypatch)
    assert GRID in (await room.say(ann, PRACTICE)).text
    assert "[8]" in (await room.say(ann, "F1 F2 F3 F4")).text
    assert "8/34" in (await tap_move(room, ann, await room.good_move()))[-1].text
    assert "multiple of 10" in (await room.say(ann, "/rules")).text
    for command in ("/tutorial", "/daily"):
        assert any("```" in each.raw.content for each in await room.say(ann, command))
    assert not any(each.picture for each in room.visible(ann))


async def test_a_private_thread_with_uploads_limited_gets_text(discord_app, thread, monkeypatch):
    limit_uploads(discord_app, monkeypatch)
    assert GRID in (await thread.say(discord_app.users["ann"], PRACTICE)).text
