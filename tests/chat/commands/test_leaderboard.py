"""/leaderboard and /stats."""

import re
from datetime import datetime

import pytest

from bot.engine import Board, Mode
from bot.play import changes
from bot.storage import places, players, totals
from bot.storage.records import Act, Action, Credit
from tests.harness.steps import DAY, HOUR, leaders, score


async def credit(room, name, mode="sum10", **amounts):
    async with room.stage.database.write() as tx:
        chat = await places.enter(tx, room.place)
        player = await players.enter(tx, chat, name, name)
        action = Action(Act.MOVE, player.id, 0, "2026-03-11", credit=Credit(**amounts))
        await totals.add(tx, chat, Mode(mode), action)


async def test_cells_count_as_they_are_played_and_only_in_their_group(console, room, ann):
    await room.say(ann, "/newgame")
    await score(room, ann)
    await room.say(ann, "/leaderboard")
    assert room.output["leaderboard"] == [{"user": "ann", "cells": 4, "points": 10}]
    assert "No ranked cells" in (await console.group().say(ann, "/leaderboard")).text


@pytest.mark.parametrize(
    ("zone", "midnight", "lapsed"),
    [
        ("UTC", "2026-03-12T00:00Z", {"day"}),
        ("Tokyo", "2026-03-16T00:00+09:00", {"day", "week"}),
        ("Los Angeles", "2026-04-01T00:00-07:00", {"day", "month"}),
        ("Kolkata", "2026-06-01T00:00+05:30", {"day", "week", "month"}),
    ],
)
async def test_periods_turn_at_the_chats_midnight(console, room, admin, zone, midnight, lapsed):
    async def empty_periods():
        periods = ("day", "week", "month", "all")
        return {period for period in periods if not await leaders(room, admin, period)}

    await room.say(admin, f"/settings timezone {zone}")
    console.clock.now = datetime.fromisoformat(midnight).timestamp() - HOUR
    await room.say(admin, "/newgame 4")
    await score(room, admin)
    await console.advance(HOUR - 1)
    assert not await empty_periods()
    await console.advance(1)
    assert await empty_periods() == lapsed


async def test_modes_and_orders(room, ann):
    await credit(room, "ann", cells=9, points=10)
    await credit(room, "bob", "twins", cells=5, points=30)
    await credit(room, "cy", cells=9, points=12)
    await credit(room, "di", "twins", cells=1, points=1, wins=1)
    for words, order in {
        "": "cy ann bob di",
        "all time": "cy ann bob di",
        "points": "bob cy ann di",
        "WINS this week": "di cy ann bob",
        "twins": "bob di",
        "wins twins today": "di bob",
        "за всё время по очкам": "bob cy ann di",
        "progression": "",
    }.items():
        assert list(await leaders(room, ann, words)) == order.split(), words
    assert "Did you mean week?" in (await room.say(ann, "/leaderboard weak")).text


async def test_level_players_share_a_place(room, ann):
    for name, cells in (("ann", 4), ("bob", 4), ("cy", 1)):
        await credit(room, name, cells=cells, points=1)
    rows = (await room.say(ann, "/leaderboard")).text.splitlines()[2:]
    assert rows == [
        "1. ann: 4 cells, 1 point",
        "1. bob: 4 cells, 1 point",
        "3. cy: 1 cell, 1 point",
    ]


async def test_pages_of_ten_keep_the_askers_row_in_its_order(console, room):
    def places_in(seen):
        return " ".join(row.partition(".")[0] for row in seen.text.splitlines()[2:])

    for place in range(1, 24):
        await credit(room, f"p{place}", cells=100 - place)
    first, eleventh, last = map(console.user, ("p1", "p11", "p23"))
    top = "1 2 3 4 5 6 7 8 9 10"
    assert places_in(await room.say(first, "/leaderboard")) == top
    assert places_in(await room.say(eleventh, "/leaderboard")) == f"{top} 11"
    seen = await room.say(last, "/leaderboard")
    assert places_in(seen) == f"{top} … 23"
    assert seen.labels == [
        *("Today", "Week", "Month", "All time", "Yesterday", "Last week", "Last month", "▶")
    ]
    await room.tap(first, "▶")
    seen = await room.tap(first, "▶")
    assert places_in(seen) == "1 … 21 22 23"
    assert "▶" not in seen.labels
    for words in ("page 3", "3", "неделя страница 3"):
        seen = await room.say(first, f"/leaderboard {words}")
        assert places_in(seen) == "1 … 21 22 23" and "Page 3 of 3" in seen.text


