"""The place of a duel by link. It is its two players' own, and is no chat on any platform.

Each plays from their private chat, which has a screen of the duel. Such a request locks the pair's
place too, and then acts there, so the duel has one lock and one clock as any other has.
"""

from collections.abc import Sequence
from dataclasses import replace

from bot.play.context import Play
from bot.storage import delivery, personal, places, players, screens
from bot.storage.db.transaction import Transaction
from bot.storage.delivery import USABLE
from bot.storage.places import Audience, Chat, Place
from bot.storage.players import Player
from bot.storage.records import StoredGame


def is_playing_in(play: Play, game: StoredGame) -> bool:
    """Tell whether a game is a duel by link of the asker's, and nobody else looks on."""
    return game.is_linked and play.is_alone and play.player_id in game.players


async def at_home(play: Play, game: StoredGame) -> Play:
    """Move a request to the place of a duel by link. For any other game it stays where it is."""
    is_away = game.place_id and not play.holds(game) and is_playing_in(play, game)
    home = await places.by_id(play.tx, *game.place_id) if is_away and game.place_id else None
    return moved_to(play, home) if home else play


def moved_to(play: Play, home: Chat) -> Play:
    """Move a request to a pair's place, and lock that."""
    play.hold({home.community_id})
    return replace(play, chat=home)


async def meet(play: Play, rival: Player, platform: str) -> Play:
    """Move a request to the place of its player and a rival. The platform's bot runs its clocks."""
    name = "pair:{}:{}".format(*sorted([play.player.id, rival.id]))
    place = Place(platform, name, name, audience=Audience.PAIR)
    if known := await places.community_id(play.tx, place):
        play.hold({known})
    home = await places.enter(play.tx, place)
    for side in (play.player, rival):
        await players.admit(play.tx, home, side, play.now)
    return replace(play, chat=home)


async def own_chat(tx: Transaction, player_id: int, likely: Sequence[Chat] = ()) -> Chat | None:
    """Choose a player's private chat that takes messages, and one of `likely` if it is theirs."""
    own = [
        each.chat for each in await personal.private_chats(tx, player_id) if each.delivery in USABLE
    ]
    return min(own, key=lambda chat: chat.id not in {each.id for each in likely}, default=None)


async def add_own_chat(play: Play, place: Place) -> None:
    """Store a private chat that the bot has opened with the asker, as one to be tried."""
    if known := await places.community_id(play.tx, place):
        play.hold({known})
    chat = await places.enter(play.tx, place)
    if not await places.has_member(play.tx, chat.community_id, play.player.id):
        await players.admit(play.tx, chat, play.player, play.now)
    await delivery.note_use(play.tx, chat)


async def chats_showing(tx: Transaction, game: StoredGame) -> list[Chat]:
    """List the chats that have a screen of a game."""
    return [screen.chat for screen in await screens.of(tx, game.id)]
