"""/help."""

import re

from bot.chat.registry import COMMANDS

EXPLAINED = re.compile(r"^/(\w+) – ", re.MULTILINE)


async def test_a_few_commands_lead_and_every_other_is_named_and_a_tap_away(room, ann):
    listed = set(COMMANDS) - {"help", "start", "play"}
    seen = await room.say(ann, "/help")
    first = ["tutorial", "newgame", "hint", "daily", "puzzle", "rules"]
    assert EXPLAINED.findall(seen.text) == first
    assert set(re.findall(r"/(\w+)", seen.text)) == listed
    assert seen.labels[:4] == ["Learn in a minute", "New game", "Daily board", "Puzzle"]
    assert {*first, *EXPLAINED.findall((await room.tap(ann, "More commands")).text)} == listed
