"""The id of a game, as it is typed after a command."""

import re
from typing import NamedTuple

from bot.chat.context import Context
from bot.locales.markup import quoted

_NUMBER = re.compile(r"(?:id[ =:]*)?[#№<]?([-−+]?[0-9]+)[>.,]?(?!\S)", re.IGNORECASE)
_MOST_DIGITS = 15


class TypedId(NamedTuple):
    """The id that a command's words begin with, if any, and the words after it."""

    id: int | None
    rest: str


def take_id(ctx: Context, text: str) -> TypedId:
    """Read `12` or `#12` at the start of some words. A number that no game can have is declined."""
    if not (found := _NUMBER.match(text := text.strip())):
        return TypedId(None, text)
    if not found[1].isdigit() or len(found[1]) > _MOST_DIGITS:
        raise ctx.decline("history-bad-id", word=quoted(found[1]))
    return TypedId(int(found[1]), text[found.end() :].strip())
