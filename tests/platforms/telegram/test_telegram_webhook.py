"""Registering a webhook, and knowing how much it has received."""

import asyncio
from datetime import UTC, datetime
from unittest.mock import AsyncMock, Mock

import pytest
from telegram import WebhookInfo
from telegram.error import BadRequest, InvalidToken, NetworkError

from bot.platforms.base import SetupError
from bot.platforms.telegram.receipts import SURFACING_SECONDS, Receipts
from bot.platforms.telegram.webhook import (
    MAX_BODY_BYTES,
    PATIENCE_SECONDS,
    Webhook,
    keep_registered,
)
from tests.fakes.telegram import FakeTelegram
from tests.harness.on_telegram import TelegramStage
from tests.harness.stage import PRACTICE, until
from tests.harness.virtual_time import in_virtual_time, now

HOOK = Webhook("https://127.0.0.1/hook", "secret", "127.0.0.1", 0)
DNS_DOWN = "Bad Request: bad webhook: Failed to resolve host: Temporary failure in name resolution"
NO_SUCH_HOST = "Bad Request: bad webhook: Failed to resolve host: Name or service not known"


async def register(answers):
    """Run until the first check of the webhook, which finds the token revoked."""
    bot = Mock(
        set_webhook=AsyncMock(side_effect=answers),
        get_webhook_info=AsyncMock(side_effect=InvalidToken),
    )
    await keep_registered(bot, HOOK, Receipts(), Mock(clock=now))


def settle(receipts, moment, pending, error_date=None):
    info = WebhookInfo(HOOK.url, False, pending, last_error_date=error_date)
    return receipts.proven_until(info, moment, receipts.newest_id)


def receipts_up_to(update_id):
    receipts = Receipts()
    receipts.note(update_id)
    assert settle(receipts, 1, pending=0) == 1
    return receipts


async def test_the_bot_plays_after_a_passing_dns_failure(database, webhook):
    async with FakeTelegram() as tg:
        tg.fail("setWebhook", 400, DNS_DOWN)
        tg.start_posting()
        async with TelegramStage(database, tg, webhook) as stage:
            assert (await stage.group().say(stage.user("ann"), PRACTICE)).pictures


@pytest.mark.parametrize(
    "failures",
    [[BadRequest(DNS_DOWN)] * 200, [NetworkError("502")] * 200, [BadRequest(NO_SUCH_HOST)] * 10],
)
@in_virtual_time
async def test_passing_failures_are_tried_again(failures):
    with pytest.raises(InvalidToken):
        await register([*failures, True])


@pytest.mark.parametrize(
    ("reason", "after"),
    [
        ("bad webhook: An HTTPS URL must be provided for webhook", 0),
        ("bad webhook: Webhook can be set up only on ports 80, 88, 443 or 8443", 0),
        ("bad webhook: IP address 127.0.0.1 is reserved", 0),
        ("bad webhook: IPv6-only addresses are not allowed", 0),
        (NO_SUCH_HOST, PATIENCE_SECONDS),
    ],
)
@in_virtual_time
async def test_wrong_settings_are_refused_with_the_reason(reason, after):
    with pytest.raises(SetupError, match=f"(?i)TELEGRAM_WEBHOOK_URL: .*{reason[-20:]}"):
        await register(BadRequest(reason))
    assert after <= now() < after * 1.1 + 0.1


async def test_a_revoked_token_is_noticed(database, webhook):
    async with FakeTelegram() as tg:
        tg.delay("getWebhookInfo", 0.5)
        tg.fail("getWebhookInfo", 401)
        with pytest.raises(SetupError, match="TELEGRAM_BOT_TOKEN"):
            async with TelegramStage(database, tg, webhook) as stage:
                await stage.serving


async def test_a_webhook_that_another_program_took_shows_as_not_connected(hooked, caplog):
    await until(lambda: hooked.tg.webhook)
    hooked.tg.webhook = None
    await until(lambda: not hooked.platform.connected)
    assert "Another program" in caplog.text


@pytest.mark.parametrize(
    "flaw", [{"dice": {}}, {"text": "x" * MAX_BODY_BYTES}], ids=["odd", "huge"]
)
async def test_a_bad_update_holds_up_no_later_one(hooked, flaw):
    room, ann = hooked.group(), hooked.user("ann")
    bad = {"message_id": 1, "date": 1, "chat": room.chat.to_json(), **flaw}
    hooked.tg.updates.push("message", bad)
    assert "0/34" in (await room.say(ann, PRACTICE)).text


@in_virtual_time
async def test_a_queue_that_is_never_empty_is_proven_by_its_ids():
    receipts = receipts_up_to(100)
    assert not settle(receipts, 2, pending=3)
    for update_id in (101, 103, 104):
        receipts.note(update_id)
    assert not settle(receipts, 3, pending=2)
    receipts.note(102)
    assert settle(receipts, 4, pending=2) == 2
    for update_id in (105, 106):
        receipts.note(update_id)
    assert settle(receipts, 5, pending=1) == 4


@pytest.mark.parametrize("post_fails", [False, True])
@in_virtual_time
async def test_an_id_that_went_to_another_process_is_excused_unless_a_post_fails(post_fails):
    receipts, proven_at = receipts_up_to(100), []
    for second in range(2, 2 * SURFACING_SECONDS):
        receipts.note(100 + second)
        failed_at = datetime.fromtimestamp(second // 120, UTC) if post_fails else None
        if settle(receipts, second, 2, failed_at):
            proven_at.append(now())
        await asyncio.sleep(1)
    assert bool(proven_at) is not post_fails
    assert all(moment >= SURFACING_SECONDS for moment in proven_at)


@in_virtual_time
async def test_ids_that_start_afresh_prove_nothing_until_the_queue_has_been_empty():
    receipts = receipts_up_to(5_000)
    receipts.note(100)
    assert not settle(receipts, 2, pending=1)
    receipts.note(101)
    assert settle(receipts, 3, pending=0) == 3
    assert not settle(receipts, 4, pending=1)
    receipts.note(102)
    assert settle(receipts, 5, pending=1) == 4
