"""The page of a table that a command asks for."""

import re

from bot.chat.context import Context
from bot.chat.reading.arguments import split
from bot.chat.reading.vocabulary import is_said

_NUMBER = re.compile("[0-9]{1,9}")


def take_page(ctx: Context, text: str) -> tuple[int | None, str]:
    """Split a command's words into the page, from 0 or None, and the rest. `page 2` or `2` is 1."""
    words = split(text)
    numbers = [word for word in words if _NUMBER.fullmatch(word)]
    rest = [word for word in words if not _NUMBER.fullmatch(word) and not is_said(word, "page")]
    if len(numbers) > 1:
        raise ctx.decline("word-conflict", first=numbers[0], second=numbers[1])
    if len(rest) == len(words):
        return None, text
    if not numbers or not int(numbers[0]):
        raise ctx.decline("page-which")
    return int(numbers[0]) - 1, " ".join(rest)


def check_page(ctx: Context, asked: int | None, pages: int) -> None:
    """Decline a typed page past the end. A button's passes, as its table may have shrunk."""
    if asked and asked >= pages and not ctx.tapped:
        raise ctx.decline("page-missing", page=asked + 1, pages=pages)
