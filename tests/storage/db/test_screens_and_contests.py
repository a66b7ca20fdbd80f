"""The upgrade that parts games from their messages, their races, their tags and side rooms."""

from datetime import UTC, date, datetime

import pytest

from bot.engine import Level
from bot.storage import games, screens
from bot.storage.contests import contests, entrants
from bot.storage.db.database import Database
from bot.storage.db.location import Location
from bot.storage.db.migrate import migrate
from bot.storage.endings import Cause
from bot.storage.kind_data import DayData, DuelData, PuzzleData, SharedData, TutorialData
from bot.storage.records import FOREVER
from tests.data import EXAMPLE
from tests.storage.contents import sql
from tests.storage.older import filler, in_format

GROUP, SIDE_ROOM = 1, 2
DAY, MIDNIGHT = date(2026, 3, 11), datetime(2026, 3, 12, tzinfo=UTC).timestamp()
BOARD = {"digits": EXAMPLE, "mode": "sum10", "goal": "points", "deal": "classic"}


def game(kind, tag="", chat_id=GROUP, **more):
    return filler("games", chat_id=chat_id, kind=kind, tag=tag, **BOARD | more)


async def upgraded(database_url, *rows, in_group=True):
    """Ann plays in a Telegram group, and has a side room."""
    location = Location.parse(database_url)
    await in_format("0017", location)
    await sql(
        location,
        filler("communities", platform="telegram", external_id="-1", settings="{}"),
        filler("communities", platform="web", external_id="side-1", private=True),
        filler("chats", community_id=GROUP, platform="telegram", external_id="-1"),
        filler("chats", community_id=SIDE_ROOM, platform="web", external_id="side-1"),
        filler("players", platform="telegram", external_id="7"),
        *[filler("members", community_id=GROUP, player_id=1, name="Ann")] * in_group,
        filler("members", community_id=SIDE_ROOM, player_id=1, name="Ann"),
        *rows,
    )
    await migrate(location)
    return location


async def test_each_tag_becomes_its_kinds_data_and_times(database_url):
    expected = {
        ("shared", ""): (SharedData(), None, 0),
        ("shared", "handed over"): (SharedData(handed_over=True), None, 0),
        ("duel", ""): (DuelData(), None, 0),
        ("duel", "hard"): (DuelData(Level.HARD), None, 0),
        ("tutorial", "0"): (TutorialData(0), None, 0),
        ("practice", "2026-03-11"): (DayData(DAY), None, 0),
        ("daily", "2026-03-11"): (DayData(DAY), MIDNIGHT, MIDNIGHT),
        ("daily", "2026-03-11 priced"): (DayData(DAY, hints_priced=True), MIDNIGHT, MIDNIGHT),
        ("puzzle", "2 7"): (PuzzleData(2, 7), None, FOREVER),
        ("rush", "1 3 9 1773230580.5"): (PuzzleData(1, 3, 9), 1773230580.5, FOREVER),
    }
    location = await upgraded(database_url, *(game(*each) for each in expected))
    async with Database.open(location) as database, database.read() as tx:
        found = [await games.by_id(tx, key) for key in range(1, len(expected) + 1)]
    assert [(g.data, g.deadline, g.secret_until) for g in found] == list(expected.values())


async def test_a_scoreboard_becomes_a_contest_with_its_id_message_and_racers(database_url):
    stopped = {"ended_at": 9, "ending": '{"cause": "stopped", "places": [], "ratings": []}'}
    location = await upgraded(
        database_url,
        game("scoreboard", **stopped),
        filler("races", game_id=1, stage="called_off", digits=EXAMPLE),
        filler("actions", game_id=1, player_id=1, kind="stop"),
        game("scoreboard", live=True, starter=1, version=5, shown_version=4, message_id="77"),
        filler("races", game_id=2, stage="running", digits=EXAMPLE, seconds=60),
        game("race", "2 60", owner=1, live=True, started_at=100),
        filler("racers", race_id=2, player_id=1, copy_id=3, points=10),
    )
    async with Database.open(location) as database, database.read() as tx:
        assert (await contests.by_id(tx, 1)).cause is Cause.STOPPED
        race, copy = await contests.by_id(tx, 2), await games.by_id(tx, 3)
        assert (race.live, race.starter, race.size, await games.by_id(tx, 2)) == (True, 1, 6, None)
        assert (copy.contest_id, copy.deadline, copy.is_secret(1e9)) == (2, 160, True)
        [racer], [screen] = await entrants.best_first(tx, 2), await screens.of(tx, 2)
        assert (racer.player.name, racer.copy_id, racer.points) == ("Ann", 3, 10)
        assert screen[2:] == ("77", 5, 4, True)
        assert not await screens.of(tx, 3)  # the group must not see it


@pytest.mark.parametrize("in_group", [True, False])
async def test_a_side_rooms_games_and_jobs_stay_with_a_player_who_has_a_chat(
    database_url, in_group
):
    location = await upgraded(
        database_url,
        game("rush", "1 1 1 180", SIDE_ROOM, owner=1, live=True),
        filler("actions", game_id=1, player_id=1, kind="head_start"),
        filler("jobs", chat_id=SIDE_ROOM, kind="rush_clock", key="1"),
        in_group=in_group,
    )
    assert await sql(location, "SELECT id FROM communities") == [(GROUP,)]
    assert await sql(location, "SELECT chat_id, owner FROM games") == [(None, 1)] * in_group
    assert await sql(location, "SELECT chat_id FROM jobs") == [(GROUP,)] * in_group
    assert len(await sql(location, "SELECT id FROM actions")) == in_group


async def test_no_id_of_a_deleted_game_or_a_scoreboard_is_used_again(database_url):
    rows = game("scoreboard"), filler("races", game_id=1), game("shared")
    location = await upgraded(database_url, *rows, "DELETE FROM games WHERE id = 2")
    added = """INSERT INTO games (thread, kind, digits, mode, goal, deal, reachable, owner, starter,
        ranked, live, started_at, version) VALUES ('', '', '', '', '', '', '', 0, 0, false,
        false, 0, 0)"""
    assert await sql(location, added, "SELECT id FROM games") == [(3,)]
