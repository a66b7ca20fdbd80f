"""The copies of a database that the bot makes for itself, and their expiry."""

import re
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory, gettempdir

from bot.storage.db.location import Location

COPY_DAYS = 28
"""The longest that an upgrade's copy or a daily backup is kept."""
DRAFT_DAYS = 1
DAILY_MARK = b"LabD"
"""The `application_id` of a daily backup, which tells it from any file of the owner's."""

_DAY = 24 * 60 * 60
_DRAFT = ".labyrinth-"
_DRAFT_FOLDER = re.compile(r"\.labyrinth-\w{8}")
_IN_A_DRAFT = re.compile(r"(backup|older)([-.].*)?")
_NOTE = ".draft"
_DAILY_ENDS = r"\.daily-\d{4}-\d\d-\d\d-\d{6}\.bak"
_MARK_AT = 68  # in a SQLite file's header
_UPGRADE_COPY_ENDS = r"\.format-\d{4}\.bak(-wal|-shm|-journal)?"


def upgrade_copy(file: Path, stored_format: str) -> Path:
    """Name the copy that is made of a SQLite file before it is upgraded."""
    return file.with_name(f"{file.name}.format-{stored_format}.bak")


def daily_copy(file: Path) -> Path:
    """Name the daily backup of a SQLite file that is made now."""
    moment = time.strftime("%Y-%m-%d-%H%M%S", time.gmtime())
    return file.parent / "backups" / f"{file.name}.daily-{moment}.bak"


def daily_copies(file: Path) -> list[Path]:
    """List the daily backups that the bot has made of a SQLite file, newest first."""
    ours, made_at = re.compile(re.escape(file.name) + _DAILY_ENDS), dict[Path, float]()
    for copy in _listed(daily_copy(file).parent, "*.bak"):
        if ours.fullmatch(copy.name) and not copy.is_symlink():
            with suppress(OSError), copy.open("rb") as opened:
                opened.seek(_MARK_AT)
                if opened.read(len(DAILY_MARK)) == DAILY_MARK:
                    made_at[copy] = copy.stat().st_mtime
    return sorted(made_at, key=made_at.__getitem__, reverse=True)


@contextmanager
def draft_folder(parent: Path | None, location: Location) -> Iterator[Path]:
    """Give a folder that is deleted after the block, or a day later if the process is killed.

    The folder may be anywhere, so a note in the database's own folder says where.
    """
    if parent:
        _expire_drafts(parent)
    with TemporaryDirectory(prefix=_DRAFT, dir=parent) as name:
        folder = Path(name).absolute()
        note = location.folder / f"{folder.name}{_NOTE}"
        with suppress(OSError):  # no reason to go without a backup
            note.parent.mkdir(parents=True, exist_ok=True)
            note.write_bytes(bytes(folder.parent))
        try:
            yield folder
        finally:
            with suppress(OSError):
                note.unlink()


def expire(location: Location) -> None:
    """Delete a database's old copies, and the drafts that killed commands have left."""
    if location.file:
        ours = re.compile(re.escape(location.file.name) + _UPGRADE_COPY_ENDS)
        beside = [copy for copy in _listed(location.folder, "*.bak*") if ours.fullmatch(copy.name)]
        for copy in (*beside, *daily_copies(location.file)):
            with suppress(OSError):
                if _is_older(copy, COPY_DAYS):
                    copy.unlink()
    for note in _listed(location.folder, f"{_DRAFT}*{_NOTE}"):
        with suppress(OSError):
            if _is_older(note, DRAFT_DAYS):
                parent = Path(note.read_bytes().decode(errors="surrogateescape"))
                _expire_drafts(parent)
                if not (parent / note.stem).exists():
                    note.unlink()
    for parent in (location.folder, Path(gettempdir())):
        _expire_drafts(parent)


def _expire_drafts(parent: Path) -> None:
    for folder in _listed(parent, f"{_DRAFT}*"):
        with suppress(OSError):
            files = list(folder.iterdir())
            if (
                _DRAFT_FOLDER.fullmatch(folder.name)
                and all(_IN_A_DRAFT.fullmatch(file.name) for file in files)
                and all(_is_older(each, DRAFT_DAYS) for each in (folder, *files))
            ):
                shutil.rmtree(folder)


def _listed(folder: Path, pattern: str) -> list[Path]:
    with suppress(OSError):
        return list(folder.glob(pattern))
    return []


def _is_older(path: Path, days: int) -> bool:
    return path.stat().st_mtime < time.time() - days * _DAY
