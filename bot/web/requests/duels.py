"""Duels, and the challenges that lead to them."""

from typing import Literal

from bot.engine import Level
from bot.play.kinds import challenges, duel
from bot.play.kinds.scoreboard import is_scoreboard
from bot.play.races import lobby
from bot.storage import players
from bot.web.requests.base import Ask, Asking, AsSeen, InGame, Reply, RowId, Start, declined


class DuelTheBot(Start):
    """A duel with the bot."""

    type: Literal["duel"]
    level: Level = Level.MEDIUM

    async def answer(self, asking: Asking) -> Reply:
        """Begin it."""
        play = asking.play
        await challenges.duel_the_bot(play, self.variant_in(play), self.size_in(play), self.level)
        return Reply()


class Challenge(Start):
    """A challenge to one guest, or to anyone."""

    changes_room = True

    type: Literal["challenge"]
    rival: RowId | None = None

    async def answer(self, asking: Asking) -> Reply:
        """Challenge a room's guests. A chat would not hear of it, so its players do so there."""
        play, link, rival = asking.play, asking.visitor.link, challenges.Rival()
        if not link.is_guests:
            return declined(asking.t, "site-challenge-in-chat")
        if self.rival is not None:
            guest = await players.by_id(play.tx, play.chat, self.rival)
            if not guest or guest.name is None:
                return declined(asking.t, "site-no-such-guest")
            rival = challenges.Rival(guest.name, guest.external_id)
        await challenges.offer(play, rival, self.variant_in(play), self.size_in(play))
        return Reply()


class AnswerChallenge(Ask):
    """An answer to a challenge."""

    changes_room = True

    type: Literal["accept", "decline"]
    challenge: RowId

    async def answer(self, asking: Asking) -> Reply:
        """Accept it, turn it down or withdraw it."""
        answer = challenges.accept if self.type == "accept" else challenges.call_off
        await answer(asking.play, self.challenge)
        return Reply()


class Pass(AsSeen):
    """Giving up a turn."""

    type: Literal["pass"]

    async def answer(self, asking: Asking) -> Reply:
        """Pass."""
        if self.is_late(game := await self.named_game(asking.play)):
            return declined(asking.t, "site-moved-on")
        await duel.pass_turn(asking.play, game)
        return Reply(asking.t.plain("duel-passed"))


class Resign(InGame):
    """Giving up a duel."""

    type: Literal["resign"]

    async def answer(self, asking: Asking) -> Reply:
        """Resign."""
        await duel.resign(asking.play, await self.named_game(asking.play))
        return Reply()


class Rematch(InGame):
    """Another duel or race like a finished one."""

    changes_room = True

    type: Literal["rematch"]

    async def answer(self, asking: Asking) -> Reply:
        """Open or enter a race's lobby, begin a duel with the bot, or challenge the same guest."""
        game, link = await self.named_game(asking.play), asking.visitor.link
        if is_scoreboard(game):
            await lobby.rematch(asking.play, game)
            return Reply()
        if not (link.is_guests or (duel.is_duel(game) and duel.level_of(game))):
            return declined(asking.t, "site-challenge-in-chat")
        await challenges.rematch(asking.play, game)
        return Reply()
