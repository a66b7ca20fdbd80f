"""/export. The clock starts at noon on Wednesday 11 March 2026."""

import csv
from io import StringIO

import pytest

from bot.chat.showing.spreadsheet import as_text
from tests.chat.commands.test_leaderboard import credit
from tests.harness.steps import DAY, score, score_alone


async def exported(room, user, command):
    await room.say(user, command)
    [reply] = room.output["replies"]
    return list(csv.DictReader(StringIO(reply["file"]["text"])))


async def test_the_file_has_the_whole_table(room, admin):
    for place in range(1, 24):
        await credit(room, f"p{place}", cells=100 - place, points=place)
    rows = await exported(room, admin, "/export")
    assert [(row["place"], row["name"], row["cells"]) for row in rows] == [
        (str(place), f"p{place}", str(100 - place)) for place in range(1, 24)
    ]
    assert (await exported(room, admin, "/leaderboard week points csv"))[0]["name"] == "p23"
    assert room.output["replies"][0]["file"]["name"] == "leaderboard-week-points-2026-03-11.csv"


async def test_every_table_can_be_exported(console, room, admin, bob):
    await room.say(admin, "/duel")
    await room.say(bob, "/accept")
    await score(room, admin, bob)
    await room.say(bob, "/resign")
    alone = console.private(admin)
    await alone.say(admin, "/daily")
    await score_alone(alone, admin)
    assert [row["duels"] for row in await exported(room, admin, "/export duels")] == ["1", "1"]
    [daily] = await exported(room, admin, "/export daily")
    [season] = await exported(room, admin, "/season csv")
    assert daily["percent"] == season["score"] == season["2026-03-11"]
    await console.advance(DAY)
    assert await exported(room, admin, "/export daily yesterday") == [daily]
    await console.advance(4 * DAY)
    for words in ("last season", "last-season", "прошлый сезон"):
        assert await exported(room, admin, f"/export {words}") == [season]
    [champion] = await exported(room, admin, "/export champions")
    assert (champion["season"], champion["name"]) == ("2026-03-09", "admin")


@pytest.mark.parametrize("command", ["/export", "/leaderboard csv", "/season export"])
async def test_it_is_for_admins_and_needs_rows(room, admin, ann, command):
    assert "Only admins" in (await room.say(ann, command)).text
    assert "nothing to export" in (await room.say(admin, command)).text


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        *((name, f"'{name}") for name in ("=1+1", "+7 900", "-x", "@ann", "007", "1/2", "\uff1d1")),
        *((name, f"'{name}") for name in ("March 5", "TRUE", "'ann", '"=1"')),
        ("a;=1+1", "a;'=1+1"),
        *((name, name) for name in ("Ann", "Mark", "Ёж, Jr.", "李雷")),
    ],
)
def test_a_name_stays_text(name, cell):
    assert as_text(name) == cell


async def test_chats_get_the_file(chat_app):
    room, ann = chat_app.group(), chat_app.user('=Ёж,"1"')
    room.admins.add(ann)
    await room.say(ann, "/newgame")
    await score(room, ann)
    [file] = (await room.say(ann, "/export week")).pictures
    assert file.startswith("place,name".encode("utf-8-sig"))
    [row] = csv.DictReader(StringIO(file.decode("utf-8-sig")))
    assert (row["name"], row["cells"]) == ('\'=Ёж,"1"', "4")
