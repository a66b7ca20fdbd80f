"""A database knows its bots, refuses another, and can be moved over to one."""

import discord
import pytest

from bot.chat.events import Place
from bot.platforms.base import SetupError, UnreachableError
from bot.platforms.discord.platform import Discord
from bot.platforms.telegram import presence
from bot.platforms.telegram.connection import make_bot
from bot.platforms.telegram.platform import Telegram
from bot.play.context import Person, Request
from bot.runtime import cleanup, own_bots
from bot.runtime.serve import supervise
from bot.storage import places
from bot.storage.db import backup
from bot.storage.db.database import Database
from bot.storage.db.errors import UnusableDatabaseError
from bot.storage.db.location import Location
from bot.storage.db.serving import open_to_serve
from tests.fakes.discord_login import login_api
from tests.fakes.other_telegram import OtherTelegram
from tests.fakes.telegram import FakeTelegram
from tests.harness.on_telegram import TelegramStage
from tests.harness.stage import Stage
from tests.harness.steps import DAY
from tests.storage.contents import contents, sql


@pytest.fixture
async def tg():
    async with FakeTelegram(privacy=False, validate=False) as tg:
        yield tg


@pytest.fixture
async def other():
    async with OtherTelegram(privacy=False, validate=False) as tg:
        yield tg


@pytest.fixture
async def api(monkeypatch):
    async with login_api() as api:
        monkeypatch.setattr(discord.http.Route, "BASE", api.url)
        yield api


def on_telegram(database, tg, token=""):
    return Telegram(Stage(database).new_service(), make_bot(token or tg.token, tg.url))


def on_discord(database, api, token=""):
    return Discord(Stage(database).new_service(), token or api.token)


def refused(platform, words=""):
    line = rf"\A{platform.upper()}_BOT_TOKEN .*{words}.*`labyrinth switch-bot {platform}`\Z"
    return pytest.raises(SetupError, match=line)


async def ids_of_bots(database):
    return dict(await sql(database.location, "SELECT platform, external_id FROM bots"))


async def test_telegram_takes_a_new_token_and_no_other_bot(any_database, tg, other):
    await own_bots.verify_bot(on_telegram(any_database, tg))
    tg.token += "renewed"
    await own_bots.verify_bot(on_telegram(any_database, tg))
    before = await contents(any_database.location)
    with refused("telegram", "@other_bot .* belongs to @labyrinth_bot"):
        await supervise([on_telegram(any_database, other)])
    assert set(other.call_counts) == {"getMe"}
    assert await contents(any_database.location) == before


async def test_discord_takes_a_new_token_and_no_other_bot(any_database, api):
    await own_bots.verify_bot(on_discord(any_database, api))
    api.token += "renewed"
    await own_bots.verify_bot(on_discord(any_database, api))
    api.application_id += 1
    with refused("discord", "belongs to Labyrinth"):
        await supervise([on_discord(any_database, api)])
    assert set(api.requests) == {"GET /users/@me", "GET /oauth2/applications/@me"}


async def test_a_refused_token_neither_binds_nor_switches(database, tg, api):
    for platform in (on_telegram(database, tg, "12:typo"), on_discord(database, api, "typo")):
        for attempt in (own_bots.verify_bot, own_bots.switch):
            with pytest.raises(SetupError, match="refused"):
                await attempt(platform)
    assert not await ids_of_bots(database)


async def test_groups_tell_the_bot_of_a_database_that_has_not_learnt_it(
    any_database, tg, other, api
):
    groups = [tg.group() for _ in range(3)]
    other.group()  # a bot for development shares the first
    api.servers.add("5")
    async with any_database.write() as tx:
        for group, server in zip(groups, "567", strict=True):
            await places.enter(tx, Place("telegram", str(group.id), str(group.id)))
            await places.enter(tx, Place("discord", server, server))
    with refused("telegram", "in 1 of this database's 3 latest groups"):
        await own_bots.verify_bot(on_telegram(any_database, other))
    with refused("discord", "in 1 of this database's 3 latest groups"):
        await own_bots.verify_bot(on_discord(any_database, api))
    tg.fail("getChatMember", 403, "Forbidden")
    with pytest.raises(UnreachableError):
        await own_bots.verify_bot(on_telegram(any_database, tg))
    assert not await ids_of_bots(any_database)

    for group in groups:
        group.kick_bot()  # so it has been there
    api.servers.add("6")
    await own_bots.verify_bot(on_telegram(any_database, tg))
    await own_bots.verify_bot(on_discord(any_database, api))
    expected = {"telegram": str(tg.bot_id), "discord": str(api.application_id)}
    assert await ids_of_bots(any_database) == expected


