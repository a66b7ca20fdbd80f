"""Races as people play them in a chat."""

import re

import pytest

from bot.chat.races.showing import LINK_PAYLOAD
from bot.engine import cell_names, suggest
from bot.play.contests.entries import LATE_SECONDS
from bot.play.races.clock import FETCH_SECONDS
from bot.storage import games
from tests.harness.racing import copy_of, good_move, pass_time, start
from tests.harness.steps import leaders, score


async def test_a_race_from_lobby_to_rematch(stage):
    room, (ann, bob, cy) = stage.group(), map(stage.user, ("ann", "bob", "cy"))
    assert "Race: Twins 5×5 · 0:30" in (await room.say(ann, "/race twins 5 30s")).text
    assert "Racers (2 of at most 300): ann, bob" in (await room.tap(bob, "Join")).text
    assert "starter or an admin" in (await room.tap(bob, "Start")).text
    assert "0:30 left" in (await room.tap_and_confirm(ann, "Start")).text
    assert "has begun" in (await room.say(cy, "/join")).text
    await room.say(bob, await good_move(room, bob))
    points = (await copy_of(room, bob)).state.points
    assert f"1. bob: {points}\n2. ann: 0" in (await pass_time(room, cy, 1)).text
    assert "no hints" in (await room.say(bob, "/hint")).text
    await stage.restart()
    await pass_time(room, cy, 29 + FETCH_SECONDS)
    result = next(each for each in room.visible(cy) if "bob wins the race" in each.text)
    assert re.search(rf"🥇 bob: {points} · \d+% · \d+ \(\+\d+\)\n2\. ann: 0 · 0%", result.text)
    assert result.picture.startswith(b"\x89PNG")
    assert (await room.tap(cy, "Winner’s replay")).pictures[0].startswith(b"GIF")
    assert re.search(r"1\. bob: \d+, 1 race", (await room.say(cy, "/leaderboard races")).text)
    assert "Race: Twins 5×5 · 0:30" in (await room.tap(cy, "Rematch", on=result)).text
    stage.clock.now += 1
    assert "cy, bob" in (await room.tap(bob, "Rematch", on=result)).text


async def test_a_race_runs_beside_the_shared_game_and_takes_only_its_racers_moves(stage):
    room, ann, cy = stage.group(), stage.user("ann"), stage.user("cy")
    await room.say(cy, "/newgame")
    shared = await room.game()
    await start(room, ann)
    await room.say(ann, await good_move(room, ann))
    await room.say(cy, cell_names(suggest(shared.state).cells))
    async with stage.database.read() as tx:
        assert len((await games.by_id(tx, shared.id)).moves) == 1
    assert len((await copy_of(room, ann)).moves) == 1
    assert "race" in (await room.say(ann, "/duel bot")).text


@pytest.mark.parametrize("beside", ["", "/newgame progression", "/daily"])
async def test_a_move_that_just_missed_the_race_is_told_so_and_lands_nowhere(console, beside):
    ann = console.user("ann")
    room = console.private(ann)
    await room.say(ann, beside)
    await start(room, ann)
    late = await good_move(room, ann)
    await console.advance(30)
    assert "time in that race is up" in (await room.say(ann, late)).text
    await console.advance(LATE_SECONDS)
    assert "time in that race is up" not in (await room.say(ann, late)).text


async def test_the_shared_game_takes_a_racers_moves_again_at_once(console):
    room, ann = console.group(), console.user("ann")
    await room.say(ann, "/newgame")
    move = await room.good_move()
    await start(room, ann)
    await console.advance(30)
    await room.say(ann, move)
    assert room.output["verdict"]["legal"]


