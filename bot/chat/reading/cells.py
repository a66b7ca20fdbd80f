"""Reading commands and cells as people type them. Nothing here raises."""

import re
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from typing import Literal, NamedTuple

from bot.chat.reading.languages import languages_read, per_language, worded, writings_read
from bot.chat.reading.vocabulary import any_of, said
from bot.engine import SIZES, Cell, Cells
from bot.engine.shapes import MIN_CELLS
from bot.plaintext import normal, visible, without_emoji

_COMMAND = re.compile(r"\s*/([^\W\d_]\w*+)(?:@\w+)?(?![\w/])(.*)", re.DOTALL)
_WORD = re.compile(r"[^\W_]+")
_SPLIT_CELL = worded(lambda: rf"\b([{_letters()}]) ([0-9]{{1,3}})\b")
_LETTER_FIRST = worded(lambda: rf"([{_letters()}])([0-9]{{1,3}})")
_NUMBER_FIRST = worded(lambda: rf"([0-9]{{1,3}}){_column()}")
# Only smileys with a letter or a digit need this, since signs are separators anyway.
_SMILEY = worded(
    lambda: (
        rf"(?:[:;=][-'^]?[dposx{_faces()}]{{1,9}}"
        rf"|(?<!\S)(?:[:<]3|[x{_faces()}][d{_faces()}]{{1,9}}|[ot0]_[ot0]|:[a-z_]{{2,32}}:))"
        r"(?!\w|[ -]?[0-9])"
    )
)
# A total or a cell's digit: `= 20`, `sum 20`, `(4)` or `4+8+7+1`.
_ARITHMETIC = worded(
    lambda: (
        rf"(?:=|\b{any_of('total')}\b[ :=]*+) ?[0-9]{{1,2}}(?: ?\+ ?[0-9]){{0,11}}\b"
        rf"|\([0-9]{{1,2}}\)|(?<![\w+])(?<![{_letters()}] )[0-9](?: ?\+ ?[0-9]){{2,11}}\b"
    )
)
_OPENING = worded(lambda: rf"^(?:{any_of('me')} )?(?:\W*+{any_of('move')}\b){{1,3}}")
_ROW = "([0-9]{1,2})"
_GAP = "(?:(?<=[a-z]) )?"  # not after another alphabet's letter, which may be a word: с 1 до 4
_RANGE = worded(
    lambda: (
        rf"\W*+(?:{any_of('from')} )?{_column()}{_GAP}{_ROW}?"
        rf" ?(?:[-\u2010-\u2015−~:→]{{1,2}}>?|\.{{2,3}}| {any_of('to')} ) ?{_column()}?{_ROW}\W*+"
    )
)
_CELL_FIRST = worded(lambda: rf"{_column()}{_ROW}{_beside()}(.+)")
_CELL_LAST = worded(lambda: rf"(.+?){_beside()}{_column()}{_ROW}\W*+")
_ROWS_OF_A_COLUMN = worded(lambda: rf"{_column()}([0-9]{{1,2}}(?: [0-9]{{1,2}}){{2,11}})")
_DIGITS = re.compile(r"\W*+(?:[1-9]\W*+){3,12}(?:[123]?0\W*+)?")
_QUESTION = worded(lambda: rf"\?|^\W*+{any_of('question')}\b")
_A_CELL = worded(lambda: rf"\b{_column()}{_ROW}\b")
_TOTALS = ("10", "20", "30")
_CELLS_IN_A_SUM = 4
_NEAR_MISS = 4  # columns or rows past the edge


class TypedCommand(NamedTuple):
    """A command's name in lower case, and the rest of the message."""

    name: str
    words: str


class _Name(NamedTuple):
    """A cell as it was typed, whose letter may be of any alphabet."""

    letter: str
    row: int


class _Reading(NamedTuple):
    names: list[_Name]
    strays: list[str]
    """The words that are not cells."""
    shorthand: bool = False


@dataclass(frozen=True, slots=True)
class Unreadable:
    """Text that was meant as a move, and why it names no cells."""

    cause: Literal["empty", "letter", "word"]
    word: str = ""


def split_command(text: str) -> TypedCommand | None:
    """Split a command from its words. None means that the text is no command."""
    match = _COMMAND.fullmatch(visible(text))
    return TypedCommand(match[1].lower(), match[2].strip()) if match else None


def read_cells(text: str) -> Cells | Unreadable:
    """Read text that is known to be a move."""
    names, strays, _ = _read_names(text)
    return Unreadable("word", strays[0]) if strays else _as_cells(names)


def read_plain(text: str, size: int, *, addressed: bool = False) -> Cells | Unreadable | None:
    """Read a message that may be a move. None means talk.

    A message that is `addressed` to the bot needs less evidence, so a bad move gets an answer.
    """
    names, strays, _ = _read_names(text)
    reach = size + _NEAR_MISS if addressed else size
    if 2 * sum(_could_be_on_board(name, reach) for name in names) <= len(names):
        return None
    if strays:
        mostly_cells = addressed and len(names) >= MIN_CELLS * len(strays)
        return Unreadable("word", strays[0]) if mostly_cells else None
    return _as_cells(names) if len(names) >= (MIN_CELLS - 1 if addressed else MIN_CELLS) else None


def might_be_move(text: str, *, addressed: bool = False) -> bool:
    """Whether a message could be a move on some board."""
    return read_plain(text, SIZES[-1], addressed=addressed) is not None


