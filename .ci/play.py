"""Plays a whole game through an installed `labyrinth`, away from the checkout."""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

with tempfile.TemporaryDirectory() as folder:
    command = [sys.argv[1], "console", "--json", "--images", folder]
    # A settings file of its own keeps the owner's database and tokens out of it.
    Path(folder, ".env").write_text("DATABASE_URL=sqlite:///game.db\n")
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, cwd=folder, env={}, **pipes) as bot:

        def say(text, chat="group", **fields):
            line = {"chat": chat, "user": "ann", "text": text, **fields}
            print(json.dumps(line), file=bot.stdin, flush=True)
            return json.loads(bot.stdout.readline())

        answer = say("/newgame sum10 5")
        while not answer["game"]["over"]:
            hints = [say("/hint")["hint"] for _ in range(3)]
            answer = say(" ".join(hints[-1]["cells"]))
            assert answer["verdict"]["legal"], answer
        assert len(answer["game"]["used"]) == 25
        assert "of par" in answer["replies"][-1]["text"]
        assert Path(answer["replies"][-1]["image"]).read_bytes().startswith(b"\x89PNG")
        assert "Правила" in say("/rules", chat="other", language="ru")["replies"][0]["text"]
    assert bot.returncode == 0
print("A whole game was played from the installed wheel.")
