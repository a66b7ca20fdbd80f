"""Reminders of the daily. The clock starts at noon UTC."""

from tests.harness.on_console import ConsoleStage
from tests.harness.steps import DAY, HOUR, score_alone


async def test_a_reminder_comes_unless_the_daily_is_played_and_one_tap_stops_it(stage):
    ann = stage.user("ann")
    room = stage.private(ann)
    assert "at 18:00 (UTC+3)" in (await room.say(ann, "/remind 6 pm UTC+3")).text
    await stage.restart()
    assert not await room.wait(ann, 3 * HOUR - 1)
    assert "2026-03-11 is waiting" in (await room.wait(ann, 1)).text
    await room.tap(ann, "Daily board")
    await score_alone(room, ann)
    await stage.advance(DAY - HOUR)
    await room.say(ann, "/daily")
    await score_alone(room, ann)
    assert not await room.wait(ann, HOUR)
    assert "Daily streak: 2 days" in (await room.wait(ann, DAY)).text
    assert "is off" in (await room.tap(ann, "Stop reminders")).text
    assert not await room.wait(ann, DAY)


async def test_a_group_sets_it_for_the_private_chat_once_there_is_one(stage):
    group, ann = stage.group(), stage.user("ann")
    group.admins.add(ann)
    await group.say(ann, "/settings timezone UTC+2")
    refusal = (await group.say(ann, "/remind 15")).text
    assert "cannot write to you first" in refusal
    assert ("?start=remind" in refusal) == (stage.name == "telegram")
    alone = stage.private(ann)
    assert "15:00" in (await alone.say(ann, "/start remind")).labels
    assert "at 15:00 (UTC+2)" in (await group.say(ann, "/remind 15")).text
    before = group.visible(ann)
    assert "is waiting" in (await alone.wait(ann, HOUR)).text
    assert group.visible(ann) == before


async def test_it_follows_the_private_chats_zone_and_its_summer_time(console, admin):
    alone = console.private(admin)
    await alone.say(admin, "/remind me at 14:00")
    await alone.say(admin, "/settings timezone Europe/Berlin")
    assert await alone.wait(admin, HOUR)
    await console.advance(17 * DAY - HOUR)
    await alone.say(admin, "/remind 14")  # on 28 March, and the clocks change that night
    assert await alone.wait(admin, HOUR)
    assert not await alone.wait(admin, 23 * HOUR - 1)
    assert await alone.wait(admin, 1)


async def test_a_board_that_was_only_opened_is_not_played(console, ann):
    alone = console.private(ann)
    await alone.say(ann, "/remind 13")
    await alone.say(ann, "/daily")
    assert "is waiting" in (await alone.wait(ann, HOUR)).text


async def test_reminders_lapse_for_a_player_who_stays_away(console, ann):
    alone = console.private(ann)
    await alone.say(ann, "/remind 12")
    assert "last reminder" not in (await alone.wait(ann, 13 * DAY)).text
    assert "last reminder" in (await alone.wait(ann, DAY)).text
    assert not await alone.wait(ann, DAY)


async def test_bad_words_change_nothing(console, ann):
    alone = console.private(ann)
    await alone.say(ann, "/remind в 9 вечера")
    for words, why in {
        "25": "not a whole hour",
        "9:30": "not a whole hour",
        "9 qqqqq": "no time zone “qqqqq”",
        "9 IST": "/remind 9 Asia/Kolkata",
    }.items():
        assert why in (await alone.say(ann, f"/remind {words}")).text
    assert "at 21:00 (UTC)" in (await alone.say(ann, "/remind")).text
    assert "is off" in (await alone.say(ann, "/remind stop")).text


async def test_forgetting_a_player_drops_their_reminder_and_language(any_database):
    async with ConsoleStage(any_database) as stage:
        group, ann = stage.group(), stage.user("ann")
        alone = stage.private(ann)
        await alone.say(ann, "/language ru")
        await group.say(ann, "/remind 13")
        assert "Вас ждёт" in (await alone.wait(ann, HOUR)).text
        await group.say(ann, "/forgetme confirm")
        assert not await alone.wait(ann, DAY)
        assert "is off" in (await alone.say(ann, "/remind")).text
