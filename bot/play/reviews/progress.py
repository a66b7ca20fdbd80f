"""A player's share of par over time."""

from datetime import date, datetime
from statistics import mean
from typing import NamedTuple

from bot.play import lifecycle
from bot.play.context import Play
from bot.play.credit import percent_of
from bot.play.hint_prices import own_points
from bot.play.limits import CHAT_SOLVES_WAITING
from bot.storage import solo_games
from bot.storage.games import by_id
from bot.storage.players import Player

GAMES_SHOWN, GAMES_IN_TREND = 30, 5


class Share(NamedTuple):
    """One game's share of par."""

    day: date
    percent: int
    trend: int
    """The mean of this game and the few before it."""
    hinted: bool


async def shares_of_par(play: Play, player: Player) -> list[Share]:
    """List the shares of the latest games that a member played alone, the oldest first."""
    latest = await solo_games.latest(play.tx, play.chat, player.id, GAMES_SHOWN)
    await _ask_for_pars(play, [game for game in latest if game.par is None])
    games = [game for game in latest if game.par]
    percents = [percent_of(await _own_points(play, each), each.par) for each in games if each.par]
    return [
        Share(
            datetime.fromtimestamp(game.ended_at, play.local_time.tzinfo).date(),
            percents[at],
            round(mean(percents[: at + 1][-GAMES_IN_TREND:])),
            game.hinted,
        )
        for at, game in enumerate(games)
    ]


async def _ask_for_pars(play: Play, unsolved: list[solo_games.SoloGame]) -> None:
    """Queue the solver for this chat's games that ended while too many were waiting for it."""
    for game in unsolved[-CHAT_SOLVES_WAITING:]:
        if (stored := await by_id(play.tx, game.id)) and stored.chat_id in (None, play.chat.id):
            await lifecycle.ask_for_par(play, stored)


async def _own_points(play: Play, game: solo_games.SoloGame) -> int:
    """Give a game's points less the price of its hints. A daily has that taken off already."""
    stored = await by_id(play.tx, game.id) if game.hinted and not game.is_daily else None
    return own_points(stored) if stored else game.points
