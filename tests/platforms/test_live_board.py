"""A game has one live board, on both platforms."""

from bot.chat.events import Event, Person, Trigger
from tests.harness.picking import tap_move
from tests.harness.stage import PRACTICE


def boards(room, user):
    return [message for message in room.visible(user) if message.picture]


async def test_a_tapped_move_edits_the_board(chat_app):
    room, ann = chat_app.group(), chat_app.user("ann")
    await room.say(ann, PRACTICE)
    [before] = boards(room, ann)
    await tap_move(room, ann, "F1 F2 F3 F4")
    [after] = boards(room, ann)
    assert after.id == before.id
    assert after.picture != before.picture
    assert "4/34" in after.text
    assert len(after.buttons) == len(before.buttons)


async def test_a_pushed_up_board_goes_to_the_bottom_and_the_old_one_a_minute_later(chat_app):
    room, ann = chat_app.group(), chat_app.user("ann")
    await room.say(ann, PRACTICE)
    await room.say(ann, "nice weather")
    await tap_move(room, ann, "F1 F2 F3 F4")
    old, new = boards(room, ann)
    assert "0/34" in old.text
    assert "4/34" in new.text
    await chat_app.advance(59)
    assert boards(room, ann) == [old, new]
    await chat_app.restart()
    await chat_app.advance(1)
    assert boards(room, ann) == [new]


async def test_a_reply_to_the_board_before_the_live_one_counts(deaf_app):
    room, ann = deaf_app.group(), deaf_app.user("ann")
    old = (await room.say(ann, PRACTICE)).board
    await room.say(ann, "F1 F2 F3 F4", reply_to=old)
    assert "8/34" in (await room.say(ann, "A2 A3 B3 B2", reply_to=old)).text


async def test_an_unshown_board_is_redrawn_after_a_restart(chat_app):
    room, ann = chat_app.group(), chat_app.user("ann")
    await room.say(ann, PRACTICE)
    # Committed, but its replies are lost, as in a crash.
    move = Event(room.place, Trigger.TEXT, "F1 F2 F3 F4", Person(room.user_id(ann), "ann"))
    await chat_app.platform.handle(move)
    assert "0/34" in boards(room, ann)[-1].text
    await chat_app.restart()
    shown = boards(room, ann)
    assert "ann: F1 F2 F3 F4" in shown[-1].text
    await chat_app.restart()
    assert boards(room, ann) == shown


async def test_mistakes_in_a_rush_are_told_by_name_in_the_caption(chat_app):
    room, ann = chat_app.group(), chat_app.user("ann")
    await room.say(ann, PRACTICE)
    tries = {"ann": "F1 F2 F3 F4", "bob": "F4 F3 F2 F1", "cy": "A1 B2 C3 D4"}
    people = [Person(str(number), name) for number, name in enumerate(tries)]
    events = [Event(room.place, Trigger.TEXT, tries[each.name], each) for each in people]
    outcomes = [await chat_app.platform.handle(event) for event in events]
    for outcome in outcomes:
        chat_app.platform.outbox.post(outcome.place, outcome.replies)
    await chat_app.settle()
    [board] = [message for message in room.visible(ann) if not message.private]
    assert "ann: F1 F2 F3 F4, straight line" in board.text
    assert "✗ bob: F4 F3 F2 F1: all these cells are already taken, by ann" in board.text
    assert "✗ cy: A1 B2 C3 D4: 8+9+2+9 = 28" in board.text


async def test_a_crowded_caption_uses_its_room_before_it_drops_a_result(telegram):
    room, ann = telegram.group(), telegram.user("ann")
    await room.say(ann, PRACTICE)
    slips = [
        f"{column}{row} {column}{row + 1} {column}{row + 2}"
        for column in "ABCD"
        for row in (1, 2, 3, 4)
    ]
    events = [Event(room.place, Trigger.TEXT, cells, Person("1", "bob")) for cells in slips]
    notes = [(await telegram.platform.handle(event)).replies[0].note for event in events]
    frame = await telegram.service.frame(
        telegram.platform, room.place, (await room.game()).id, notes
    )
    assert [cells for cells in slips if cells not in frame.content.text] == []


async def test_an_old_board_that_could_not_be_deleted_goes_a_minute_later(chat_app):
    room, ann = chat_app.group(), chat_app.user("ann")
    board = (await room.say(ann, PRACTICE)).board
    await chat_app.service.retire_later(room.place, [str(board.id)])
    await chat_app.restart()
    assert boards(room, ann) == [board]
    await chat_app.advance(60)
    assert not boards(room, ann)
