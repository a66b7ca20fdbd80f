"""What the owner is told of, and the daily backup."""

import asyncio
import os
import shutil
import sqlite3
import time
from contextlib import closing, suppress
from types import SimpleNamespace

import pytest

from bot.chat import registry
from bot.platforms.base import SetupError
from bot.runtime import serve, upkeep
from bot.runtime.alerts import QUIET_SECONDS, Alerts, Trouble
from bot.settings import Settings
from bot.storage.db import backup
from bot.storage.db.copies import daily_copies
from bot.storage.db.daily_backups import SPARE_BYTES, back_up_if_due
from bot.storage.db.errors import OutageError, UnusableDatabaseError
from bot.storage.db.location import Location
from bot.storage.jobs import Task
from tests.harness.steps import DAY
from tests.storage.contents import contents
from tests.web.serving import free_port, serving


async def warnings_of(stage):
    olga, own = await stage.owner()
    return lambda: [each.text for each in own.visible(olga) if each.text.startswith("⚠️")]


def free_space(monkeypatch, free):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=free))


def age(file, days):
    for copy in reversed(daily_copies(file)):
        then = copy.stat().st_mtime - days * DAY
        name = time.strftime(f"{file.name}.daily-%Y-%m-%d-%H%M%S.bak", time.gmtime(then))
        os.utime(copy.rename(copy.with_name(name)), (then, then))


@pytest.mark.parametrize("trouble", [Trouble.BACKUP, Trouble.DISK])
async def test_a_trouble_is_told_once_whatever_the_restarts_and_with_no_secret(chat_app, trouble):
    told = await warnings_of(chat_app)
    for _ in range(3):
        alerts = Alerts(chat_app.service, ["hunter2hunter2"])
        for _ in range(20):
            alerts.report(trouble, "<b> hunter2hunter2")
            await alerts.send_waiting()
        chat_app.clock.now += QUIET_SECONDS * 0.9
    assert len(told()) == 1 and "<b>" in told()[0] and "hunter2" not in told()[0]
    chat_app.clock.now += QUIET_SECONDS
    alerts.report(trouble, "again")
    await alerts.send_waiting()
    assert len(told()) == 2


async def test_an_alert_that_was_not_sent_is_tried_again(telegram):
    told, alerts = await warnings_of(telegram), Alerts(telegram.service, [])
    telegram.tg.fail("sendMessage", 502)
    alerts.report(Trouble.WEB, "HTTP 502")
    await alerts.send_waiting()
    assert told() == []
    telegram.clock.now += 61
    await alerts.send_waiting()
    assert len(told()) == 1


@pytest.mark.logs_errors
async def test_a_failing_job_is_named(telegram, monkeypatch):
    told, alerts, ann = (
        await warnings_of(telegram),
        Alerts(telegram.service, []),
        telegram.user("a"),
    )
    monkeypatch.setitem(registry.JOBS, Task.TURN_CLOCK, None)
    await telegram.private(ann).say(ann, "/duel bot")
    await telegram.advance(600)
    await alerts.send_waiting()
    assert "turn_clock" in told()[0]
    await telegram.advance(3600)
    for task in (Task.TURN_CLOCK, Task.PAR):
        alerts.report(Trouble.JOB, task)
    await alerts.send_waiting()
    assert "par" in told()[-1]
    assert sum("turn_clock" in each for each in told()) == 1


@pytest.mark.logs_errors
async def test_a_refused_token_is_told_on_the_other_platform(telegram, monkeypatch):
    told, alerts = await warnings_of(telegram), Alerts(telegram.service, [])

    class Refused:
        scope = SimpleNamespace(platform="discord")

    async def restarting(platform):
        if isinstance(platform, Refused):
            raise SetupError("Discord refused DISCORD_BOT_TOKEN")
        await asyncio.Event().wait()

    monkeypatch.setattr(serve, "_restarting", restarting)
    with suppress(TimeoutError):
        await asyncio.wait_for(serve.supervise([Refused(), telegram.platform], alerts), 0.1)
    await alerts.send_waiting()
    assert "DISCORD_BOT_TOKEN" in told()[0]


async def kept_up_until(stage, monkeypatch, told, count, **settings):
    for name in ("_DATABASE_SECONDS", "_WEB_SECONDS", "_FIRST_BACKUP_SECONDS"):
        monkeypatch.setattr(upkeep, name, 0.01)
    alerts = Alerts(stage.service, [])
    running = asyncio.create_task(upkeep.keep_up(Settings(**settings), stage.service, alerts))
    try:
        await stage.tg.until(lambda: len(told()) >= count, 20)
    finally:
        running.cancel()
        await asyncio.wait([running])
    return "\n".join(told())


async def test_a_full_disk_a_failed_backup_and_a_dead_address_are_told(telegram, monkeypatch):
    told, address = await warnings_of(telegram), f"http://127.0.0.1:{free_port()}/"
    free_space(monkeypatch, 10**6)
    said = await kept_up_until(telegram, monkeypatch, told, 3, web_url=address)
    assert "1 MB left" in said and "backup failed" in said and "does not answer" in said


async def test_a_database_that_takes_no_write_is_told_without_it(telegram, monkeypatch):
    told = await warnings_of(telegram)

    def full(*_):
        raise OutageError("database or disk is full")

    with monkeypatch.context() as patch:
        patch.setattr(telegram.database, "write", full)
        assert "disk is full" in await kept_up_until(telegram, patch, told, 1, daily_backups=0)


async def test_an_address_that_serves_the_board_is_no_fault(database):
    async with serving(database) as server:
        assert await upkeep._web_fault(Settings(web_url=server.url)) == ""
        assert await upkeep._web_fault(Settings(web_url=f"{server.url}other/")) == "HTTP 404"


async def test_a_backup_is_made_once_a_day_restores_whole_and_seven_are_kept(console, tmp_path):
    file, ann = console.database.location.file, console.user("ann")
    await console.group().say(ann, "/newgame")
    assert "none" in upkeep.newest_backup(file, 7)
    for _ in range(9):
        age(file, 1)
        made = await back_up_if_due(file, 7)
        assert made.stat().st_mode & 0o777 == 0o600 and not await back_up_if_due(file, 7)
    assert len(daily_copies(file)) == 7
    again = Location.of_file(tmp_path / "again.db")
    await backup.restore(made, again, overwrite=False, progress=lambda _: None)
    assert await contents(again) == await contents(console.database.location)
    age(file, 3)
    assert "3 days old" in upkeep.newest_backup(file, 7)


async def test_old_backups_make_room_but_not_the_newest_or_the_owners_own(console, monkeypatch):
    file = console.database.location.file
    for _ in range(3):
        await back_up_if_due(file, 7)
        age(file, 1)
    newest, *_ = daily_copies(file)
    with closing(
        sqlite3.connect(own := newest.with_name(f"{file.name}.daily-2001-01-01-000000.bak"))
    ) as db:
        db.execute("CREATE TABLE mine (x)")
    free_space(monkeypatch, 0)
    with pytest.raises(UnusableDatabaseError, match="free space"):
        await back_up_if_due(file, 7)
    assert len(daily_copies(file)) == 3
    free_space(monkeypatch, SPARE_BYTES)
    made = await back_up_if_due(file, 7)
    assert daily_copies(file)[:2] == [made, newest] and len(daily_copies(file)) < 4 and own.exists()


def test_doctor_fails_where_no_backup_can_be_made(tmp_path):
    (tmp_path / "backups").touch()
    with pytest.raises(SetupError, match="No daily backup can be made"):
        upkeep.newest_backup(tmp_path / "game.db", 7)
