"""What a chat does with a player's own game that is now open in another."""

from unittest.mock import patch

import pytest

from tests.harness.steps import DAY
from tests.play.test_community import give_new_id


async def puzzle_that_left(stage):
    """Give a group with a shared game, a private chat, a player, and the group's puzzle board."""
    ann, group = stage.user("ann"), stage.group()
    private = stage.private(ann)
    await group.say(ann, "/newgame")
    with patch("bot.chat.kinds.puzzle.leads_away", return_value=False):  # as releases did
        board = (await group.say(ann, "/puzzle")).board
    await private.say(ann, "/puzzle")
    return group, private, ann, board


async def test_a_reply_to_a_board_that_was_left_never_scores_on_the_shared_game(telegram):
    group, _, ann, board = await puzzle_that_left(telegram)
    await group.say(ann, await group.good_move(), reply_to=board)
    assert not (await group.game()).moves


async def test_a_reply_to_a_board_that_was_left_plays_its_game(telegram):
    group, private, ann, board = await puzzle_that_left(telegram)
    await group.say(ann, await private.good_move(ann), reply_to=board)
    assert (await group.game(ann)).moves


async def test_the_buttons_of_a_board_that_was_left_work(telegram):
    group, _, ann, board = await puzzle_that_left(telegram)
    assert "out of date" not in (await group.tap(ann, data="hint", on=board)).text
    assert (await group.game(ann)).live


async def test_a_board_that_was_left_shows_the_end_in_the_same_message(telegram):
    group, private, ann, board = await puzzle_that_left(telegram)
    await group.say(ann, "/rules")
    before = [message.id for message in group.visible(ann)]
    ended = (await private.say(ann, "/stop")).board
    await telegram.scheduler.follow_others()
    await telegram.settle()
    after = {message.id: message for message in group.visible(ann)}
    assert list(after) == before and after[board.id].buttons == ended.buttons
    assert "out of date" not in (await group.tap(ann, data="way", on=after[board.id])).text


async def test_a_forged_button_does_not_show_a_group_a_daily(telegram):
    ann, group = telegram.user("ann"), telegram.group()
    await (private := telegram.private(ann)).say(ann, "/daily")
    await group.say(ann, "/newgame")
    daily = await private.game(ann)
    assert "out of date" in (await group.forge(ann, f"hint {daily.id}")).text
    assert await private.game(ann) == daily


@pytest.mark.parametrize("command", ["/rush", "/daily yesterday"])
async def test_an_old_button_does_not_end_the_game_that_is_here(discord_app, command):
    ann, server = discord_app.user("ann"), discord_app.group()
    private = discord_app.private(ann)
    await server.say(ann, "/daily")
    await discord_app.advance(DAY)
    old = (await private.say(ann, "/puzzle")).board
    await server.say(ann, "/puzzle")
    await private.say(ann, command)
    if command != "/rush":
        await private.say(ann, await private.good_move(ann))
    running = await private.game(ann)
    assert "still running" in (await private.tap(ann, data="hint", on=old)).text
    assert await private.game(ann) == running


async def test_cells_in_private_reach_the_rush_that_is_in_a_server(discord_app):
    ann, server = discord_app.user("ann"), discord_app.group()
    private = discord_app.private(ann)
    for room, command in (private, "/daily"), (private, "/rush"), (server, "/rush"):
        await room.say(ann, command)
    first = await server.game(ann)
    await private.say(ann, await server.good_move(ann))
    rush = await private.game(ann)
    assert rush.kind == "rush" and (rush.moves or rush.id > first.id)


async def test_a_server_says_how_to_bring_back_the_game_that_left_it(discord_app):
    ann, first, second = discord_app.user("ann"), discord_app.group(), discord_app.group()
    await first.say(ann, "/daily")
    await second.say(ann, "/daily")
    for command in (f"/move {await second.good_move(ann)}", "/hint", "/board"):
        assert "/daily to go on" in (await first.say(ann, command)).text


async def test_an_old_button_opens_no_game_where_admins_allow_none(discord_app, monkeypatch):
    ann, server = discord_app.user("ann"), discord_app.group()
    old = (await server.say(ann, "/puzzle")).board
    await (private := discord_app.private(ann)).say(ann, "/puzzle")
    monkeypatch.setattr("bot.play.preferences.Preferences.allows", lambda *_: False)
    assert "only in other channels" in (await server.tap(ann, data="hint", on=old)).text
    assert (await private.game(ann)).live


async def test_a_group_gets_its_new_id_with_one_game_shown_under_both(console):
    old, new, ann = console.group(), console.group(), console.user("ann")
    await old.say(ann, "/puzzle")
    await new.say(ann, "/puzzle")
    await give_new_id(old, new)
    assert (await new.game(ann)).live
