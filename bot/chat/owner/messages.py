"""Writing to whoever runs the bot, in their private chats and their language.

These few messages skip the outbox, since their sender has to know whether they arrived.
"""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from enum import StrEnum
from typing import Protocol

from cachetools import TTLCache
from markupsafe import Markup

from bot.chat.language import texts_of
from bot.locales.texts import Texts, texts_for
from bot.play.context import utc_day
from bot.play.limits import FEEDBACK_A_DAY, PLAYER_FEEDBACK_A_DAY
from bot.play.ports import Ports
from bot.storage import inbox, notices, personal, players
from bot.storage.db.database import Database
from bot.storage.db.errors import OutageError

_SEND_SECONDS = 8
_LANGUAGE_SECONDS = 2
_REST_SECONDS = 60

Words = Callable[[Texts], Markup]


class OwnersPlatform(Protocol):
    """What is done on a platform for the owner, whichever one they write from."""

    connected: bool

    async def send_privately(self, user_id: str, text: Markup) -> bool:
        """Send a text at once, with a sound, and tell whether it arrived."""

    async def leave(self, group_id: str) -> bool:
        """Take the bot out of a group or a server, and tell whether that was done."""


class FeedbackResult(StrEnum):
    """What became of a player's feedback. Each value is the key of a text."""

    SENT = "feedback-sent"
    TOO_OFTEN = "feedback-too-often"
    FULL = "feedback-full"
    UNREACHED = "feedback-unreached"


class OwnerMessages:
    """Reaches the owners on the platforms that this process serves."""

    def __init__(self, database: Database, ports: Ports) -> None:
        self._database, self._ports = database, ports
        self.senders: dict[str, OwnersPlatform] = {}
        """By platform. Each adapter adds its own."""
        self._languages: dict[tuple[str, str], Texts] = {}
        # An owner who has shut the bot out is not tried at every /feedback.
        self._resting = TTLCache[tuple[str, str], bool, float](100, _REST_SECONDS, ports.clock)

    @property
    def platforms(self) -> list[str]:
        """The platforms on which this process has an owner to write to."""
        return sorted({platform for platform, _ in self._ports.owners} & self.senders.keys())

    def within_reach(self, *platforms: str) -> list[tuple[str, str]]:
        """List the owners on some platforms who are worth trying just now."""
        up = [platform for platform in platforms if self.senders[platform].connected]
        return [each for each in self._ports.owners if each[0] in up and each not in self._resting]

    async def learn_languages(self) -> None:
        """Look up each owner's language. If the database fails, the last known one stays."""
        with suppress(OutageError, TimeoutError):
            async with asyncio.timeout(_LANGUAGE_SECONDS), self._database.read() as tx:
                for owner in self._ports.owners:
                    if player := await players.id_of(tx, *owner):
                        own = await personal.language(tx, player)
                        chats = await personal.private_chats(tx, player)
                        t = texts_of(chats[0].chat, own) if chats else texts_for(own)
                        self._languages[owner] = t

    async def send(self, words: Words, *platforms: str) -> bool:
        """Write to every owner on some platforms, and tell whether any was reached."""
        if owners := self.within_reach(*platforms):
            await self.learn_languages()
        return any(await asyncio.gather(*(self._send_to(owner, words) for owner in owners)))

    async def pass_on(self, sender: str, words: Words) -> FeedbackResult:
        """Send a player's feedback, within the day's limits. One that fails does not count."""
        now = self._ports.clock()
        day = str(utc_day(now))
        async with self._database.write() as tx:
            if not (
                own := await notices.claim_feedback(tx, day, sender, PLAYER_FEEDBACK_A_DAY, now)
            ):
                return FeedbackResult.TOO_OFTEN
            if not (common := await notices.claim_feedback(tx, day, "", FEEDBACK_A_DAY, now)):
                await inbox.unrecord(tx, own)
                return FeedbackResult.FULL
        if await self.send(words, *self.platforms):
            return FeedbackResult.SENT
        async with self._database.write() as tx:
            for mark in (own, common):
                await inbox.unrecord(tx, mark)
        return FeedbackResult.UNREACHED

    async def _send_to(self, owner: tuple[str, str], words: Words) -> bool:
        platform, user_id = owner
        with suppress(TimeoutError):
            async with asyncio.timeout(_SEND_SECONDS):
                t = self._languages.get(owner) or texts_for()
                if await self.senders[platform].send_privately(user_id, words(t)):
                    return True
        self._resting[owner] = True
        return False
