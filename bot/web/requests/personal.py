"""What a player chooses for themselves: a language, a reminder, and to be forgotten."""

from functools import cache
from typing import Annotated, Literal
from zoneinfo import available_timezones

from pydantic import Field

from bot.chat.showing.days import describe_reminder
from bot.locales.markup import plain
from bot.locales.texts import LANGUAGES
from bot.play import community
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
        reminder = await reminders.current(play)
        return Reply(plain(describe_reminder(ctx.t, reminder)), hour=reminder.hour)


class Forget(PageRequest):
    """Forgets a guest once they confirm, and tells the page which secrets to drop."""

    type: Literal["forget"]
    confirmed: bool = False

    async def answer(self, ctx: RequestContext) -> Reply:
        if not ctx.visitor.link.is_guests:  # a link is for one place, and this reaches all
            return declined(ctx.t, "site-forget-in-chat")
        if not self.confirmed:
            return Reply(ctx.t.plain("site-forget-confirm"), "confirm", confirm={"confirmed": True})
        await community.forget(ctx.play)
        return Reply(secrets=list(ctx.visitor.own_secrets))
