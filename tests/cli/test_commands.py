"""The real `labyrinth` command."""

import asyncio
import json

import pytest

from bot.engine import Game
from tests.data import EXAMPLE
from tests.fakes.telegram import FakeTelegram

SMALL = "1234/8795/6925/3876"


def test_with_no_token_it_says_how_to_add_one_and_plays(labyrinth, home):
    (home / ".env").write_text("LOG_LEVEL=info\n")
    typed = f"/newgame board={EXAMPLE}\nhello\nf1 f2 f3 f4\n1\n/quit\nnever read".encode()
    done = labyrinth(typed=typed, FORCE_COLOR="1", COLORTERM="truecolor")
    assert done.returncode == 0
    assert str(home / ".env") in done.stderr
    assert "labyrinth.db" in done.stderr
    for shown in ("TELEGRAM_BOT_TOKEN", "see /help", "4+8+7+1 = 20", ";48;2;", "Start from"):
        assert shown in done.stdout
    assert "4/34" in labyrinth(typed=b"/board").stdout


def test_a_script_gets_one_line_for_each_of_its_own(labyrinth, home):
    def line(text):
        return json.dumps({"chat": "c1", "user": "ann", "text": text}).encode()

    lines = [line(f"/newgame board={SMALL}"), b"{", line("x" * 200_000), b"", line("A1 B1 C1 D1")]
    typed = b"\r\n".join([*lines, line("/stop"), line("/solve")])
    done = labyrinth("console", "--json", "--images", "pictures", typed=typed)
    answers = list(map(json.loads, done.stdout.splitlines()))
    assert ["error" in answer for answer in answers] == [False, True, True, True, *[False] * 3]
    assert answers[4]["verdict"]["points"] == 10
    assert (home / answers[6]["replies"][0]["image"]).read_bytes().startswith(b"GIF89a")
    assert done.returncode == 0


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"HEALTH_PORT": "x"}, "HEALTH_PORT is wrong"),
        ({"DATABASE_URL": "mysql://me:hunter2@127.0.0.1/games"}, "cannot be a mysql database"),
        ({"DATABASE_URL": "sqlite:///notes.txt"}, "damaged or is no SQLite file"),
        ({"TELEGRAM_BOT_TOKEN": "hunter2", "TELEGRAM_API_URL": "http://127.0.0.1"}, "not a token"),
    ],
)
def test_a_wrong_setting_gets_one_line(labyrinth, home, settings, cause):
    (home / "notes.txt").write_text("not a database, but long enough to hold a header\n" * 9)
    done = labyrinth(LOG_LEVEL="warning", **settings)
    (line,) = done.stderr.splitlines()
    assert cause in line
    assert "hunter2" not in line
    assert done.returncode == 1


async def test_doctor_reports_the_bot_and_a_refused_token(labyrinth):
    async with FakeTelegram(validate=False) as tg:
        settings = {"TELEGRAM_BOT_TOKEN": tg.token, "TELEGRAM_API_URL": tg.url}
        well = await asyncio.to_thread(labyrinth, "doctor", **settings)
        tg.revoke_token()
        ill = await asyncio.to_thread(labyrinth, "doctor", **settings)
    for fact in (
        "set up afresh",
        "Privacy mode is on",
        "t.me/labyrinth_bot?startgroup",
        "Discord: off",
    ):
        assert fact in well.stdout
    assert "Telegram: FAILED. Telegram refused TELEGRAM_BOT_TOKEN" in ill.stdout
    assert "is sound" in ill.stdout
    assert tg.token not in ill.stdout + ill.stderr
    assert (well.returncode, ill.returncode) == (0, 1)


def test_solve_gives_a_whole_game(labyrinth):
    result = json.loads(labyrinth("solve", SMALL, "--mode", "SUM10", "--json").stdout)
    game = Game.start(SMALL)
    for cells in result["solution"]:
        game = game.play("solver", cells)
    assert game.complete
    assert game.points == result["points"]


def test_solve_keeps_to_a_step_that_only_a_progression_has(labyrinth):
    asked = ("solve", "1599/2222/2222/2222", "--step", "4")
    result = json.loads(labyrinth(*asked, "--mode", "progression", "--json").stdout)
    assert result["points"] == 3
    assert "Only a progression has a step" in labyrinth(*asked).stderr


def test_solve_names_what_is_wrong_with_a_board(labyrinth):
    done = labyrinth("solve", "1234/5678/9012/3456")
    assert "never 0" in done.stderr
    assert done.returncode == 1


def test_a_service_with_no_token_fails(labyrinth):
    done = labyrinth("serve")
    assert "Neither TELEGRAM_BOT_TOKEN" in done.stderr
    assert done.returncode == 1
