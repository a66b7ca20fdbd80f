"""The upgrade that gives communities and waiting events their audiences."""

import json

from bot.chat.events import Audience, Event
from bot.storage.db.location import Location
from bot.storage.db.migrate import migrate
from tests.storage.contents import sql
from tests.storage.older import filler, in_format


async def upgraded(database_url, *rows):
    location = Location.parse(database_url)
    await in_format("0017", location)
    await sql(location, *rows)
    await migrate(location)
    return location


async def test_a_community_keeps_its_privacy_and_its_last_check(database_url):
    location = await upgraded(
        database_url,
        filler("communities", external_id="7", private=True),
        filler("communities", external_id="-7"),
        filler("events", id="asked:2", at=50),
        filler("events", id="telegram:1:2", at=60),
    )
    stored = await sql(location, "SELECT audience, checked_at FROM communities ORDER BY id")
    assert stored == [("player", 0), ("group", 50)]
    assert await sql(location, "SELECT id FROM events") == [("telegram:1:2",)]


async def test_a_waiting_event_is_read_with_its_audience(database_url):
    def waiting(private):
        place = {"platform": "telegram", "community": "7", "chat": "7", "private": private}
        event = {"place": place, "trigger": "text", "sender": None, "mentioned": None}
        return filler("inbox", event_id=str(private), payload=json.dumps(event))

    location = await upgraded(database_url, waiting(True), waiting(False))
    payloads = await sql(location, "SELECT payload FROM inbox ORDER BY id")
    audiences = [Event.from_json(payload).place.audience for (payload,) in payloads]
    assert audiences[0] is Audience.PLAYER
    assert audiences[1] is Audience.GROUP
