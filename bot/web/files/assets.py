"""The page's files and texts, put together once and served from memory."""

import gzip
import hashlib
import re
from base64 import b64encode
from pathlib import Path

from aiohttp import hdrs, web

from bot.locales.texts import LANGUAGES, texts_for
from bot.web.files.bundle import join_modules, join_style_sheets, without_comments
from bot.web.files.installing import ICON_SIZES, icon, manifest
from bot.web.files.labels import TextsJson
from bot.web.wire.encoding import encode

STATIC = Path(__file__).parents[1] / "static"
SCRIPT = "main.js"
# Python's own table follows the system's, and Windows may call a script plain text.
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".json": "application/json; charset=utf-8",
    ".svg": "image/svg+xml",
    ".png": "image/png",
}
_FILE_ADDRESS = re.compile(r'"(static/[^"]+)"')


class Asset:
    """A body that does not change while the process runs."""

    def __init__(self, body: bytes, suffix: str) -> None:
        self.body, self._type = body, _TYPES[suffix]
        self._gzipped = gzip.compress(body, compresslevel=6, mtime=0)
        self._tag = hashlib.sha256(body).hexdigest()[:16]

    def response(self, request: web.Request, *, lasting: bool = False) -> web.Response:
        """Send the body, or 304. A browser keeps a lasting one, and asks for others each time."""
        headers = {
            "ETag": f'W/"{self._tag}"',
            "Cache-Control": "max-age=31536000, immutable" if lasting else "no-cache",
            "Vary": "Accept-Encoding",
        }
        if any(tag.value == self._tag for tag in request.if_none_match or ()):
            return web.Response(status=304, headers=headers)
        body = self.body
        if "gzip" in request.headers.get(hdrs.ACCEPT_ENCODING, ""):
            body, headers["Content-Encoding"] = self._gzipped, "gzip"
        return web.Response(body=body, headers=headers | {"Content-Type": self._type})


class PageFiles:
    """The page in each language, and the files under `static/`. No request names a real path."""

    def __init__(self, root: str = "/") -> None:
        """`root` is the path of the site's address, with its closing slash."""
        found = (file for file in sorted(STATIC.rglob("*")) if file.suffix in _TYPES)
        sources = {file.relative_to(STATIC).as_posix(): file.read_text("utf-8") for file in found}
        bodies = _bodies(sources)
        self._start = without_comments(sources["start.js"])
        everything = b"".join(
            (sources["index.html"].encode(), self._start.encode(), *bodies.values())
        )
        self.version = hashlib.sha256(everything).hexdigest()[:16]
        """Changes with any file or text. The page reloads if its server has another."""
        self.start_hash = b64encode(hashlib.sha256(self._start.encode()).digest()).decode()
        """The SHA-256 by which the policy allows the one script inside the page."""
        self.assets = {path: Asset(body, Path(path).suffix) for path, body in bodies.items()}
        self._pages = {each: self._page(sources["index.html"], each, root) for each in LANGUAGES}

    def page_response(self, request: web.Request, language: str) -> web.Response:
        """Send the page, which holds its texts in one language."""
        response = self._pages[language].response(request)
        response.headers["Vary"] += ", Accept-Language"
        return response

    def response(self, request: web.Request, path: str) -> web.Response:
        """Send one file, or raise 404. It lasts if its address names this version."""
        if path not in self.assets:
            raise web.HTTPNotFound
        return self.assets[path].response(request, lasting=request.query.get("v") == self.version)

    def _page(self, template: str, language: str, root: str) -> Asset:
        # A path is spelt out, since the page may be opened without its closing slash.
        folder = "" if root == "/" else root
        page = _FILE_ADDRESS.sub(lambda found: f'"{folder}{found[1]}?v={{version}}"', template)
        fields = {
            "{version}": self.version,
            "{language}": language,
            '<html lang="en"': f'<html lang="{language}"',
            "{noscript}": texts_for(language).plain("web-no-scripts"),
            '"{texts}"': self.assets[f"texts-{language}.json"]
            .body.decode()
            .replace("<", r"\u003c"),
            "/* start.js */": self._start,
        }
        for name, value in fields.items():
            page = page.replace(name, value)
        return Asset(page.encode(), ".html")


def _bodies(sources: dict[str, str]) -> dict[str, bytes]:
    return {
        SCRIPT: join_modules(sources, SCRIPT).encode(),
        "styles.css": join_style_sheets(sources).encode(),
        **{path: text.encode() for path, text in sources.items() if path.endswith(".svg")},
        **{f"icon-{size}.png": icon(size) for size in ICON_SIZES},
        **{f"manifest-{language}.json": manifest(language) for language in LANGUAGES},
        **{f"texts-{language}.json": encode(TextsJson(language)) for language in LANGUAGES},
    }
