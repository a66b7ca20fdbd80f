"""The Bot API's own habits: menus, update ids and errors."""

from unittest.mock import AsyncMock

import pytest
from markupsafe import Markup
from telegram.error import TimedOut

from bot.chat.events import Place
from bot.chat.registry import COMMANDS
from bot.chat.replies import Content
from bot.platforms.base import SetupError, UnreachableError
from bot.platforms.drawing import drawn
from bot.platforms.outbox.transport import UnansweredError, UnavailableError
from bot.platforms.telegram.doctor import examine
from bot.platforms.telegram.sending import TelegramTransport
from tests.fakes.telegram import FakeTelegram
from tests.harness.stage import PRACTICE, until


async def test_the_command_menu_is_set_in_both_languages(telegram):
    english, russian = (telegram.tg.commands["default", code] for code in ("", "ru"))
    assert list(english) == list(russian)
    assert list(english)[:2] == ["tutorial", "newgame"]
    assert set(english) == set(COMMANDS) - {"play"}
    assert english["newgame"] == "Start a game"
    assert not any(description.isascii() for description in russian.values())


async def test_the_greeting_is_in_the_language_of_whoever_added_the_bot(telegram):
    room, olga = telegram.group(), telegram.user("olga", "ru")
    room.chat.add_bot(olga)
    await telegram.settle()
    assert "Правила" in dict(room.visible(olga)[0].buttons)


async def test_update_ids_may_restart_or_repeat(telegram):
    room, ann = telegram.group(), telegram.user("ann")
    await room.say(ann, PRACTICE)
    telegram.tg.restart_update_ids()
    assert "4/34" in (await room.say(ann, "F1 F2 F3 F4")).text
    telegram.tg.redeliver(room.last_sent.update)
    assert not await room.wait(ann, 0)


async def test_a_429_from_the_api_pauses_that_chat_alone(telegram):
    muted, other, ann = telegram.group(), telegram.group(), telegram.user("ann")
    telegram.tg.fail("sendPhoto", 429, chat=muted.chat, retry_after=3600)
    muted.chat.send(ann, PRACTICE)
    await until(lambda: any(call.status == 429 for call in telegram.tg.calls))
    other.chat.send(ann, PRACTICE)
    await until(lambda: other.visible(ann))
    assert not muted.visible(ann)
    assert telegram.platform.outbox.is_busy(muted.place)
    await telegram.platform.outbox.close()


async def test_a_dropped_connection_is_tried_again(telegram):
    room, ann = telegram.group(), telegram.user("ann")
    telegram.tg.drop("sendPhoto")
    assert len((await room.say(ann, PRACTICE)).pictures) == 1


async def test_an_expired_tap_and_an_unchanged_message_are_harmless(telegram, caplog):
    room, ann = telegram.group(), telegram.user("ann")
    room.admins.add(ann)
    [menu] = await room.say(ann, "/settings")
    room.chat.tap(ann, menu.raw, data="settings")
    telegram.tg.advance(20)
    assert not await room.wait(ann, 0)
    errors = " ".join(call.error or "" for call in telegram.tg.calls)
    assert "too old" in errors
    assert "not modified" in errors
    assert "WARNING" not in caplog.text


@pytest.mark.parametrize(("privacy", "word"), [(True, "on"), (False, "off")])
async def test_the_doctor_reports_privacy_mode(privacy, word):
    async with FakeTelegram(privacy) as tg:
        report = "\n".join(await examine(tg.token, tg.url))
    assert f"Privacy mode is {word}" in report
    assert "https://t.me/labyrinth_bot?startgroup" in report


async def test_a_bad_token_or_a_failing_api_gets_one_line_without_the_token():
    async with FakeTelegram() as tg:
        for token in ("1:hidden", "hidden words"):
            with pytest.raises(SetupError, match="TELEGRAM_BOT_TOKEN") as refusal:
                await examine(token, tg.url)
            assert "hidden" not in str(refusal.value)
        tg.fail("getMe", 502)
        with pytest.raises(UnreachableError):
            await examine(tg.token, tg.url)


async def test_after_a_timeout_nothing_is_sent_until_telegram_answers():
    bot, message = AsyncMock(), await drawn(Content(Markup("table")), pictures=True)
    transport, place = TelegramTransport(bot, print), Place("telegram", "1", "1")
    bot.send_message.side_effect = bot.get_me.side_effect = TimedOut
    for expected in (UnansweredError, UnavailableError, UnavailableError):
        with pytest.raises(UnavailableError) as raised:
            await transport.send(place, message)
        assert raised.type is expected
    assert bot.send_message.await_count == 1
    bot.send_message.side_effect = bot.get_me.side_effect = None
    for _ in range(2):
        await transport.send(place, message)
    assert (bot.send_message.await_count, bot.get_me.await_count) == (3, 3)