async def test_telegram_sends_each_board_to_the_bots_own_chat(telegram):
    group, (ann, bob, cy) = telegram.group(), map(telegram.user, ("ann", "bob", "cy"))
    anns, bobs, cys = map(telegram.private, (ann, bob, cy))
    await anns.say(ann, "/help")  # she has used the bot before
    assert f"?start={LINK_PAYLOAD}" in (await group.say(ann, "/race 1m")).text
    await group.tap(bob, "Join")
    assert group.last_tap.url.endswith(f"?start={LINK_PAYLOAD}")
    assert "will come here" in (await bobs.say(bob, f"/start {LINK_PAYLOAD}")).text
    await group.say(cy, "/join")
    await group.say(ann, "/go")
    began = telegram.clock()
    await pass_time(group, ann, 2)
    assert all(room.visible(ann)[-1].picture for room in (anns, bobs))
    telegram.clock.now += 3
    await group.tap(cy, "My board")
    assert (await cys.say(cy, f"/start {LINK_PAYLOAD}")).pictures
    assert [(await copy_of(group, user)).started_at - began for user in (bob, cy)] == [2, 5]
    for cell in (await good_move(group, bob)).split():
        await bobs.tap(bob, data=f"cell {(await copy_of(group, bob)).id} {cell}")
    assert "0:57 left" in (await bobs.tap(bob, "✔ Play")).text
    await anns.say(ann, await good_move(group, ann))
    scoreboard = group.visible(ann)[-1]
    await group.say(ann, await good_move(group, ann), reply_to=scoreboard)
    assert len((await copy_of(group, ann)).moves) == 2
    assert not any(message.picture for message in group.visible(ann))
    for room, user in ((anns, ann), (bobs, bob), (cys, cy)):
        assert "when everyone has finished" in (await room.say(user, "/finish")).text
    assert "ann wins" in (await pass_time(group, ann, 1)).text
    assert "Your place: 2" in bobs.visible(bob)[-1].text


async def test_discord_shows_each_copy_to_its_racer_alone(discord_app):
    room, (ann, bob, cy) = discord_app.group(), map(discord_app.user, ("ann", "bob", "cy"))
    await start(room, ann, bob)
    assert "no board in this race" in (await room.tap(cy, "My board")).text
    discord_app.clock.now += 4
    assert (await room.tap(bob, "My board")).board.private
    assert (await copy_of(room, bob)).started_at == discord_app.clock()
    assert (await room.say(ann, "/board")).board.private
    assert (await copy_of(room, ann)).started_at == discord_app.clock()
    assert (await room.say(bob, f"/move {await good_move(room, bob)}")).board.private
    assert (await room.say(bob, await good_move(room, bob))).board.private
    assert not (await room.say(bob, "/board text", slash=False)).text.count("A B C")
    assert not any(message.picture for message in room.visible(cy))


async def test_a_copy_follows_a_racer_who_moves_in_their_private_chat(discord_app):
    room, ann = discord_app.group(), discord_app.user("ann")
    alone = discord_app.private(ann)
    await room.say(ann, "/race")
    assert "has not begun" in (await alone.say(ann, "A1 A2 A3 A4")).text
    await room.say(ann, "/go")
    assert "4/36" in (await alone.say(ann, await good_move(room, ann))).board.text


async def test_the_console_gives_a_racer_their_copy_and_an_onlooker_no_digits(console):
    room, (ann, bob, cy) = console.group(), map(console.user, ("ann", "bob", "cy"))
    await room.say(ann, "/race")
    assert room.output["game"] is None
    await room.say(bob, "/join")
    await room.say(ann, "/go")
    game = room.output["game"]
    assert (game["kind"], game["goal"], game["over"]) == ("race", "points", False)
    await room.say(ann, await good_move(room, ann))
    assert room.output["verdict"]["legal"]
    await room.say(bob, "/board")
    assert (room.output["game"]["board"], room.output["game"]["used"]) == (game["board"], [])
    assert not (await room.say(cy, "/board")).pictures
    assert room.output["game"] is None
    await console.advance(180)
    await room.say(ann, "")
    assert (room.output["game"]["kind"], room.output["game"]["over"]) == ("race", True)
    assert await leaders(room, cy, "races", "races") == {"ann": 1, "bob": 1}
    assert set(room.output["leaderboard"][0]) == {"user", "rating", "races"}
    room.admins.add(cy)
    await room.say(cy, "/settings remove bob")
    await room.tap(cy, data="settings")
    assert await leaders(room, cy, "races", "races") == {"ann": 1}


