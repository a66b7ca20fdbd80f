"""The job of the daily post, which announces each board once."""

from dataclasses import replace

from bot.chat.context import Context
from bot.chat.kinds import daily
from bot.play import community
from bot.play.timetable import Timetable


async def post_if_due(ctx: Context, _key: str) -> None:
    """Announce today's board, unless that is done or its hour is still to come. Book the next."""
    play, settings = ctx.play, ctx.preferences
    if settings.daily is None:
        return
    is_due = Timetable(settings.daily, settings.zone, settings.announced_day).is_due(play.now)
    if is_due:
        noted = replace(settings, announced_day=str(play.utc_day))
        await play.save_chat(replace(play.chat, settings=noted.to_json()))
    await community.book_post(play)
    if is_due and not play.chat.removed:
        await daily.post(ctx)
