"""Tables as CSV files, in which a name is never taken for a formula, a number or a date."""

import csv
import re
from collections.abc import Iterable, Mapping, Sequence
from io import StringIO

from bot.chat.replies import Document
from bot.locales.texts import Texts
from bot.play.outcomes import Row
from bot.storage.players import Player

Record = Mapping[str, int | str]

_MONTHS = (
    "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|"
    "янв|фев|мар|апр|ма[йя]|июн|июл|авг|сен|окт|ноя|дек"
)
_DATE_OR_TRUTH = re.compile(rf"(?:{_MONTHS}).*\d|(?:true|false|истина|ложь)$", re.IGNORECASE)
# Where a semicolon is the usual separator, a spreadsheet begins a new cell after one.
_FORMULA_AFTER_SEMICOLON = re.compile(r";(?=[\s\"]*[=+\-@])")


def spreadsheet(name: Iterable[object], records: Sequence[Record]) -> Document:
    """Write records under a header of their keys. A figure that a record lacks is 0."""
    text = StringIO()
    columns = list(dict.fromkeys(key for record in records for key in record))
    writer = csv.DictWriter(text, columns, restval=0)
    writer.writeheader()
    writer.writerows(records)
    # Excel takes a file for UTF-8 only if it begins with a byte order mark.
    return Document(f"{'-'.join(map(str, name))}.csv", text.getvalue().encode("utf-8-sig"))


def record_of(t: Texts, row: Row) -> Record:
    """Give the cells of a table's row."""
    return {"place": row.place, **who(t, row.player), **row.figures}


def who(t: Texts, player: Player) -> Record:
    """Give a player's name, and the number that tells namesakes apart."""
    return {"name": as_text(player.name or t.plain("nameless")), "player": player.id}


def as_text(name: str) -> str:
    """Put an apostrophe before a name that a spreadsheet might read as anything but text."""
    name = _FORMULA_AFTER_SEMICOLON.sub(";'", name)
    is_words = name[:1].isalpha() and not _DATE_OR_TRUTH.match(name)
    return name if is_words else f"'{name}"
