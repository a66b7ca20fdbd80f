"""Telegram's kinds of chat, and what can happen to one."""

import pytest

from tests.harness.fixtures import open_stage
from tests.harness.picking import tap_move
from tests.harness.stage import PRACTICE

PLAIN, UNSURE = "Type a line’s cells in order (A1 is top left). ", "no answer? Reply to the board"


async def test_an_admin_bot_hears_plain_cells_in_spite_of_privacy_mode(database):
    async with open_stage("telegram", database, hears_plain=False) as stage:
        room, ann = stage.group(), stage.user("ann")
        room.chat.promote_bot()
        assert PLAIN in (await room.say(ann, PRACTICE)).text
        await stage.restart()
        assert PLAIN in (await room.say(ann, "F1 F2 F3 F4")).text
        room.chat.kick_bot()
        room.chat.add_bot(ann)
        assert "Reply to the board with" in (await room.say(ann, "/board")).text


@pytest.mark.parametrize("topic", [None, 7])
async def test_privacy_mode_off_is_trusted_once_a_plain_message_arrives(telegram, topic):
    room, ann = telegram.group(forum=True).thread(topic), telegram.user("ann")
    assert UNSURE in (await room.say(ann, PRACTICE)).text
    assert PLAIN in (await room.say(ann, "F1 F2 F3 F4")).text


async def test_each_topic_has_its_own_game(telegram):
    general, ann = telegram.group(forum=True), telegram.user("ann")
    topic = general.thread(40)
    await general.say(ann, "/newgame twins 4")
    await topic.say(ann, PRACTICE)
    await general.say(ann, "talk here does not push the topic's board up")
    await tap_move(topic, ann, "F1 F2 F3 F4")
    assert ["4/34" in board.text for board in topic.visible(ann)] == [True]
    assert "not a multiple" in (await topic.say(ann, "A1 B2 C3 D4")).text
    assert not (await general.game()).moves
    assert len(general.visible(ann)) == 1


async def test_a_chain_of_replies_is_no_topic(telegram):
    room, ann = telegram.group(), telegram.user("ann")
    await room.say(ann, PRACTICE)
    await room.say(ann, "who is playing?")
    seen = await room.say(ann, "F1 F2 F3 F4", reply_to=room.last_sent)
    assert "message_thread_id" in room.last_sent.update["message"]
    assert "4/34" in seen.text


@pytest.mark.parametrize("told", ["once", "twice", "by the second message", "by a send's error"])
async def test_scores_survive_a_group_becoming_a_supergroup(telegram, told):
    room, ann, tg = telegram.group(supergroup=False), telegram.user("ann"), telegram.tg
    await room.say(ann, "/newgame")
    await room.say(ann, await room.good_move())
    cells = await room.good_move()
    room.chat.send(ann, "/stats")
    room.chat.upgrade()
    stats, first, joined, second = tg.pending_updates
    notices = [first, second]
    arrived = {"by the second message": [joined, second], "by a send's error": []}
    tg.updates.pending = [stats, *arrived.get(told, [first, joined, second])]
    await telegram.settle()
    [board] = [message for message in room.visible(ann) if message.picture]
    assert "4/36" in board.text
    for notice in notices if told == "twice" else ():
        tg.updates.push("message", notice["message"])
    assert "8/36" in (await room.say(ann, cells)).text
    assert "ann: 8 cells" in (await room.say(ann, "/leaderboard")).text


async def test_a_move_right_after_the_upgrade_finds_its_game(telegram):
    room, ann = telegram.group(supergroup=False), telegram.user("ann")
    await room.say(ann, PRACTICE)
    for _ in range(3):  # the old id's queue is not empty
        room.chat.send(ann, "/stats")
    room.chat.upgrade()
    assert "4/34" in (await room.say(ann, "F1 F2 F3 F4")).text


