"""The check of the page's features against MDN's data."""

import shutil
import subprocess

from tests.web.static.conftest import need
from tests.web.static.visitor import AXE

ROOT = AXE.parents[2]
TOO_NEW = {
    "static.js": "AbortSignal.timeout(1);",
    "method.js": "export const sorted = [1].toSorted();",
    "inherited.js": 'document.createElement("p").checkVisibility();',
    "global.js": "requestIdleCallback(() => {});",
    "window.js": "window.requestIdleCallback(() => {});",
    "style.js": 'document.body.style.translate = "1px";',
    "lookbehind.js": "/(?<=a)b/.test('');",
    "block.js": "class A { static {} }",
    "flag.js": "/a/v.test('');",
    "start.js": "document.body?.remove();",
    "selector.css": "a:has(b) { color: red; }",
    "unit.css": "a { --height: calc(100dvh - 1px); }",
    "function.css": "a { color: color-mix(in srgb, red, blue); }",
    "property.css": "a { scale: 2; }",
    "prefix.css": "a { user-select: none; }",
    "value.css": "a { grid-template-rows: subgrid; }",
    "rule.css": "@container (min-width: 1px) { a { color: red; } }",
    "range.css": "@media (width > 1px) { a { color: red; } }",
    "nesting.css": "a { & b { color: red; } }",
}
OLD_ENOUGH = {
    "plain.js": "[1].at(-1); new Response().json(); ({ toSorted() {} }).toSorted();",
    "guarded.js": "document.body.checkVisibility?.();",
    "guarded.css": "@supports (height: 1dvh) { a { height: 1dvh; } }",
    "prefixed.css": "a { -webkit-user-select: none; user-select: none; }",
}


def test_it_finds_each_kind_of_feature_that_is_too_new(tmp_path):
    is_installed = shutil.which("node") and (ROOT / "node_modules" / "@mdn").exists()
    need(is_installed, "MDN's data is missing: `make lint` installs it, with npm")
    for name, source in (TOO_NEW | OLD_ENOUGH).items():
        (tmp_path / name).write_text(source)
    command = "node", ROOT / ".ci" / "check-features.js", "."
    check = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert check.returncode == 1
    assert {line.partition(":")[0] for line in check.stderr.splitlines()} == set(TOO_NEW)