async def test_a_race_that_an_outage_spoiled_says_so(chat_app):
    room, ann, bob = chat_app.group(), chat_app.user("ann"), chat_app.user("bob")
    await start(room, ann, bob)
    await room.say(ann, await good_move(room, ann))
    result = (await room.wait(bob, 60)).text
    assert "ann wins" in result
    assert "so it is unrated" in result
    assert "No rated races" in (await room.say(ann, "/leaderboard races")).text


async def test_a_long_result_fits_its_caption_and_has_pages(console):
    room = console.group()
    crowd = [console.user(f"{number:02}" + "😀" * 30, "ru") for number in range(25)]
    await start(room, *crowd)
    result = (await room.wait(crowd[0], 30))[-1]
    assert "победителя нет" in result.text
    assert len(result.text.encode("utf-16-le")) // 2 <= 1024
    first = await room.tap(crowd[0], "Все результаты")
    assert (first.text.count("%"), (await room.tap(crowd[0], "▶")).text.count("%")) == (20, 5)


@pytest.mark.parametrize(
    ("words", "shown"),
    [
        ("", "6×6 · 3:00"),
        ("5m", "6×6 · 5:00"),
        ("8 2 minutes", "8×8 · 2:00"),
        ("sum 10 1m30s", "6×6 · 1:30"),
        ("2:30 4x4", "4×4 · 2:30"),
        ("1.5min", "1:30"),
        ("близнецы 5 на 5 на 2 минуты", "5×5 · 2:00"),
        ("90с", "1:30"),
        ("16m", "cannot last “16m”"),
        ("0s", "cannot last"),
        ("1h", "cannot last"),
        ("2m 3m", "either 2m or 3m"),
        ("5q", "I do not know"),
        ("stop 5m", "does not take"),
        ("leave", "No race is waiting"),
    ],
)
async def test_the_words_of_a_race(console, words, shown):
    assert shown in (await console.group().say(console.user("ann"), f"/race {words}")).text


async def test_a_lobby_expires_or_is_called_off(stage):
    room, ann, bob = stage.group(), stage.user("ann"), stage.user("bob")
    await room.say(ann, "/race")
    assert "lobby has closed" in (await room.wait(ann, 600)).text
    await room.say(ann, "/race")
    assert "starter or an admin" in (await room.say(bob, "/race stop")).text
    assert "called off" in (await room.say(ann, "/stop")).text
    await room.say(ann, "/newgame")
    await score(room, ann)


async def test_a_duel_in_a_players_own_chat_keeps_them_out_of_a_race(on_both_databases):
    stage = on_both_databases
    room, ann = stage.group(), stage.user("ann")
    alone = stage.private(ann)
    await alone.say(ann, "/duel bot")
    assert "already in a duel" in (await room.say(ann, "/race")).text
    await alone.say(ann, "/resign")
    assert "Racers (1 of" in (await room.say(ann, "/race")).text


@pytest.mark.parametrize("timed_out", [False, True])
async def test_a_finish_that_just_missed_the_race_leaves_the_daily_alone(console, timed_out):
    ann = console.user("ann")
    room = console.private(ann)
    await room.say(ann, "/daily")
    await start(room, ann)
    await (console.advance(30) if timed_out else room.say(ann, "/finish"))
    assert "You have finished that race" in (await room.say(ann, "/finish")).text
    assert (room.output["game"]["kind"], room.output["game"]["over"]) == ("daily", False)
    await console.advance(LATE_SECONDS)
    await room.say(ann, "/finish")
    assert (room.output["game"]["kind"], room.output["game"]["over"]) == ("daily", True)
