"""A board's own digits among a command's words."""

import re
from collections.abc import Sequence

from bot.chat.context import Context, Declining
from bot.chat.reading.arguments import Words
from bot.engine import Board, BoardError
from bot.locales.markup import quoted
from bot.plaintext import normal

_LABEL = r"\bboard(?: ?[=:]|(?= [0-9]{4}| [0-9] [0-9]|$)) ?"
_SPACED_DIGITS = re.compile(rf"{_LABEL}([0-9](?:[ ,/]+[0-9]\b){{15,}})")
# After the label: one word, and any further rows. Without it: digits that can only be a board.
_BOARD = re.compile(rf"{_LABEL}(\S*(?:[ /]+[0-9/]{{3,}}\S*)*)|([0-9]{{4,}}/[0-9/]+|[0-9]{{16,}})")
_NEXT_BOARD = re.compile(r"(?:[,;] ?| )(?=[0-9]{4,12}/[0-9]|[0-9]{16})")


def take_board(ctx: Declining, text: str) -> tuple[Board | None, str]:
    """Split a text into its first board, if it has one, and the rest in lower case."""
    text = " ".join(normal(text).split())
    text = _SPACED_DIGITS.sub(lambda match: "board=" + re.sub("[ ,]", "", match[1]), text)
    if not (match := _BOARD.search(text)):
        return None, text
    return _read(ctx, match[1] or match[2] or ""), f"{text[: match.start()]} {text[match.end() :]}"


def take_boards(ctx: Declining, text: str, most: int) -> tuple[list[Board], str]:
    """Split a text into all of its boards and the rest. Commas or spaces may part them."""
    boards: list[Board] = []
    text = re.sub(r"board= ?board=", "board=", _NEXT_BOARD.sub(" board=", normal(text)))
    while (found := take_board(ctx, text))[0]:
        boards.append(found[0])
        text = found[1]
        if len(boards) > most:
            raise ctx.decline("event-number", name="boards", least=1, most=most)
    return boards, found[1]


def size_of(ctx: Context, words: Words, boards: Sequence[Board]) -> int:
    """Settle the size: that of the boards, which must agree with any named, or else the chat's."""
    size = words.size or (boards[0].size if boards else ctx.preferences.size)
    for board in boards:
        if board.size != size:
            raise ctx.decline("board-other-size", size=board.size, asked=size)
    return size


def _read(ctx: Declining, digits: str) -> Board:
    if not (digits := digits.strip("\"'`«»“”<>()[].")):
        raise ctx.decline("board-empty")
    try:
        return Board.parse(digits)
    except BoardError as error:
        raise ctx.decline(f"board-fault-{error.fault}", detail=quoted(error.detail, 60)) from None
