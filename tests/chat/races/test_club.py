"""The club race. The clock starts on a Wednesday at 12:00 UTC."""

import pytest

from bot.play.races.views import LATE_MINUTES
from tests.harness.racing import copy_of, good_move, pass_time
from tests.harness.steps import leaders

MINUTE, HOUR, DAY = 60, 3600, 86400


async def club(stage, words):
    room, ann = stage.group(), stage.user("ann")
    room.admins.add(ann)
    await room.say(ann, f"/settings race {words}")
    return room, ann


async def test_it_opens_and_starts_by_itself_across_a_restart(stage):
    room, ann = await club(stage, "wed fri 13")
    assert not await room.wait(ann, 50 * MINUTE - 1)
    await stage.restart()
    lobby = await room.wait(ann, 1)
    assert "Club race: Sum 10 6×6 · 3:00" in lobby.text
    assert "starts by itself at 13:00 UTC" in lobby.text
    await room.tap(ann, "Join")
    assert "3:00 left" in (await room.wait(ann, 10 * MINUTE)).text
    await room.say(ann, await good_move(room, ann))
    await room.say(ann, "/finish")
    await pass_time(room, ann, 1)
    assert any("ann wins" in each.text for each in room.visible(ann))


async def test_a_share_of_par_counts_once_for_its_day_and_the_champion_is_told(console):
    (room, ann), bob = await club(console, "wed 13"), console.user("bob")
    await room.wait(ann, 50 * MINUTE)
    for user in (ann, bob):
        await room.say(user, "/join")
    await room.wait(ann, 10 * MINUTE)
    await room.say(bob, await good_move(room, bob))
    points = (await copy_of(room, bob)).state.points
    result = (await room.wait(ann, 3 * MINUTE)).text
    par = int(result.partition("which is ")[2].partition(".")[0])
    assert "Wednesday, 18 March, 15:00" in (await room.say(ann, "/settings race 15")).text
    assert not await room.wait(ann, 2 * HOUR - 5 * MINUTE)
    await room.say(bob, "/race 10s")  # an ordinary race buys nothing
    await room.say(bob, "/go")
    await room.say(bob, await good_move(room, bob))
    await room.wait(bob, 10)
    await room.say(ann, "/season")
    assert room.output["leaderboard"] == [{"user": "bob", "score": 100 * points // par}]
    assert not await room.wait(ann, 4 * DAY)
    assert "bob" in (await room.wait(ann, DAY)).text  # on Monday, which has no race
    assert not await room.wait(ann, DAY)
    assert await leaders(room, ann, "races", "races") == {"bob": 1, "ann": 1}


async def test_it_follows_the_time_zone_and_can_be_called_off(console):
    room, ann = await club(console, "thu 1")
    await room.say(ann, "/settings timezone Europe/Moscow")
    assert "at 01:00 MSK" in (await room.wait(ann, 10 * HOUR - 10 * MINUTE)).text
    assert "Nobody joined" in (await room.wait(ann, 10 * MINUTE)).text
    await room.say(ann, "/settings race off")
    assert not await room.wait(ann, 7 * DAY - 5 * MINUTE)


@pytest.mark.parametrize(("late", "opens"), [(LATE_MINUTES, True), (LATE_MINUTES + 1, False)])
async def test_it_opens_late_after_an_outage_but_not_for_ever(console, late, opens):
    room, ann = await club(console, "13")
    assert ("at 13:32" in (await room.wait(ann, HOUR + late * MINUTE)).text) == opens
    assert "at 13:00" in (await room.wait(ann, DAY - (late + 5) * MINUTE)).text


async def test_it_starts_at_its_minute_which_a_change_of_days_keeps(console):
    room, ann = await club(console, "mon 13:25")
    await room.say(ann, "/settings race every day")
    assert not await room.wait(ann, HOUR + 14 * MINUTE)
    assert "at 13:25" in (await room.wait(ann, MINUTE)).text
    assert not await room.wait(ann, 9 * MINUTE)
    assert "Nobody joined" in (await room.wait(ann, MINUTE)).text
    assert "every day at 20:00" in (await room.say(ann, "/settings race 20")).text


async def test_it_waits_for_a_race_that_is_running(console):
    room, ann = await club(console, "13")
    await room.wait(ann, 49 * MINUTE)
    await room.say(ann, "/race 2m")
    await room.say(ann, "/go")
    assert "Club race" not in (await room.wait(ann, MINUTE)).text
    after = (await room.wait(ann, MINUTE)).text
    assert after.index("The race is over") < after.index("at 13:00")


@pytest.mark.parametrize(
    ("words", "shown"),
    [
        ("", "Club race: off"),
        ("19", "every day at 19:00"),
        ("every day at 7 p.m.", "every day at 19:00"),
        ("Mon, Wed and Fri 19:00", "Mon, Wed, Fri at 19:00"),
        ("9 am on Mondays", "Mon at 9:00"),
        ("fri-mon 0", "Mon, Fri, Sat, Sun at 0:00"),
        ("tuesday to thursday noon", "Tue, Wed, Thu at 12:00"),
        ("weekends 11", "Sat, Sun at 11:00"),
        ("по будням в 7 вечера", "Mon, Tue, Wed, Thu, Fri at 19:00"),
        ("с пн по ср в 2 дня", "Mon, Tue, Wed at 14:00"),
        ("каждую среду и во вторник в 20", "Tue, Wed at 20:00"),
        ("mon", "Give a time"),
        ("mon 19:30", "Mon at 19:30"),
        ("mon-fri at 7:05pm", "Fri at 19:05"),
        ("по средам в 19 часов 30 минут", "Wed at 19:30"),
        ("mon 19h30", "Mon at 19:30"),
        ("mon 0.15", "Mon at 0:15"),
        ("mon 19:60", "cannot read"),
        ("mon 25", "cannot read"),
        ("someday 19", "cannot read"),
    ],
)
async def test_the_words_of_a_schedule(console, words, shown):
    room, ann = console.group(), console.user("ann")
    room.admins.add(ann)
    assert shown in (await room.say(ann, f"/settings race {words}")).text


async def test_the_russian_example_is_understood(room, admin):
    seen = await room.say(admin, "/settings гонка пн ср пт 19:30")
    assert "Mon, Wed, Fri at 19:30" in seen.text


async def test_only_a_groups_admin_schedules_it_and_buttons_are_enough(console):
    room, ann = await club(console, "")
    assert "admin" in (await room.say(console.user("bob"), "/settings race 19")).text
    assert "for a group" in (await console.private(ann).say(ann, "/settings race 19")).text
    for label in ("Mon", "Fri", "Sun", "✓ Mon", "20:00"):
        await room.tap(ann, label)
    assert "Club race: Fri, Sun at 20:00" in (await room.say(ann, "/settings")).text


async def test_a_race_whose_start_was_missed_says_so(console):
    room, ann = await club(console, "wed 13")
    await room.wait(ann, 50 * MINUTE)
    await room.say(ann, "/join")
    assert "missed this race’s start" in (await room.wait(ann, HOUR)).text


async def test_a_season_lasts_until_its_last_club_race_is_over(on_both_databases):
    stage = on_both_databases
    room, ann = await club(stage, "sun 18")
    await room.say(ann, "/settings timezone America/Los_Angeles")  # so on Monday at 01:00 UTC
    await room.wait(ann, 4 * DAY + 12 * HOUR + 30 * MINUTE)
    await room.say(ann, "/season last")  # this must not close the week
    assert "Ends with the club race" in (await room.say(ann, "/season")).text
    await room.wait(ann, 20 * MINUTE)
    await room.say(ann, "/join")
    await room.wait(ann, 10 * MINUTE)
    await room.say(ann, await good_move(room, ann))
    await room.wait(ann, 2 * MINUTE)
    await room.say(ann, "/season last")
    assert not room.output["leaderboard"]
    await room.wait(ann, MINUTE)
    await room.say(ann, "/season last")
    assert [row["user"] for row in room.output["leaderboard"]] == ["ann"]


async def test_no_race_is_promised_for_a_season_that_has_closed(console):
    room, ann = await club(console, "off")
    await room.say(ann, "/settings timezone America/Los_Angeles")
    await room.wait(ann, 4 * DAY + 12 * HOUR + 30 * MINUTE)
    await room.say(ann, "/season last")
    assert "Monday, 16 March, 18:00" in (await room.say(ann, "/settings race 18")).text
