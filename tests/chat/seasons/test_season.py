"""/season, champions and titles. The clock starts at noon on a Wednesday."""

from io import BytesIO

import pytest
from PIL import Image

from tests.harness.steps import DAY, HOUR, score, score_alone
from tests.storage.contents import sql

TO_MONDAY = 5


def crownings(room, user):
    return [shown.text for shown in room.visible(user) if " is over." in shown.text]


async def test_the_best_five_days_count(club, ann):
    await club.days_pass(TO_MONDAY)
    await club.join(ann)
    days = []
    for moves in (3, 1, 4, 2, 1, 5, 2):
        days.append(await club.play(ann, moves))
        assert await club.table(ann) == [("ann", sum(sorted(days)[-5:]))]
        await club.days_pass()
    assert await club.table(ann) == []
    assert await club.table(ann, "last") == [("ann", sum(sorted(days)[2:]))]


async def test_the_leaderboard_leads_to_the_seasons(club, room, ann):
    await club.join(ann)
    await club.play(ann)
    for words in ("season", "прошлый сезон", "champions"):
        seen = await room.say(ann, f"/leaderboard {words}")
        assert seen.text == (await room.say(ann, f"/season {words}")).text != ""


async def test_other_games_buy_nothing(club, room, ann, bob):
    await room.say(ann, "/newgame")
    await score(room, ann, bob)
    share = await club.play(bob)
    await room.say(ann, "/season")
    assert room.output["leaderboard"] == [{"user": "bob", "score": share}]


async def test_days_count_from_the_first_one_in_the_group(club, ann, bob):
    await club.play(ann, 3)
    await club.days_pass()
    share = await club.play(ann)
    assert await club.table(bob) == []
    assert await club.table(ann) == [("ann", share)]


async def test_a_season_ends_at_midnight_utc_in_any_time_zone(club, room, admin):
    await room.say(admin, "/settings timezone Vladivostok")
    share = await club.play(admin)
    assert "5 days left" in (await room.say(admin, "/season")).text
    await club.stage.advance(4 * DAY + 12 * HOUR - 1)
    assert "1 day left" in (await room.say(admin, "/season")).text
    assert await club.table(admin, "last") == []
    await club.stage.advance(1)
    assert await club.table(admin, "last") == [("admin", share)]


async def test_a_finished_season_ignores_newcomers_and_later_changes(club, console, ann, bob):
    await club.join(ann)
    share = await club.play(ann)
    await club.play(bob, 4)
    await club.days_pass(TO_MONDAY)
    assert await club.table(bob, "last") == [("ann", share)]
    await sql(console.database.location, "UPDATE pars SET points = 1")
    assert await club.table(bob, "last") == [("ann", share)]


async def test_a_par_that_was_never_found_is_found_before_freezing(club, console, ann):
    await club.join(ann)
    share = await club.play(ann)
    await sql(console.database.location, "DELETE FROM pars")
    await club.days_pass(TO_MONDAY)
    assert await club.table(ann, "last") == [("ann", share)]


async def test_seasons_that_nobody_looked_at_have_champions(club, room, ann, bob):
    await club.join(ann, bob)
    won = []
    for winner, other in ((ann, bob), (bob, ann), (ann, bob)):
        won.append((winner.name, await club.play(winner, 3)))
        await club.play(other)
        await club.days_pass(14)
    assert await club.table(bob, "champions") == won[::-1]
    assert "Mar 9 – 15: ann" in (await room.say(bob, "/season champions")).text
    assert "Season titles: 2" in (await room.say(ann, "/stats")).text
    assert "Season titles: 1" in (await room.say(ann, "/stats bob")).text


@pytest.mark.parametrize("frozen", [True, False])
@pytest.mark.parametrize("how", ["/settings remove ann confirm", "/forgetme confirm"])
async def test_a_removal_passes_the_title_on(club, room, ann, bob, how, frozen):
    room.admins.add(ann)
    await club.join(ann, bob)
    await club.play(ann, 3)
    share = await club.play(bob)
    await club.days_pass(TO_MONDAY)
    await club.play(ann)
    if frozen:
        assert len(await club.table(bob, "last")) == 2
    await room.say(ann, how)
    assert await club.table(ann, "last") == await club.table(ann, "champions") == [("bob", share)]
    assert await club.table(ann) == []


