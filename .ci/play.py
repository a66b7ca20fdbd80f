"""Plays a whole game and loads the page through an installed `labyrinth`, outside the checkout."""

import json
import re
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import closing, suppress
from http.client import HTTPConnection
from pathlib import Path

from bot.web.files.assets import PageFiles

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

with tempfile.TemporaryDirectory() as folder:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    Path(folder, ".env").write_text(f"DATABASE_URL=sqlite:///game.db\nWEB_PORT={port}\n")

    def fetch(path):
        with closing(HTTPConnection("127.0.0.1", port, timeout=30)) as connection:
            connection.request("GET", path)
            response = connection.getresponse()
            assert response.status == 200, (path, response.status)
            return response.read()

    with subprocess.Popen([sys.argv[1], "web", "--no-open"], cwd=folder, env={}) as server:
        try:
            deadline = time.monotonic() + 60
            while True:
                with suppress(ConnectionRefusedError):
                    page = fetch("/")
                    break
                assert server.poll() is None and time.monotonic() < deadline
                time.sleep(0.2)
            assert f'"{PageFiles().version}"'.encode() in page, "The wheel has another page"
            for path in re.findall(r'"(static/[^"]+)"', page.decode()):
                assert fetch(f"/{path}"), path
            assert "Числовой лабиринт" in fetch("/static/texts-ru.json").decode()
        finally:
            server.terminate()
print("The installed wheel serves the page.")