async def test_a_backup_carries_its_bot(any_database, tg, other, tmp_path):
    await own_bots.verify_bot(on_telegram(any_database, tg))
    how, moved = {"overwrite": False, "progress": lambda _: None}, tmp_path / "moved.db"
    await backup.back_up(any_database.location, tmp_path / "copy", **how)
    await backup.restore(tmp_path / "copy", Location.of_file(moved), **how)
    async with Database.open(Location.of_file(moved)) as restored:
        with refused("telegram"):
            await own_bots.verify_bot(on_telegram(restored, other))


async def test_no_switch_under_a_running_process(any_database, tg):
    async with open_to_serve(any_database.location):
        with pytest.raises(UnusableDatabaseError, match="A bot is running"):
            await own_bots.switch(on_telegram(any_database, tg))
    assert not await ids_of_bots(any_database)


async def test_a_switch_keeps_everything_for_a_year(any_database, tg, other, monkeypatch):
    monkeypatch.setattr(presence, "PAUSE_SECONDS", 0)
    location = any_database.location
    await own_bots.verify_bot(on_telegram(any_database, tg))
    async with TelegramStage(any_database, tg) as old:
        ann, bob, moving, staying = old.user("ann"), old.user("bob"), old.group(), old.group()
        await moving.say(ann, "/newgame 6")
        await moving.say(ann, await moving.good_move())
        await staying.say(ann, "/duel")
        await staying.say(bob, "/accept")
        await staying.say(ann, await staying.good_move())
        await old.private(bob).say(bob, "/daily")
    assert "Nothing was changed" in await own_bots.switch(on_telegram(any_database, tg))
    await sql(location, "UPDATE communities SET delivery = 'blocked' WHERE audience = 'player'")
    before = await contents(location)

    assert "wait for it: 2." in await own_bots.switch(on_telegram(any_database, other))

    after = await contents(location)
    assert all(after[table] == before[table] for table in ("actions", "totals", "attempts"))
    assert await sql(location, "SELECT DISTINCT message_id FROM screens") == [("",)]
    assert await sql(location, "SELECT DISTINCT delivery FROM communities") == [("unknown",)]
    assert not await sql(location, "SELECT id FROM jobs WHERE kind = 'retire_board'")
    with refused("telegram"):
        await own_bots.verify_bot(on_telegram(any_database, tg))
    await own_bots.verify_bot(on_telegram(any_database, other))

    new = TelegramStage(any_database, other)
    new.clock.now = old.clock.now
    async with new:
        ann, _, room = new.user("ann"), new.user("bob"), new.group()  # the same ids again
        assert room.place == moving.place
        await room.say(ann, await room.good_move())
        assert len((await room.game()).moves) == 2
        for _ in range(4):
            await new.advance(100)
        assert await sql(location, "SELECT live, ranked FROM games WHERE kind = 'duel'") == [(0, 0)]
        assert not await sql(location, "SELECT duels FROM members WHERE duels > 0")
        for days, communities in [(364, 3), (2, 2)]:
            new.clock.now += days * DAY
            await cleanup.delete_old_data(new.service, [new.platform])
            assert len((await contents(location))["communities"]) == communities


async def test_only_the_new_bots_events_bring_a_waiting_group_back(any_database, tg, other):
    async def nothing(play):
        pass

    place, play = Place("telegram", "-1", "-1"), Stage(any_database).new_service().play
    await play.run(Request(place, Person("1", "ann")), nothing)
    await own_bots.switch(on_telegram(any_database, other))
    for bot, waiting in ((tg, 1), (other, 0)):
        await play.run(Request(place, Person("1", "ann"), id=f"telegram:{bot.bot_id}:7"), nothing)
        marked = await sql(any_database.location, "SELECT count(removed_at) FROM communities")
        assert marked == [(waiting,)]
