import os
import subprocess
import sys

import pytest
from discord.gateway import DiscordWebSocket
from discord.http import Route
from yarl import URL

from bot.settings import Settings
from tests.fakes.discord_login import login_api
from tests.fakes.telegram import FakeTelegram


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """A folder that is the working one and the user's, with none of the owner's settings."""
    for name in Settings.model_fields:
        monkeypatch.delenv(name.upper(), raising=False)
        monkeypatch.delenv(name, raising=False)
    for name in ("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"):
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture
def labyrinth():
    """Runs the real command."""

    def run(*arguments, typed=b"", under=(), **settings):
        command = [*under, sys.executable, "-m", "bot", *arguments]
        done = subprocess.run(
            command, input=typed, capture_output=True, env=os.environ | settings, timeout=120
        )
        done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
        assert "Traceback" not in done.stderr
        return done

    return run


@pytest.fixture
async def tg(monkeypatch):
    """Telegram on loopback, which the settings lead to."""
    async with FakeTelegram() as tg:
        monkeypatch.setenv("TELEGRAM_API_URL", tg.url)
        yield tg
        assert not tg.rejected


@pytest.fixture
async def api(monkeypatch):
    """Discord on loopback, which the library leads to in this process."""
    async with login_api() as api:
        monkeypatch.setattr(Route, "BASE", api.url)
        monkeypatch.setattr(DiscordWebSocket, "DEFAULT_GATEWAY", URL(api.gateway.url))
        yield api
