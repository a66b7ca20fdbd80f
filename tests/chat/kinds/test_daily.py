"""The daily board. The clock starts at noon UTC."""

import re

from tests.harness.steps import DAY, HOUR, leaders, score_alone


async def play_daily(room, user):
    await room.say(user, "/daily")
    await score_alone(room, user)
    return await room.say(user, "/finish")


async def test_an_attempt_survives_a_restart_and_finish_banks_it(stage):
    ann = stage.user("ann")
    room = stage.private(ann)
    assert "Daily 2026-03-11" in (await room.say(ann, "/daily")).text
    await score_alone(room, ann)
    begun = await room.game(ann)
    await stage.restart()
    assert (await room.say(ann, "/daily")).pictures
    assert "Send /finish" in (await room.say(ann, "/stop")).text
    result = (await room.tap_and_confirm(ann, "Finish")).text
    assert f"Points: {begun.state.points}. Par" in result
    assert re.search(r"^Number Labyrinth 2026-03-11 \d+% [🟩🟨⬜]{5} 🔥1$", result, re.MULTILINE)
    assert "Streak: 1 day" in (await room.say(ann, "/daily")).text
    again = await room.game(ann)
    assert (again.id, again.over) == (begun.id, True)


async def test_telegram_leads_from_the_group_to_the_bots_own_chat(telegram):
    group, ann, bob = telegram.group(), telegram.user("ann"), telegram.user("bob")
    seen = await group.say(bob, "/daily")
    assert "?start=daily" in seen.text
    assert not seen.pictures
    await group.tap(ann, "Daily board")
    assert group.last_tap.url.endswith("?start=daily")
    alone = telegram.private(ann)
    assert (await alone.say(ann, "/start daily")).pictures
    await score_alone(alone, ann)
    assert "1. ann" in (await group.say(bob, "/daily")).text


async def test_discord_shows_the_board_to_its_player_alone(discord_app):
    room, ann, bob = discord_app.group(), discord_app.user("ann"), discord_app.user("bob")
    assert (await room.say(ann, "/daily")).pictures
    assert (await score_alone(room, ann)).pictures
    assert (await room.say(ann, "/board text")).text
    await room.tap_and_confirm(ann, "Finish")
    await room.say(ann, "/daily")
    assert not room.visible(bob)
    assert "1. ann" in (await room.say(bob, "/leaderboard daily")).text


async def test_discord_takes_no_daily_move_in_the_open(discord_app):
    room, ann = discord_app.group(), discord_app.user("ann")
    assert "only you will see" in (await room.say(ann, "/daily", slash=False)).text
    await room.tap(ann, "Daily board")
    assert "name them in /move" in (await room.say(ann, await room.good_move(ann))).text
    assert not (await room.say(ann, "/board", slash=False)).pictures
    assert not (await room.game(ann)).moves


async def test_discord_resumes_it_in_another_server_or_a_direct_chat(discord_app):
    ann = discord_app.user("ann")
    rooms = discord_app.group(), discord_app.group(), discord_app.private(ann)
    for moves, room in enumerate(rooms, 1):
        await room.say(ann, "/daily")
        await score_alone(room, ann)
        assert len((await room.game(ann)).moves) == moves
    [result] = await rooms[0].tap_and_confirm(ann, "Finish")  # an old board's button brings it back
    assert result.private and (await rooms[0].game(ann)).over


async def test_everyone_has_the_same_board_and_the_modes_take_turns(console, room, ann, bob):
    hers, his, dealt = console.private(ann), console.private(bob), {}
    for _ in range(3):
        caption = (await hers.say(ann, "/daily")).text
        await console.restart()
        await his.say(bob, "/daily")
        assert "one attempt, until 00:00 UTC" in caption
        game = await hers.game(ann)
        assert (game.board, game.goal) == ((await his.game(bob)).board, "points")
        dealt[game.mode] = game.board.size, "Used cells score again" in caption
        await console.advance(DAY)
    assert dealt == {"sum10": (6, False), "twins": (6, False), "progression": (5, True)}


