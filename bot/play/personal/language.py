"""A player's own language."""

from bot.play.context import Play
from bot.storage import personal


async def chosen(play: Play) -> str:
    """Give the language that the asker chose or, in a job, that a private chat's player chose."""
    if play.member:
        return await personal.language(play.tx, play.member.id)
    return await personal.language_in(play.tx, play.chat) if play.place.private else ""


async def choose(play: Play, tag: str) -> None:
    """Set the language of the player who asks. An empty tag leaves it to each chat."""
    await personal.set_language(play.tx, play.player.id, tag)
