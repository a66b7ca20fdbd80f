"""Boards, answers and players' own games in one chat, on a fake clock."""

import asyncio
from itertools import pairwise

import pytest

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
    chat = rig.chat()
    lessons = [rig.beside(chat) for _ in range(3)]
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


async def keep_moving(rig, games, seconds):
    for _ in range(seconds):
        for game in games:
            game.move()
        await asyncio.sleep(1)
    await rig.drained()
    assert not rig.refused


def longest_wait(game):
    return max(later - earlier for earlier, later in pairwise(game.shown_at))


@in_virtual_time
async def test_boards_are_edited_in_place_until_someone_talks():
    rig = Rig()
    chat = rig.chat()
    games = [chat, rig.beside(chat), rig.beside(chat)]
    await keep_moving(rig, games, 40)
    assert [sent.kind for sent in chat.requests].count("send") == 3
    chat.talk()
    await keep_moving(rig, games, 40)
    assert [sent.kind for sent in chat.requests].count("send") == 6


@in_virtual_time
async def test_busy_boards_take_turns():
    rig = Rig()
    chat = rig.chat()
    games = [chat, *(rig.beside(chat) for _ in range(3))]
    await keep_moving(rig, games, 180)
    assert max(map(longest_wait, games)) < 4 * 4.2
    assert all(game.shown_version == game.version for game in games)


@in_virtual_time
async def test_an_urgent_board_has_every_second_turn_and_starves_no_other():
    rig = Rig()
    chat = rig.chat()
    chat.urgent, others = True, [rig.beside(chat) for _ in range(4)]
    await keep_moving(rig, [chat, *others], 180)
    assert longest_wait(chat) < 2 * 4.2
    assert max(map(longest_wait, others)) < 8 * 4.2


@pytest.mark.parametrize("killed_at", [70, 71, 72, 73, 75, 78])
@in_virtual_time
async def test_a_restart_shows_the_urgent_board_first_and_overspends_no_minute(killed_at):
    rig = Rig()
    chat = rig.chat()
    chat.urgent, games = True, [*(rig.beside(chat) for _ in range(4)), chat]

    async def play(seconds, talk_from):
        for second in range(seconds):
            for game in games:
                game.move()
            if second >= talk_from:
                chat.answer(f"answer {now()}")
            await asyncio.sleep(1)

    await play(killed_at, talk_from=60)
    await rig.outbox.close()
    await asyncio.sleep(4)
    restarted, chat.shown_at = now(), []
    rig.outbox.resume(chat.place, chat.id)
    for _ in range(200):
        rig.chat("private").move()
    await play(70, talk_from=0)
    first = next(sent for sent in chat.requests if sent.time > restarted)
    assert first.time == pytest.approx(chat.shown_at[0], abs=0.1)
    assert first.time - restarted < 3
    assert longest_wait(chat) < 9
    assert float(chat.texts[-1].split()[1]) >= restarted
    await rig.outbox.close()
    assert not rig.refused


@in_virtual_time
async def test_a_mistake_is_told_on_its_own_games_board():
    rig = Rig()
    chat = rig.chat()
    duel = rig.beside(chat)
    chat.move()
    duel.mistake("slip")
    await rig.drained()
    assert (chat.captions, duel.captions) == (["board 1"], ["board 0 slip"])
