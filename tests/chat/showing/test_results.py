"""What a finished game says that it counts for, and how it stands beside par."""

import re

import pytest

from tests.harness.stage import PRACTICE
from tests.harness.steps import DAY, score, score_alone


@pytest.mark.parametrize(
    ("hinted", "remark"),
    [
        ((False, False), "The cells count for the leaderboard.\n"),
        ((False, True), "Only the cells that no hint gave away count"),
        ((True, True), "Hints gave every move away, so nothing here counts"),
    ],
)
async def test_only_cells_that_count_are_said_to(room, ann, hinted, remark):
    await room.say(ann, "/newgame")
    for given_away in hinted:
        for _ in range(3 * given_away):
            await room.say(ann, "/hint")
        await score(room, ann)
    result = (await room.say(ann, "/stop")).text
    assert remark in result
    assert ("The cells count" in result) == (not any(hinted))


async def test_several_players_points_are_called_a_total(room, ann, bob, admin):
    await room.say(ann, PRACTICE)
    await room.say(ann, "F1 F2 F3 F4")
    await room.say(bob, "A2 A3 B3 B2")
    await room.say(admin, "/stop")
    assert "Everyone’s points together: 20. Par" in (await room.say(ann, "/board")).text


async def test_rivals_are_told_why_a_win_does_not_count(room, ann, bob, admin):
    await room.say(ann, "/newgame")
    await score(room, ann, bob)
    assert "for the leaderboard. A win counts" in (await room.say(admin, "/stop")).text


async def test_a_duel_says_that_no_move_was_left_or_that_time_ran_out(room, ann, bob):
    await room.say(ann, "/duel bot easy 4")
    while not (await room.game()).over:
        await room.say(ann, await room.good_move())
    assert "No move is left. " in (await room.say(ann, "/board")).text
    await room.say(ann, "/duel bot easy 8")
    await score(room, ann)
    await room.wait(ann, 91)
    assert "ann ran out of time twice in a row. 🏆" in (await room.wait(ann, 91)).text


async def test_no_button_needs_a_private_chat_that_is_out_of_reach(discord_app):
    room, ann = discord_app.group(), discord_app.user("ann")
    await room.say(ann, "/daily")
    assert "🔔 Remind me" not in (await room.say(ann, "/finish")).labels
    await discord_app.private(ann).say(ann, "/newgame")
    assert "🔔 Remind me" in (await room.say(ann, "/daily")).labels


async def test_a_rush_is_not_offered_where_it_cannot_be_played(room, ann):
    await room.say(ann, "/puzzle")
    assert "Rush" not in (await room.say(ann, "/stop")).labels
    assert not (await room.say(ann, "/leaderboard rush")).labels


async def test_a_duel_has_par_but_no_share_of_it(room, ann, bob):
    await room.say(ann, "/duel 4")
    await room.say(bob, "/accept")
    await score(room, ann, bob)
    await room.say(ann, "/resign")
    result = (await room.say(ann, "/board")).text
    assert re.search(r"Par for one player with the whole board \(.*\): \d+\.", result)
    assert "%" not in result


async def test_a_finished_daily_offers_only_buttons_that_work(chat_app):
    ann = chat_app.user("ann")
    room = chat_app.private(ann)
    await room.say(ann, "/daily")
    await score_alone(room, ann)
    seen = await room.say(ann, "/finish")
    own = "Share my result" if chat_app.name == "telegram" else "Leaderboard"
    assert set(seen.labels) == {"Invite a friend", "🔔 Remind me", "Duel", own}
    assert "00:00 UTC, see /review daily, /replay daily and /solve daily" in seen.text


async def test_a_daily_that_midnight_ended_can_be_reviewed_at_once(telegram):
    ann = telegram.user("ann")
    room = telegram.private(ann)
    await room.say(ann, "/daily")
    await score_alone(room, ann)
    await telegram.advance(DAY)
    assert "/replay daily" not in (await score_alone(room, ann)).text
    assert "Your best was move 1" in (await room.tap(ann, "Review")).text


@pytest.mark.parametrize(
    ("language", "words"),
    [("en", "a twin sum with three unused scores 8"), ("ru", "с тремя новыми — 8")],
)
async def test_the_rules_give_the_twin_sums_score(console, room, language, words):
    assert words in (await room.say(console.user("ann", language), "/rules")).text


async def test_a_twin_sum_is_labelled_wherever_it_scores(room, ann):
    board = "board=1234/1555/9555/9876"
    await room.say(ann, f"/newgame sum10 {board}")
    assert "1+2+3+4 = 10, +10" in (await room.say(ann, "A1 B1 C1 D1")).text
    assert "1+1+9+9 = 20 (twin sum), +8" in (await room.say(ann, "A1 A2 A3 A4")).text
    await room.say(ann, "/stop")
    await room.say(ann, f"/newgame twins {board}")
    assert "(all equal, and a twin sum), +10" in (await room.say(ann, "B2 C2 C3 B3")).text