async def test_a_game_that_an_upgrade_displaces_has_its_result_told(telegram):
    room, ann, tg = telegram.group(supergroup=False), telegram.user("ann"), telegram.tg
    await room.say(ann, PRACTICE)
    await room.say(ann, "F1 F2 F3 F4")
    room.chat.upgrade()
    notices, tg.updates.pending = tg.updates.pending, []
    await room.say(ann, "/newgame twins")
    for notice in notices:
        _, (kind, body) = notice.items()
        tg.updates.push(kind, body)
    await telegram.settle()
    told = [each.text for each in room.visible(ann) if each.text.startswith("Last game")]
    assert told == ["Last game: Points: 10. The game was stopped."]


async def test_shared_senders_are_never_ranked(telegram):
    room, ann = telegram.group(), telegram.user("ann")
    assert (await room.say(ann, "/newgame", anonymous=True)).pictures
    cells = await room.good_move()
    for mask in ("anonymous", "as_channel"):
        assert "cannot tell who you are" in (await room.say(ann, cells, **{mask: True})).text
    assert not await room.say(ann, cells, auto_forward=True)
    assert not await room.say(ann, "/stop", auto_forward=True)
    assert not (await room.game()).moves
    await tap_move(room, ann, cells)
    assert "1. ann: 4 cells" in (await room.say(ann, "/leaderboard", anonymous=True)).text


async def test_an_anonymous_admin_is_an_admin_and_a_channel_is_not(telegram):
    room, ann = telegram.group(), telegram.user("ann")
    await room.say(ann, PRACTICE)
    await room.say(ann, "/stop", as_channel=True)
    assert (await room.game()).live
    await room.say(ann, "/stop", anonymous=True)
    assert (await room.game()).over


async def test_other_bots_commands_are_left_to_them(telegram):
    room, ann = telegram.group(), telegram.user("ann")
    for text in ("/newgame@chess_bot", "/help@labyrinth_bot2", "/weather"):
        assert not await room.say(ann, text)
    assert "Try /newgame" in (await room.say(ann, "/newgme@labyrinth_bot")).text
    assert (await room.say(ann, "/newgame@Labyrinth_Bot")).pictures


async def test_forbidden_photos_turn_the_board_into_text(telegram):
    room, ann = telegram.group(), telegram.user("ann")
    await room.say(ann, PRACTICE)
    room.chat.photos_forbidden = True
    await tap_move(room, ann, "F1 F2 F3 F4")
    board = room.visible(ann)[-1]
    assert "2  3  9  8  3  2 [8]" in board.text
    await tap_move(room, ann, "A2 A3 B3 B2")
    assert room.visible(ann)[-1].id == board.id
    assert "8/34" in room.visible(ann)[-1].text
    assert "zigzag: A2 B4" in (await room.say(ann, "/rules")).text


async def test_a_chat_that_kicked_the_bot_is_left_alone_until_it_is_back(telegram):
    room, other, ann = telegram.group(), telegram.group(), telegram.user("ann")
    await room.say(ann, PRACTICE)
    room.chat.send(ann, "F1 F2 F3 F4")
    room.chat.kick_bot()
    assert (await other.say(ann, PRACTICE)).pictures
    await telegram.restart()
    assert [call.status for call in telegram.tg.calls].count(403) == 1
    room.chat.add_bot(ann)
    assert "8/34" in (await room.say(ann, "A2 A3 B3 B2")).text


async def test_a_board_too_old_to_delete_stays_quietly_and_spares_no_other(telegram, caplog):
    room, ann = telegram.group(), telegram.user("ann")
    [ancient] = await room.say(ann, PRACTICE)
    telegram.tg.advance(49 * 3600)
    for _ in range(3):
        [latest] = await room.say(ann, "/board")
    telegram.tg.fail("deleteMessages", 502)  # so that the three removals merge
    await telegram.advance(60)
    assert room.visible(ann) == [ancient, latest]
    assert "WARNING" not in caplog.text
