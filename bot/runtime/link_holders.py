"""Asking a platform whether the holders of web links can still see their chats.

Discord tells of a member leaving only with a privileged intent, and a large Telegram group tells
only a bot that is its admin.
"""

import asyncio
from dataclasses import replace
from functools import partial

from bot.periodic import repeat
from bot.platforms.base import Platform
from bot.play.context import Purpose, Request
from bot.play.web import admission
from bot.storage.web import holders

ROUND_PAUSE_SECONDS = 30
QUESTION_PAUSE_SECONDS = 0.25  # the questions share the platform's limit with the boards


async def check_link_holders(platform: Platform, pause: float = QUESTION_PAUSE_SECONDS) -> None:
    """Ask about each holder of a link once, and end their links to places they cannot see."""
    service = platform.service.play
    is_member = service.web.confirm_member[platform.scope.platform]
    async with service.database.read() as tx:
        everyone = await holders.in_groups(tx, platform.scope, service.ports.clock())
    for place, external_id in everyone:
        if await is_member(place, external_id) is False:
            anywhere = replace(place, chat="", thread="")
            is_channel = place.chat != place.community
            has_left = not is_channel or await is_member(anywhere, external_id) is False
            end = admission.depart if has_left else admission.lose_place
            request = Request(place, purpose=Purpose.BACKGROUND)
            await service.run(request, partial(end, external_id=external_id))
        await asyncio.sleep(pause)


async def keep_checking_link_holders(platform: Platform) -> None:
    """Check the holders of links in rounds, until cancelled."""
    work = partial(check_link_holders, platform)
    await repeat("Checking the holders of web links", work, ROUND_PAUSE_SECONDS)
