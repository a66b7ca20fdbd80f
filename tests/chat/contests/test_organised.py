"""An organiser's contest: its terms, its members, its secrecy and its three messages."""

import csv
import io
from datetime import UTC, datetime, timedelta

import pytest
from sqlalchemy import func, select

from bot.play.contests.organising import MOST_GROUPS, MOST_LIVE
from bot.storage.clocks import listeners
from bot.storage.clocks.listeners import ListenerReport
from bot.storage.contests import contests
from bot.storage.contests.schema import entrants
from tests.data import EXAMPLE
from tests.harness.events import Club, code_in
from tests.harness.steps import DAY

HOUR = 3600
OTHER = "5987/1234/8693/7582"


async def club_of(stage, *names):
    return await Club(stage, *(names or ("ann", "bob", "cy"))).gather()


async def stored(stage, code):
    async with stage.database.read() as tx:
        return await contests.by_code(tx, code)


async def test_the_group_hears_three_times_and_sees_no_move(stage):
    club = await club_of(stage)
    _, bob, cy = club.users
    before = len(club.room.visible(cy))
    code = await club.contest("twins 5 3d")
    points = await club.play(bob, code, finish=False)
    assert not await club.room.wait(cy, 2 * DAY - 10)
    assert "1 day left" in (await club.room.wait(cy, 10)).text
    await stage.restart()
    podium = await club.room.wait(cy, DAY)
    assert f"bob: {points} points" in podium.text and podium.pictures
    await club.room.wait(cy, DAY)
    assert len(club.room.visible(cy)) == before + 3
    assert (await club.own(bob).game(bob)).over


@pytest.mark.parametrize(("length", "left"), [("1d", "1 h left"), ("30m", None)])
async def test_a_short_contest_is_reminded_an_hour_before_or_not_at_all(console, length, left):
    club = await club_of(console)
    contest = await stored(console, await club.contest(length))
    seen = await club.room.wait(club.admin, contest.ends_at - console.clock.now - 60)
    assert left in seen.text if left else not seen


async def test_the_json_has_the_invitation_and_the_sum_of_all_boards(on_both_databases):
    club = await club_of(on_both_databases)
    ann, bob, cy = club.users
    code = await club.contest("sum10 5 boards=3")
    assert club.room.output["invitation"] == {"code": code, "url": None}
    his, boards = club.own(bob), set()
    points = 0
    for moves in (1, 2, 0):
        points += await club.play(bob, code, moves)
        boards.add(his.output["game"]["board"])
    assert len(boards) == 3 and his.output["game"]["kind"] == "contest"
    assert "one attempt" in (await his.say(bob, f"/start {code}")).text
    await club.own(cy).say(cy, f"/start {code}")
    await club.room.say(ann, "/contest")
    rows = [{"user": "bob", "points": points}, {"user": "cy", "points": 0}]
    assert club.room.output["leaderboard"] == rows
    assert "teams" not in club.room.output


async def test_only_an_admin_opens_and_only_the_organiser_or_an_admin_ends(stage):
    club = await club_of(stage)
    ann, bob, _ = club.users
    assert "Only admins" in (await club.room.say(bob, "/contest new sum10")).text
    code = await club.contest("sum10")
    await club.play(bob, code, finish=False)
    assert "Only its organiser" in (await club.room.say(bob, "/contest end")).text
    assert "Only its organiser" in (await club.own(bob).say(bob, f"/contest end {code}")).text
    assert "The contest is over" in (await club.room.say(ann, "/contest end")).text
    his = club.own(bob)
    assert (await his.game(bob)).over
    assert "Contest: Sum 10" in (await his.say(bob, "/history")).text
    assert "has ended" in (await his.say(bob, f"/start {code}")).text


