"""The backups of a SQLite database that the bot makes each day.

SQLite itself copies and checks them, in a thread and without Python's lock, so no move waits.
"""

import asyncio
import os
import shutil
import sqlite3
import threading
import time
from contextlib import closing
from pathlib import Path

from bot.storage.db.backup import put_in_place
from bot.storage.db.copies import DAILY_MARK, daily_copies, daily_copy, draft_folder
from bot.storage.db.errors import UnusableDatabaseError, as_unusable
from bot.storage.db.location import Location, connect_read_only
from bot.storage.db.serving import file_lock

SPARE_BYTES = 200 * 10**6
"""What a backup must leave free, or else the database's own size if that is more."""

_STEPS_BETWEEN_LOOKS = 1_000_000  # of SQLite's, between looks at whether the bot is stopping


async def back_up_if_due(file: Path, keep: int) -> Path | None:
    """Make the UTC day's backup and keep the newest few. None means that it is not due.

    It is not due while another process is making it.
    """
    stopping = threading.Event()
    try:
        with as_unusable(f"Cannot back up to {daily_copy(file).parent}"):
            return await asyncio.to_thread(_back_up_if_due, file, keep, stopping)
    finally:
        stopping.set()


def _back_up_if_due(file: Path, keep: int, stopping: threading.Event) -> Path | None:
    target, taken = daily_copy(file), UnusableDatabaseError()
    try:
        with file_lock(target.with_name(file.name), "BEGIN EXCLUSIVE", taken):
            days = [time.gmtime(copy.stat().st_mtime)[:3] for copy in daily_copies(file)]
            if time.gmtime()[:3] in days:
                return None
            _make_room(file, target.parent)
            with draft_folder(target.parent, Location.of_file(file)) as folder:
                _copy_and_check(file, folder / "backup", stopping)
                put_in_place(folder / "backup", target)
            older = [copy for copy in daily_copies(file) if copy != target]
            for copy in older[keep - 1 :]:
                copy.unlink(missing_ok=True)
            return target
    except UnusableDatabaseError as error:
        if error is taken:
            return None
        raise


def _make_room(file: Path, folder: Path) -> None:
    """Delete the oldest backups until a new one fits. The newest stays until it has a successor."""
    with closing(connect_read_only(file)) as source:
        (size,) = source.execute(
            "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
        ).fetchone()
    needed = size + max(size, SPARE_BYTES)
    lacking, older = needed - shutil.disk_usage(folder).free, daily_copies(file)[1:]
    if lacking > sum(copy.stat().st_size for copy in older):
        raise UnusableDatabaseError(
            f"Cannot back up to {folder}: that takes {needed // 10**6} MB of free space, "
            "so that the database keeps room to grow"
        )
    while lacking > 0:
        lacking -= (oldest := older.pop()).stat().st_size
        oldest.unlink()


def _copy_and_check(file: Path, draft: Path, stopping: threading.Event) -> None:
    draft.touch(mode=0o600)  # it holds players' names
    with closing(connect_read_only(file)) as source:
        source.set_progress_handler(stopping.is_set, _STEPS_BETWEEN_LOOKS)
        source.execute("VACUUM INTO ?", [str(draft)])  # this leaves deleted rows' traces behind
    with closing(sqlite3.connect(draft)) as copy:
        copy.set_progress_handler(stopping.is_set, _STEPS_BETWEEN_LOOKS)
        copy.execute(f"PRAGMA application_id = {int.from_bytes(DAILY_MARK)}")
        (verdict,) = copy.execute("PRAGMA integrity_check(1)").fetchone()
    if verdict != "ok":
        raise UnusableDatabaseError(f"The copy of {file} is damaged: {' '.join(verdict.split())}")
    with draft.open("r+b") as written:
        os.fsync(written.fileno())
