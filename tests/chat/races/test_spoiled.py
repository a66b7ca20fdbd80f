"""A club race that an outage spoiled gives no season points, on both databases."""

import pytest

from tests.harness.racing import good_move
from tests.harness.steps import DAY, HOUR, MINUTE
from tests.storage.contents import sql

SPOIL_THURSDAY = "UPDATE contests SET spoiled = true WHERE club_day = '2026-03-12'"


async def club(stage):
    room, ann = stage.group(), stage.user("ann")
    room.admins.add(ann)
    await room.say(ann, "/settings race wed thu 13")
    return room, ann, stage.user("bob")


async def score_at_13(room, scorer):
    """From noon, run the day's club race up to a move."""
    await room.wait(scorer, 50 * MINUTE)
    await room.say(scorer, "/join")
    await room.wait(scorer, 10 * MINUTE)
    await room.say(scorer, await good_move(room, scorer))


async def on_the_table(room, user, words=""):
    await room.say(user, f"/season {words}")
    return {row["user"] for row in room.output["leaderboard"]}


@pytest.fixture
def stage(on_both_databases):
    return on_both_databases


async def test_it_gives_no_points_and_no_title_and_says_so(stage):
    room, ann, bob = await club(stage)
    await score_at_13(room, ann)
    assert "counts in the /season" in (await room.wait(ann, 23 * HOUR)).text
    await score_at_13(room, bob)
    await room.say(bob, await good_move(room, bob))
    await sql(stage.database.location, SPOIL_THURSDAY)
    for seen in (await room.wait(bob, 3 * MINUTE), await room.say(bob, "/board")):
        assert "unrated and gives no season points" in seen.text
        assert "counts in the /season" not in seen.text
    assert await on_the_table(room, ann) == {"ann"}
    await stage.advance(4 * DAY)
    assert await on_the_table(room, ann, "champions") == {"ann"}
