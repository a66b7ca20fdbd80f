"""A racer who strays from the usual path is told what is true, and what to do."""

import re
from dataclasses import replace

import pytest

from bot.engine import suggest
from bot.play import moves
from bot.play.contests import copies, entries
from bot.play.context import Person, Request
from tests.harness.racing import copy_of, good_move, pass_time, start
from tests.harness.stage import Seen


async def test_a_plain_start_leads_a_racer_to_their_board(telegram):
    group, ann, bob = telegram.group(), telegram.user("ann"), telegram.user("bob")
    anns, bobs = telegram.private(ann), telegram.private(bob)
    await group.say(ann, "/race")
    assert "/tutorial" in (await bobs.say(bob, "/start")).text
    assert "will come here" in (await anns.say(ann, "/start")).text
    await group.say(cy := telegram.user("cy"), "/join")
    await group.say(ann, "/go")
    await pass_time(group, ann, 1)
    assert anns.visible(ann)[-1].text.startswith("Race")
    assert (await telegram.private(cy).say(cy, "/start")).board.text.startswith("Race")


async def test_no_game_of_ones_own_opens_where_the_race_would_take_its_moves(console, room, ann):
    await start(room, ann)
    for command in ("/daily", "/tutorial", "/puzzle", "/rush"):
        assert "You are racing" in (await console.private(ann).say(ann, command)).text
    assert (await copy_of(room, ann)).live


async def test_refusals_name_only_ways_that_work(room, ann, bob):
    await room.say(ann, "/race")
    assert "/join" in (await room.say(bob, "/race")).text
    assert "/race leave" in (await room.say(ann, "/duel bot")).text
    begun = await room.say(ann, "/go")
    assert "Type a line’s cells" in begun.text
    assert "Press Play" not in begun.text
    assert "has begun" in (await room.say(bob, "/race")).text


async def test_the_scoreboards_clock_does_not_wait_for_an_absent_racer(telegram):
    group, ann, bob = telegram.group(), telegram.user("ann"), telegram.user("bob")
    await start(group, ann, bob)
    await group.say(ann, await good_move(group, ann))
    assert "0:20 left" in (await pass_time(group, ann, 10)).text
    assert "began late have up to 0:20 more" in (await pass_time(group, ann, 20)).text


async def test_a_racer_looks_back_on_the_race_and_not_on_the_shared_game(room, ann, bob, admin):
    await room.say(admin, "/newgame")
    shared_move = await room.good_move()
    await start(room, ann, bob)
    board = (await copy_of(room, ann)).board
    await room.say(ann, await good_move(room, ann))
    assert "closed until it ends" in (await room.say(ann, "/replay")).text
    for command in ("/share", "/solve", "/review"):
        assert re.search("until it ends|when it ends", (await room.say(ann, command)).text)
    await room.wait(ann, 30)
    assert str(board) in (await room.say(ann, "/share")).text
    assert "Review · ann" in (await room.say(ann, "/review")).text
    assert re.search(r"Race rating: \d+, after 1 race", (await room.say(ann, "/stats")).text)
    assert "still running" in (await room.say(admin, "/share")).text
    await room.stage.advance(1)
    await room.say(ann, shared_move)
    assert "still running" in (await room.say(ann, "/share")).text


async def test_a_second_join_and_a_command_in_the_wrong_chat_are_answered(console, room, ann):
    await room.say(ann, "/race")
    assert (await room.say(ann, "/join")).text == "You are in the race."
    assert "another chat" in (await console.private(ann).say(ann, "/race leave")).text


async def test_a_bare_number_that_may_be_a_time_is_told_its_unit(room, ann):
    for words, hinted in {"3": True, "twins 30": True, "13x13": False, "30 2m": False}.items():
        refusal = (await room.say(ann, f"/race {words}")).text
        assert "is not a size" in refusal
        assert ("/race 3m" in refusal) is hinted
    assert "Racers" in (await room.say(ann, "/race 3м")).text


async def test_an_old_finish_button_asks_before_the_first_move(room, ann):
    await start(room, ann)
    board = (await room.say(ann, "/board"))[-1]
    old = replace(board, buttons=(("Finish", f"finish {(await copy_of(room, ann)).id}"),))
    assert "Finish now?" in (await room.tap(ann, "Finish", on=old)).text
    await room.tap(ann, "Yes")
    assert not await copy_of(room, ann)


async def test_a_called_off_lobby_shows_no_board_and_leads_to_a_new_race(room, ann, bob):
    [lobby] = await room.say(ann, "/race")
    await room.say(ann, "/race stop")
    assert "another with /race" in (await room.tap(bob, "Join", on=lobby)).text
    for command in ("/share", "/solve"):
        assert "never began" in (await room.say(ann, command)).text
    await start(room, ann)
    await room.say(ann, "/race stop")
    assert "board=" in (await room.say(ann, "/share")).text


@pytest.mark.parametrize("ending", ["tap", "time"])
async def test_a_racer_on_the_page_gets_their_result_in_private(telegram, ending):
    group, ann = telegram.group(), telegram.user("ann")
    anns = telegram.private(ann)
    await anns.say(ann, "/start")
    await start(group, ann)
    await pass_time(group, ann, 1)

    async def move_on_the_page(play):
        copy = await copies.take(play, await entries.live_copy(play), unseen=True)
        await moves.move(play, copy, suggest(copy.state).cells)

    request = Request(group.place, Person(group.user_id(ann), "ann"))
    await telegram.service.play.run(request, move_on_the_page)
    assert not await pass_time(anns, ann, 1)
    if ending == "tap":
        await anns.tap_and_confirm(ann, "Finish")
        assert "Your place: 1" in (await pass_time(anns, ann, 2)).text
    await pass_time(group, ann, 30)
    left = Seen(anns.visible(ann))
    assert "Your place: 1" in left.text and "Finish" not in left.labels
