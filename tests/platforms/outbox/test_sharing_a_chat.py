"""Boards, answers and players' own games in one chat, on a fake clock."""

import asyncio

from bot.chat.replies import Redraw
from bot.platforms.discord.platform import CHANNEL_PACE
from tests.harness.outbox_rig import Rig
from tests.harness.virtual_time import in_virtual_time, now


@in_virtual_time
async def test_slow_boards_leave_room_for_answers_on_discord():
    rig = Rig(lambda _: CHANNEL_PACE)
    chat = rig.chat("private", latency=1.2)
    for step in range(120):
        chat.move()
        if step == 10:
            asked = now()
            chat.answer("hello")
        await asyncio.sleep(0.5)
    await rig.drained()
    assert next(sent.time for sent in chat.requests if sent.text == "hello") - asked < 5


@in_virtual_time
async def test_tutorials_neither_delay_the_shared_board_nor_take_its_mistakes():
    rig = Rig()
    chat, lessons = rig.chat(), [rig.chat() for _ in range(3)]
    for lesson in lessons:
        lesson.place = chat.place
    for step in range(120):
        chat.move()
        chat.mistake("slip")
        chat.post(Redraw(lessons[step % 3].id, own=True))
        await asyncio.sleep(1)
    await rig.drained()
    own = [sent.text for sent in chat.requests if sent.version == 0]
    assert set(own) == {"board 0"}
    assert chat.worst_delay <= 5
    assert not rig.refused
