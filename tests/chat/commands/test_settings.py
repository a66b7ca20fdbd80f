"""/settings, and what each entry changes."""

import io
import re

from PIL import Image, ImageStat

from bot.chat.commands.settings import ACTIONS, CHOICES
from tests.harness.stage import PRACTICE
from tests.harness.steps import leaders, score


async def test_the_language_is_the_settings_else_the_first_writers(console, room, ann, admin):
    assert "Начните" in (await room.say(console.user("ivan", "ru-RU"), "/board")).text
    assert "Начните" in (await room.say(ann, "/board")).text
    assert "saved" in (await room.say(admin, "/settings language EN")).text
    assert "Start one" in (await room.say(console.user("ivan", "ru"), "/board")).text
    assert "сохранено" in (await room.say(admin, "/settings language auto")).text
    assert "Start one" in (await console.group().say(console.user("jo", "de-CH"), "/board")).text


async def test_whoever_adds_the_bot_gives_the_language(telegram):
    room = telegram.group()
    room.chat.add_bot(telegram.user("ivan", "ru"))
    await telegram.settle()
    assert "Начните" in (await room.say(telegram.user("ann"), "/board")).text


async def test_a_russian_game_has_no_english_in_it(console, room):
    ivan = console.user("иван", "ru")
    room.admins.add(ivan)
    for text in ("/start", "/tutorial", "/newgame 4", "/hint", "/stop", "/stats", "/duel бот"):
        seen = await room.say(ivan, text)
        assert not re.findall(r"(?<![/\w])[A-Za-z]{2,}", " ".join([seen.text, *seen.labels]))


async def test_every_button_of_the_menu_saves_its_choice(room, admin):
    await room.say(admin, "/settings")
    offered = [key["data"].split()[1] for key in room.output["replies"][0]["buttons"]]
    assert [*offered, "unbar"] == [*CHOICES, *ACTIONS]
    for name in CHOICES:
        (page,) = await room.forge(admin, f"settings {name}")
        for label, data in page.buttons[:-1]:
            seen = await room.tap(admin, data=data, on=page)
            assert ("✓" in seen.text) == (data != "settings places nothere"), data
            if name not in ("language", "places"):
                assert f": {label}\n" in seen.text
        await room.say(admin, "/settings language en")


async def test_defaults_fill_in_what_newgame_leaves_out(console, room, ann, admin):
    for change in ("mode близнецы", "size=5x5", "Goal Points", "deal classic"):
        await room.say(admin, f"/settings {change}")
    await console.restart()
    for words, expected in (("", "twins 5 points classic"), ("4 cells", "twins 4 cells classic")):
        await room.say(ann, f"/newgame {words}")
        game = await room.game()
        assert f"{game.mode} {game.board.size} {game.goal} {game.deal}" == expected


async def test_time_zones_as_people_name_them(room, admin):
    for typed, shown in {
        "europe/moscow": "Europe/Moscow",
        "New York": "America/New_York",
        "UTC+3": "UTC+3",
        "gmt -5": "UTC-5",
        "+03:00": "UTC+3",
        "UTC+0": "UTC",
    }.items():
        seen = await room.say(admin, f"/settings timezone {typed}")
        assert f"Time zone: {shown}\n" in seen.text


async def test_bad_values_name_the_cause_and_change_nothing(room, admin):
    before = (await room.say(admin, "/settings")).text
    for words, cause in {
        "langauge ru": "Did you mean language?",
        "language klingon": "You can use: auto, en, es, pt, ru",
        "mode twns": "Did you mean twin",
        "size 13": "from 4 to 12",
        "timezone Berln": "Did you mean Europe/Berlin?",
        "timezone UTC+5:17": "No clock is set to",
        "timezone ../../x": "I know no time zone",
        "daily 24": "from 0 to 23",
        "places nothere": "First allow games in some other",
    }.items():
        assert cause in (await room.say(admin, f"/settings {words}")).text
    assert (await room.say(admin, "/settings")).text == before


async def test_settings_and_values_in_other_words(room, admin):
    for words, shown in {
        "daily 9 p.m.": "Daily post: 21:00",
        "daily at 12am": "Daily post: 0:00",
        "daily post noon": "Daily post: 12:00",
        "анонс в 7 часов вечера": "Daily post: 19:00",
        "daily 2 ночи": "Daily post: 2:00",
        "daily 11 ночи": "Daily post: 23:00",
        "daily 3 дня": "Daily post: 15:00",
        "daily 08-00": "Daily post: 8:00",
        "daily 18h": "Daily post: 18:00",
        "daily 7 o'clock": "Daily post: 7:00",
        "daily отключить": "Daily post: off",
        "тема светлая": "Colours: light",
        "colors: Dark": "Colours: dark",
        "размер поля 5 на 5": "Size: 5×5",
        "режим сумму 10": "Mode: Sum 10",
        "цель победа по очкам": "Goal: most points",
        "вид поля текстом": "Board: text",
        "display picture": "Board: pictures",
        "who starts only admins": "Who starts: admins",
        "ыефкеукы фтнщту": "Who starts: anyone",
        "язык английский": "Language: English",
    }.items():
        assert f"{shown}\n" in (await room.say(admin, f"/settings {words}")).text, words


