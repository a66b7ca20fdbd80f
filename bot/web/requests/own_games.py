"""The games that are one player's own: the tutorial, the daily and a race's copy."""

from datetime import date, timedelta
from typing import Literal

from bot.chat.seasons.news import look_back
from bot.chat.showing.days import next_board
from bot.locales.markup import paragraphs, plain
from bot.play import moves
from bot.play.kinds import daily, practice, tutorial
from bot.web.requests.base import Ask, Asking, InGame, Reply, declined


class BeginTutorial(Ask):
    """The tutorial."""

    begins_own_game = True

    type: Literal["tutorial"]

    async def answer(self, asking: Asking) -> Reply:
        """Begin its first lesson."""
        await tutorial.begin(asking.play)
        return Reply()


class BeginDaily(Ask):
    """Today's daily, or a past day's as practice."""

    begins_own_game = True

    type: Literal["daily"]
    day: date | None = None

    async def answer(self, asking: Asking) -> Reply:
        """Begin or resume it, unless a guest would see what a bot's players are ranked on."""
        if not await asking.has_daily():
            return declined(asking.t, "site-no-daily")
        await (practice.begin(asking.play, self.day) if self.day else daily.begin(asking.play))
        return Reply()


class PastDays(Ask):
    """What the daily post says, for a page that offers practice."""

    only_looks = True

    type: Literal["days"]

    async def answer(self, asking: Asking) -> Reply:
        """Give yesterday's podium, the group's streak, the next board's time and the last day."""
        play, t = asking.play, asking.t
        opens = next_board(t, play.utc_day, play.preferences.timezone)
        text = plain(paragraphs(await look_back(t, play), opens))
        return Reply(text, more={"yesterday": str(play.utc_day - timedelta(1))})


class Finish(InGame):
    """The end of an attempt at the daily, or of the player's part in a race."""

    type: Literal["finish"]

    async def answer(self, asking: Asking) -> Reply:
        """Bank its score."""
        await moves.finish(asking.play, await self.named_game(asking.play))
        return Reply()
