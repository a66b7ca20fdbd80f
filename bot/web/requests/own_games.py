"""The games that are one player's own: the tutorial, the daily and a race's copy."""

from typing import Literal

from bot.play.kinds import daily, race, tutorial
from bot.play.races import racing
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
    """Today's daily."""

    begins_own_game = True

    type: Literal["daily"]

    async def answer(self, asking: Asking) -> Reply:
        """Begin or resume it, unless a guest would see what a bot's players are ranked on."""
        if not await asking.has_daily():
            return declined(asking.t, "site-no-daily")
        await daily.begin(asking.play)
        return Reply()


class Finish(InGame):
    """The end of an attempt at the daily, or of the player's part in a race."""

    type: Literal["finish"]

    async def answer(self, asking: Asking) -> Reply:
        """Bank its score."""
        game = await self.named_game(asking.play)
        await (racing.finish if race.is_copy(game) else daily.finish)(asking.play, game)
        return Reply()
