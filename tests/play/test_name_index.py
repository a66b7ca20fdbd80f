"""The index of names gives whom judging every member would."""

from dataclasses import replace
from random import Random

import pytest
from anyascii import anyascii
from hypothesis import given
from hypothesis import strategies as st

from bot.name_forms import forms_of
from bot.play import community, names
from bot.play.context import Purpose, Request
from bot.play.declension import cases_of, words_with_case
from bot.storage import players
from bot.storage.db.backup import back_up, restore
from bot.storage.db.database import Database
from bot.storage.db.location import Location
from bot.storage.db.migrate import known_formats
from bot.storage.name_index import NAMESAKES
from bot.storage.places import Place
from tests.harness.roster import enrol, people
from tests.harness.wordless import PLACE, Table
from tests.storage.contents import copy_of_format, sql

EVERY_CHAT = """SELECT chats.platform, communities.external_id, chats.external_id FROM chats
    JOIN communities ON communities.id = community_id WHERE chats.platform != 'web'"""


def ways_to_type(name, handle, random):
    words = forms_of(name).words
    declined = [random.choice(sorted(cases_of(word))) for word in words]
    yield from (name, f"@{name}", name.swapcase(), anyascii(name), name[:-1], f"{name} 🎲")
    yield from (handle, f"@{handle.upper()}", "".join(words), " ".join(declined[::-1]))
    yield from (" ".join(declined[: at + 1]) for at in range(len(words[:4])))


async def check_against_everyone(table, listed=()):
    """Type the names of some members, and of others who are listed. Give the fits that came."""

    async def check(play):
        random, fits = Random(1), set()
        everyone = await players.all_members(play.tx, play.chat)
        everyone.sort(key=lambda member: member.player.id)
        some = [(player.name, handle) for player, handle in everyone[-25:]]
        for typed in {way for each in (*some, *listed) for way in ways_to_type(*each, random)}:
            found, meant = await names.find(play, typed), names.best_of(everyone, typed)
            assert found.fit is meant.fit, typed
            assert found.players[:NAMESAKES] == meant.players[:NAMESAKES], typed
            assert set(found.players) <= set(meant.players), typed
            fits.add(found.fit)
        return fits

    return await table.service.run(Request(table.place, purpose=Purpose.BACKGROUND), check)


async def check_every_chat(database):
    chats = [Place(*row) for row in await sql(database.location, EVERY_CHAT)]
    return {fit for chat in chats for fit in await check_against_everyone(Table(database, chat))}


@given(st.text("аеийоуыьюявклцмгx", min_size=1, max_size=6))
def test_each_case_leads_back_to_its_word(word):
    assert all(word in words_with_case(form) for form in cases_of(word))


async def test_a_large_roster_with_renames(table):
    before, after = people(600), people(200, seed=2)
    await enrol(table.service.database, replace(PLACE, community="2", chat="2"), people(50, 3))
    await enrol(table.service.database, PLACE, before)
    await enrol(table.service.database, PLACE, after, first_id=400)
    assert await check_against_everyone(table, before[-15:] + people(5, 3)) == set(names.Fit)


async def test_whoever_asks_is_found_among_any_number_of_namesakes(table):
    await enrol(table.service.database, PLACE, [(f"Саша {n}", "") for n in range(5 * NAMESAKES)])
    own = await table.id_of("Саша Ким")
    for typed in ("саша", "Сашей"):
        found = await table.run("Саша Ким", names.find, typed)
        assert found.means(own)
        assert len(found.players) == NAMESAKES + 1


async def test_long_names_that_differ_only_at_their_ends(table):
    opening = "\ufdfa" * 60  # each of these is spelt out in 18 letters
    await enrol(table.service.database, PLACE, [(f"{opening}{n}", "") for n in range(20)])
    assert (await table.run("ann", names.find, f"{opening}19")).fit is names.Fit.EXACT


async def test_a_new_id_keeps_old_and_early_members_under_their_stored_names(table):
    database, early = table.service.database, replace(PLACE, community="new", chat="new")
    await enrol(database, PLACE, people(15))
    await enrol(database, early, people(15, seed=2), first_id=10)
    await table.run("ann", community.change_id, "new")
    table.place = early
    await check_against_everyone(table, people(15) + people(15, seed=2))
    stored = await sql(database.location, "SELECT DISTINCT player_id FROM name_keys")
    assert len(stored) == 26


async def test_a_former_or_forgotten_name_leaves_no_key(table):
    database = table.service.database
    for name in ("Zebedee", "Yorick"):
        await enrol(database, PLACE, [(name, f"{name}_1")])
    keys = str(await sql(database.location, "SELECT key FROM name_keys"))
    assert "yorick_1" in keys and "zebedee" not in keys
    await table.run("0", community.forget)
    assert not await sql(database.location, "SELECT key FROM name_keys")


async def test_the_index_travels_in_a_backup(table, tmp_path):
    await enrol(table.service.database, PLACE, people(30))
    file, copy = tmp_path / "backup", Location.of_file(tmp_path / "copy.db")
    await back_up(table.service.database.location, file, overwrite=False, progress=float)
    await restore(file, copy, overwrite=False, progress=float)
    async with Database.open(copy) as database:
        assert names.Fit.INFLECTED in await check_against_everyone(Table(database))


@pytest.mark.parametrize("name", known_formats())
async def test_the_members_of_each_format_are_found(name, tmp_path):
    async with Database.open(copy_of_format(name, tmp_path)) as database:
        assert names.Fit.INFLECTED in await check_every_chat(database)
