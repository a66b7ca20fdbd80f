"""Finding out who is in a group, who is its admin, and what it is called."""

import asyncio
from contextlib import suppress

from telegram import Bot, ChatMember
from telegram.error import TelegramError

from bot.chat.events import Place
from bot.platforms.telegram.comments import post_of
from bot.platforms.telegram.inline_places import is_inline

_AT_ONCE = 8  # the checks share the sends' connections
_SECONDS = 5


def is_present(member: ChatMember) -> bool:
    """Whether a status is that of someone in the chat. A restricted person may be in or out."""
    absent = member.status in (ChatMember.LEFT, ChatMember.BANNED)
    return not absent and getattr(member, "is_member", True)


class Members:
    """Asks Telegram about a group's members. Nothing is cached, since rights come and go."""

    def __init__(self, bot: Bot) -> None:
        self._bot = bot
        self._checks = asyncio.Semaphore(_AT_ONCE)

    async def is_member(self, place: Place, user_id: str) -> bool | None:
        """Whether someone is in a group. None means that Telegram did not say."""
        if is_inline(place):
            return None
        member = await self._look_up(int(place.chat), int(user_id))
        # A channel's readers may comment on its posts without joining the group.
        if not member or (post_of(place) and member.status == ChatMember.LEFT):
            return None
        return is_present(member)

    async def is_admin(self, place: Place, person_id: str) -> bool | None:
        """Whether someone is an admin. None means that Telegram did not say."""
        chat_id, user_id = int(place.chat), int(person_id)
        if member := await self._look_up(chat_id, user_id):
            return member.status in (ChatMember.OWNER, ChatMember.ADMINISTRATOR)
        # A group that hides its members from the bot may still list its admins.
        with suppress(TelegramError, TimeoutError):
            async with asyncio.timeout(_SECONDS), self._checks:
                admins = await self._bot.get_chat_administrators(chat_id)
            return any(admin.user.id == user_id for admin in admins) if admins else None
        return None

    async def title_of(self, place: Place) -> str:
        """A group's title, with the number of its topic or post. Empty if Telegram did not say."""
        if is_inline(place):
            return ""
        with suppress(TelegramError, TimeoutError):
            async with asyncio.timeout(_SECONDS), self._checks:
                title = (await self._bot.get_chat(int(place.chat))).title or ""
            return f"{title} · {post_of(place) or place.thread}" if place.thread else title
        return ""

    async def _look_up(self, chat_id: int, user_id: int) -> ChatMember | None:
        with suppress(TelegramError, TimeoutError):
            async with asyncio.timeout(_SECONDS), self._checks:
                return await self._bot.get_chat_member(chat_id, user_id)
        return None
