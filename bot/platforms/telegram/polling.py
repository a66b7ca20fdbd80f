"""Fetching updates by long polling. They are confirmed to Telegram only once stored."""

import asyncio
import logging
import warnings
from collections.abc import Sequence
from typing import Any

from telegram import Bot, Update
from telegram.error import Conflict, EndPointNotFound, InvalidToken, RetryAfter, TelegramError

from bot.platforms.telegram.reading import WANTED_UPDATES, parse_update
from bot.platforms.telegram.reception import Reception, Store
from bot.platforms.telegram.sending import retry_seconds

POLL_SECONDS = 2
"""A poll is short because only its end proves that no move came, and turn clocks wait for that."""
BATCH = 100  # the most that Telegram gives
_PARSED_AT_ONCE = 20  # a whole batch would hold the event loop for too long
_LONGEST_PAUSE = 8
_ROUND_TRIP_SECONDS = 1
_SHORTEST_ROUND_SECONDS = 0.05

log = logging.getLogger(__name__)
warnings.filterwarnings("ignore", "Please use 'Bot.getUpdates'")  # `fetch` says why not


async def poll(bot: Bot, store: Store, reception: Reception) -> None:
    """Long-poll for ever. Asking from an offset is what confirms the updates before it."""
    offset, pause, webhook_cleared = None, 0.0, False
    while True:
        await asyncio.sleep(pause)
        pause, batch = min(2 * pause or 0.5, _LONGEST_PAUSE), None
        # After a failure a poll that does not wait tells at once that all is well again.
        seconds, asked_at = POLL_SECONDS if pause <= 0.5 else 0, reception.clock()
        try:
            webhook_cleared = webhook_cleared or await bot.delete_webhook()
            batch = await fetch(bot, offset, seconds)
        except InvalidToken:
            raise
        except RetryAfter as error:
            pause = retry_seconds(error)
        except Conflict:
            log.warning("Another program is using this Telegram token. Stop one of the two")
        except TelegramError as error:
            log.warning("Polling Telegram failed, and will be tried again: %s", error.message)
        reception.set_connected(batch is not None)
        answered_at = reception.clock()
        if batch is not None and await store(await _parsed_all(batch, bot)):
            # No offset after a quiet poll, since ids start afresh after a quiet week.
            offset, pause = batch[-1]["update_id"] + 1 if batch else None, 0
            rest = asked_at + _SHORTEST_ROUND_SECONDS - reception.clock()
            # An answer may have hung on its way, so it proves only the time when it was made.
            if len(batch) < BATCH:
                reception.note_received(asked_at if batch else min(asked_at + seconds, answered_at))
                if answered_at - asked_at < seconds + _ROUND_TRIP_SECONDS:
                    reception.note_flowing(answered_at)
                # Let a busy round last a while, or each update would cost a poll and a commit.
                await asyncio.sleep(min(rest, _SHORTEST_ROUND_SECONDS) if len(batch) > 1 else 0)


async def fetch(bot: Bot, offset: int | None, seconds: int) -> list[Any]:
    """Fetch updates unparsed, since `get_updates` would fail for ever on an unreadable one."""
    asked = {
        "offset": offset,
        "limit": BATCH,
        "timeout": seconds,
        "allowed_updates": WANTED_UPDATES,
    }
    try:
        return list(await bot.do_api_request("getUpdates", asked, read_timeout=seconds + 10))
    except EndPointNotFound:  # how this method reports a refused token
        raise InvalidToken from None


async def _parsed_all(batch: Sequence[Any], bot: Bot) -> list[Update]:
    updates: list[Update] = []
    for first in range(0, len(batch), _PARSED_AT_ONCE):
        updates += filter(None, (parse_update(raw, bot) for raw in batch[first:][:_PARSED_AT_ONCE]))
        await asyncio.sleep(0)
    return updates
