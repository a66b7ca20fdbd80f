"""Posts, reminders and club races when summer time begins or ends, or an admin moves them."""

import re
from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from tests.harness.racing import good_move
from tests.harness.steps import DAY, HOUR
from tests.storage.contents import sql

POST, REMINDER = r"^Daily board (\S+?)\b(?![-\d])", r"Daily board (\S+) is waiting"
CHANGES = [
    ("America/New_York", "2027-03-14", (2, 19)),
    ("America/New_York", "2027-11-07", (1, 19)),
    ("Europe/London", "2027-03-28", (0, 1)),
    ("Europe/London", "2027-10-31", (0, 1)),
    ("America/St_Johns", "2027-03-14", (21,)),
    ("America/St_Johns", "2027-11-07", (21,)),
    ("America/Santiago", "2027-09-05", (0, 20)),
    ("America/Nuuk", "2027-03-28", (22, 23)),
    ("Australia/Lord_Howe", "2027-10-03", (2,)),
    ("Australia/Adelaide", "2027-04-04", (2, 10)),
    ("Pacific/Auckland", "2027-09-26", (12,)),
]
SWEEP = [(zone, date.fromisoformat(day), hour) for zone, day, hours in CHANGES for hour in hours]


def midnight(day, zone=UTC):
    return datetime(day.year, day.month, day.day, tzinfo=zone).timestamp()


def days_from(first, count):
    return [str(first + timedelta(days)) for days in range(count)]


def boards(room, user, pattern):
    return [day for shown in room.visible(user) for day in re.findall(pattern, shown.text)]


async def run_until(stage, end, at_each_job=None):
    """Do each job when it falls due."""
    first_due = "SELECT coalesce(min(due), 1e12) FROM jobs"
    while (due := (await sql(stage.database.location, first_due))[0][0]) <= end:
        await stage.advance(max(0, due - stage.clock.now))
        if at_each_job:
            await at_each_job()
    await stage.advance(max(0, end - stage.clock.now))


async def race_until(stage, room, user, end):
    """Score in every club race, and give the moments at which they started."""
    starts = []

    async def take_part():
        live = "SELECT stage, starts_at FROM contests WHERE stage IN ('lobby', 'running')"
        for state, starts_at in await sql(stage.database.location, live):
            if state == "lobby":
                await room.say(user, "/join")
            elif starts_at not in starts:
                starts.append(starts_at)
                await room.say(user, await good_move(room, user))
                await room.say(user, "/finish")

    await run_until(stage, end, take_part)
    return starts


async def scored_days(stage):
    rows = await sql(stage.database.location, "SELECT day FROM club_shares ORDER BY day")
    return [row.day for row in rows]


@pytest.mark.parametrize(("zone", "change", "hour"), SWEEP)
async def test_each_board_has_one_post_and_one_reminder(console, room, admin, zone, change, hour):
    first, alone = change - timedelta(2), console.private(admin)
    console.clock.now = midnight(first) - 1
    await room.say(admin, f"/settings timezone {zone}")
    await room.say(admin, f"/settings daily {hour}")
    await alone.say(admin, f"/remind {hour} {zone}")
    await run_until(console, midnight(first) + 5 * DAY - 1)
    assert boards(room, admin, POST) == boards(alone, admin, REMINDER) == days_from(first, 5)


@pytest.mark.parametrize(("zone", "sunday", "hour"), SWEEP)
async def test_each_chosen_day_has_its_race_and_points(console, room, admin, zone, sunday, hour):
    saturday, local = sunday - timedelta(1), ZoneInfo(zone)
    console.clock.now = midnight(saturday, local) - DAY
    await room.say(admin, f"/settings timezone {zone}")
    await room.say(admin, f"/settings daily {hour}")  # it closes the season as soon as it may
    await room.say(admin, f"/settings race sat sun {hour}")
    starts = await race_until(console, room, admin, midnight(sunday, local) + 2 * DAY)
    assert starts == [
        datetime(day.year, day.month, day.day, hour, tzinfo=local).timestamp()
        for day in (saturday, sunday)
    ]
    await room.say(admin, "/season last")
    [(worth,)] = await sql(console.database.location, "SELECT days FROM season_scores")
    assert [each != "0" for each in worth.split()] == [False] * 5 + [True] * 2


@pytest.mark.parametrize(
    ("hour", "later", "zone"),
    [(9, 18, "UTC"), (18, 9, "UTC"), (9, 9, "America/Los_Angeles"), (18, 18, "Asia/Tokyo")],
)
async def test_a_new_hour_or_zone_repeats_and_skips_no_board(
    console, room, admin, hour, later, zone
):
    first, alone = date(2026, 3, 12), console.private(admin)
    console.clock.now = midnight(first)
    await room.say(admin, f"/settings daily {hour}")
    await alone.say(admin, f"/remind {hour}")
    await run_until(console, midnight(first) + DAY + 12 * HOUR)
    for words in ("daily off", f"daily {later}", f"timezone {zone}"):
        await room.say(admin, f"/settings {words}")
    await alone.say(admin, f"/remind {later} {zone}")
    await run_until(console, midnight(first) + 3 * DAY - 1)
    assert boards(room, admin, POST) == boards(alone, admin, REMINDER) == days_from(first, 3)


async def test_an_outage_over_midnight_leaves_the_new_board_its_own_hour(console, room, admin):
    alone = console.private(admin)
    await room.say(admin, "/settings daily 23")
    await alone.say(admin, "/remind 23")
    await console.advance(13 * HOUR)
    assert not boards(room, admin, POST) and not boards(alone, admin, REMINDER)
    await console.advance(22 * HOUR)
    assert boards(room, admin, POST) == boards(alone, admin, REMINDER) == ["2026-03-12"]


async def test_an_earlier_hour_does_not_cost_the_next_day_its_race(console, room, admin):
    await room.say(admin, "/settings timezone America/Los_Angeles")
    await room.say(admin, "/settings race 18")
    await race_until(console, room, admin, console.clock.now + 14 * HOUR)
    await room.say(admin, "/settings race 12")
    await race_until(console, room, admin, console.clock.now + DAY)
    assert await scored_days(console) == ["2026-03-11", "2026-03-12"]


async def test_no_change_of_hour_or_zone_gives_a_day_two_races(console, room, admin):
    starts = []
    for zone in ("UTC", "Pacific/Kiritimati", "Pacific/Pago_Pago", "America/New_York") * 3:
        await room.say(admin, f"/settings timezone {zone}")
        soon = datetime.fromtimestamp(console.clock.now + HOUR, ZoneInfo(zone))
        await room.say(admin, f"/settings race {soon.hour}")
        starts += await race_until(console, room, admin, console.clock.now + 3 * HOUR)
    assert await scored_days(console) == days_from(date(2026, 3, 11), 3)
    assert len(starts) == 3


async def test_a_share_stored_by_its_utc_day_gives_way_only_to_a_better(on_both_databases):
    stage = on_both_databases
    room, ann = stage.group(), stage.user("ann")
    room.admins.add(ann)
    await room.say(ann, "/settings race 13")
    for day, points in (("2026-03-11", 1), ("2026-03-12", 999)):
        share = f"SELECT community_id, '{day}', player_id, {points}, 1000 FROM members"
        await sql(stage.database.location, f"INSERT INTO club_shares {share}")
    assert len(await race_until(stage, room, ann, stage.clock.now + 2 * DAY)) == 2
    pars = await sql(stage.database.location, "SELECT par FROM club_shares ORDER BY day")
    assert [row.par == 1000 for row in pars] == [False, True]