def is_digits(text: str) -> bool:
    """Tell whether text gives a move's digits in place of its cells, as `4+8+7+1 = 20` does."""
    return bool(_DIGITS.fullmatch(text))


def needs_help(text: str) -> bool:
    """Tell whether something that is said to the bot, and is no move, is digits or a question."""
    said = normal(text)
    # A question about some cells is talk between players.
    asks = is_digits(text) or (_QUESTION().search(said) and not _A_CELL().search(said))
    return bool(asks) and not might_be_move(text, addressed=True)


def is_shorthand(text: str) -> bool:
    """Tell whether text leaves cells to be filled in, as `F1-F4` and `F1,2,3,4` do."""
    return _read_names(text).shorthand


def _without_asides(text: str) -> str:
    """Take out what people put round a move: emoji, smileys, its arithmetic and "my move"."""
    text = " ".join(normal(without_emoji(text)).split())
    return _OPENING().sub("", _ARITHMETIC().sub(" ", _SMILEY().sub(" ", text)))


def _read_range(text: str) -> list[_Name]:
    """Fill in a row, a column or a diagonal from its ends. Anything else gives no names."""
    if not (match := _RANGE().fullmatch(text)) or not (match[2] or match[3]):
        return []
    left, right = (ord(each.translate(_lookalikes())) for each in (match[1], match[3] or match[1]))
    top, bottom = int(match[2] or match[4]), int(match[4])
    across, down = right - left, bottom - top
    steps = max(abs(across), abs(down))
    if not MIN_CELLS <= steps + 1 <= SIZES[-1] or {abs(across), abs(down)} - {0, steps}:
        return []
    return [
        _Name(chr(left + across // steps * step), top + down // steps * step)
        for step in range(steps + 1)
    ]


def _read_longer_range(text: str) -> list[_Name]:
    """Fill in a range with one more cell in line with it, as in `F1-F3 and F4`."""
    names = []
    if (match := _CELL_FIRST().fullmatch(text)) and (spanned := _read_range(match[3])):
        names = [_Name(match[1].translate(_lookalikes()), int(match[2])), *spanned]
    elif (match := _CELL_LAST().fullmatch(text)) and (spanned := _read_range(match[1])):
        names = [*spanned, _Name(match[2].translate(_lookalikes()), int(match[3]))]
    # Otherwise the dash only separates, as in the corner `A1-C1 C3`.
    steps = {(ord(b.letter) - ord(a.letter), b.row - a.row) for a, b in pairwise(names)}
    return names if len(steps) == 1 else []


def _read_names(text: str) -> _Reading:
    """Sort a text's words into the names of cells and the rest."""
    return _read_in(text, languages_read())


@lru_cache(2)  # each step of handling a message reads it again
def _read_in(text: str, _languages: tuple[str, ...]) -> _Reading:
    text = _without_asides(text)
    if spanned := _read_range(text) or _read_longer_range(text):
        return _Reading(spanned, [], shorthand=True)
    words = _WORD.findall(text)
    words[1:-1] = [word for word, after in pairwise(words[1:]) if not _joins(word, after, words[0])]
    if column := _ROWS_OF_A_COLUMN().fullmatch(" ".join(words)):
        rows = map(int, column[2].split())
        return _Reading([_Name(column[1], row) for row in rows], [], shorthand=True)
    if 1 in map(len, words):  # A-1 B-2, or A 1 B 2
        words = _SPLIT_CELL().sub(r"\1\2", " ".join(words)).split()
    names: list[_Name] = []
    strays: list[str] = []
    for word in words:
        if not _LETTER_FIRST().sub("", word):
            names += [_Name(letter, int(row)) for letter, row in _LETTER_FIRST().findall(word)]
        elif not _NUMBER_FIRST().sub("", word):
            names += [_Name(letter, int(row)) for row, letter in _NUMBER_FIRST().findall(word)]
        else:
            strays.append(word)
    if len(names) == _CELLS_IN_A_SUM and strays == words[-1:] and strays[0] in _TOTALS:
        return _Reading(names, [])
    return _Reading(names, strays)


def _as_cells(names: list[_Name]) -> Cells | Unreadable:
    cells = []
    for letter, row in names:
        latin = letter.translate(_lookalikes())
        if not latin.isascii():
            return Unreadable("letter", f"{letter}{row}")
        cells.append(Cell(ord(latin) - ord("a"), row - 1))
    return tuple(cells) or Unreadable("empty")


def _could_be_on_board(name: _Name, size: int) -> bool:
    letter, row = name.letter.translate(_lookalikes()), name.row
    if letter.isascii():
        return ord(letter) - ord("a") < size and 1 <= row <= size
    orders = (order for each in writings_read() for order in each.column_orders)
    return any(letter in order[:size] for order in orders) and 1 <= row <= size


def _joins(word: str, after: str, first: str) -> bool:
    """Tell whether a word only joins cells. Among cells that are spaced out, `e 3` is one too."""
    return word in said("then") and not (
        word.isascii() and len(word) == len(first) == 1 and after.isdigit()
    )


@per_language
def _lookalikes() -> dict[int, str]:
    return str.maketrans({a: b for each in writings_read() for a, b in each.lookalikes.items()})


def _letters() -> str:
    return "".join(dict.fromkeys(each.letters for each in writings_read()))


def _column() -> str:
    return f"([a-z{''.join(map(chr, _lookalikes()))}])"


def _faces() -> str:
    return "".join(each.smileys for each in writings_read())


def _beside() -> str:
    return rf"(?:, ?| )(?:{any_of('then')} ){{0,2}}"
