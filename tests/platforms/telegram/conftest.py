import socket
from contextlib import asynccontextmanager

import pytest

from bot.platforms.telegram.webhook import Webhook
from tests.fakes.telegram import FakeTelegram
from tests.harness.on_telegram import TelegramStage


@pytest.fixture
def webhook():
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    return Webhook(f"http://127.0.0.1:{port}/hook", "secret", "127.0.0.1", port)


@asynccontextmanager
async def _stage(database, webhook, monkeypatch):
    monkeypatch.setattr("bot.platforms.telegram.webhook.CHECK_SECONDS", 0.02)
    async with FakeTelegram(privacy=False) as tg, TelegramStage(database, tg, webhook) as stage:
        tg.start_posting()
        yield stage
    assert not tg.rejected


@pytest.fixture
async def hooked(database, webhook, monkeypatch):
    """Telegram's stage behind a webhook."""
    async with _stage(database, webhook, monkeypatch) as stage:
        yield stage


@pytest.fixture(params=["polling", "webhook"])
async def either(request, database, webhook, monkeypatch):
    """Telegram's stage with each way of getting updates."""
    chosen = webhook if request.param == "webhook" else None
    async with _stage(database, chosen, monkeypatch) as stage:
        yield stage