async def test_outsiders_neither_play_nor_see_unless_it_is_open(console):
    club, others = await club_of(console), await club_of(console, "dan", "eve")
    eve = others.users[1]
    closed, opened = await club.contest("sum10"), await club.contest("sum10 open")
    await club.play(club.users[1], closed)
    for text in (f"/start {closed}", f"/contest {closed}"):
        assert "only for the members" in (await others.own(eve).say(eve, text)).text
        assert "bob" not in (await others.room.say(eve, text)).text
        assert "leaderboard" not in others.room.output
    assert await others.play(eve, opened)
    assert "eve" in (await others.room.say(eve, f"/contest {opened}")).text


async def test_the_platform_is_asked_who_is_a_member(telegram):
    club = Club(telegram, "ann", "bob")
    bob = club.users[1]
    code = await club.contest()
    await club.room.say(bob, "hello")  # which the bot does not store
    assert await club.play(bob, code)
    club.room.chat.leave(eve := telegram.user("eve"), notice=False)
    assert "only for the members" in (await telegram.private(eve).say(eve, f"/start {code}")).text


async def test_an_admin_enters_their_group_which_is_then_a_team(on_both_databases):
    club, others = await club_of(on_both_databases), await club_of(on_both_databases, "dan", "eve")
    dan, eve = others.users
    code = await club.contest("sum10 best=1")
    assert (
        "Only an admin of this group" in (await others.room.say(eve, f"/contest enter {code}")).text
    )
    assert "A contest is open" in (await others.room.say(dan, f"/contest enter {code} 7 B")).text
    assert "already" in (await others.room.say(dan, f"/contest enter {code}")).text
    most = await others.play(eve, code, 3)
    await others.play(dan, code, 1)
    least = await club.play(club.admin, code, 1)
    await others.room.say(eve, "/contest")
    assert others.room.output["teams"] == [
        {"team": "7 B", "points": most},
        {"team": club.room.place.chat, "points": least},
    ]
    assert "Only its organiser" in (await others.room.say(dan, "/contest end")).text
    await club.room.say(club.admin, "/contest end")
    assert "1. 7 B" in (await others.room.wait(eve, 0)).text


async def test_an_own_board_set_in_private_stays_unseen_and_outlives_its_organiser(telegram):
    club = await club_of(telegram)
    ann, bob, _ = club.users
    code = code_in(made := await club.own(ann).say(ann, f"/contest new board={EXAMPLE}"))
    assert made[-1].raw.buttons[0][0].url.endswith(f"?startgroup={code}")
    assert "only for the members" in (await club.own(bob).say(bob, f"/start {code}")).text
    assert "A contest is open" in (await club.room.say(ann, f"/start {code}")).text
    await club.play(bob, code, finish=False)
    assert str((await club.own(bob).game(bob)).board) == EXAMPLE
    assert EXAMPLE[:6] not in str([each.text for each in club.room.visible(bob)])
    await club.own(ann).say(ann, "/forgetme confirm")
    assert "bob" in (await club.room.say(bob, "/contest")).text


async def test_the_buttons_come_to_the_same_contest_as_the_words(console):
    club = await club_of(console)
    room = club.own(ann := club.admin)
    await room.say(ann, "/contest new")
    taps = ["Sum 10", "6×6", "1 board", "Lasts 7 days", "Lasts 14 days", "No clock"]
    for label in (*taps, "Starts now", "Once", "Teams: groups", "Members only"):
        await room.tap(ann, label)
    contest = await stored(console, code_in(await room.tap(ann, "Open the contest")))
    terms = contest.terms
    assert (contest.mode, contest.size, contest.seconds) == ("progression", 7, 120)
    assert (terms.boards, terms.teams, terms.weekly, terms.public) == (
        2,
        ("Red", "Blue"),
        True,
        True,
    )
    assert contest.ends_at - contest.starts_at == HOUR
    assert f"{datetime.fromtimestamp(contest.starts_at, UTC):%H:%M}" == "09:00"


