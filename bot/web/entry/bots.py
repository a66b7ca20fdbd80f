"""The bots that the database belongs to, and the links to them."""

from bot.storage.bots import known
from bot.storage.db.transaction import Transaction
from bot.web.closing import BotJson


async def telegram_bot(tx: Transaction, code: str = "") -> BotJson | None:
    """Give the Telegram bot, with a link that sends it any code. It has none until it logs in."""
    if not ((bot := await known.find(tx, "telegram")) and bot.name):
        return None
    start = f"?start={code}" if code else ""
    return BotJson(f"Telegram: {bot.name}", f"https://t.me/{bot.name[1:]}{start}")


async def all_bots(tx: Transaction, code: str = "") -> list[BotJson]:
    """List the bots that have logged in."""
    bots = [telegram] if (telegram := await telegram_bot(tx, code)) else []
    if (discord := await known.find(tx, "discord")) and discord.name:
        bots.append(BotJson(f"Discord: {discord.name}", f"https://discord.com/users/{discord.id}"))
    return bots
