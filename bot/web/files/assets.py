"""The page's files and texts, compressed once and served from memory."""

import gzip
import hashlib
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
_STYLE_SHEETS = (  # in the order of the cascade
    "common/theme", "game/game", "home/places", "board/board", "race/race",
    "review/review", "puzzles/puzzles", "common/sheets",
)  # fmt: skip


class Asset:
    """A body that does not change while the process runs."""

    def __init__(self, body: bytes, content_type: str) -> None:
        self._body, self._type = body, content_type
        self._gzipped = gzip.compress(body, mtime=0)
        self._tag = hashlib.sha256(body).hexdigest()[:16]

    def response(self, request: web.Request) -> web.Response:
        """Answer with the file, or with 304 if the browser has it. Browsers ask each time."""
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


class PageFiles:
    """The page's files, by their paths in its folder. No request ever names a real path."""

    def __init__(self) -> None:
        found = (file for file in sorted(STATIC.rglob("*")) if file.suffix in _TYPES)
        bodies = {file.relative_to(STATIC).as_posix(): file.read_bytes() for file in found}
        # The style sheets also go as one, which spares a phone six requests and compresses better.
        bodies["styles.css"] = b"".join(bodies[f"{name}.css"] for name in _STYLE_SHEETS)
        self.version = hashlib.sha256(b"".join(bodies.values())).hexdigest()[:16]
        """Changes with any file. The page carries it, and reloads if its server has another."""
        bodies["index.html"] = bodies["index.html"].replace(b"{version}", self.version.encode())
        self._assets = {
            path: Asset(body, _TYPES[Path(path).suffix]) for path, body in bodies.items()
        }

    def response(self, request: web.Request, path: str) -> web.Response:
        """Send one file, or raise 404."""
        if path not in self._assets:
            raise web.HTTPNotFound
        return self._assets[path].response(request)
