"""Joins the page's modules into one script and its style sheets into one, with no Node.

Modules are read line by line, which holds since Biome formats them.
"""

import json
import posixpath
import re
from collections.abc import Mapping
from urllib.parse import quote

_IMPORT = re.compile(r'^import (?:\{([^}]*)\} from )?"(\.[^"]+)";$', re.MULTILINE)
_EXPORT = re.compile(
    r"^export ((?:async )?function\*? |class |const |let )([\w$]+)\b", re.MULTILINE
)
_UNSUPPORTED = re.compile(r"^(?:import|export|await)\b.*|\bimport(?:\(|\.meta).*", re.MULTILINE)
_COMMENT_LINES = re.compile(r"^ *(?://.*|/\*(?:[^*]|\*(?!/))*\*/)\n", re.MULTILINE)
_PICTURE = re.compile(r'url\("([^"]+\.svg)"\)')
_FIRST_STYLE_SHEETS = (  # in the order of the cascade
    "common/theme.css", "game/game.css", "board/board.css", "race/race.css",
    "review/review.css", "puzzles/puzzles.css", "common/sheets.css",
)  # fmt: skip

# Each module is a generator, which yields its exports and then runs. All yield before any runs, and
# `with` reads an import at each use. So cycles and `export let` behave as they do between modules.
_RUNTIME = """const modules = {}, moduleBodies = [];
function importScope(imports) {
  const scope = Object.create(null);
  for (const [local, path, name] of imports)
    Object.defineProperty(scope, local, { get: () => modules[path][name] });
  return scope;
}
function defineModule(path, body) {
  modules[path] = body.next().value;
  moduleBodies.push(body);
}
"""
_MODULE = """with (importScope({imports})) defineModule("{path}", function* () {{
"use strict";
yield {{{exports}}};
{body}}}());
"""
_RUN = "for (const body of moduleBodies) body.next();\n"


def without_comments(source: str) -> str:
    """Drop the comments that have lines to themselves."""
    return _COMMENT_LINES.sub("", source)


def join_modules(sources: Mapping[str, str], entry: str) -> str:
    """Make one script of a module and all that it imports. `sources` are keyed by their paths."""
    seen: set[str] = set()
    parts: list[str] = []

    def add(path: str) -> None:
        seen.add(path)
        source, imports = without_comments(sources[path]), []
        for names, relative in _IMPORT.findall(source):
            target = posixpath.normpath(posixpath.join(posixpath.dirname(path), relative))
            if target not in seen:
                add(target)
            for name, alias in re.findall(r"([\w$]+)(?: as ([\w$]+))?", names):
                imports.append([alias or name, target, name])
        exports = (f"get {name}() {{ return {name}; }}" for _, name in _EXPORT.findall(source))
        body = _EXPORT.sub(r"\1\2", _IMPORT.sub("", source))
        if found := _UNSUPPORTED.search(body):
            raise ValueError(f"{path} may only import by name and export declarations: {found[0]}")
        fields = {"imports": json.dumps(imports), "exports": ", ".join(exports)}
        parts.append(_MODULE.format(path=path, body=body, **fields))

    add(entry)
    return "".join((_RUNTIME, *parts, _RUN))


def join_style_sheets(sources: Mapping[str, str]) -> str:
    """Make one style sheet of all, with its pictures inside. Unlisted sheets come last."""
    paths = dict.fromkeys((*_FIRST_STYLE_SHEETS, *sorted(sources)))
    styles = "".join(sources.get(path, "") for path in paths if path.endswith(".css"))
    return _PICTURE.sub(
        lambda found: f'url("data:image/svg+xml,{quote(sources[found[1]])}")',
        without_comments(styles),
    )
