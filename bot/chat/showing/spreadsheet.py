"""Tables as CSV and Excel files, in which a name is never taken for anything but text."""

import csv
import re
from collections.abc import Iterable, Sequence
from datetime import date
from enum import StrEnum
from io import BytesIO, StringIO
from typing import NamedTuple

from babel.dates import get_month_names

from bot.chat.replies import Document
from bot.locales.texts import LANGUAGES, Texts
from bot.play.exports import Record
from bot.play.outcomes import Row
from bot.storage.players import Player

_MONTHS = "|".join(
    name.lower()[:3].rstrip(".")
    for tag in LANGUAGES
    for context in ("format", "stand-alone")
    for name in get_month_names("abbreviated", context, tag).values()
)
_DATE_OR_TRUTH = re.compile(rf"(?:{_MONTHS}).*\d|(?:true|false|истина|ложь)$", re.IGNORECASE)
# Where a semicolon is the usual separator, a spreadsheet begins a new cell after one.
_FORMULA_AFTER_SEMICOLON = re.compile(r";(?=[\s\"]*[=+\-@])")
_NAME_WIDTH, _OTHER_WIDTH = 28, 14

Cells = list[Sequence[object]]


class FileFormat(StrEnum):
    """The kinds of file that a table can be sent as."""

    CSV = "csv"
    XLSX = "xlsx"


class Sheet(NamedTuple):
    """A table that is yet to be written."""

    name: Sequence[object]
    """The parts of its file's name."""
    words: Sequence[object]
    """What /export takes to give it again."""
    records: Iterable[Record]


def spreadsheet(t: Texts, sheet: Sheet, kind: FileFormat) -> Document | None:
    """Write records, if there are any, under a header of their keys. A figure that one lacks is 0.

    It takes long for a long table, so it is called in a thread.
    """
    nameless = t.plain("nameless")
    if not (records := [{**each, "name": each["name"] or nameless} for each in sheet.records]):
        return None
    columns = list(dict.fromkeys(key for record in records for key in record))
    rows: Cells = [[record.get(key, 0) for key in columns] for record in records]
    data = _csv(columns, rows) if kind is FileFormat.CSV else _xlsx(columns, rows)
    return Document(f"{'-'.join(map(str, sheet.name)).replace('..', '-to-')}.{kind}", data)


def record_of(row: Row) -> Record:
    """Give the cells of a table's row."""
    return {"place": row.place, **who(row.player), **row.figures}


def who(player: Player) -> Record:
    """Give a player's name, and the number that tells namesakes apart."""
    return {"name": player.name, "player": player.id}


def as_text(name: str) -> str:
    """Put an apostrophe before a name that a spreadsheet might read as anything but text."""
    name = _FORMULA_AFTER_SEMICOLON.sub(";'", name)
    is_words = name[:1].isalpha() and not _DATE_OR_TRUTH.match(name)
    return name if is_words else f"'{name}"


def _csv(columns: list[str], rows: Cells) -> bytes:
    text = StringIO()
    writer = csv.writer(text)
    writer.writerow(columns)
    writer.writerows([as_text(c) if isinstance(c, str) else c for c in row] for row in rows)
    # Excel takes a file for UTF-8 only if it begins with a byte order mark.
    return text.getvalue().encode("utf-8-sig")


def _xlsx(columns: list[str], rows: Cells) -> bytes:
    from xlsxwriter import Workbook  # few bots ever need it

    file = BytesIO()
    with Workbook(file, {"in_memory": True, "default_date_format": "yyyy-mm-dd"}) as book:
        page, bold = book.add_worksheet(), book.add_format({"bold": True})
        page.freeze_panes(1, 0)
        for across, column in enumerate(columns):
            page.set_column(across, across, _NAME_WIDTH if column == "name" else _OTHER_WIDTH)
            page.write_string(0, across, column, bold)
        for down, row in enumerate(rows, 1):
            for across, cell in enumerate(row):
                if isinstance(cell, int | float):
                    page.write_number(down, across, cell)
                elif isinstance(cell, date):
                    page.write_datetime(down, across, cell)
                elif isinstance(cell, str) and cell.startswith("<r>"):
                    # The library would take the whole of such a text for its own markup.
                    page.write_rich_string(down, across, "<", "r", cell[2:])
                elif cell is not None:
                    page.write_string(down, across, cell)
    return file.getvalue()
