"""Beginning the tutorial."""

from bot.play import lifecycle, starting
from bot.play.context import Play
from bot.play.limits import CHAT_GAMES
from bot.play.rules.tutorial import lesson


async def begin(play: Play) -> None:
    """Begin at the first lesson."""
    starting.check_place(play, for_own_game=True)
    await starting.check_free_to_play_alone(play)
    play.spend(CHAT_GAMES, for_own_game=True)
    await lifecycle.begin(play, lesson(play, 0))
