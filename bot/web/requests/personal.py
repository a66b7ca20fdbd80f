"""What a player chooses for themselves: a language and a reminder."""

from functools import cache
from typing import Annotated, Literal
from zoneinfo import available_timezones

from pydantic import Field

from bot.chat.showing.days import describe_reminder
from bot.chat.showing.explain import describe_decline
from bot.locales.markup import plain
from bot.locales.texts import LANGUAGES
from bot.play.outcomes import Declined
from bot.play.personal import language, reminders
from bot.web.requests.base import PageRequest, RequestContext
from bot.web.wire.replies import Reply, declined

_zones = cache(available_timezones)


class ChooseLanguage(PageRequest):
    """Stores the player's own language, as /language does. The page then connects again."""

    type: Literal["language"]
    language: str

    async def answer(self, ctx: RequestContext) -> Reply:
        if self.language not in LANGUAGES:
            return declined(ctx.t, "site-not-understood")
        await language.choose(ctx.play, self.language)
        return Reply()


class Remind(PageRequest):
    """Sets, stops or reads the reminder that the bot sends in its private chat."""

    type: Literal["remind"]
    hour: Annotated[int, Field(ge=0, le=23)] | Literal["off"] | None = None
    """Left out, the reminder is only read."""
    zone: str = ""
    """The device's time zone. One that the bot does not know leaves the chat's."""

    async def answer(self, ctx: RequestContext) -> Reply:
        play = ctx.play
        if self.hour == "off":
            await reminders.stop(play)
        elif self.hour is not None:
            await reminders.start(play, self.hour, self.zone if self.zone in _zones() else "")
        try:
            reminder = await reminders.current(play)
        except Declined as decline:  # with no hour, the page tells what to do first
            return Reply(plain(describe_decline(ctx.t, decline)))
        return Reply(plain(describe_reminder(ctx.t, reminder)), hour=reminder.hour)
