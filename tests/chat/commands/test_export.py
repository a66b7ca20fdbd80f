"""/export. The clock starts at noon on Wednesday 11 March 2026."""

import csv
from base64 import b64decode
from datetime import date, timedelta
from io import BytesIO, StringIO
from random import Random
from xml.etree import ElementTree
from zipfile import ZipFile

import pytest

from bot.chat.showing.spreadsheet import as_text
from bot.play import exports
from bot.storage import totals
from tests.chat.commands.test_leaderboard import credit
from tests.harness.racing import good_move, start
from tests.harness.steps import DAY, score, score_alone


async def exported(room, user, command):
    await room.say(user, command)
    [reply] = room.output["replies"]
    return list(csv.DictReader(StringIO(reply["file"]["text"])))


def cells_of(xlsx):
    """Each row of a workbook, as its texts and numbers by their columns' letters."""
    with ZipFile(BytesIO(xlsx)) as book:
        parts = ("xl/sharedStrings.xml", "xl/worksheets/sheet1.xml")
        texts, sheet = (ElementTree.fromstring(book.read(part)) for part in parts)
    assert sheet.find(".//{*}f") is None and sheet.find(".//{*}hyperlink") is None

    def value(cell):
        stored = int(cell.findtext("{*}v"))
        return "".join(texts[stored].itertext()) if cell.get("t") == "s" else stored

    return [{c.get("r")[0]: value(c) for c in row} for row in sheet.iterfind(".//{*}row")]


async def race(room, winner, *idle):
    await start(room, winner, *idle)
    await room.say(winner, await good_move(room, winner))
    await room.wait(winner, 30)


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


async def test_a_button_gives_the_other_format(chat_app):
    room, ann = chat_app.group(), chat_app.user("=Ёж")
    room.admins.add(ann)
    await room.say(ann, "/newgame")
    await score(room, ann)
    [text] = (await room.say(ann, "/export March")).pictures
    [book] = (await room.tap(ann, "Get it as .xlsx")).pictures
    header, row = cells_of(book)
    assert list(header.values()) == ["place", "name", "player", "cells", "points"]
    assert (row["B"], row["D"]) == ("=Ёж", 4)
    assert (await room.tap(ann, "Get it as .csv")).pictures == [text]


async def test_names_stay_text_in_a_workbook(room, admin):
    names = ["=1+1", "{=A1}", "007", "March 5", "TRUE", "http://a.b", "<r><t>&</t></r>", "'李"]
    for at, name in enumerate(names):
        await credit(room, name, cells=100 - at)
    await room.say(admin, "/export excel")
    file = room.output["replies"][0]["file"]
    assert (file["name"], file["text"]) == ("leaderboard-all-cells-2026-03-11.xlsx", None)
    assert [row["B"] for row in cells_of(b64decode(file["base64"]))[1:]] == names


async def test_a_range_adds_up_its_days(on_both_databases):
    stage = on_both_databases
    room, ann = stage.group(), stage.user("ann")
    room.admins.add(ann)
    await room.say(ann, "/newgame 12")
    earned = {}
    for gap in (0, 6, 15, 1):  # 11 and 17 March, 1 and 2 April
        await stage.advance(gap * DAY)
        await score(room, ann)
        [today] = await exported(room, ann, "/export today")
        earned[len(earned)] = int(today["points"])
    for words, days in {
        "March": (0, 1),
        "2026-03-12..2026-04-01": (1, 2),
        "sum 10 points с 11 марта по 2 апреля": (0, 1, 2, 3),
        "0001-01-01..2026-03-11": (0,),
        "2026-04-02..9999-12-31": (3,),
        "17 March": (1,),
    }.items():
        [row] = await exported(room, ann, f"/export {words}")
        assert int(row["points"]) == sum(earned[day] for day in days), words
    for words in ("twins March", "12-16 March", "May 2030", "races May 1999"):
        assert "nothing to export" in (await room.say(ann, f"/export {words}")).text


def test_the_stored_periods_cover_each_day_of_a_range_once():
    random = Random(1)
    for _ in range(200):
        first = date(2024, 1, 1) + timedelta(random.randrange(400))
        last = first + timedelta(random.randrange(100))
        keys = list(totals._keys_between(first, last))
        for day in (first + timedelta(ahead) for ahead in range(-40, 140)):
            covering = sum(keys.count(period.key(day)) for period in totals.Period)
            assert covering == (first <= day <= last)


async def test_a_race_lists_those_who_did_nothing_for_its_own_admins(on_both_databases):
    stage = on_both_databases
    room, other, ann, bob = stage.group(), stage.group(), stage.user("ann"), stage.user("bob")
    for each in (room, other):
        each.admins.add(ann)
    await race(room, ann, bob)
    await stage.advance(DAY)
    await race(room, bob, ann)
    rows = await exported(room, ann, "/export races March")
    assert [(row["date"], row["place"], row["name"], row["points"] == "0") for row in rows] == [
        ("2026-03-11", "1", "ann", False),
        ("2026-03-11", "2", "bob", True),
        ("2026-03-12", "1", "bob", False),
        ("2026-03-12", "2", "ann", True),
    ]
    assert await exported(room, ann, "/export races 12 March") == rows[2:]
    event = rows[0]["event"]
    for words in (event, f"#{event}", f"race {event} csv"):
        assert await exported(room, ann, f"/export {words}") == rows[:2]
    await room.tap(ann, "Get it as .xlsx")
    _, first, _ = cells_of(b64decode(room.output["replies"][0]["file"]["base64"]))
    assert date(1899, 12, 30) + timedelta(first["B"]) == date(2026, 3, 11)
    assert "Only admins" in (await room.tap(bob, "Get it as .csv")).text
    for elsewhere in (other, stage.private(ann)):
        assert "no such event here" in (await elsewhere.say(ann, f"/export {event}")).text


async def test_past_seasons_and_dailies(on_both_databases, monkeypatch):
    stage = on_both_databases
    room, ann, bob = stage.group(), stage.user("ann"), stage.user("bob")
    room.admins.add(ann)
    for user in (ann, bob):
        await room.say(user, "/rules")
    for week in range(3):
        await stage.advance(7 * DAY if week else 0)
        for user in (ann, bob):
            await stage.private(user).say(user, "/daily")
        await score_alone(stage.private(ann), ann)
    seasons = await exported(room, ann, "/export seasons March")
    assert [(row["season"], row["place"], row["name"]) for row in seasons] == [
        (f"2026-03-{day:02}", "1", "ann") for day in (9, 16, 23)
    ]
    [first] = await exported(room, ann, "/export season 12 March")
    assert first["2026-03-11"] == seasons[0]["score"]
    dailies = await exported(room, ann, "/export daily 11-18 March")
    assert [(row["date"][-2:], row["name"], row["percent"]) for row in dailies] == [
        ("11", "ann", seasons[0]["score"]),
        ("11", "bob", "0"),
        ("18", "ann", seasons[1]["score"]),
        ("18", "bob", "0"),
    ]
    monkeypatch.setattr(exports, "MOST_ROWS", 3)
    assert "over 3 rows" in (await room.say(ann, "/export daily 11-18 March")).text


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("3/1/2026", "cannot read “3/1/2026”"),
        ("2026-03-31..2026-03-01", "cannot read"),
        ("999", "no such event here"),
        ("duels March", "2026-03-01..2026-03-31"),
        ("champions March", "champions"),
        ("sum 10", "nothing to export"),
    ],
)
async def test_words_that_give_no_file(room, admin, words, said):
    assert said in (await room.say(admin, f"/export {words}")).text
