"""A move that another process stores reaches the chat's board."""

import pytest

from bot.play import starting
from bot.play.context import Person, Request
from bot.play.kinds import daily
from bot.play.outcomes import Declined, Why
from bot.runtime.scheduler import Scheduler
from tests.harness.wordless import RANKED, Table


async def test_another_processs_move_is_redrawn_once_and_this_ones_never_again(chat_app):
    room, ann = chat_app.group(), chat_app.user("ann")
    await room.say(ann, "/newgame")
    await Table(chat_app.database, room.place, chat_app.clock).move_well("zoe")
    scheduler, posted = Scheduler(chat_app.platform), []
    await scheduler.follow_others()
    await chat_app.settle()
    assert "zoe" in room.visible(ann)[-1].text

    # The outbox is now held up, so every later version stays unshown.
    chat_app.platform.outbox.post = lambda place, replies, *_: posted.extend(replies)
    await room.say(ann, await room.good_move())
    posted.clear()
    await scheduler.follow_others()
    assert not posted
    await Table(chat_app.database, room.place, chat_app.clock).move_well("zoe")
    for _ in range(2):
        await scheduler.follow_others()
    assert [redraw.subject_id for redraw in posted] == [(await room.game()).id]


async def test_a_board_that_another_process_replaces_is_taken_down(chat_app):
    room, ann = chat_app.group(), chat_app.user("ann")
    await room.say(ann, "/newgame twins")
    await Table(chat_app.database, room.place, chat_app.clock).run("zoe", starting.start, RANKED)
    await Scheduler(chat_app.platform).follow_others()
    await chat_app.settle()
    assert ["Sum 10" in each.text for each in room.visible(ann) if each.picture] == [True]


async def test_a_daily_that_is_played_elsewhere_never_reaches_the_group(chat_app):
    room, ann = chat_app.group(), chat_app.user("ann")
    table = Table(chat_app.database, room.place, chat_app.clock)
    with pytest.raises(Declined, match=Why.NEEDS_PRIVACY):
        await table.service.run(Request(room.place, Person("zoe", "zoe")), daily.begin)
    await table.run("zoe", daily.begin)
    await table.move_well("zoe")
    await Scheduler(chat_app.platform).follow_others()
    await chat_app.settle()
    assert not room.visible(ann)
