"""/rush: its clock, its misses, its bests and trying again."""

from bot.play.rules.puzzle import as_set
from bot.play.rules.rush import SECONDS
from tests.harness.puzzling import next_move, play_puzzle
from tests.harness.steps import DAY, leaders
from tests.storage.contents import contents


async def rush_of(room, user, solved):
    await room.say(user, "/rush")
    for _ in range(solved):
        await play_puzzle(room, user)
    return await room.say(user, "/stop")


async def test_puzzles_rise_until_the_time_is_up(stage):
    ann = stage.user("ann")
    room = stage.private(ann)
    assert "⏱ 3:00" in (await room.say(ann, "/rush")).text
    await stage.advance(20)
    seen = await play_puzzle(room, ann)
    assert "level 2" in seen.text
    assert "Solved: 1 · Misses: 0 of 3 · ⏱ 2:40" in seen.text
    await stage.restart()
    await stage.advance(SECONDS - 21)
    assert (await room.game(ann)).live
    await stage.advance(1)
    assert (await room.game(ann)).over
    assert "Solved: 1. A new personal best" in (await room.say(ann, "/board")).text


async def test_a_late_move_does_not_count_even_before_the_clock_has_run(console, ann):
    room = console.private(ann)
    await room.say(ann, "/rush")
    move = next_move(await room.game(ann))
    console.clock.now += SECONDS
    assert "Time is up" in (await room.say(ann, move)).text
    assert room.output["game"]["rush"] == {"solved": 0, "misses": 0}


async def test_three_misses_end_it_and_can_be_tried_again(console, ann):
    room, missed = console.private(ann), []
    await room.say(ann, "/rush")
    for _ in range(4):
        await play_puzzle(room, ann)
    for command in ("/hint", "/undo"):
        assert "no hints and no undo" in (await room.say(ann, command)).text
    assert "still running" in (await room.say(ann, "/rush missed")).text
    for _ in range(3):
        missed.append(as_set(await room.game(ann)))
        seen = await play_puzzle(room, ann, well=False)
    assert "Three misses" in seen.text
    assert room.output["game"]["rush"] == {"solved": 4, "misses": 3}
    for puzzle in missed:
        await room.tap(ann, "Retry missed")
        assert as_set(await room.game(ann)) == puzzle
        seen = await play_puzzle(room, ann)
        assert ("Retry missed" in seen.labels) == (puzzle != missed[-1])
    assert "no missed puzzles" in (await room.say(ann, "/rush missed")).text
    assert "Puzzle level: 1 of 30\nBest rush: 4" in (await room.say(ann, "/stats")).text


async def test_a_group_is_sent_to_a_private_chat(telegram):
    room, ann = telegram.group(), telegram.user("ann")
    await room.say(ann, "/rush")
    await room.tap(ann, "Rush")
    assert room.last_tap.url.endswith("?start=rush")
    assert "⏱ 3:00" in (await telegram.private(ann).say(ann, "/start rush")).text


async def test_a_server_s_rush_is_seen_by_its_player_alone(discord_app):
    room, ann = discord_app.group(), discord_app.user("ann")
    assert (await room.say(ann, "/rush")).board.private
    assert (await play_puzzle(room, ann)).board.private
    move = next_move(await room.game(ann))
    await room.wait(ann, SECONDS)
    assert (await room.game(ann)).over
    assert "is over" in (await room.say(ann, f"/move {move}")).text
    assert "Solved: 1" in (await room.say(ann, "/board")).board.text


async def test_the_week_s_table_follows_resets_and_forgetting(on_both_databases):
    stage = on_both_databases
    room, ann, bob = stage.group(), stage.user("ann"), stage.user("bob")
    hers, his = stage.private(ann), stage.private(bob)
    room.admins.add(ann)

    async def table():
        return await leaders(room, ann, "rush", "solved")

    await rush_of(hers, ann, 2)
    assert "Solved: 1. Your best: 2" in (await rush_of(hers, ann, 1)).text
    await rush_of(his, bob, 1)
    assert await table() == {"ann": 2}
    await room.say(bob, "/puzzle")
    assert await table() == {"ann": 2, "bob": 1}
    await room.say(ann, "/settings remove bob confirm")
    assert await table() == {"ann": 2}
    await room.say(ann, "/settings reset confirm")
    assert await table() == {}
    await rush_of(hers, ann, 1)
    assert await table() == {"ann": 1}
    await stage.advance(5 * DAY)
    assert await table() == {}
    for user in (ann, bob):
        await room.say(user, "/forgetme confirm")
    left = await contents(stage.database.location)
    assert not any(left[name] for name in ("learners", "rushes", "games"))


async def test_one_that_is_ended_with_no_miss_offers_no_retry(console, ann):
    room = console.private(ann)
    await room.say(ann, "/rush")
    assert (await room.tap_and_confirm(ann, "End the rush")).labels == [
        "Rush",
        "Leaderboard",
        "Daily board",
        "Puzzle",
    ]