async def test_nothing_opens_before_the_end_and_then_the_organiser_reviews_anyone(console):
    club = await club_of(console)
    ann, bob, cy = club.users
    await club.own(cy).say(cy, f"/newgame board={EXAMPLE}")  # begun before the contest was
    code = await club.contest(f"board={EXAMPLE}")
    await club.play(bob, code)
    copy = (await club.own(bob).game(bob)).id
    for user, room in ((bob, club.own(bob)), (ann, club.room), (cy, club.own(cy))):
        for text in (
            f"/review {copy}",
            f"/solve {copy}",
            f"/replay {copy}",
            f"/share {copy}",
            "/hint",
        ):
            seen = await room.say(user, text)
            assert not {"review", "solution", "hint"} & set(room.output), text
            assert not seen.pictures and EXAMPLE not in seen.text, text
    assert "stay hidden" in (await club.own(bob).say(bob, f"/invite {copy}")).text
    for text in ("/newgame", "/race", "/contest new"):
        assert "a live contest" in (await club.room.say(ann, f"{text} board={EXAMPLE}")).text

    await club.room.say(ann, "/contest end")
    for user, room in (
        (bob, club.own(bob)),
        (bob, club.room),
        (ann, club.room),
        (ann, club.own(ann)),
    ):
        await room.say(user, f"/review {copy}")
        assert "review" in room.output
    await club.room.say(cy, f"/review {copy}")
    assert "review" not in club.room.output
    await club.room.tap(ann, "Review")
    assert "review" in club.room.output


async def test_a_board_with_a_time_ends_by_itself_and_keeps_its_points(stage):
    club = await club_of(stage)
    bob = club.users[1]
    code = await club.contest("sum10 boards=2 time=2m")
    points, his = await club.play(bob, code, finish=False), club.own(bob)
    late = await his.good_move(bob)
    assert "Time is up" in (await his.wait(bob, 121)).text
    await his.say(bob, late)
    assert "board 2 of 2" in (await his.tap(bob, "Next board")).text
    assert f"bob: {points} points" in (await his.say(bob, "/contest")).text


async def test_it_begins_at_a_minute_and_repeats_at_that_local_time(console):
    club = await club_of(console)
    ann, bob, _ = club.users
    await club.room.say(ann, "/settings timezone Europe/Berlin")
    year = datetime.fromtimestamp(console.clock.now, UTC).year
    code = await club.contest(f"sum10 2d weekly {year}-03-24 09:30")  # the week before summer time
    first = await stored(console, code)
    assert "has not opened" in (await club.own(bob).say(bob, f"/start {code}")).text
    assert await club.own(bob).game(bob) is None
    assert "is open" in (await club.room.wait(bob, first.starts_at - console.clock.now)).text
    await club.play(bob, code)
    board = (await club.own(bob).game(bob)).board
    assert "1. bob" in (await club.room.wait(bob, 2 * DAY)).text
    second = code_in(await club.room.wait(bob, 5 * DAY))
    assert (await stored(console, second)).starts_at == first.starts_at + 7 * DAY - HOUR
    await club.play(bob, second)
    assert (await club.own(bob).game(bob)).board != board
    assert "will not come again" in (await club.room.say(ann, "/contest end")).text
    assert not await club.room.wait(bob, 8 * DAY)


async def test_it_does_not_close_before_moves_sent_in_time_are_handled(console):
    club = await club_of(console)
    code = await club.contest("10m")
    await club.play(club.users[1], code, finish=False)
    now = console.clock.now
    async with console.database.write() as tx:
        await listeners.save(tx, ListenerReport("slow", "console", now + 599, now + 700))
    assert not await club.room.wait(club.admin, 650)
    assert "is over" in (await club.room.wait(club.admin, 60)).text


async def test_named_teams_sum_their_best_and_are_fixed_by_the_first_board(on_both_databases):
    club = await club_of(on_both_databases, "ann", "bob", "cy", "di")
    ann, bob, cy, di = club.users
    code = await club.contest("sum10 teams=Red,Blue best=2")
    assert (await club.own(di).say(di, f"/start {code}")).labels == ["Red", "Blue"]
    assert "0 points" in (await club.own(di).tap(di, "Blue")).text
    assert "Red, Blue" in (await club.room.say(ann, "/team Green")).text
    await club.room.say(ann, "/team Blue")
    scores = []
    for moves, user in enumerate((ann, bob, cy), 1):
        await club.own(user).say(user, "/team red")
        scores.append(await club.play(user, code, moves))
    assert "you stay in Red" in (await club.room.say(ann, "/team Blue")).text
    await club.room.say(ann, "/contest")
    rows = [{"team": "Red", "points": sum(scores[1:])}, {"team": "Blue", "points": 0}]
    assert club.room.output["teams"] == rows