async def test_another_game_pauses_it(console, room, ann):
    alone = console.private(ann)
    await alone.say(ann, "/daily")
    await score_alone(alone, ann)
    for command in ("/newgame 4", "/tutorial"):
        assert "paused" in (await alone.say(ann, command)).text
        assert alone.output["game"]["kind"] != "daily"
        await alone.say(ann, "/daily")
        assert alone.output["game"]["kind"] == "daily"
        assert alone.output["game"]["used"]


async def test_midnight_ends_an_attempt_and_keeps_its_points(stage):
    ann = stage.user("ann")
    room = stage.private(ann)
    await room.say(ann, "/daily")
    await stage.advance(12 * HOUR - 1)
    await score_alone(room, ann)
    await stage.advance(1)
    assert "points are banked" in (await score_alone(room, ann)).text
    old = await room.game(ann)
    assert (len(old.moves), old.over) == (1, True)
    assert "Daily 2026-03-12" in (await room.say(ann, "/daily")).text
    assert "Daily streak: 1 day" in (await room.say(ann, "/stats")).text


async def test_a_streak_counts_days_with_a_score_and_a_second_gap_ends_it(console, room, ann):
    alone = console.private(ann)
    for days_later, streak in ((0, 1), (1, 2), (2, 3), (2, 1)):
        await console.advance(days_later * DAY)
        assert f"🔥{streak}" in (await play_daily(alone, ann)).text
    await console.advance(DAY)
    await alone.say(ann, "/daily")
    await alone.say(ann, "/finish")
    for left in ("1 day", "0 days"):  # a day with no score is a missed one
        await console.advance(DAY)
        assert f"Daily streak: {left}" in (await room.say(ann, "/stats")).text


async def test_undo_asks_first_and_forfeits_the_result(console, room, ann):
    alone = console.private(ann)
    await alone.say(ann, "/daily")
    await score_alone(alone, ann)
    assert "no result and no streak" in (await alone.say(ann, "/undo")).text
    assert await leaders(room, ann, "daily", "points")
    assert "only practice" in (await alone.tap(ann, "Undo anyway")).text
    await score_alone(alone, ann)
    assert "unranked after an undo" in (await alone.say(ann, "/finish")).text
    assert not await leaders(room, ann, "daily", "points")


async def test_a_groups_table_has_only_those_who_play_there(console, room, ann, bob):
    assert "Nobody here has scored" in (await room.say(ann, "/daily")).text
    assert not room.output["game"]
    for user in (ann, bob, console.user("stranger")):
        await play_daily(console.private(user), user)
    assert list(await leaders(room, bob, "daily", "percent")) == ["ann", "bob"]
    assert not await leaders(room, bob)
    await console.advance(12 * HOUR)
    assert not await leaders(room, bob, "daily")


async def test_the_board_and_its_solution_unlock_when_the_day_ends(console, room, ann, bob):
    alone = console.private(ann)
    await play_daily(alone, ann)
    digits = str((await alone.game(ann)).board)
    game_id = (await alone.game(ann)).id
    offered = {data.split()[0] for _, data in alone.visible(ann)[-1].buttons}
    assert offered == {"invite", "remind", "duel", "leaderboard"}
    for command in ("replay", "solve", "share"):
        assert "unlock when its day ends" in (await alone.say(ann, f"/{command}")).text
        assert "unlock when its day ends" in (await alone.forge(ann, f"{command} {game_id}")).text
        assert "no earlier daily" in (await alone.say(ann, f"/{command} daily")).text
    assert "for a ranking" in (await room.say(bob, f"/newgame board={digits}")).text

    await console.advance(12 * HOUR)
    assert "solver’s game" in (await alone.forge(ann, f"solve {game_id}")).text
    assert digits in (await room.say(bob, "/share daily")).text  # he never played it
    await alone.say(ann, "/daily")
    assert "Replay: 1 move" in (await alone.say(ann, "/replay daily")).text
    assert "solver’s game" in (await room.say(ann, "/solve daily")).text
    assert "unranked" in (await room.say(bob, f"/newgame board={digits}")).text


async def test_the_last_cell_ends_it(console, room, ann):
    alone = console.private(ann)
    await alone.say(ann, "/daily")
    while not alone.output["game"]["over"]:
        seen = await score_alone(alone, ann)
    assert "A line to paste" in seen.text
    assert "no daily running" in (await alone.say(ann, "/finish")).text
