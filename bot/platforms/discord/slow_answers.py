"""Showing a review or a solution among peers to its asker alone.

A job says its result to the whole chat, and does not say who asked. So that message is withheld,
and each waiting press is handled again, which finds the result if it is that player's.
"""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import replace

from cachetools import TTLCache

from bot.chat.events import Event, Place, Trigger
from bot.chat.replies import Answer, Reply, Response, Say
from bot.platforms.discord.failures import FAILURES
from bot.platforms.discord.responder import TOKEN_SECONDS, Responder
from bot.platforms.outbox.outbox import MAX_CHATS
from renderers import ComparisonView, ReplayView

Handle = Callable[[Event], Awaitable[Response]]

_SLOW_TAPS = ("review", "solve")


def is_slow_answer(reply: Reply) -> bool:
    """Tell whether a reply is a job's review or solution."""
    return isinstance(reply, Say) and isinstance(reply.content.picture, ComparisonView | ReplayView)


class SlowAnswers:
    """The presses that wait for a job."""

    def __init__(self, handle: Handle) -> None:
        self._handle = handle
        self._waiting: TTLCache[tuple[Place, str, str], tuple[Responder, Event]] = TTLCache(
            MAX_CHATS, TOKEN_SECONDS
        )

    def note(self, responder: Responder, event: Event, replies: Sequence[Reply]) -> None:
        """Keep a press if its replies only promise the answer."""
        is_slow = event.trigger is Trigger.TAP and event.text.partition(" ")[0] in _SLOW_TAPS
        if is_slow and event.sender and not _final(replies):
            self._waiting[event.place, event.sender.id, event.text] = responder, event

    async def deliver(self, place: Place) -> None:
        """Answer the presses in a place whose results are ready."""
        for key in [each for each in self._waiting if each[0] == place]:
            if not (waiting := self._waiting.get(key)):
                continue
            responder, event = waiting
            answers = _final((await self._handle(replace(event, id="", sent=None))).replies)
            if answers and key in self._waiting:
                del self._waiting[key]
                with suppress(*FAILURES):
                    for answer in answers:
                        await responder.show(answer.content)


def _final(replies: Sequence[Reply]) -> list[Answer]:
    """Pick the answers that leave nothing to wait for: a result, or a decline."""
    answers = (reply for reply in replies if isinstance(reply, Answer))
    return [answer for answer in answers if answer.content.picture or answer.passing]