async def test_no_part_of_a_value_is_dropped(room, admin):
    before = (await room.say(admin, "/settings")).text
    for words, cause in {
        "daily 9:30": "“9:30” is not a whole hour",
        "daily 21 am": "not a whole hour",
        "daily 9 10": "not a whole hour",
        "daily -9": "not a whole hour",
        "daily 9 moscow": "not a whole hour",
        "theme light blue": "“light blue”",
        "size 8 twins": "“twins”",
        "reset Bob": "does not take “Bob”",
        "reset Bob confirm": "does not take “Bob”",
    }.items():
        assert cause in (await room.say(admin, f"/settings {words}")).text, words
    assert (await room.say(admin, "/settings")).text == before


async def test_a_light_board_and_a_text_board(console):
    def brightness(seen):
        return ImageStat.Stat(Image.open(io.BytesIO(seen.pictures[0])).convert("L")).mean[0]

    ann = console.user("ann")
    room = console.private(ann)
    assert brightness(await room.say(ann, PRACTICE)) < 128
    await room.say(ann, "/settings theme light")
    assert brightness(await room.say(ann, "/board")) > 128
    await room.say(ann, "/settings display text")
    for text, shown in [
        ("F1 F2 F3 F4", "2  3  9  8  3  2 [8]"),
        ("/rules", "zigzag: A2 B4"),
        ("/replay", "F1 F2 F3 F4 +10"),
    ]:
        seen = await room.say(ann, text)
        assert shown in seen.text
        assert not seen.pictures


async def test_games_run_only_where_they_are_allowed(chat_app):
    ann = chat_app.user("ann")
    if chat_app.name == "telegram":
        forum = chat_app.group(forum=True)
        games, talk = forum.thread(7), forum.thread(8)
    else:
        games = chat_app.group()
        talk = games.beside(games.guild.create_text_channel("talk"))
    games.admins.add(ann)
    await games.say(ann, "/settings places here")
    for command in ("/newgame", "/race", "/duel"):
        assert "only in other channels" in (await talk.say(ann, command)).text
    assert not await talk.say(ann, "A1 B2 C3")
    assert (await games.say(ann, "/newgame 4")).pictures
    await talk.say(ann, "/settings places here")
    assert "1 place, not this one" in (await games.say(ann, "/settings places nothere")).text
    assert (await talk.say(ann, "/newgame 4")).pictures


async def test_only_admins_start_if_so_set_but_anyone_plays(room, ann, admin):
    await room.say(admin, "/settings starters admins")
    for command in ("/newgame", "/duel", "/duel bot"):
        assert "Only admins may start" in (await room.say(ann, command)).text
    await room.say(admin, "/newgame 4")
    await room.play_out(ann)
    assert "Only admins may start" in (await room.tap(ann, "Play again")).text


async def test_each_tap_checks_the_admin_anew(stage):
    room, ann = stage.group(), stage.user("ann")
    assert "Only admins" in (await room.say(ann, "/settings")).text
    room.admins.add(ann)
    await room.say(ann, "/settings")
    await room.tap(ann, "Mode")
    room.admins.remove(ann)
    assert "Only admins" in (await room.tap(ann, "Twins")).text
    assert "Sum 10" in (await room.say(ann, "/newgame 4")).text


async def test_a_reset_asks_first_and_wipes_this_group_alone(console, room, ann, admin):
    other = console.group()
    for each in (room, other):
        await each.say(ann, "/newgame")
        await score(each, ann)
    await room.say(admin, "/settings reset")
    assert "Only admins" in (await room.tap(ann, "Yes, wipe")).text
    assert await leaders(room, ann)
    await room.tap(admin, "Yes, wipe")
    assert not await leaders(room, ann)
    assert "No ranked moves" in (await room.say(ann, "/stats")).text
    assert await leaders(other, ann) == {"ann": 4}


async def test_one_players_scores_are_removed_by_button_or_by_name(console, room, ann, bob, admin):
    await room.say(ann, "/newgame")
    await score(room, ann, bob, console.user("Cy Young"))
    assert "Nobody called “di”" in (await room.say(admin, "/settings remove di")).text
    await room.say(admin, "/settings remove")
    assert "of bob in this chat?" in (await room.tap(admin, "bob")).text
    assert "bob" in await leaders(room, ann)
    await room.tap(admin, "Yes, wipe")
    assert "of ann in this chat?" in (await room.say(admin, "/settings remove @ann")).text
    await room.say(admin, "/settings remove cy young confirm")
    assert list(await leaders(room, ann)) == ["ann"]
