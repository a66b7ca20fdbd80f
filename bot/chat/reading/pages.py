"""The page of a table that a command asks for."""

import re
from typing import NamedTuple

from bot.chat.context import Context
from bot.chat.reading.arguments import split
from bot.chat.reading.vocabulary import is_said

_NUMBER = re.compile("[0-9]{1,9}")


class Paged(NamedTuple):
    """A command's text with the page taken out."""

    page: int | None
    """Counted from 0. None if no page is named."""
    rest: str


def take_page(ctx: Context, text: str) -> Paged:
    """Take `page 2`, or a bare `2`, out of a command's words."""
    words = split(text)
    numbers = [word for word in words if _NUMBER.fullmatch(word)]
    rest = [word for word in words if not _NUMBER.fullmatch(word) and not is_said(word, "page")]
    if len(numbers) > 1:
        raise ctx.decline("word-conflict", first=numbers[0], second=numbers[1])
    if len(rest) == len(words):
        return Paged(None, text)
    if not numbers or not int(numbers[0]):
        raise ctx.decline("page-which")
    return Paged(int(numbers[0]) - 1, " ".join(rest))


def check_page(ctx: Context, asked: int | None, pages: int) -> None:
    """Decline a typed page past the end. A button's is let be, as its table may have shrunk."""
    if asked and asked >= pages and not ctx.tapped:
        raise ctx.decline("page-missing", page=asked + 1, pages=pages)
