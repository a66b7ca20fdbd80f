"""Where events meet bars, wipes, other groups, other games and /forgetme."""

from datetime import UTC, date, datetime

import pytest

from bot.chat.reading.days import read_period
from bot.play.tournaments.rounds import CHECK_IN_SECONDS
from bot.storage import places
from bot.storage.contests import contests
from tests.harness.events import Club, code_in, follow

BOARD = "8988/3983/5329/8319"


async def club_of(stage, *names):
    return await Club(stage, *(names or ("ann", "bob", "cy"))).gather()


async def table_of(club):
    await club.room.say(club.admin, "/contest")
    return {row["user"]: row["points"] for row in club.room.output["leaderboard"]}


async def test_a_mistyped_team_enters_nobody(console):
    club = await club_of(console)
    await club.contest("teams=Red,Blue")
    assert "Which team?" in (await club.room.say(club.users[1], "/team Green")).text
    assert await table_of(club) == {}


async def test_a_later_contest_on_the_same_digits_locks_no_finished_game(console):
    club = await club_of(console)
    ann, bob, _ = club.users
    await club.play(bob, await club.contest("4"))
    board = club.own(bob).output["game"]["board"]
    await club.room.say(ann, "/contest end")
    await console.advance(5)
    eve = console.user("eve")
    assert code_in(await console.private(eve).say(eve, f"/contest new board={board} 90d"))
    assert "contest" not in (await club.own(bob).say(bob, "/solve")).text


async def test_a_bar_hides_a_score_in_any_entered_group_until_it_is_lifted(console):
    first, second = await club_of(console), await club_of(console, "dan", "eve")
    bob, dan = first.users[1], second.admin
    await second.room.say(bob, "/stats")
    code = await first.contest("5 boards=2")
    await second.room.say(dan, f"/contest enter {code} Bees")
    await first.room.say(bob, "/team #1")
    points = await first.play(bob, code, finish=False)
    await second.room.say(dan, "/settings bar bob")
    assert await table_of(second) == {}
    assert (await first.own(bob).game(bob)).over
    await first.room.say(first.admin, "/settings bar bob")
    await second.room.say(dan, "/settings unbar bob")
    assert await table_of(second) == {}
    await first.room.say(first.admin, "/settings unbar bob")
    assert await table_of(second) == {"bob": points}
    more = await first.play(bob, code)
    assert await table_of(second) == {"bob": points + more}


async def test_an_organiser_who_is_no_admin_any_more_has_no_powers(telegram):
    club = await club_of(telegram)
    ann, bob, cy = club.users
    code = await club.contest("5 weekly")
    await club.play(cy, code)
    club.room.admins.discard(ann)
    club.room.admins.add(bob)
    await telegram.advance(600)
    for room in (club.room, club.own(ann)):
        assert "Only" in (await room.say(ann, f"/contest end {code}")).text
    assert "no such event" in (await club.own(ann).say(ann, f"/export {code}")).text


async def test_a_contest_outlives_its_first_group(console):
    first, second = await club_of(console), await club_of(console, "dan", "eve")
    code = await first.contest("5 60d")
    await second.room.say(second.admin, f"/contest enter {code}")
    points = await second.play(second.users[1], code)
    async with console.database.write() as tx:
        home = await places.by_id(tx, *(await contests.by_code(tx, code)).place_id)
        await places.purge(tx, home.community_id)
    assert await table_of(second) == {"eve": points}


async def test_a_bare_command_gives_no_other_groups_contest_away(console):
    club, other = await club_of(console), await club_of(console, "dan")
    await club.play(club.users[1], await club.contest("5"))
    assert "There is no contest here" in (await other.room.say(club.users[1], "/contest")).text


async def test_nobody_can_name_the_own_board_of_a_live_race(console):
    club, eve = await club_of(console), console.user("eve")
    await club.room.say(club.admin, f"/race sum10 board={BOARD}")
    await (room := console.private(eve)).say(eve, f"/newgame sum10 board={BOARD}")
    assert room.output["game"] is None


async def test_being_forgotten_gives_no_second_attempt(console):
    club = await club_of(console)
    bob, code = club.users[1], await club.contest("4 teams=Red,Blue")
    await club.room.say(bob, "/team Red")
    await club.play(bob, code)
    await club.own(bob).say(bob, "/forgetme confirm")
    assert "one attempt" in (await club.room.say(bob, "/team Blue")).text
    assert "one attempt" in (await club.own(bob).say(bob, f"/start {code}")).text
    assert await table_of(club) == {}


async def test_a_timed_board_gives_way_to_no_other_game(console):
    club = await club_of(console)
    bob, code = club.users[1], await club.contest("5 time=2m")
    await club.play(bob, code, finish=False)
    assert "clock" in (await club.own(bob).say(bob, "/daily")).text
    await club.own(bob).say(bob, f"/start {code}")
    assert (await club.own(bob).game(bob)).live
    await console.advance(130)
    await club.own(bob).say(bob, "/daily")
    assert club.own(bob).output["game"]["kind"] == "daily"


