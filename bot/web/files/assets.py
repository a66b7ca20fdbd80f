"""The page's files and texts, compressed once and served from memory."""

import gzip
import hashlib
from collections.abc import Mapping
from pathlib import Path

from aiohttp import hdrs, web

STATIC = Path(__file__).parents[1] / "static"
# Python's own table follows the system's, and Windows may call a script plain text.
_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
}
_STYLE_SHEETS = ("theme", "table", "board", "race", "review", "puzzles", "sheets")  # in order


class Asset:
    """A body that does not change while the process runs."""

    def __init__(self, body: bytes, content_type: str) -> None:
        self._body, self._type = body, content_type
        self._gzipped = gzip.compress(body, mtime=0)
        self._tag = hashlib.sha256(body).hexdigest()[:16]

    def response(self, request: web.Request) -> web.Response:
        """Answer a request. Browsers ask again each time, so no old page meets a new server."""
        headers = {
            "ETag": f'W/"{self._tag}"',
            "Cache-Control": "no-cache",
            "Vary": "Accept-Encoding",
        }
        if any(tag.value == self._tag for tag in request.if_none_match or ()):
            return web.Response(status=304, headers=headers)
        body = self._body
        if "gzip" in request.headers.get(hdrs.ACCEPT_ENCODING, ""):
            body, headers["Content-Encoding"] = self._gzipped, "gzip"
        return web.Response(body=body, content_type=self._type, charset="utf-8", headers=headers)


def static_files() -> Mapping[str, Asset]:
    """Read the page's files, by their paths in its folder. No request ever names a real path."""
    # The style sheets also go as one, which spares a phone six requests and compresses better.
    styles = b"".join((STATIC / f"{name}.css").read_bytes() for name in _STYLE_SHEETS)
    return {"styles.css": Asset(styles, _TYPES[".css"])} | {
        file.relative_to(STATIC).as_posix(): Asset(file.read_bytes(), _TYPES[file.suffix])
        for file in STATIC.rglob("*")
        if file.suffix in _TYPES
    }
