"""The upgrade that takes back spoiled club races' points, and opens removed racers' copies."""

from datetime import datetime

from bot.storage.db.location import Location
from bot.storage.db.migrate import migrate
from tests.storage.contents import sql
from tests.storage.older import filler, in_format

MEMBER = {"community_id": 1, "player_id": 1}
SCOREBOARD = {"chat_id": 1, "kind": "scoreboard", "ended_at": 0}


async def upgraded(database_url, *rows):
    location = Location.parse(database_url)
    await in_format("0011", location)
    club = filler("communities", settings="{}"), filler("chats", community_id=1)
    await sql(location, *club, filler("players"), filler("members", **MEMBER), *rows)
    await migrate(location)
    return location


async def test_a_spoiled_race_loses_its_points_and_a_final_table_keeps_them(database_url):
    rows = [
        filler("seasons", community_id=1, monday="2026-03-09"),
        filler("season_scores", **MEMBER, monday="2026-03-09", score=120),
    ]
    for game, (day, spoiled) in enumerate([("2026-03-11", False), ("2026-03-12", True)], 1):
        at = datetime.fromisoformat(f"{day}T12:00Z").timestamp()
        rows += [
            filler("games", **SCOREBOARD),
            filler(
                "races", game_id=game, stage="over", club_day=day, starts_at=at, spoiled=spoiled
            ),
            filler("club_shares", **MEMBER, day=day, points=60, par=100),
        ]
    location = await upgraded(database_url, *rows)
    assert await sql(location, "SELECT day FROM club_shares") == [("2026-03-11",)]
    assert await sql(location, "SELECT score FROM season_scores") == [(120,)]


async def test_a_removed_racers_copy_is_open_once_its_race_is_over(database_url):
    location = await upgraded(
        database_url,
        filler("games", **SCOREBOARD),
        filler("races", game_id=1, stage="over", seconds=180),
        filler("games", chat_id=1, kind="race", tag="1 180", owner=1),
    )
    assert await sql(location, "SELECT contest_id, secret_until FROM games") == [(1, 0)]