async def test_a_groups_team_can_be_renamed(console):
    first, second = await club_of(console), await club_of(console, "dan", "eve")
    code = await first.contest("5")
    await first.room.say(first.admin, f"/contest enter {code} 7A")
    assert "7A 2" in (await second.room.say(second.admin, f"/contest enter {code} 7A")).text
    points = await second.play(second.users[1], code)
    await second.room.say(second.admin, f"/contest enter {code} 7B")
    await table_of(second)
    teams = [{"team": "7B", "points": points}, {"team": "7A", "points": 0}]
    assert second.room.output["teams"] == teams


async def test_join_leads_to_the_groups_contest(telegram):
    club = await club_of(telegram)
    code = await club.contest("5")
    assert code in (await club.room.say(club.users[1], "/join")).text


async def test_an_organiser_exports_their_contests_in_private(telegram):
    club = await club_of(telegram)
    ann, bob, _ = club.users
    await club.play(bob, await club.contest("5"))
    for words in ("contest", "contests this month"):
        assert ".csv" in (await club.own(ann).say(ann, f"/export {words}")).text
    assert "no such event" in (await club.own(bob).say(bob, "/export contest")).text
    assert "empty" in (await club.room.say(ann, "/export races last month")).text


@pytest.mark.parametrize(
    ("words", "days"),
    [
        ("last month", "2027-02-01..2027-02-28"),
        ("прошлый месяц", "2027-02-01..2027-02-28"),
        ("this week", "2027-03-08..2027-03-14"),
        ("last week", "2027-03-01..2027-03-07"),
        ("last year", "2026-01-01..2026-12-31"),
        ("2026", "2026-01-01..2026-12-31"),
        ("last", "None"),
    ],
)
def test_periods(words, days):
    assert str(read_period(words, date(2027, 3, 10))) == days


async def test_a_player_is_in_one_tournament_and_in_no_other_timed_game(console):
    club, other = await club_of(console), await club_of(console, "dan")
    code = await club.contest("time=5m")
    await club.tournament("4 rounds=3")
    [duel] = await club.duels()
    [idle] = set(club.users) - set(club.sides(duel))
    await other.room.say(other.admin, "/tournament new")
    for room, words in ((other.room, "/join"), (other.room, "/race"), (None, f"/start {code}")):
        assert "cannot wait" in (await (room or club.own(idle)).say(idle, words)).text


async def test_someone_who_has_left_the_group_cannot_come_back_to_its_tournament(telegram):
    club = Club(telegram, "ann", "bob", "cy", "di")
    code, di = code_in(await club.room.say(club.admin, "/tournament 4 rounds=4")), club.users[3]
    for user in club.users:
        await club.own(user).say(user, f"/start {code}")
    await club.room.say(club.admin, "/go")
    await follow(telegram)
    club.room.chat.leave(di)
    await telegram.advance(1)
    await club.play_round()
    assert "only for the members" in (await club.own(di).say(di, f"/start {code}")).text


async def test_those_who_signed_up_are_called_to_check_in(telegram):
    club = await club_of(telegram)
    bob = club.users[1]
    code = code_in(await club.room.say(club.admin, "/tournament 4 rounds=3 friday 18:30"))
    await club.own(bob).say(bob, f"/start {code}")
    async with telegram.database.read() as tx:
        wait = (await contests.by_code(tx, code)).starts_at - telegram.clock() - CHECK_IN_SECONDS
    assert "Check in now" in (await club.own(bob).wait(bob, wait + 1)).text
    assert "You are in" in (await club.own(bob).tap(bob, "Check in")).text


async def test_anothers_race_does_not_take_the_go_of_a_tournament(console):
    club = await club_of(console, "ann", "bob", "cy", "di")
    await club.room.say(club.admin, "/tournament 4")
    for user in club.users[1:3]:
        await club.room.say(user, "/join")
    await club.room.say(club.users[3], "/race")
    await club.room.say(club.admin, "/go")
    assert len(await club.duels()) == 1
    assert "round 1" in (await club.room.say(club.admin, "/tournament page 1")).text


@pytest.mark.parametrize(
    ("language", "words", "start", "hours"),
    [
        ("pt", "amanhã às 18h", "18:00", 168),
        ("pt", "amanhã 18h30 2d", "18:30", 48),
        ("pt", "amanhã às 18 horas", "18:00", 168),
        ("pt", "segunda até a sexta", "09:00", 111),
        ("es", "mañana a las 18", "18:00", 168),
        ("es", "mañana a las 18h 3h", "18:00", 3),
        ("es", "del lunes al viernes", "09:00", 111),
        ("es", "lunes hasta el viernes 18:00", "09:00", 105),
        ("ru", "завтра в 18 часов", "18:00", 168),
        ("en", "tomorrow at 18", "18:00", 168),
        ("en", "tomorrow 18h", "09:00", 18),
    ],
)
async def test_a_start_is_read_as_each_language_writes_it(console, language, words, start, hours):
    club = await club_of(console)
    await club.room.say(club.admin, f"/settings language {language}")
    code = await club.contest(words)
    async with console.database.read() as tx:
        found = await contests.by_code(tx, code)
    assert f"{datetime.fromtimestamp(found.starts_at, UTC):%H:%M}" == start
    assert round((found.ends_at - found.starts_at) / 3600) == hours
