"""Make the fixture of the newest format: python -m tests.storage.formats.make

Run it once for each format. A released format's file is never made again.
"""

import asyncio
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.chat.events import Event, Person, Place, Trigger
from bot.storage import inbox, leases, owner_lists
from bot.storage.clocks import excused, listeners
from bot.storage.db.database import Database
from bot.storage.db.location import Location
from bot.storage.db.migrate import copy_pages, known_formats
from tests.harness.events import Club
from tests.harness.on_console import ConsoleStage
from tests.harness.racing import good_move, start
from tests.harness.stage import PRACTICE
from tests.harness.steps import DAY
from tests.storage.contents import FORMATS, sql

A_LINK = """
    INSERT INTO links (chat_id, community_id, player_id, thread, digest, invites, expires_at)
    SELECT chats.id, community_id, player_id, '', 'of no token', false, 0
    FROM chats JOIN members USING (community_id) LIMIT 1
"""
A_BOT = "INSERT INTO bots VALUES ('telegram', '7000000001', '@labyrinth_bot')"
A_SWITCH = "INSERT INTO switches VALUES ('of no use', '')"
A_ROOM = "INSERT INTO rooms SELECT min(id), 0, 1e12 FROM communities"
A_PRIVATE_LINK = "INSERT INTO private_links SELECT min(id), 'of no token' FROM players"
A_CLUB_RACE = """
    INSERT INTO club_shares
    SELECT community_id, '2026-03-10', player_id, 30, 90 FROM members LIMIT 1
"""


async def win_last_season(stage, room, user):
    alone = stage.private(user)
    await alone.say(user, "/daily")
    await alone.say(user, await alone.good_move(user))
    await stage.advance(7 * DAY)


async def run_a_race(room, *racers):
    await start(room, *racers)
    await room.say(racers[0], await good_move(room, racers[0]))
    await room.wait(racers[0], 30)


async def play(stage):
    stage.clock.now -= 7 * DAY
    room, lounge = stage.group(), stage.group()
    ann, bob = stage.user("ann"), stage.user("Боб", "ru")
    room.admins.add(ann)
    await room.say(ann, "/settings daily 9")
    await win_last_season(stage, room, ann)
    await run_a_race(room, ann, bob)
    await room.say(ann, "/newgame 5")
    await room.play_out(ann, bob)
    await room.say(ann, "/duel")
    await room.say(bob, "/accept")
    await room.say(ann, await room.good_move())
    await room.say(bob, "/resign")
    await room.say(ann, "/newgame 6")
    for _ in range(6):  # enough undos for a checkpoint
        await room.say(ann, await room.good_move())
        await room.say(ann, "/undo")
    await room.enter(ann, text=await room.good_move(), id="1")
    await room.say(ann, PRACTICE)  # it waits to be confirmed, as a draft
    alone = stage.private(bob)
    await alone.say(bob, "/daily")
    await alone.say(bob, await alone.good_move(bob))
    await alone.say(bob, "/newgame 4")
    await alone.play_out(bob)
    await alone.say(bob, "/invite")
    await alone.say(bob, "/duel")
    await stage.private(ann).say(ann, f"/start {alone.output['invitation']['code']}")
    await room.say(stage.user("dee"), "/rules")
    await room.say(ann, "/settings bar dee")
    events = Club(stage, "eve", "fay", "gus")
    await events.play(events.admin, await events.contest("4 boards=2"))
    await events.tournament()
    await lounge.say(ann, "/duel")
    await lounge.say(ann, "/tutorial")
    await lounge.say(ann, "/stop")
    await lounge.say(ann, "/puzzle")
    await stage.private(ann).say(ann, "/rush")
    waiting = Event(Place("telegram", "-1", "-1"), Trigger.TEXT, "/newgame", Person("7", "cy"), "2")
    async with stage.database.write() as tx:
        await inbox.add(tx, waiting.id, waiting.place.chat, waiting.to_json(), stage.clock())
        await listeners.save(tx, listeners.ListenerReport("telegram", "telegram", 0, 0))
        await excused.add(tx, "telegram", date(2026, 3, 1))
        await leases.take(tx, "telegram", "gone", 0)
        await owner_lists.add(tx, "telegram", "8", allows=False)


async def main():
    with TemporaryDirectory() as folder:
        location = Location.of_file(Path(folder, "labyrinth.db"))
        async with Database.open(location) as database, ConsoleStage(database) as stage:
            await play(stage)
        await sql(location, A_LINK, A_ROOM, A_BOT, A_CLUB_RACE, A_PRIVATE_LINK, A_SWITCH)
        await sql(location, "PRAGMA journal_mode = DELETE", "PRAGMA page_size = 1024", "VACUUM")
        copy_pages(location.file, FORMATS / f"{known_formats()[0]}.sqlite")


if __name__ == "__main__":
    asyncio.run(main())