@pytest.mark.parametrize(
    ("words", "answer"),
    [
        ("boards=11", "from 1 to 10"),
        ("boards=0", "from 1 to 10"),
        ("boards=x", "from 1 to 10"),
        ("91d", "90 days"),
        ("time=2h", "1 h"),
        ("time=5", "a number and a unit"),
        ("teams=Red", "2 to 10 different teams"),
        ("teams=Red,red", "different teams"),
        ("teams=Red," + "x" * 25, "24 letters"),
        ("best=0", "from 1 to 100"),
        ("2001-01-01 09:00", "between now and"),
        ("2090-01-01", "between now and"),
        ("start=soon", "cannot read"),
        ("31.02 09:00", "cannot read"),
        ("3d until friday", "either a length or a deadline"),
        (f"weekly board={EXAMPLE}", "dealt boards"),
        ("weekly 8d", "7 days at most"),
        (f"board={EXAMPLE},{EXAMPLE}", "twice"),
        (f"board={EXAMPLE},{OTHER}", "4×4"),
        (f"board={EXAMPLE} boards=2", "gave 1"),
        ("board=123/456", "board"),
        ("sum10 board=1111/1111/1111/1111", "no legal group"),
        ("twinz", "Did you mean twin"),
    ],
)
async def test_bad_terms_are_named_and_open_nothing(console, words, answer):
    club = await club_of(console, "ann")
    assert answer in (await club.room.say(club.admin, f"/contest new {words}")).text
    assert "no contest here" in (await club.room.say(club.admin, "/contest")).text


@pytest.mark.parametrize(
    ("words", "start", "end"),
    [
        ("sum10 6 18:30 2h", "Wed 11 18:30", "Wed 11 20:30"),
        ("at 9am 1w", "Thu 12 09:00", "Thu 19 09:00"),
        ("tomorrow at 7:15 pm 1d", "Thu 12 19:15", "Fri 13 19:15"),
        ("twins 6 start=monday until friday", "Mon 16 09:00", "Fri 20 23:59"),
        ("20 March 08:05 until 22.03 18:00", "Fri 20 08:05", "Sun 22 18:00"),
        ("2026-03-20T08:05 3 days", "Fri 20 08:05", "Mon 23 08:05"),
        ("в среду в 18:00 3 дня", "Wed 11 18:00", "Sat 14 18:00"),
        ("до пятницы", "Wed 11 12:00", "Fri 13 23:59"),
    ],
)
async def test_a_start_and_an_end_are_read_as_people_write_them(console, words, start, end):
    club = await club_of(console, "ann")
    contest = await stored(console, await club.contest(words))
    moments = (datetime.fromtimestamp(each, UTC) for each in (contest.starts_at, contest.ends_at))
    assert [f"{each:%a %d %H:%M}" for each in moments] == [start, end]


@pytest.mark.parametrize(
    ("words", "teams"),
    [
        ("teams=Red, Blue twins", ("Red", "Blue")),
        ("teams=Red Foxes,Blue Jays twins", ("Red Foxes", "Blue Jays")),
        ('twins teams=7A,"7 B and C"', ("7A", "7 B and C")),
        ("команды=Лисы,<b>Ежи</b> twins", ("Лисы", "<b>Ежи</b>")),
        ("twins teams=groups", ()),
    ],
)
async def test_teams_are_read_with_their_spaces_and_stay_text(console, words, teams):
    club = await club_of(console, "ann")
    seen = await club.room.say(club.admin, f"/contest new {words}")
    contest = await stored(console, code_in(seen))
    assert (contest.mode, contest.terms.teams) == ("twins", teams)
    assert all(name in seen.text.replace("\u2060", "") for name in teams)


