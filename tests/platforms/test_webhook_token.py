import pytest

from bot.platforms.base import RefusedError
from bot.platforms.telegram import intake
from bot.platforms.telegram.connection import logged_in, make_bot
from tests.fakes.telegram import FakeTelegram


async def test_a_revoked_token_is_noticed_behind_a_webhook(monkeypatch):
    monkeypatch.setattr(intake, "TOKEN_CHECK_SECONDS", 0)
    webhook = intake.Webhook("https://127.0.0.1/hook", "secret", "127.0.0.1", 0)
    async with FakeTelegram(validate=False) as tg:
        with pytest.raises(RefusedError, match="TELEGRAM_BOT_TOKEN"):
            async with logged_in(make_bot(tg.token, tg.url)) as bot:
                tg.fail("getMe", 502)
                tg.fail("getMe", 401)
                await intake.keep_registered(bot, webhook)
        assert tg.webhook == (webhook.url, webhook.secret)
