"""Keeping a database to its own bots, and moving it over to another on purpose."""

from bot.platforms.base import SWITCHED_GROUP_DAYS, Platform, SetupError, removal_date_after_switch
from bot.storage.bots import known
from bot.storage.bots.known import Identity
from bot.storage.db.database import Database
from bot.storage.db.serving import check_unserved, lock_out_servers

_GROUPS_ASKED = 20


async def identify(platform: Platform) -> Identity:
    """Log in and give the token's bot. Raise `SetupError` if it is not the database's.

    A database that has not learnt its bot takes only one that is in most of its groups, since a bot
    for development may share a few.
    """
    name = platform.scope.platform
    async with platform.service.database.read() as tx:
        own = await known.find(tx, name)
        groups = [] if own else await known.recent_groups(tx, name, _GROUPS_ASKED)
    login = await platform.log_in(groups)
    if groups and login.known_in <= len(groups) / 2:
        where = f"{login.known_in} of this database's {len(groups)} latest groups"
        raise _wrong_token(name, f"is that of {login.bot}, which is in {where}")
    _check_same(name, login.bot, own or login.bot)
    return login.bot


async def verify_bot(platform: Platform) -> None:
    """Refuse another bot's token. The database learns its bot from the first that logs in."""
    bot = await identify(platform)
    async with platform.service.database.write() as tx:
        own = await known.record(tx, platform.scope.platform, bot)
    _check_same(platform.scope.platform, bot, own)  # another process may have been quicker


async def check_telegram_token(database: Database, token: str) -> None:
    """Refuse another bot's token without logging in, for a process that serves no bot."""
    async with database.read() as tx:
        if own := await known.own_bot_if_token_differs(tx, token):
            raise _wrong_token("telegram", f"is not a token of {own}, whose database this is")


async def switch(platform: Platform) -> str:
    """Give a platform's data to the token's bot, and say what that has done."""
    name, database = platform.scope.platform, platform.service.database
    login = await platform.log_in(())
    now = platform.service.ports.clock()
    with lock_out_servers(database.location):
        async with database.write() as tx:
            await check_unserved(tx, database.location)
            if (own := await known.find(tx, name)) and own.id == login.bot.id:
                return f"This database already belongs to {login.bot}. Nothing was changed."
            groups = await known.switch(tx, name, login.bot, removal_date_after_switch(now))
    return (
        f"This database now belongs to {login.bot}, with every game, score and setting.\n"
        f"Groups that wait for it: {groups}. Each goes on once it has added that bot, and is "
        f"deleted if it has not within {SWITCHED_GROUP_DAYS} days."
    )


def _check_same(platform: str, bot: Identity, own: Identity) -> None:
    if bot.id != own.id:
        raise _wrong_token(platform, f"is that of {bot}, but this database belongs to {own}")


def _wrong_token(platform: str, fault: str) -> SetupError:
    return SetupError(
        f"{platform.upper()}_BOT_TOKEN {fault}. Correct the token or DATABASE_URL, or move over "
        f"on purpose with `labyrinth switch-bot {platform}`"
    )
