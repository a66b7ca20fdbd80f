"""What Telegram shows of the bot outside its messages, and which messages make a sound."""

import pytest
from markupsafe import Markup

from bot.chat.menus import Menu
from bot.chat.registry import COMMANDS
from bot.chat.replies import Content, Say
from bot.platforms.telegram.doctor import examine
from tests.harness.stage import PRACTICE


@pytest.mark.parametrize("menu", Menu)
def test_a_menu_names_only_real_commands(menu):
    assert set(menu.value) <= set(COMMANDS)


@pytest.mark.parametrize("language", ["en", "ru", "de"])
async def test_the_menu_suits_the_chat_and_the_role(telegram, language):
    ann, bob = telegram.user("ann", language), telegram.user("bob", language)
    group = telegram.group().chat
    group.admins.add(ann)
    own, admins, members = telegram.tg.private(bob).menu_of(bob), *map(group.menu_of, (ann, bob))
    for menu in (own, admins, members):
        assert 8 <= len(menu) <= 11
        assert {"newgame", "help"} <= set(menu)
        assert "play" not in menu  # there is no web board
        assert menu["newgame"].isascii() == (language != "ru")
    assert {"tutorial", "invite"} <= set(own) - set(members)
    assert "race" in set(members) - set(own)
    assert "settings" in set(admins) - set(members)


async def test_a_command_outside_the_menu_still_works(telegram):
    ann, room = telegram.user("ann"), telegram.group()
    assert "privacy" not in room.chat.menu_of(ann)
    assert "/forgetme" in (await room.say(ann, "/privacy")).text


async def test_only_an_empty_description_is_set(telegram):
    tg = telegram.tg
    first = dict(tg.descriptions)
    assert "puzzle" in first["description", ""] and "puzzle" in first["short_description", ""]
    assert "цифр" in first["description", "ru"] and "цифр" in first["short_description", "ru"]
    tg.descriptions["description", "ru"] = ""
    tg.descriptions["short_description", "ru"] = "The owner's"
    tg.call_counts.clear()
    await telegram.restart()
    assert tg.descriptions == {**first, ("short_description", "ru"): "The owner's"}
    assert (tg.call_counts["setMyDescription"], tg.call_counts["setMyShortDescription"]) == (1, 0)


async def test_no_translation_hides_the_owners_description(telegram):
    tg = telegram.tg
    tg.descriptions.clear()
    tg.descriptions["description", ""] = "Our chess club's bot"
    await telegram.restart()
    assert tg.descriptions["description", ""] == "Our chess club's bot"
    assert not tg.descriptions.get(("description", "ru"))
    assert "цифр" in tg.descriptions["short_description", "ru"]


async def test_a_refused_description_stops_nothing_else(telegram):
    tg, ann = telegram.tg, telegram.user("ann", "ru")
    tg.descriptions.clear()
    tg.commands.clear()
    tg.fail("setMyDescription", 429, times=None, retry_after=3600)
    await telegram.restart()
    assert not tg.private(ann).menu_of(ann)["newgame"].isascii()
    assert (await telegram.private(ann).say(ann, PRACTICE)).board


async def test_only_what_rings_makes_a_sound(telegram):
    ann, room = telegram.user("ann"), telegram.group()
    await room.say(ann, PRACTICE)
    refusal, *_ = await room.say(ann, "A1 B1 C1 F6")
    redrawn = (await room.say(ann, await room.good_move())).board
    assert refusal.raw.silent and redrawn.raw.silent
    telegram.platform.outbox.post(room.place, [Say(Content(Markup("Your turn"), rings=True))])
    await telegram.settle()
    assert not room.chat.bot_messages[-1].silent


@pytest.mark.parametrize("enabled", [True, False])
async def test_doctor_says_how_to_switch_inline_mode_on(telegram, enabled):
    telegram.tg.inline.enabled = enabled
    report = "\n".join(await examine(telegram.tg.token, telegram.tg.url))
    assert ("Inline mode is on" in report, "/setinline" in report) == (enabled, not enabled)


async def test_a_link_to_share_by_keeps_its_address_and_words_whole(telegram):
    link = telegram.platform.share_link("https://t.me/a?start=b", "5 & up")
    assert link == "https://t.me/share/url?url=https%3A%2F%2Ft.me%2Fa%3Fstart%3Db&text=5%20%26%20up"
    assert telegram.platform.group_link() == "https://t.me/labyrinth_bot?startgroup=play"
