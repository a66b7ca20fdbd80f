"""A release's database tells its Telegram bot by the ids of its events."""

import pytest

from bot.platforms.base import SetupError
from bot.runtime.own_bots import check_telegram_token
from tests.fakes.other_telegram import OtherTelegram
from tests.fakes.telegram import FakeTelegram


async def test_another_bots_token_is_refused_from_the_first_start(stored):
    await check_telegram_token(stored, FakeTelegram().token)
    with pytest.raises(SetupError, match=f"the bot with id {FakeTelegram.bot_id}"):
        await check_telegram_token(stored, OtherTelegram().token)
