"""The queue of updates, its long poll, and its posts to a webhook."""

import asyncio
import contextlib

import aiohttp

from .errors import Conflict

_FIRST_ID = 500_000_000
_RESTART_GAP = 1_000_000
# Telegram ignores an offset that lies further than this beyond its newest update.
_FUTURE_OFFSET_MARGIN = 10
_POST_PAUSE = 0.01


class UpdateQueue:
    def __init__(self):
        self.pending = []
        self.last = None
        self.allowed = []
        self.last_post_error = {}
        self._next_id = _FIRST_ID
        self._repeats_owed = set()
        self._poller = None

    def push(self, kind, payload):
        if self.allowed and kind not in self.allowed:
            return None
        self.last = {"update_id": self._next_id, kind: payload}
        self._next_id += 1
        self.pending.append(self.last)
        self.wake()
        return self.last

    def redeliver(self, update):
        self._repeats_owed.add(update["update_id"])
        self.pending.append(update)
        self.pending.sort(key=lambda queued: queued["update_id"])
        self.wake()

    def restart_ids(self):
        self.take()
        self._next_id -= _RESTART_GAP

    def take(self):
        taken, self.pending = self.pending, []
        self._repeats_owed.clear()
        return taken

    def wake(self, error=None):
        """End the waiting poll, with `error` if one is given."""
        if self._poller and not self._poller.done():
            self._poller.set_result(error)

    async def poll(self, offset, limit, seconds):
        self.wake(
            Conflict(
                "terminated by other getUpdates request; "
                "make sure that only one bot instance is running"
            )
        )
        self._confirm(offset)
        if seconds and not self.pending:
            self._poller = asyncio.get_running_loop().create_future()
            with contextlib.suppress(TimeoutError):
                if error := await asyncio.wait_for(self._poller, seconds):
                    raise error
        batch = self.pending[:limit]
        self._repeats_owed.difference_update(update["update_id"] for update in batch)
        return batch

    def _confirm(self, offset):
        if offset < 0:
            self.pending = self.pending[offset:]
        elif offset <= self._next_id + _FUTURE_OFFSET_MARGIN:
            self.pending = [
                update
                for update in self.pending
                if update["update_id"] >= offset or update["update_id"] in self._repeats_owed
            ]


async def keep_posting(tg):
    """Post each update until it is accepted. Its chat's later ones wait behind it."""
    async with aiohttp.ClientSession() as session:
        while True:
            await asyncio.sleep(_POST_PAUSE)
            await tg.awake.wait()
            heads = {_chat_of(update): update for update in reversed(tg.updates.pending)}
            for update in reversed(heads.values()) if tg.webhook else ():
                if error := await _post(session, tg.webhook, update):
                    tg.updates.last_post_error = {
                        "last_error_date": tg.date(),
                        "last_error_message": error,
                    }
                else:
                    tg.updates.pending.remove(update)


async def _post(session, webhook, update):
    headers = {"X-Telegram-Bot-Api-Secret-Token": webhook.secret or ""}
    try:
        async with session.post(webhook.url, json=update, headers=headers) as answer:
            if answer.status // 100 == 2:
                return None
            return f"Wrong response from the webhook: {answer.status} {answer.reason}"
    except aiohttp.ClientError:
        return "Connection refused"


def _chat_of(update):
    [body] = (value for name, value in update.items() if name != "update_id")
    return (body.get("message", body).get("chat") or body["from"])["id"]
