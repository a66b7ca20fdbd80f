"""`labyrinth stats`, `block` and `--version`, and the totals of /metrics."""

import asyncio
import json
import re
import sys
from pathlib import Path

import aiohttp

from bot.play.owner.gate import FRESH_SECONDS
from bot.runtime.health import serving_health
from bot.settings import Settings
from tests.web.serving import free_port


def line(user, text, chat="club"):
    return json.dumps({"chat": chat, "user": user, "text": text}).encode() + b"\n"


def test_stats_count_what_was_played(labyrinth):
    assert "Games: 0" in labyrinth("stats").stdout
    typed = line("ann", "/newgame") + line("bob", "/rules") + line("cy", "/newgame", "hall")
    labyrinth("console", "--json", typed=typed)
    found = json.loads(labyrinth("stats", "--json").stdout)
    assert [found[name] for name in ("groups", "players", "games", "came_back")] == [2, 3, 2, None]
    assert sum(day["players"] for day in found["days"]) == 3
    assert found["busiest"][0] == {"platform": "console", "id": "club", "games": 1}
    assert "console hall" in labyrinth("stats").stdout


async def test_a_block_reaches_a_running_process(labyrinth):
    pipes = dict.fromkeys(("stdin", "stdout"), asyncio.subprocess.PIPE)
    bot = await asyncio.create_subprocess_exec(
        sys.executable, "-m", "bot", "console", "--json", **pipes
    )

    async def heard_after(*command):
        assert not command or labyrinth(*command).returncode == 0
        await asyncio.sleep(FRESH_SECONDS)
        bot.stdin.write(line("bob", "/stats"))
        return "closed it to you" not in (await bot.stdout.readline()).decode()

    assert await heard_after()
    for whom in ("bob", "club"):
        assert not await heard_after("block", "console", whom)
        assert await heard_after("unblock", "console", whom)
    await bot.communicate(b"")


def test_a_groups_negative_id_is_no_option_and_a_name_is_no_id(labyrinth):
    assert labyrinth("block", "telegram", "-100123").stdout == "Blocked telegram -100123.\n"
    assert "not blocked" in labyrinth("unblock", "telegram", "5").stdout
    assert "no id" in labyrinth("block", "telegram", "@ann").stderr
    assert "an owner" in labyrinth("block", "telegram", "5", OWNER="telegram:5").stderr
    assert labyrinth("block", "irc", "5").returncode == 2


def test_the_version_is_the_changelogs_newest(labyrinth):
    changelog = (Path(__file__).parents[2] / "CHANGELOG.md").read_text("utf-8")
    assert labyrinth("--version").stdout.strip() == re.search(r"## (\d+\.\d+\.\d+)", changelog)[1]


async def test_metrics_has_the_totals(console):
    await console.group().say(console.user("ann"), "/newgame")
    port = free_port()
    async with (
        serving_health(Settings(health_port=port), console.database),
        aiohttp.ClientSession() as http,
    ):
        text = await (await http.get(f"http://127.0.0.1:{port}/metrics")).text()
    assert all(f"\nlabyrinth_{name} 1.0\n" in text for name in ("groups", "players", "games"))
