"""One request, one transaction. Every way of playing comes through here."""

from collections.abc import Awaitable, Callable, Hashable
from dataclasses import replace
from typing import Any

from cachetools import LRUCache

from bot.plaintext import clean
from bot.play.context import HELD, LinkEndedError, PendingError, Play, Purpose, Request, WebBoard
from bot.play.limits import Counters, Limit
from bot.play.outcomes import Declined
from bot.play.owner.gate import Gate
from bot.play.ports import Ports, Result
from bot.play.timing import Arrivals
from bot.play.watching import Watchers
from bot.storage import inbox, jobs, places, players
from bot.storage.bots.known import is_former_bots
from bot.storage.db.database import Database
from bot.storage.db.errors import OutageError
from bot.storage.db.transaction import Transaction
from bot.storage.jobs import Job
from bot.storage.web import access

_STORED_NAME = 64
_STORED_LANGUAGE = 16
_REQUESTS_REMEMBERED = 5_000
_JOB_RETRY_SECONDS = 5


class PlayService:
    """Runs use cases, and tells watchers what they changed."""

    def __init__(self, database: Database, ports: Ports) -> None:
        self.database = database
        self.ports = ports
        self.watchers = Watchers(database, ports.clock)
        self.web = WebBoard()
        self.gate = Gate(database, ports)
        self.arrivals = Arrivals(ports.clock)
        self._counters = Counters(ports.clock)
        self._counted = LRUCache[str, dict[Hashable, Any]](_REQUESTS_REMEMBERED)

    async def run(
        self, request: Request, action: Callable[[Play], Awaitable[Result]]
    ) -> Result | None:
        """Run an action in one transaction, and give its result once that is committed.

        The action runs again after each `Play.need`, so it must touch nothing but the `Play`.
        None means that the request was done before, or that its chat is gone. A `Declined` is
        raised after the commit, so a game that was found to have expired stays ended.
        """
        memo: dict[Hashable, Any] = self._counted.pop(request.id, {})
        while True:
            try:
                return await self._try(request, action, memo)
            except PendingError as pending:
                key, work = pending.key, pending.work
            except OutageError:
                if request.id:  # it will be tried again, and that is no flood
                    self._counted[request.id] = {k: v for k, v in memo.items() if type(k) is Limit}
                raise
            memo[key] = await work()

    async def put_off(self, job: Job) -> None:
        """Note that a job failed, so that it is tried again a little later."""
        async with self.database.write() as tx:
            await jobs.count_failure(tx, job, again=self.ports.clock() + _JOB_RETRY_SECONDS)

    async def _try(
        self,
        request: Request,
        action: Callable[[Play], Awaitable[Result]],
        memo: dict[Hashable, Any],
    ) -> Result | None:
        result: Result | Declined
        async with self.database.write(request.patience) as tx:
            if not (play := await self._enter(tx, request, memo)):
                return None
            try:
                result = await action(play)
            except Declined as declined:
                result = declined
        self.watchers.wake(change.subject for change in play.changes)
        if isinstance(result, Declined):
            raise result
        return result

    async def _enter(
        self, tx: Transaction, request: Request, memo: dict[Hashable, Any]
    ) -> Play | None:
        """Lock the community and then the player. Every request takes them in that order."""
        if HELD in memo:
            await players.lock_communities(tx, memo[HELD])
        chat = await places.find(tx, request.place)
        if request.purpose is Purpose.LINKED and not chat:
            raise LinkEndedError
        # A repeat stores no chat, or it would bring back one that /forgetme has deleted.
        if not await self._claim(tx, request) or (
            request.purpose is Purpose.BACKGROUND and not chat
        ):
            return None
        # Leaving stores the chat too, since a server's removal names no channel that is stored.
        chat = chat or await places.enter(tx, request.place)
        if request.purpose is Purpose.PLAYING and chat.place.audience is not request.place.audience:
            chat = await places.set_audience(tx, chat, request.place.audience)
        is_back = chat.removed and request.purpose in (Purpose.PLAYING, Purpose.JOINING)
        if is_back and not await is_former_bots(tx, request.id):
            await places.mark_present(tx, chat.community_id)
            chat = replace(chat, removed=False)
        member, person, now = None, request.person, self.ports.clock()
        if request.purpose is Purpose.PLAYING and person and not person.anonymous:
            name, handle = (clean(each)[:_STORED_NAME] for each in (person.name, person.handle))
            member = await players.enter(tx, chat, person.id, name, handle=handle, now=now)
        elif request.purpose is Purpose.LINKED:
            member = await access.holder(tx, request.link_id, now)
            if not member:
                raise LinkEndedError
        play = Play(request, tx, chat, member, now, self.ports, self._counters, memo, web=self.web)
        play.is_paused = self.gate.is_paused(chat.place, person.id if person else "")
        if person and person.language and not chat.language:
            await play.save_chat(replace(chat, language=clean(person.language)[:_STORED_LANGUAGE]))
        return play

    async def _claim(self, tx: Transaction, request: Request) -> bool:
        """Take a request off its queue. False means that it has been done already."""
        if request.job:
            return await jobs.claim(tx, request.job)
        if request.inbox_id is not None:
            await inbox.remove(tx, request.inbox_id)
        return not request.id or await inbox.record(tx, request.id, self.ports.clock())