async def test_a_reset_wipes_this_groups_seasons_alone(club, console, room, admin):
    other = console.group()
    await other.say(admin, "/help")
    await club.join(admin)
    await club.play(admin)
    await club.days_pass(TO_MONDAY)
    for each in (room, other):
        assert "titles: 1" in (await each.say(admin, "/stats")).text
    await room.say(admin, "/settings reset confirm")
    assert "titles" not in (await room.say(admin, "/stats")).text
    assert "titles: 1" in (await other.say(admin, "/stats")).text


async def test_level_players_share_the_title_which_is_announced_once(club, room, admin, ann, bob):
    await club.join(ann, bob)
    await room.say(admin, "/settings daily 9")
    share = await club.play(ann)
    assert await club.play(bob) == share
    for _ in range(14):
        await club.days_pass()
        await club.stage.restart()
    [news] = crownings(room, ann)
    assert f"Joint champions: ann, bob, with {share} each" in news


async def test_a_group_that_asked_for_no_posts_gets_none(club, room, ann):
    await club.join(ann)
    await club.play(ann)
    assert not await room.wait(ann, 6 * DAY)


async def test_pages_and_the_askers_place(club, console, room):
    users = [console.user(f"user{number:02}") for number in range(12)]
    await club.join(*users)
    for user in users:
        await club.play(user, 1 if user is users[-1] else 2)
    seen = await room.say(users[-1], "/season")
    assert "user11: place 12 of 12" in seen.text and "Page 1 of 2" in seen.text
    assert len(room.output["leaderboard"]) == 12
    await room.tap(users[-1], "▶")
    assert [row["user"] for row in room.output["leaderboard"]] == ["user10", "user11"]
    assert "ends on page 2" in (await room.say(users[0], "/season page 3")).text


@pytest.mark.parametrize(
    ("language", "left", "title"),
    [("en", "5 days left", "Champion: 李雷"), ("ru", "Осталось 5 дней", "Чемпион — 李雷")],
)
async def test_every_platform_shows_the_picture_and_the_champion(stage, language, left, title):
    room, ann = stage.group(), stage.user("李雷", language)
    room.admins.add(ann)
    await room.say(ann, f"/settings language {language}")
    await room.say(ann, "/settings daily 9")
    alone = stage.private(ann)
    await alone.say(ann, "/daily")
    await score_alone(alone, ann)
    seen = await room.say(ann, "/season")
    assert left in seen.text and Image.open(BytesIO(seen.board.picture)).format == "PNG"
    assert title in (await room.wait(ann, TO_MONDAY * DAY)).board.text
    assert title in (await room.say(ann, "/season last")).board.text
    assert "李雷" in (await room.tap(ann, data="season champions")).text


async def test_a_chat_without_pictures_gets_the_table_in_words(club, room, admin):
    await room.say(admin, "/settings display text")
    share = await club.play(admin)
    assert f"1. admin: {share}" in (await room.say(admin, "/season")).text


async def test_a_crowded_podium_counts_those_that_it_does_not_name(club, console, room, admin):
    users = [console.user(f"p{number}") for number in range(12)]
    await room.say(admin, "/settings daily 9")
    await club.join(*users)
    for user in users:
        await club.play(user)
    post = (await room.wait(admin, DAY)).text
    assert post.count("\n1. p") == 10
    assert "and 2 more" in post


async def test_the_daily_post_has_the_podium_and_the_groups_streak(club, console, room, admin):
    users = [console.user(name) for name in ("ann", "bob", "cy", "di")]
    await club.play(users[0])  # before she came to the group
    await club.days_pass()
    await room.say(admin, "/settings daily 9")
    await club.join(*users)
    await club.play(users[1])
    await club.days_pass()
    for moves, user in enumerate(users, 1):
        await club.play(user, moves)
    post = (await room.wait(admin, DAY)).text
    assert "1. di" in post and "3. bob" in post and "ann" not in post
    assert "This group’s streak: 2 days" in post
    assert "streak" not in (await room.wait(admin, 3 * DAY)).text


async def test_seasons_on_both_databases(on_both_databases):
    stage = on_both_databases
    room, ann = stage.group(), stage.user("ann")
    room.admins.add(ann)
    await room.say(ann, "/settings daily 9")
    alone = stage.private(ann)
    await alone.say(ann, "/daily")
    await score_alone(alone, ann)
    assert "Champion: ann" in (await room.wait(ann, TO_MONDAY * DAY)).text
    assert "titles: 1" in (await room.say(ann, "/stats")).text
    await room.say(ann, "/forgetme confirm")
    assert not await sql(stage.database.location, "SELECT * FROM season_scores")
