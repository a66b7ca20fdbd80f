"""The console's JSON, which is a public interface."""

import io
import json

import pytest

from bot.engine import Game, cell_names, suggest
from bot.platforms.console.script import answer
from bot.platforms.console.stdin import MAX_LINE_BYTES, read_lines
from tests.data import EXAMPLE
from tests.harness.stage import PRACTICE


@pytest.fixture
def say(console):
    async def send(text, user="ann", chat="c1", **fields):
        line = {"chat": chat, "user": user, "text": text, **fields}
        return await answer(console.console, json.dumps(line).encode())

    return send


async def test_the_keys_of_each_kind_of_line(say):
    assert await say("hello") == {"replies": [], "verdict": None, "game": None}
    await say(PRACTICE)
    played = await say("F1 F2 F3 F4")
    assert played["verdict"] == {"legal": True, "shape": "straight", "new_cells": 4, "points": 10}
    assert played["game"] == {
        "id": 1,
        "kind": "shared",
        "mode": "sum10",
        "step": None,
        "goal": "cells",
        "board": EXAMPLE,
        "ranked": False,
        "used": ["F1", "F2", "F3", "F4"],
        "over": False,
        "scores": {"ann": {"cells": 4, "points": 10}},
    }
    (reply,) = played["replies"]
    assert reply["image"] is None
    assert "<b>" not in reply["text"]
    assert await say("nice", user="bob") == {"replies": [], "verdict": None, "game": played["game"]}
    assert (await say("A1 B2 Z9"))["verdict"] == {"legal": False, "reason": "off_board"}
    assert (await say("/move banana"))["verdict"] is None
    assert (await say("/hint"))["hint"]["grade"] == 1
    assert (await say("/stop"))["game"]["over"]
    assert len((await say("/solve"))["solution"]) >= 34 / 4
    assert (await say("/leaderboard"))["leaderboard"] == []


async def test_the_leaderboard_names_users_exactly_as_they_were_given(say):
    user = " <b>@Ann</b>\t" + "n" * 80
    board = (await say("/newgame", user=user))["game"]["board"]
    await say(cell_names(suggest(Game.start(board)).cells), user=user)
    table = (await say("/leaderboard"))["leaderboard"]
    assert table == [{"user": user, "cells": 4, "points": 10}]


async def test_nobody_is_an_admin_unless_the_line_says_so(say):
    assert "Only admins" in (await say("/settings"))["replies"][0]["text"]
    assert "Time zone" in (await say("/settings", admin=True))["replies"][0]["text"]
    assert "Only admins" in (await say("/settings", private=True))["replies"][0]["text"]


async def test_a_line_with_an_id_is_handled_once(say):
    first, again = [await say("/newgame", id="1") for _ in range(2)]
    assert again == {"replies": [], "verdict": None, "game": first["game"]}


@pytest.mark.parametrize(
    ("raw", "cause"),
    [
        (b"", "not JSON"),
        (b"[" * 60_000, "not JSON"),
        (b"\xff\xfe", "UTF-8"),
        (b"[]", "an object"),
        (b'{"user": "a", "text": "x"}', '"chat" is missing'),
        (b'{"chat": "c", "user": "a"}', '"text" is missing'),
        (b'{"chat": 1, "user": "a", "text": "x"}', '"chat" must be a string'),
        (b'{"chat": "c", "user": "a", "text": "x", "admin": "no"}', "true or false"),
        (b'{"chat": "c", "user": "\\ud800", "text": "/help"}', "valid Unicode"),
        (b'{"chat": "\\u0000", "user": "a", "text": "/help"}', "no NUL"),
        (None, "64 KB"),
    ],
)
async def test_a_broken_line_gets_only_an_error(console, raw, cause):
    ((key, message),) = (await answer(console.console, raw)).items()
    assert key == "error"
    assert cause in message


async def test_the_limit_on_a_line_is_exact_and_costs_no_other_line():
    fits = b"x" * MAX_LINE_BYTES
    source = io.BytesIO(b"\n".join([fits, fits + b"\r", fits + b"x", fits * 5, b"last"]))
    assert [line async for line in read_lines(source)] == [fits, fits, None, None, b"last"]


async def test_the_game_is_the_one_that_the_users_moves_go_to(say, console):
    async def kind(text):
        return (await say(text))["game"]["kind"]

    await say(PRACTICE, user="bob")
    assert await kind("/tutorial") == "tutorial"
    assert await kind("F1 F2 F3 F4") == "shared"
    assert await kind("F1 F2 F3 F5") == "shared"  # refused, but by that board
    assert await kind("hello") == "tutorial"
    next_lesson = (await say("B2 C3 D4"))["game"]
    assert (next_lesson["kind"], next_lesson["used"]) == ("tutorial", [])
    console.clock.now += 300
    assert await kind("hello") == "shared"


async def test_a_duellist_opens_no_other_game(say):
    await say("/duel bot easy", private=True)
    for text in ("/tutorial", "/daily"):
        answered = await say(text, private=True)
        assert answered["game"]["kind"] == "duel"
        assert "duel here first" in answered["replies"][0]["text"]


async def test_the_last_game_is_the_one_that_solve_is_about(say):
    for text in (PRACTICE, "/stop", "/tutorial", "/stop"):
        await say(text)
    assert (await say("/solve"))["game"]["board"] == EXAMPLE


async def test_yesterdays_daily_gives_way_to_the_chats_game(say, console):
    await say("/newgame", private=True)
    assert (await say("/daily", private=True))["game"]["kind"] == "daily"
    console.clock.now += 24 * 60 * 60
    assert (await say("hello", private=True))["game"]["kind"] == "shared"
