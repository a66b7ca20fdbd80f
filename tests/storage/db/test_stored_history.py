"""The upgrade that fills the players' histories."""

from bot.storage.db.location import Location
from bot.storage.db.migrate import migrate
from tests.storage.contents import copy_of_format, sql
from tests.storage.older import filler, in_format

ROWS = "SELECT game_id, player_id, community_id, ended_at FROM history ORDER BY 1, 2"


async def test_the_upgrade_gives_the_rows_that_play_itself_writes(tmp_path):
    location = copy_of_format("0020", tmp_path)
    written = await sql(location, ROWS)
    assert len(written) > 6
    await sql(location, "DROP TABLE history", "UPDATE alembic_version SET version_num = '0019'")
    await migrate(location)
    assert await sql(location, ROWS) == written


async def test_only_standing_moves_in_finished_games_count(database_url):
    location = Location.parse(database_url)
    await in_format("0019", location)
    acts = [(1, 1, "move"), (1, 1, "undo"), (1, 2, "move"), (1, 3, "move"), (2, 1, "move")]
    await sql(
        location,
        "INSERT INTO communities (platform, external_id, settings, language, greeted, shard_key)"
        " VALUES ('', '', '', '', false, 0)",
        filler("chats", community_id=1),
        *(filler("players", platform=name) for name in ("a", "b", "forgotten")),
        *(game(ended_at) for ended_at in (5, "NULL")),
        *(
            filler("actions", game_id=game_id, player_id=player_id, kind=kind, version=version)
            for version, (game_id, player_id, kind) in enumerate(acts)
        ),
    )
    await migrate(location)
    assert await sql(location, ROWS) == [(1, 2, 1, 5)]


def game(ended_at):
    return f"""INSERT INTO games (chat_id, thread, kind, digits, mode, goal, deal, reachable, owner,
        starter, ranked, live, started_at, version, ended_at)
        VALUES (1, '', 'shared', '', '', '', '', '', 0, 0, false, false, 0, 1, {ended_at})"""
