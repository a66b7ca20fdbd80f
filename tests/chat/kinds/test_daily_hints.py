"""What hints cost in the daily, and that every view gives the same points."""

import re

import pytest

from bot.engine import cell_names, suggest
from tests.harness.puzzling import every_move
from tests.harness.steps import DAY, leaders, score_alone
from tests.storage.contents import sql


async def hinted(room, user, grades):
    """Take some grades of hint, and give the move that they point to."""
    for _ in range(grades):
        await room.say(user, "/hint")
    return suggest((await room.game(user)).state)


async def play(room, user, move):
    await room.say(user, cell_names(move.cells))
    return room.output["verdict"]["points"]


async def sum10_daily(console, user):
    room = console.private(user)
    await room.say(user, "/daily")
    while room.output["game"]["mode"] != "sum10":
        await console.advance(DAY)
        await room.say(user, "/daily")
    return room


async def test_each_price_is_told_before_it_is_paid(stage):
    ann = stage.user("ann")
    room = stage.private(ann)
    assert "cost 25%, 50% and then all of your next move" in (await room.say(ann, "/daily")).text
    for price, told in ((25, "makes it 50%"), (50, "makes it 100%"), (100, "costs all of")):
        assert told in (await room.tap_and_confirm(ann, f"💡 Hint −{price}%")).text
    await room.tap(ann, "💡 Hint")
    await score_alone(room, ann)
    assert "costs 25%" in (await room.tap_and_confirm(ann, "💡 Hint −25%")).text


@pytest.mark.parametrize(("grades", "kept"), [(1, 7), (2, 5), (3, 0), (4, 0)])
async def test_the_next_move_pays_and_every_view_agrees(console, room, ann, grades, kept):
    alone = await sum10_daily(console, ann)
    await room.say(ann, "/help")
    move = await hinted(alone, ann, grades)
    caption = (await alone.say(ann, cell_names(move.cells))).text
    assert (move.points, alone.output["verdict"]["points"]) == (10, kept)
    assert f"+{kept} (10 less {10 - kept} for hints)" in caption
    free = await hinted(alone, ann, 0)
    caption = (await alone.say(ann, cell_names(free.cells))).text
    points = kept + free.points
    assert f"cells, {points} points" in caption
    assert alone.output["game"]["scores"]["ann"]["points"] == points
    result = (await alone.say(ann, "/finish")).text
    percent = int(re.search(rf"Points: {points}\. Par .+ That is (\d+)%", result)[1])
    assert re.search(rf"Number Labyrinth \S+ {percent}% \S+ 💡{min(grades, 3)}", result)
    assert await leaders(room, ann, "daily", "points") == {"ann": points}
    await room.say(ann, "/season")
    assert room.output["leaderboard"] == [{"user": "ann", "score": percent}]
    assert f"less hints: {percent}% in the last" in (await room.say(ann, "/stats")).text
    await console.advance(DAY)
    told = (await alone.say(ann, "/review daily")).text
    assert f"You scored {points}, which is {percent}%" in told
    assert f"Hints cost {10 - kept}. This review shows" in told
    assert "for hints" not in told and "with hints" not in told + result


@pytest.mark.parametrize(("grades", "share"), [(1, 0.25), (2, 0.5), (3, 1)])
async def test_a_cheap_move_in_between_makes_a_hint_no_cheaper(console, ann, grades, share):
    alone = await sum10_daily(console, ann)
    while True:
        state = (await alone.game(ann)).state
        move = suggest(state)
        apart = [each for each in every_move(state) if set(each.cells).isdisjoint(move.cells)]
        if (cheap := min(apart, key=lambda each: each.points)).points < move.points:
            break
        await play(alone, ann, cheap)
    await hinted(alone, ann, grades)
    first = cheap.points - await play(alone, ann, cheap)
    second = move.points - await play(alone, ann, move)
    assert first == int(cheap.points * share + 0.5)
    assert first + second == int(move.points * share + 0.5)
    free = await hinted(alone, ann, 0)
    assert await play(alone, ann, free) == free.points


@pytest.mark.parametrize(("grades", "share"), [(1, 0.25), (2, 0.5), (3, 1)])
async def test_over_a_game_hints_cost_their_stated_share(console, ann, grades, share):
    alone, full, kept = await sum10_daily(console, ann), 0, 0
    while not alone.output["game"]["over"]:
        move = await hinted(alone, ann, grades)
        points = await play(alone, ann, move)
        full, kept = full + move.points, kept + points
        assert 0 <= points <= move.points and abs(full - kept - share * full) <= 0.5


async def test_hints_are_free_once_an_undo_has_made_it_practice(console, ann):
    alone = await sum10_daily(console, ann)
    await score_alone(alone, ann)
    assert "25%" not in (await alone.say(ann, "/undo confirm")).text
    move = await hinted(alone, ann, 3)
    assert await play(alone, ann, move) == move.points


async def test_an_attempt_that_began_with_free_hints_keeps_its_terms(console, room, ann):
    alone = await sum10_daily(console, ann)
    await sql(console.database.location, "UPDATE games SET data = replace(data, 'true', 'false')")
    assert "25%" not in (await alone.say(ann, "/daily")).text
    move = await hinted(alone, ann, 2)
    assert await play(alone, ann, move) == move.points
    await play(alone, ann, await hinted(alone, ann, 3))
    assert await leaders(room, ann, "daily", "points") == {"ann": move.points}
    assert "a hint gave away are not counted" in (await alone.say(ann, "/finish")).text
