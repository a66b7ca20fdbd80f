"""A player's own language."""

from tests.harness.stage import PRACTICE


async def test_it_is_for_the_private_chat_and_toasts_but_not_for_the_group(stage):
    group, ann, bob = stage.group(), stage.user("ann"), stage.user("bob")
    assert "русский" in (await group.say(ann, "/language ru")).text
    await stage.restart()
    assert "Sum 10" in (await group.say(ann, PRACTICE)).text
    assert "устарела" in (await group.forge(ann, "hint 999")).text
    assert "out of date" in (await group.forge(bob, "hint 999")).text
    alone = stage.private(ann)
    assert "Сумма 10" in (await alone.say(ann, PRACTICE)).text
    assert "Ваши данные" in (await alone.say(ann, "/privacy")).text
    await alone.say(ann, "/language auto")
    assert "Sum 10" in (await alone.say(ann, "/board")).text


async def test_one_menu_serves_everyone_who_taps_it(telegram):
    group, ann, bob = telegram.group(), telegram.user("ann"), telegram.user("bob")
    assert "Your language: automatic" in (await group.say(ann, "/language")).text
    await group.tap(bob, "Русский")
    assert "Your language: Русский" in (await group.say(bob, "/language")).text
    await group.say(ann, PRACTICE)
    assert "клетк" in (await group.tap(bob, data="play")).text
    assert "Your language: automatic" in (await group.say(ann, "/language")).text


async def test_a_private_board_on_discord_is_in_its_players_language(discord_app):
    room, ann = discord_app.group(), discord_app.user("ann")
    await room.say(ann, "/language ru")
    assert "Поле дня" in (await room.say(ann, "/daily")).text
    assert "Поле дня" in (await room.tap(ann, data="pick")).text


async def test_a_private_chats_setting_is_not_overridden_unseen(console, admin):
    alone = console.private(admin)
    await alone.say(admin, "/language Russian")
    assert "Language: English" in (await alone.say(admin, "/settings language en")).text
    assert "auto, en, es, pt, ru" in (await alone.say(admin, "/language Deutsch")).text
