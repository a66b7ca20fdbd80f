"""Which players a command's words or its mention mean."""

import re

from bot.chat.context import Context
from bot.chat.reading.arguments import split
from bot.chat.reading.vocabulary import said
from bot.chat.showing.explain import shown_name
from bot.locales.markup import quoted
from bot.plaintext import normal
from bot.play import names
from bot.storage import players
from bot.storage.players import Player

_MENTION = re.compile("<@!?([0-9]{1,20})>")  # as it arrives inside a slash command's text


async def named_players(ctx: Context, text: str) -> list[Player]:
    """Find the member whom a message mentions, or else those whom its words fit best."""
    if written := _MENTION.fullmatch(text):
        return await _with_id(ctx, written[1])
    if mentioned := ctx.event.mentioned:
        check_same_person(ctx, text if split(text) else "")
        return await _with_id(ctx, mentioned.id)
    first, _, rest = text.partition(" ")
    found = (await names.find(ctx.play, text)).players
    if not found and normal(first) in said("fillers"):
        return (await names.find(ctx.play, rest)).players
    return found


def check_same_person(ctx: Context, typed: str) -> None:
    """Decline a message that mentions one person and names another."""
    mentioned = ctx.event.mentioned
    if mentioned and typed and not names.fit_of(typed, mentioned.name, mentioned.handle):
        first = shown_name(ctx.t, mentioned.name)
        raise ctx.decline("word-conflict", first=first, second=quoted(typed))


async def _with_id(ctx: Context, external_id: str) -> list[Player]:
    player = await players.find(ctx.play.tx, ctx.play.chat, ctx.place.platform, external_id)
    return [player] if player and player.name is not None else []