async def test_the_limits_on_contests_and_groups(console):
    club = await club_of(console, "ann")
    codes = [await club.contest("4") for _ in range(MOST_LIVE)]
    assert f"{MOST_LIVE} contests at once" in (await club.room.say(club.admin, "/contest new")).text
    assert codes[3] in (await club.room.say(club.admin, "/contest end")).text
    for _ in range(MOST_GROUPS):
        other = Club(console, "ann")
        seen = await other.room.say(other.admin, f"/start {codes[0]}")
    assert f"takes {MOST_GROUPS} groups" in seen.text


@pytest.mark.parametrize("how", ["/settings remove bob", "/settings bar bob"])
async def test_a_removed_player_leaves_the_table_and_gets_no_second_attempt(console, how):
    club = await club_of(console)
    ann, bob, _ = club.users
    code = await club.contest("sum10 boards=2")
    await club.play(bob, code, finish=False)
    seen = await club.room.say(ann, how)
    if "remove" in how:
        await club.room.tap(ann, seen.labels[0])
    his = club.own(bob)
    await his.say(bob, await his.good_move(bob))
    await his.say(bob, "/finish")
    assert "board 2" not in (await his.say(bob, f"/start {code}")).text
    await club.room.say(ann, "/contest")
    assert club.room.output["leaderboard"] == []


async def test_forgetting_leaves_no_row_and_a_reset_calls_the_contest_off(console):
    club = await club_of(console)
    ann, bob, cy = club.users
    code = await club.contest("sum10")
    await club.play(bob, code)
    await club.play(cy, code, finish=False)
    await club.own(bob).say(bob, "/forgetme confirm")
    async with console.database.read() as tx:
        assert await tx.scalar(select(func.count()).select_from(entrants)) == 1
    seen = await club.room.say(ann, "/settings reset")
    assert "called off" in (await club.room.tap(ann, seen.labels[0])).text
    assert (await club.own(cy).game(cy)).over
    assert "cy" not in (await club.room.say(ann, f"/contest {code}")).text


async def test_the_export_has_those_who_did_nothing_and_is_for_its_groups_alone(on_both_databases):
    club, others = await club_of(on_both_databases), await club_of(on_both_databases, "dan")
    ann, bob, cy = club.users
    code = await club.contest("sum10 teams=+1,Blue")
    await club.room.say(bob, "/team +1")
    await club.room.say(cy, "/team Blue")
    points = await club.play(bob, code)
    for words in (code, "contest", "contests March"):
        await club.room.say(ann, f"/export {words}")
        text = club.room.output["replies"][0]["file"]["text"]
        rows = [(r["name"], r["team"], r["points"]) for r in csv.DictReader(io.StringIO(text))]
        assert rows == [("bob", "'+1", str(points)), ("cy", "Blue", "0")]
    assert "no such event" in (await others.room.say(others.admin, f"/export {code}")).text


@pytest.mark.parametrize("words", ["season", "season {days}", "{days}", "points {days}"])
async def test_a_table_of_some_days_has_those_who_entered_and_did_nothing(on_both_databases, words):
    club = await club_of(on_both_databases)
    ann, bob, _ = club.users

    async def exported():
        today = datetime.fromtimestamp(on_both_databases.clock.now, UTC).date()
        days = f"{today - timedelta(1)}..{today}"
        await club.room.say(ann, f"/export {words.format(days=days)}")
        file = club.room.output["replies"][0].get("file") or {"text": ""}
        return list(csv.DictReader(io.StringIO(file["text"].lstrip("\ufeff"))))

    await club.play(bob, await club.contest("sum10 90d"), 0, finish=False)
    [row] = await exported()
    assert (row["name"], row["place"], list(row.values())[-1]) == ("bob", "", "0")
    await on_both_databases.advance(14 * DAY)
    assert await exported() == []
