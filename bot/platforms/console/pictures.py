"""Keeping the console's pictures in a folder."""

import logging
import time
from pathlib import Path

from renderers import Picture

log = logging.getLogger(__name__)


def keep(picture: Picture, folder: Path) -> Path | None:
    """Write a picture under a new name that sorts by time. A failure loses only the picture."""
    path = folder / f"{time.time_ns()}-{picture.filename}"
    try:
        path.write_bytes(picture.data)
    except OSError as error:
        log.warning("Cannot write %s: %s", path, error.strerror)
        return None
    return path
