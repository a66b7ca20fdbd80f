"""The upgrade that moves club races from their UTC days to their local ones."""

from datetime import UTC, datetime

import pytest

from bot.storage.db.location import Location
from bot.storage.db.migrate import migrate
from tests.storage.contents import sql
from tests.storage.older import filler, in_format


@pytest.mark.parametrize(
    ("zone", "utc_hour", "is_frozen", "expected"),
    [
        ("America/New_York", 1, False, {7: 8, 8: 9, 9: 10, 10: 11}),
        ("America/New_York", 1, True, {8: 8, 9: 10, 10: 11}),  # the better of two stays
        ("Pacific/Auckland", 20, False, {9: 8, 10: 9, 11: 10, 12: 11}),
        ("Pacific/Auckland", 20, True, {8: 8, 10: 9, 11: 10, 12: 11}),
        ("UTC", 20, False, {8: 8, 9: 9, 10: 10, 11: 11}),
    ],
)
async def test_points_follow_their_race_but_not_across_a_frozen_seasons_end(
    database_url, zone, utc_hour, is_frozen, expected
):
    """A race's points are its UTC day of March 2026. A season ends with Sunday the 8th."""
    location, ours = Location.parse(database_url), {"community_id": 1, "player_id": 1}
    rows = [
        filler("communities", settings=f'{{"timezone": "{zone}"}}'),
        filler("chats", community_id=1),
        filler("players"),
        filler("members", **ours),
        *[filler("seasons", community_id=1, monday="2026-03-02")] * is_frozen,
    ]
    for game, day in enumerate(range(8, 12), 1):
        start = datetime(2026, 3, day, utc_hour, tzinfo=UTC)
        race = {"stage": "over", "club_day": str(start.date()), "starts_at": start.timestamp()}
        rows += [
            filler("games", chat_id=1, kind="scoreboard", ended_at=0),
            filler("races", game_id=game, **race),
            filler("club_shares", **ours, day=str(start.date()), points=day, par=100),
        ]
    await in_format("0014", location)
    await sql(location, *rows)
    await migrate(location)
    shares = await sql(location, "SELECT day, points FROM club_shares")
    assert {int(day[-2:]): points for day, points in shares} == expected
