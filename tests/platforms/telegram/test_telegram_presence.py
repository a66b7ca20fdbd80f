"""Learning of removals whose notices Telegram no longer holds."""

import pytest

from bot.platforms.telegram import presence
from bot.runtime import cleanup
from tests.fakes.telegram import FakeTelegram
from tests.harness.on_telegram import TelegramStage
from tests.harness.steps import DAY
from tests.storage.contents import sql


@pytest.fixture
async def stage(any_database, monkeypatch):
    monkeypatch.setattr(presence, "PAUSE_SECONDS", 0)
    async with FakeTelegram(validate=False) as tg, TelegramStage(any_database, tg) as stage:
        yield stage


async def played_in(stage, **options):
    room = stage.group(**options)
    await room.say(stage.user("ann"), "/newgame")
    return room


async def unheard(stage, happening):
    happening()
    stage.tg.updates.take()
    await stage.settle()


async def groups_after(stage, days):
    stage.clock.now += days * DAY
    await cleanup.delete_old_data(stage.service, [stage.platform])
    await stage.settle()
    rows = await sql(stage.database.location, "SELECT external_id FROM communities")
    return {int(row.external_id) for row in rows}


async def test_a_missed_removal_is_found_and_a_missed_return_saves_a_group(stage):
    gone, returned, quiet = [(await played_in(stage)).chat for _ in range(3)]
    returned.kick_bot()
    await stage.settle()
    await unheard(stage, gone.kick_bot)
    await unheard(stage, lambda: returned.add_bot(stage.user("bob")))

    assert len(await groups_after(stage, 31)) == 3
    asked = stage.tg.call_counts["getChatMember"]
    assert len(await groups_after(stage, 1)) == 3
    assert stage.tg.call_counts["getChatMember"] == asked
    assert len(await groups_after(stage, 28.9)) == 3
    assert await groups_after(stage, 0.2) == {returned.id, quiet.id}


async def test_nothing_is_deleted_until_telegram_has_answered_for_it(stage, monkeypatch):
    monkeypatch.setattr(presence, "GROUPS_A_ROUND", 1)
    gone, returned = [(await played_in(stage)).chat for _ in range(2)]
    for chat in (gone, returned):
        stage.clock.now += 1
        chat.kick_bot()
        await stage.settle()
    await unheard(stage, lambda: returned.add_bot(stage.user("bob")))
    stage.tg.fail("getChatMember", 502)
    assert len(await groups_after(stage, 31)) == 2
    for _ in range(3):
        left = await groups_after(stage, 0)
    assert left == {returned.id}


async def test_a_missed_change_of_id_is_followed(stage):
    chat = (await played_in(stage, supergroup=False)).chat
    await unheard(stage, chat.upgrade)
    assert await groups_after(stage, 0) == await groups_after(stage, 400) == {chat.id}


@pytest.mark.parametrize(
    ("words", "kept_days"),
    [
        ("Forbidden: the group chat was deleted", 30),
        ("Forbidden: bot is not a member of the supergroup chat", 365),
    ],
)
async def test_a_group_that_may_be_waiting_for_a_new_bot_is_kept_a_year(stage, words, kept_days):
    await played_in(stage)
    stage.tg.fail("getChatMember", 403, words, times=3)
    for days, left in ((0, 1), (kept_days - 1, 1), (2, 0)):
        assert len(await groups_after(stage, days)) == left


@pytest.mark.parametrize("words", ["Forbidden", "Access denied", "Forbidden: something new"])
async def test_a_refusal_in_unknown_words_marks_no_group(stage, words):
    await played_in(stage)
    stage.tg.fail("getChatMember", 403, words)
    await groups_after(stage, 0)
    assert await sql(stage.database.location, "SELECT removed_at FROM communities") == [(None,)]


async def test_nothing_is_deleted_while_a_gateway_refuses(stage):
    chat = (await played_in(stage)).chat
    chat.kick_bot()
    await stage.settle()
    stage.tg.fail("getChatMember", 403, "Forbidden")
    assert await groups_after(stage, 31) == {chat.id}
