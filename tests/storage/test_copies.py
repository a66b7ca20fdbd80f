"""Racers' copies that are open in other chats than their race."""

import asyncio

from bot.play import moves
from bot.play.races import lobby
from bot.storage import games, places
from bot.storage.contests import copies
from bot.storage.endings import Cause
from bot.storage.records import FOREVER
from tests.harness.racing import Track
from tests.storage.contents import sql


async def race_in_private(database):
    track = Track(database)
    await track.open("ann", "bob")
    for name in ("ann", "bob"):
        await track.own_chat(name).run(
            name, lambda play: lobby.route_copy(play, play.chat.id, at_once=True)
        )
    await track.in_race("ann", lobby.go, 0)
    await track.wait(0)
    return track


async def test_ending_some_copies_touches_no_screen_of_the_others(postgres_database):
    database, track = postgres_database, await race_in_private(postgres_database)
    await track.own_chat("ann").on_copy("ann", moves.finish)
    [(finished,)] = await sql(database.location, "SELECT id FROM games WHERE NOT live")
    async with database.write() as changing:
        game = await games.by_id(changing, finished)
        await games.change(changing, game, game)
        async with asyncio.timeout(20), database.write() as ending:  # it would wait for ever
            await copies.end(ending, track.race_id, Cause.EXPIRED, 0, FOREVER)
    shown = (
        "SELECT live, games.version - screens.version FROM games JOIN screens ON subject_id = id"
    )
    assert await sql(database.location, shown) == [(False, 0), (False, 0)]


async def test_a_copy_goes_with_its_chat_though_its_race_has_gone_before(any_database):
    track = await race_in_private(any_database)
    await track.wait(60)
    for name in ("ann", "bob"):  # so that the players outlast both chats
        await track.own_chat("elsewhere").run(name, lobby.current)
    for purged in (track, track.own_chat("ann")):
        async with any_database.write() as tx:
            await places.purge(tx, await places.community_id(tx, purged.place))
    left = await sql(any_database.location, "SELECT chat_id IS NULL FROM games")
    assert left == [(False,)]
