"""What admins' wipes and /forgetme leave of races, on both databases."""

import pytest

from tests.harness.racing import good_move, pass_time, start
from tests.harness.steps import leaders


async def running_club_race(stage):
    """Start a club race in which three have scored, and the first of them is an admin."""
    room, racers = stage.group(), [stage.user(name) for name in ("ann", "bob", "zelda")]
    room.admins.add(racers[0])
    await room.say(racers[0], "/settings race 13")
    await stage.advance(50 * 60)
    for user in racers:
        await room.say(user, "/join")
    await stage.advance(10 * 60)
    for user in reversed(racers):
        await room.say(user, await good_move(room, user))
    return room, racers


async def on_the_tables(room, user):
    rated = set(await leaders(room, user, "races", "races"))
    await room.say(user, "/season")
    assert {row["user"] for row in room.output["leaderboard"]} == rated
    return rated


async def test_ratings_and_shares_of_par_go_with_each_kind_of_wipe(on_both_databases):
    room, (ann, _, zelda) = await running_club_race(on_both_databases)
    await on_both_databases.advance(3 * 60)
    onlooker = on_both_databases.user("cy")
    assert await on_the_tables(room, ann) == {"ann", "bob", "zelda"}
    assert "🥇 zelda" in (await room.say(onlooker, "/board")).text
    await room.say(zelda, "/forgetme confirm")
    assert await on_the_tables(room, ann) == {"ann", "bob"}
    result = (await room.say(onlooker, "/board")).text
    assert "🥈 bob" in result
    assert "zelda" not in result
    assert "someone wins the race" in result
    await room.say(ann, "/settings remove bob")
    await room.tap(ann, "Yes, wipe")
    assert await on_the_tables(room, ann) == {"ann"}
    await room.say(ann, "/settings reset confirm")
    assert not await on_the_tables(room, ann)


@pytest.mark.parametrize("begun", [False, True])
async def test_a_race_whose_only_racer_is_forgotten_ends_and_frees_the_chat(console, begun):
    room, ann, zelda = console.group(), console.user("ann"), console.user("zelda")
    await (start(room, zelda) if begun else room.say(zelda, "/race"))
    await room.say(zelda, "/forgetme confirm")
    await console.advance(1)
    assert "Racers (1 of at most 300): ann" in (await room.say(ann, "/race")).text


async def test_a_racer_who_is_removed_midway_gets_no_place_rating_or_share(on_both_databases):
    stage = on_both_databases
    room, (ann, _, zelda) = await running_club_race(stage)
    alone, move = stage.private(zelda), await good_move(room, zelda)
    await alone.say(zelda, "/board")
    await room.say(ann, "/settings remove zelda")
    await room.tap(ann, "Yes, wipe")
    await alone.say(zelda, move)
    assert not alone.output["verdict"]
    assert "no longer in this race" in (await alone.say(zelda, "/board")).text
    await stage.advance(3 * 60)
    assert await on_the_tables(room, ann) == {"ann", "bob"}
    result = (await room.say(stage.user("cy"), "/board")).text
    assert "🥇 bob" in result
    assert "zelda" not in result
    assert "Racers (1 of at most 300): zelda" in (await room.say(zelda, "/race")).text


async def test_a_reset_calls_off_a_running_race_and_leaves_a_lobby(console):
    room, (ann, *_) = await running_club_race(console)
    assert "called off" in (await room.say(ann, "/settings reset confirm")).text
    await console.advance(3 * 60)
    assert not await on_the_tables(room, ann)
    await room.say(ann, "/race")
    await room.say(ann, "/settings reset confirm")
    await room.say(ann, "/go")
    assert await good_move(room, ann)


async def test_a_removed_racer_reviews_their_copy_once_the_race_is_over(on_both_databases):
    stage = on_both_databases
    room, (ann, _, zelda) = await running_club_race(stage)
    await room.say(ann, "/settings remove zelda confirm")
    await room.say(zelda, "/review")
    assert "review" not in room.output
    await stage.advance(3 * 60)
    await room.say(zelda, "/review")
    assert "review" in room.output
    assert set(room.output["game"]["scores"]) == {"zelda"}


async def test_a_removed_racers_own_chat_is_given_the_review(telegram):
    room, (ann, zelda) = telegram.group(), map(telegram.user, ("ann", "zelda"))
    room.admins.add(ann)
    alone = telegram.private(zelda)
    await alone.say(zelda, "/start")
    await start(room, ann, zelda)
    await pass_time(room, ann, 1)
    await alone.say(zelda, await good_move(room, zelda))
    await room.say(ann, "/settings remove zelda confirm")
    assert "stay closed" in (await alone.say(zelda, "/review")).text
    await pass_time(room, ann, 60)
    assert "Review" in (await alone.tap(zelda, "Review")).text


async def test_a_member_who_is_removed_in_the_lobby_is_not_raced_or_rated(console):
    room, (ann, bob, zelda) = console.group(), map(console.user, ("ann", "bob", "zelda"))
    room.admins.add(ann)
    await room.say(ann, "/race 30s")
    for user in (bob, zelda):
        await room.say(user, "/join")
    await room.say(ann, "/settings remove zelda confirm")
    await room.say(ann, "/go")
    await room.say(bob, await good_move(room, bob))
    await console.advance(30)
    assert set(await leaders(room, ann, "races", "races")) == {"ann", "bob"}
