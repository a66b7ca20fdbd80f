"""Deleting what is past its time, and nothing else."""

import asyncio

import pytest

from bot.chat.events import Event, Place, Trigger
from bot.platforms.base import Platform
from bot.platforms.discord.platform import Discord
from bot.runtime import cleanup
from bot.storage import places
from bot.storage.bots import presence
from tests.chat.kinds.test_duels_by_link import begun
from tests.harness.stage import until
from tests.storage.contents import check_totals_equal_log, contents, sql

DAY = 24 * 60 * 60


class Served(Platform):
    """The console's chats, as if a platform served them."""

    scope, connected, serve, received_until = places.Scope("console"), True, None, None
    log_in = probe = None

    async def check_removals(self):
        return self.connected


async def tidied(stage, seconds, platform=None):
    stage.clock.now += seconds
    await cleanup.delete_old_data(stage.service, [platform or Served(stage.service)])
    return await contents(stage.database.location)


async def test_old_ids_and_failures_go_but_waiting_work_stays(on_both_databases):
    stage, now = on_both_databases, on_both_databases.clock.now
    await stage.group().enter(stage.user("ann"), text="/duel", id="1")
    for failures in (2, 3):
        await sql(
            stage.database.location,
            "INSERT INTO inbox (event_id, chat, payload, failures, at) "
            f"VALUES ('{failures}', '', '', {failures}, {now})",
            "INSERT INTO jobs (chat_id, thread, kind, key, due, failures) "
            f"VALUES (1, '', 'solution', '{failures}', {now}, {failures})",
        )

    async def counts_after(seconds):
        left = await tidied(stage, seconds)
        return [len(left[table]) for table in ("challenges", "events", "inbox", "jobs")]

    assert await counts_after(1) == [1, 1, 2, 2]
    assert await counts_after(2 * DAY - 2) == [0, 1, 2, 2]
    assert await counts_after(2) == [0, 0, 1, 1]
    waiting = "SELECT failures FROM inbox UNION SELECT failures FROM jobs"
    assert await sql(stage.database.location, waiting) == [(2,)]


async def test_a_removed_group_goes_after_thirty_days(on_both_databases):
    stage = on_both_databases
    gone, returned, ann = stage.group(), stage.group(), stage.user("ann")
    for room, other in ((gone, stage.user("passer-by")), (returned, stage.user("bob"))):
        await room.say(ann, "/newgame 6")
        for player in (ann, other):
            await room.say(player, await room.good_move())
        await stage.service.handle(stage.console, Event(room.place, Trigger.REMOVED))
    await returned.say(ann, "/board")

    assert len((await tidied(stage, 30 * DAY - 1))["games"]) == 2
    left = await tidied(stage, 2)
    assert gone.place.chat not in str(left) and "passer-by" not in str(left)
    assert (len(left["games"]), len(left["actions"]), len(left["players"])) == (1, 2, 2)
    assert len((await returned.game()).moves) == 2
    await check_totals_equal_log(stage.database.location)


@pytest.mark.logs_errors
async def test_a_round_that_fails_does_not_stop_the_bot(console, monkeypatch):
    rounds = []

    async def failing(service, platforms):
        rounds.append(service)
        raise RuntimeError

    monkeypatch.setattr(cleanup, "delete_old_data", failing)
    monkeypatch.setattr(cleanup, "_FIRST_SECONDS", 0)
    monkeypatch.setattr(cleanup, "_EVERY_SECONDS", 0)
    tidying = asyncio.create_task(cleanup.keep_deleting_old_data(console.service, []))
    await until(lambda: len(rounds) > 1 or tidying.done())
    assert tidying.cancel()


async def test_a_par_that_has_waited_an_hour_is_dropped(on_both_databases):
    stage = on_both_databases
    await stage.group().say(stage.user("ann"), "/help")
    await sql(
        stage.database.location,
        "INSERT INTO jobs (chat_id, thread, kind, key, due, failures) "
        f"VALUES (1, '', 'par', '1', {stage.clock.now}, 0)",
    )
    assert (await tidied(stage, 3599))["jobs"]
    assert not (await tidied(stage, 2))["jobs"]


async def test_discord_learns_which_servers_removed_the_bot_while_it_was_away(discord_app):
    stage, ann = discord_app, discord_app.user("ann")
    gone, returned, direct = stage.group(), stage.group(), stage.private(ann)
    for room in (gone, returned, direct):
        await room.say(ann, "/newgame")
    await stage.service.handle(stage.platform, Event(returned.place, Trigger.REMOVED))
    kept = {returned.place.community, direct.place.community}
    del stage.env.backend.guilds[gone.guild.id]  # with no event, as for a bot that is offline

    await stage.restart()

    async def communities_after(seconds, platform=stage.platform):
        await tidied(stage, seconds, platform)
        rows = await sql(stage.database.location, "SELECT external_id FROM communities")
        return {row.external_id for row in rows}

    # Neither another platform's process nor one that has yet to connect goes by the old mark.
    assert len(await communities_after(31 * DAY, Served(stage.service))) == 3
    assert len(await communities_after(0, Discord(stage.service, "never connected"))) == 3
    assert len(await communities_after(0)) == 3
    assert len(await communities_after(30 * DAY - 1)) == 3
    assert await communities_after(2) == kept


async def test_a_check_of_removals_leaves_other_shards_and_platforms_alone(any_database):
    mine, others = Place("discord", "1", "1", shard_key=1), Place("discord", "2", "2", shard_key=2)
    async with any_database.write() as tx:
        for place in (mine, others, Place("telegram", "3", "3", shard_key=1)):
            await places.enter(tx, place)
        await presence.store_all(tx, places.Scope("discord", 2, (1,)), set(), now=5)
    marked = "SELECT external_id FROM communities WHERE removed_at IS NOT NULL"
    assert await sql(any_database.location, marked) == [("1",)]


async def test_an_inline_chat_in_which_nobody_played_goes_after_thirty_days(telegram):
    ann, bob = telegram.user("ann"), telegram.user("passer-by")
    await (await telegram.inline(ann, "Shared", "4")).tap(ann, "▶ Deal the board")
    await (await telegram.inline(bob, "Duel", "4")).tap(bob, "⚔️ I’m in")
    assert "passer-by" in str((await tidied(telegram, 30 * DAY - 1))["members"])
    left = await tidied(telegram, 2)
    assert "passer-by" not in str(left)
    assert [len(left[table]) for table in ("communities", "players", "games")] == [1, 1, 1]


async def test_a_pairs_place_goes_with_its_last_side(on_both_databases):
    stage = on_both_databases
    for side, games in zip(await begun(stage), (1, 0), strict=True):
        await side.say("/forgetme confirm")
        left = await tidied(stage, 400 * DAY)
        assert len(left["games"]) == games
    assert not left["communities"]
