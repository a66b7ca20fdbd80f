"""/export, which gives an admin any table as a CSV file."""

from bot.chat.commands import standings
from bot.chat.context import Context
from bot.chat.reading.arguments import split
from bot.chat.reading.vocabulary import is_said
from bot.chat.replies import Answer, Content, Document
from bot.chat.seasons import commands as seasons
from bot.chat.seasons.showing import Which
from bot.play.standings import TableKind

TABLES = (*TableKind, "season", "last-season", "champions")
"""The tables beside the ordinary leaderboard, for a platform that offers a choice."""


async def export(ctx: Context, text: str) -> None:
    """Send the table that the words of /leaderboard or /season name."""
    await (_season if _names_a_season(text) else _leaderboard)(ctx, text)


async def leaderboard(ctx: Context, text: str) -> None:
    """Show the table or season that /leaderboard names, or send it as CSV if asked."""
    if _names_a_season(text):
        await season(ctx, text)
    else:
        await (_leaderboard if _asks_for_file(text) else standings.leaderboard)(ctx, text)


async def season(ctx: Context, text: str) -> None:
    """Show the season that /season names, or send it as CSV if asked."""
    await (_season if _asks_for_file(text) else seasons.season)(ctx, text)


async def _leaderboard(ctx: Context, text: str) -> None:
    ctx.play.check_admin()
    _send(ctx, await standings.as_file(ctx, _table_words(text)))


async def _season(ctx: Context, text: str) -> None:
    ctx.play.check_admin()
    _send(ctx, await seasons.as_file(ctx, _table_words(text)))


def _names_a_season(text: str) -> bool:
    return any(is_said(word, "season") or is_said(word, Which.CHAMPIONS) for word in split(text))


def _asks_for_file(text: str) -> bool:
    return any(is_said(word, "csv") for word in split(text))


def _table_words(text: str) -> str:
    return " ".join(word for word in split(text) if not is_said(word, "csv"))


def _send(ctx: Context, file: Document | None) -> None:
    if not file:
        raise ctx.decline("export-empty")
    text = ctx.t("export-done", name=file.filename)
    ctx.reply(Answer(Content(text, document=file, fallback=ctx.t("export-forbidden"))))
