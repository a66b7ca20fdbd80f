"""A tournament and its duels as an onlooker follows them, from any of their places."""

from bot.play.contests import admitting
from bot.play.context import Play
from bot.play.outcomes import Declined, Why
from bot.storage import games
from bot.storage.contests import contests
from bot.storage.records import StoredGame


async def duel(play: Play, game_id: int) -> StoredGame | None:
    """Find a tournament's duel for one who may see its table. None means any other game."""
    game = await games.by_id(play.tx, game_id)
    if not (game and game.tournament_id) or play.player_id in game.players:
        return None
    if not (tournament := await contests.by_id(play.tx, game.tournament_id)):
        return None
    try:
        await admitting.check_may_see(play, tournament)
    except Declined:  # ids can be guessed, so it tells of no game
        raise Declined(Why.NO_SUCH_GAME) from None
    return game