@pytest.mark.parametrize(
    ("words", "answer"),
    [
        ("page 2", "ends on page 1"),
        ("page 0", "a number from 1"),
        ("page", "a number from 1"),
        ("last", "Which period?"),
        ("last all", "Which period?"),
        ("yesterday week", "Which period?"),
        ("duels yesterday", "cannot be shown by “yesterday”"),
        ("daily last week", "cannot be shown by “week”"),
    ],
)
async def test_a_page_or_period_that_does_not_exist_is_refused(room, ann, words, answer):
    assert answer in (await room.say(ann, f"/leaderboard {words}")).text


@pytest.mark.parametrize(
    ("words", "begins", "ends"),
    [
        (("yesterday", "за вчера"), "03-12", "03-13"),
        (("last week", "last-week", "за прошлую неделю"), "03-16", "03-23"),
        (("last month", "прошлый месяц"), "04-01", "05-01"),
    ],
)
async def test_earlier_periods_follow_the_chats_clock(console, room, admin, words, begins, ends):
    await room.say(admin, "/settings timezone Tokyo")
    await credit(room, "ann", cells=4, points=10)
    for day, before, after in ((begins, {}, {"ann": 4}), (ends, {"ann": 4}, {})):
        midnight = datetime.fromisoformat(f"2026-{day}T00:00+09:00").timestamp()
        for console.clock.now, table in ((midnight - 1, before), (midnight, after)):
            assert [await leaders(room, admin, each) for each in words] == [table] * len(words)


async def test_a_periods_button_keeps_the_mode_and_the_order(chat_app):
    room, ann = chat_app.group(), chat_app.user("ann")
    await room.say(ann, "/newgame twins 4")
    await score(room, ann)
    await chat_app.advance(DAY)
    assert "1. ann" in (await room.say(ann, "/leaderboard twins points")).text
    seen = await room.tap(ann, "Today")
    assert "Today · Twins · by points" in seen.text
    assert "ann" not in seen.text
    assert "Yesterday · Twins · by points\n\n1. ann" in (await room.tap(ann, "Yesterday")).text


@pytest.mark.parametrize(
    ("movers", "winners"),
    [
        ("ann ann ann", []),
        ("ann bob", []),
        ("ann bob ann", ["ann"]),
        ("ann bob ann bob", ["ann", "bob"]),
    ],
    ids=["alone", "half the board", "over half", "a tie"],
)
async def test_a_win_needs_two_scorers_and_over_half_the_board(
    console, room, admin, monkeypatch, movers, winners
):
    monkeypatch.setattr(changes, "deal_board", lambda *_: Board.parse("1234" * 4))
    await room.say(admin, "/newgame 4")
    for row, name in enumerate(movers.split(), 1):
        await room.say(console.user(name), f"A{row} B{row} C{row} D{row}")
    await room.say(admin, "/stop")
    wins = await leaders(room, admin, "wins", "wins")
    assert [name for name in wins if wins[name]] == winners


async def test_stats_add_up_over_games(room, ann, bob):
    assert "No ranked moves yet" in (await room.say(ann, "/stats")).text
    cells = points = moves = 0
    for _ in range(2):
        await room.say(ann, "/newgame 4")
        await score(room, ann, ann, bob)
        await room.play_out(ann)
        cells += room.output["game"]["scores"]["ann"]["cells"]
        points += room.output["game"]["scores"]["ann"]["points"]
        moves += len((await room.game()).moves) - 1
    _, games, sums, best, shapes, streak, level = (await room.say(ann, "/stats")).text.splitlines()
    assert games == "Games: 2, wins: 2"
    assert sums == f"Cells: {cells}, points: {points}"
    assert best.startswith("Best move: +10")
    assert sum(map(int, re.findall("[0-9]+", shapes))) == moves
    assert streak == "Daily streak: 0 days"
    assert level == "Puzzle level: 1 of 30"
