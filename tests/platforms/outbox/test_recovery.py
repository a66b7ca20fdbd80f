"""What the outbox does when a request fails, or too much waits."""

import asyncio

from bot.chat.replies import Remove
from bot.platforms.outbox.backlog import MAX_CHORES
from bot.platforms.outbox.transport import (
    ClosedError,
    GoneError,
    ThrottledError,
    UnavailableError,
    UndeletableError,
)
from bot.storage.db.errors import OutageError
from tests.harness.outbox_rig import Rig
from tests.harness.virtual_time import in_virtual_time


@in_virtual_time
async def test_a_failed_board_is_tried_again_with_its_mistakes_in_order():
    rig = Rig()
    chat = rig.chat(latency=1)
    chat.faults["send"] += [UnavailableError(), ThrottledError(2)]
    chat.move()
    chat.mistake("first")
    await asyncio.sleep(0.5)
    chat.move()
    chat.mistake("second")
    await rig.drained()
    assert [request.text for request in chat.requests] == ["board 2 first second"]


@in_virtual_time
async def test_a_long_outage_of_the_database_leaves_the_board_unshown_for_the_sweep():
    rig = Rig()
    chat = rig.chat()
    chat.faults["send"] += [OutageError()] * 100
    chat.move()
    await rig.drained()
    assert len(chat.faults["send"]) == 95
    assert chat.shown_version == 0


@in_virtual_time
async def test_a_closed_chat_is_not_tried_again():
    rig = Rig()
    chat = rig.chat()
    chat.faults["send"] += [ClosedError()] * 3
    chat.move()
    await rig.drained()
    assert len(chat.faults["send"]) == 2
    assert chat.shown_version == 1


@in_virtual_time
async def test_a_board_past_editing_is_sent_anew():
    rig = Rig()
    chat = rig.chat()
    chat.move()
    await rig.drained()
    chat.faults["edit"].append(GoneError())
    chat.move()
    await rig.drained()
    assert [(board.kind, board.version) for board in chat.boards] == [("send", 1), ("send", 2)]


@in_virtual_time
async def test_a_flood_of_commands_keeps_only_the_latest_answers():
    rig = Rig()
    chat = rig.chat()
    for number in range(500):
        chat.answer(str(number))
    await rig.drained()
    assert [int(request.text) for request in chat.requests] == list(range(500 - MAX_CHORES, 500))
    assert not rig.refused


@in_virtual_time
async def test_deletes_that_cannot_be_sent_are_stored_for_later():
    rig = Rig()
    failing, waiting = rig.chat(), rig.chat()
    failing.faults["delete"] += [UnavailableError("502")] * 5
    failing.post(Remove("1"), Remove("2"))
    await rig.drained()
    waiting.post(Remove("3"))
    await rig.outbox.close()
    assert (failing.put_off, waiting.put_off) == (["1", "2"], ["3"])


@in_virtual_time
async def test_a_message_too_old_to_delete_does_not_spare_the_others():
    rig = Rig()
    chat = rig.chat()
    chat.faults["delete"].append(UndeletableError("too old", "b"))
    chat.post(Remove("a"), Remove("b"), Remove("c"))
    await rig.drained()
    assert [request.message_ids for request in chat.requests] == [("a", "c")]
