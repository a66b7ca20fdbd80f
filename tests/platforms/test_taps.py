"""Playing by taps alone."""

import pytest

from bot.chat.events import Event, Person, Trigger
from bot.engine import cell_names, suggest
from tests.harness.picking import select, tap_move
from tests.harness.stage import PRACTICE

# With Play. On Discord, opening the picker is one more, once in a game.
TAPS_FOR_FOUR_CELLS = {"telegram": {4: 5, 8: 5, 9: 9, 12: 9}, "discord": {4: 5, 5: 9, 12: 9}}


async def start_by_taps(room, user, mode, size):
    await room.say(user, "/start")
    await room.tap(user, "New game")
    await room.tap(user, data=f"menu {mode}")
    await room.tap(user, f"{size}×{size}")


async def play_with_a_restart_in_the_middle(room, user):
    first, second, *rest = (await room.good_move()).split()
    await select(room, user, first)
    await select(room, user, second)
    await room.stage.restart()
    seen = await tap_move(room, user, " ".join(rest))
    assert f"✓ {first} {second} {rest[0]}" in seen[-1].text


async def test_a_whole_game_by_taps_with_a_restart_in_the_middle_of_a_selection(chat_app):
    room, ann, bob = chat_app.group(), chat_app.user("ann"), chat_app.user("bob")
    await start_by_taps(room, ann, "sum10", 4)
    await play_with_a_restart_in_the_middle(room, ann)
    while not (game := await room.game()).over:
        seen = await tap_move(room, (ann, bob)[len(game.moves) % 2], await room.good_move())
        assert len((await room.game()).moves) == len(game.moves) + 1
    assert len(game.state.owners) == 16
    assert "🏆" in seen[-1].text
    assert "bob" in (await room.say(bob, "/leaderboard")).text
    await room.tap(ann, "Play again")
    assert (await room.game()).live


async def test_a_board_too_wide_for_a_grid_is_played_to_its_end_by_taps(chat_app):
    room, ann = chat_app.group(), chat_app.user("ann")
    await start_by_taps(room, ann, "sum10", 12)
    await play_with_a_restart_in_the_middle(room, ann)
    # All 144 cells would take some 400 taps, so the middle of the game is played off stage.
    await play_until_one_move_is_left(room)
    seen = await tap_move(room, ann, await room.good_move())
    assert "The board is complete" in seen[-1].text


async def play_until_one_move_is_left(room):
    while True:
        state = (await room.game()).state
        move = suggest(state)
        if len(state.owners) + len(move.new_cells) == len(state.reachable):
            return
        event = Event(room.place, Trigger.TEXT, cell_names(move.cells), Person("1", "bob"))
        await room.stage.platform.handle(event)


async def test_the_taps_that_a_four_cell_move_takes(chat_app):
    ann = chat_app.user("ann")
    for size, expected in TAPS_FOR_FOUR_CELLS[chat_app.name].items():
        room = chat_app.group()
        await room.say(ann, f"/newgame sum10 {size} classic")
        if chat_app.name == "discord":
            await room.tap(ann, "Play")
        assert len(await tap_move(room, ann, await room.good_move())) == expected
        assert (await room.game()).moves


async def test_each_player_has_their_own_selection_with_take_back_and_clear(chat_app):
    room, ann, bob = chat_app.group(), chat_app.user("ann"), chat_app.user("bob")
    await room.say(ann, PRACTICE)
    await select(room, ann, "F1")
    await select(room, bob, "A2")
    before = room.visible(bob)
    [seen] = (await select(room, ann, "F2"))[-1]
    assert (seen.text, seen.private) == ("F1 F2 (4+8 = 12)", True)
    assert room.visible(bob) == before
    assert (await room.tap(ann, data="back")).text == "F1 (4)"
    assert (await select(room, bob, "A3"))[-1].text == "A2 A3 (3+5 = 8)"
    assert "Nothing is selected" in (await room.tap(bob, data="clear")).text
    assert "Tap some cells first" in (await room.tap(bob, data="play")).text
    assert "✓ F1 F2 F3 F4" in (await tap_move(room, ann, "F2 F3 F4"))[-1].text


async def test_a_tapped_mistake_is_told_to_the_tapper_alone(chat_app):
    room, ann = chat_app.group(), chat_app.user("ann")
    await room.say(ann, PRACTICE)
    [told] = (await tap_move(room, ann, "A1 B2 C3 D4"))[-1]
    assert "8+9+2+9 = 28" in told.text
    assert told.private


async def test_twenty_quick_taps_cost_none_of_the_chats_sends(telegram):
    room, ann = telegram.group(), telegram.user("ann")
    [board] = await room.say(ann, PRACTICE)
    telegram.tg.calls.clear()
    taps = [room.chat.tap(ann, board.raw, data=data) for _, data in board.buttons[:20]]
    await telegram.settle()
    assert all(tap.text for tap in taps)
    assert {call.method for call in telegram.tg.calls} == {"getUpdates", "answerCallbackQuery"}


async def test_picking_cells_costs_none_of_the_channels_sends(discord_app):
    room, ann = discord_app.group(), discord_app.user("ann")
    await room.say(ann, PRACTICE)
    before = len(discord_app.env.http_requests)
    await tap_move(room, ann, "A1 B2 C3 D4")
    roots = {request.path.split("/")[1] for request in discord_app.env.http_requests[before:]}
    assert roots == {"interactions", "webhooks"}


@pytest.mark.parametrize("restarts", [False, True])
async def test_the_box_for_typed_cells_plays(discord_app, restarts):
    room, ann = discord_app.group(), discord_app.user("ann")
    await room.say(ann, PRACTICE)
    await room.tap(ann, "Type cells")
    if restarts:
        await discord_app.restart()
    assert "4/34" in (await room.type_in_form(ann, "f1,f2,f3,f4")).text
    for typed, answer in (("banana", "is not a cell"), (",", "Which cells?")):
        await room.tap(ann, "Type cells")
        [told] = await room.type_in_form(ann, typed)
        assert answer in told.text
        assert told.private
