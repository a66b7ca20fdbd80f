"""A player's share of par over time."""

from datetime import date, datetime
from statistics import mean
from typing import NamedTuple

from bot.play.context import Play
from bot.play.credit import percent_of
from bot.storage.players import Player
from bot.storage.reviews import solo_games

GAMES_SHOWN, GAMES_IN_TREND = 30, 5


class Share(NamedTuple):
    """One game's share of par."""

    day: date
    percent: int
    trend: int
    """The mean of this game and the few before it."""


async def shares_of_par(play: Play, player: Player) -> list[Share]:
    """List the shares of the latest games that a member played alone, the oldest first."""
    games = await solo_games.latest(play.tx, play.chat, player.id, GAMES_SHOWN)
    percents = [percent_of(game.points, game.par) for game in games]
    return [
        Share(
            datetime.fromtimestamp(game.ended_at, play.local_time.tzinfo).date(),
            percents[at],
            round(mean(percents[: at + 1][-GAMES_IN_TREND:])),
        )
        for at, game in enumerate(games)
    ]
