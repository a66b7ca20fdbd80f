"""Which events the owner's gate stops, and what their senders are told."""

from collections.abc import Callable

from cachetools import TTLCache

from bot.chat.adapter import Adapter
from bot.chat.events import Audience, Event, Trigger
from bot.chat.reading.cells import split_command
from bot.chat.replies import Answer, Content, Reply, Say
from bot.locales.markup import lines, quoted
from bot.locales.texts import Texts
from bot.play.community import REMOVED_GROUP_DAYS
from bot.play.owner.gate import Gate, Shut

NOTICE_LENGTH = 300
_QUIET_SECONDS = 60
_CHATS_REMEMBERED = 5_000


class Doorkeeper:
    """Turns events away before anything of them is stored."""

    def __init__(self, gate: Gate, clock: Callable[[], float]) -> None:
        self._gate = gate
        self._told = TTLCache[tuple[str, str, bool], Shut, float](
            _CHATS_REMEMBERED, _QUIET_SECONDS, clock
        )

    async def shut_to(self, event: Event) -> Shut | None:
        """Say why an event is not to be handled. Other notices than an arrival always are."""
        if event.trigger is Trigger.JOINED:
            return await self._gate.shut_to(event.place, "", acts=False)
        if event.trigger not in (Trigger.TEXT, Trigger.TAP):
            return None
        shut = await self._gate.shut_to(event.place, event.sender.id if event.sender else "")
        return None if shut and command_name(event) == "forgetme" else shut

    def refusal(self, t: Texts, adapter: Adapter, event: Event, shut: Shut) -> list[Reply]:
        """Word a refusal, or answer /privacy. A chat gets each once a minute at most.

        A block is never public.
        """
        place, is_tap = event.place, event.trigger is Trigger.TAP
        is_arrival = event.trigger is Trigger.JOINED
        asks_privacy = not is_arrival and command_name(event) == "privacy"
        if shut is Shut.BLOCKED and (is_arrival or (event.public and not is_tap)):
            return []
        if adapter.limits_floods and not is_tap and (event.public or place.private):
            if self._told.get(chat := (place.platform, place.chat, asks_privacy)) is shut:
                return []
            self._told[chat] = shut
        if asks_privacy:
            return [Answer(Content(t("privacy", days=REMOVED_GROUP_DAYS)))]
        whose = (
            event.sender.id
            if event.sender and place.audience is not Audience.GROUP
            else place.community
        )
        text = t(shut, id=quoted(f"{place.platform} {whose}", 220))
        if shut is Shut.MAINTENANCE and self._gate.notice:
            text = lines([text, quoted(self._gate.notice, NOTICE_LENGTH)])
        return [Say(Content(text)) if is_arrival else Answer(Content(text), passing=True)]


def command_name(event: Event) -> str:
    """Name the command that was typed, or the button that was tapped."""
    command = split_command(f"/{event.text}" if event.trigger is Trigger.TAP else event.text)
    return command.name if command else ""
