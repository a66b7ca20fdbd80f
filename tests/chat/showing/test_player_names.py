"""Names that would break a line's layout, and finding players by name."""

import re

import pytest

from bot.locales.markup import clip, quoted
from bot.plaintext import NAME_LENGTH
from tests.harness.stage import PRACTICE
from tests.harness.steps import leaders, score, score_alone

ISOLATE, END = "\u2068", "\u2069"
HEBREW, ARABIC = "שרה", "محمد " * 8


@pytest.mark.parametrize("length", range(3, NAME_LENGTH + 2))
def test_an_isolate_is_closed_wherever_a_name_is_cut(length):
    for text in (quoted(ARABIC, length), clip(quoted(ARABIC), length)):
        assert len(text) <= length
        assert re.fullmatch(f"{ISOLATE}[^{ISOLATE}{END}]*{END}", text)


async def test_only_a_right_to_left_name_is_isolated(stage):
    room, sara, ann = stage.group(), stage.user(HEBREW), stage.user("ann")
    await room.say(ann, PRACTICE)
    assert f"{ISOLATE}{HEBREW}{END}: F1 F2 F3 F4" in (await room.say(sara, "F1 F2 F3 F4")).text
    text = (await score(room, ann)).text
    assert not re.search(f"{ISOLATE}|{END}|{HEBREW}", text.replace(ISOLATE + HEBREW + END, ""))


async def test_a_crowd_of_long_right_to_left_names_fits_a_caption(console, room):
    crowd = [console.user(f"{ARABIC}{number}") for number in range(24)]
    await room.say(crowd[0], "/newgame 12")
    text = (await score(room, *crowd)).text
    assert len(text.encode("utf-16-le")) // 2 <= 1024
    assert text.count(ISOLATE) == text.count(END) >= len(crowd)


@pytest.mark.parametrize("name", ["\u3164", "\u2800\u2800", "\u200b\u200f", "\ufe0f \u034f"])
async def test_an_invisible_name_has_a_stand_in(console, room, admin, name):
    await room.say(admin, "/newgame")
    number = re.search("Nameless (#[0-9]+):", (await score(room, console.user(name))).text)[1]
    assert f"1. Nameless {number}:" in (await room.say(admin, "/leaderboard")).text
    await room.say(admin, f"/settings remove {number} confirm")
    assert not await leaders(room, admin)


async def test_a_challenge_to_an_invisible_name_is_not_an_open_one(telegram):
    room, ann, ghost = telegram.group(), telegram.user("ann"), telegram.user("\u2800")
    await room.say(ghost, "boo")
    assert "challenges Nameless" in (await room.say(ann, "/duel", reply_to=room.last_sent)).text
    assert "is for Nameless" in (await room.say(telegram.user("cy"), "/accept")).text


async def test_a_handle_finds_a_player_of_another_name_who_has_left(telegram):
    room, ann, robert = telegram.group(), telegram.user("ann"), telegram.tg.user("Robert", "b0b")
    room.admins.add(ann)
    await room.say(ann, "/newgame")
    await score(room, robert)
    room.chat.leave(robert)
    await telegram.restart()
    assert "Robert in this chat" in (await room.say(ann, "/stats @B0B")).text
    assert "Robert are wiped" in (await room.say(ann, "/settings remove @b0b confirm")).text


async def test_a_mention_on_discord_names_the_player(discord_app):
    room, ann, bob, cy = discord_app.group(), *map(discord_app.user, ("ann", "bob", "cy"))
    room.admins.add(ann)
    room.actor(cy)
    await room.say(bob, "/help")
    for text, shown in {
        f"/stats <@{bob.id}>": "bob in this chat",
        f"/stats <@{cy.id}>": "Nobody called “cy”",
        f"/settings remove <@{bob.id}>": "of bob in this chat?",
    }.items():
        assert shown in (await room.say(ann, text, slash=False)).text
    assert "of bob in this chat?" in (await room.say(ann, f"/settings remove <@{bob.id}>")).text


async def test_a_player_who_is_only_on_the_daily_table_is_found(console, room, admin, bob):
    await room.say(bob, "/help")
    alone = console.private(bob)
    await alone.say(bob, "/daily")
    await score_alone(alone, bob)
    assert "bob" in (await room.say(admin, "/settings remove")).labels
    assert "of bob in this chat?" in (await room.say(admin, "/settings remove @bob")).text


async def test_a_part_of_a_name_wipes_nothing_unasked(console, room, admin):
    await room.say(admin, "/newgame")
    await score(room, console.user("Cy Young"))
    assert "of Cy Young in" in (await room.say(admin, "/settings remove cy confirm")).text
    assert await leaders(room, admin)


async def test_stats_ask_which_of_two_namesakes(console, room, ann):
    for name in ("Bob Lee", "Bob Roy"):
        await room.say(console.user(name), "/help")
    assert (await room.say(ann, "/stats for bob")).labels == ["Bob Lee", "Bob Roy"]
    assert "Bob Roy in this chat" in (await room.tap(ann, "Bob Roy")).text
    assert "ann in this chat" in (await room.say(ann, "/stats me")).text


async def test_a_reply_or_a_link_on_telegram_names_the_player(telegram):
    room, ann, bob = telegram.group(), telegram.user("ann"), telegram.user("bob")
    room.admins.add(ann)
    await room.say(bob, "/help")
    his = room.last_sent
    for text, shown in {
        "/stats": "bob in this chat",
        "/stats me": "ann in this chat",
        "/settings remove": "of bob in this chat?",
        "/settings remove ann": "of ann in this chat?",
    }.items():
        assert shown in (await room.say(ann, text, reply_to=his)).text, text
    assert "bob in this chat" in (await room.say(ann, "/stats bob", mention=bob)).text
