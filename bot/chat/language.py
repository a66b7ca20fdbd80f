"""Which language a chat is spoken to in."""

from bot.chat.adapter import Adapter
from bot.locales.texts import Texts, texts_for
from bot.play.preferences import preferences_of
from bot.storage import personal
from bot.storage.contests.contests import Subject
from bot.storage.db.transaction import Transaction
from bot.storage.places import Chat
from bot.storage.records import StoredGame


def texts_of(chat: Chat, own: str = "") -> Texts:
    """Give a player's own language, else the admins' choice, else that of whoever came first."""
    return texts_for(own, preferences_of(chat).language, chat.language)


async def board_texts(tx: Transaction, adapter: Adapter, chat: Chat, game: Subject) -> Texts:
    """Give a board's language. One that a single player sees is in that player's own."""
    if isinstance(game, StoredGame) and adapter.hides(chat.place, game):
        return texts_of(chat, await personal.language(tx, game.owner))
    return texts_of(chat, await personal.language_in(tx, chat) if chat.place.private else "")
