"""Stages as fixtures. Each fails its test if the bot logs an error or sends a malformed request."""

import logging
from contextlib import asynccontextmanager

import pytest

from tests.fakes.telegram import FakeTelegram
from tests.harness.on_console import ConsoleStage
from tests.harness.on_discord import DiscordStage
from tests.harness.on_telegram import TelegramStage


@asynccontextmanager
async def open_stage(name, database, images=None, *, hears_plain=True):
    if name == "telegram":
        async with FakeTelegram(not hears_plain) as tg, TelegramStage(database, tg) as stage:
            yield stage
        assert not tg.rejected
    elif name == "discord":
        async with DiscordStage(database, hears_plain) as stage:
            yield stage
    else:
        async with ConsoleStage(database, images) as stage:
            yield stage


def _stage_fixture(*names, **options):
    @pytest.fixture(params=names)
    async def fixture(request, database, tmp_path, caplog):
        async with open_stage(request.param, database, tmp_path, **options) as stage:
            yield stage
        errors = [r.message for r in caplog.get_records("call") if r.levelno >= logging.ERROR]
        assert not errors or request.node.get_closest_marker("logs_errors"), errors

    return fixture


stage = _stage_fixture("telegram", "discord", "console")
chat_app = _stage_fixture("telegram", "discord")
deaf_app = _stage_fixture("telegram", "discord", hears_plain=False)
"""Privacy mode is on, or the Message Content intent is not granted."""
telegram = _stage_fixture("telegram")
discord_app = _stage_fixture("discord")
console = _stage_fixture("console")


@pytest.fixture
async def on_both_databases(any_database):
    """The console's stage, on SQLite and on PostgreSQL."""
    async with ConsoleStage(any_database) as stage:
        yield stage
