"""Replacing a file of secrets, whole or not at all."""

import os
import sys
import tempfile
from contextlib import suppress
from pathlib import Path


def write_privately(file: Path, data: bytes) -> None:
    """Write a file that others cannot read. A link to it, and its owner, stay as they are."""
    file = file.resolve()
    file.parent.mkdir(parents=True, exist_ok=True)
    handle, name = tempfile.mkstemp(prefix=f"{file.name}.", dir=file.parent)  # with mode 600
    try:
        with os.fdopen(handle, "wb") as draft:
            draft.write(data)
            draft.flush()
            os.fsync(handle)
        if sys.platform != "win32":
            with suppress(FileNotFoundError, PermissionError):
                os.chown(name, (old := file.stat()).st_uid, old.st_gid)
                if old.st_mode & 0o044 == 0o040:  # given to a group on purpose, as for a service
                    Path(name).chmod(0o640)
        Path(name).replace(file)
    finally:
        Path(name).unlink(missing_ok=True)
