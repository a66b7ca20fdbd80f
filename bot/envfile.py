"""Reading and changing a .env file, and reading the environment in the same way."""

import codecs
import io
import re
from collections.abc import Collection, Iterator, Mapping

import webencodings
from dotenv.parser import Binding, parse_stream

_LINES_KEY = re.compile(r"^\s*(?:export\s+|set\s+)?([\w.-]+)", re.MULTILINE)
_QUOTE_PAIRS = ("“”", "‘’", "«»", "„“", "<>")
# Inside a file's name or a password, " #" begins no comment, and every character counts.
_WHOLE_URL = re.compile(
    r"sqlite[\w+]*:(?!.*\.(?:db|sqlite3?)\s+#).*|[\w+]+://[^:/\s]*:[^@]*@[!-~]*"
)
# These come along, unseen, with a token that is copied from a chat or a page.
_UNSEEN = str.maketrans("\xa0", " ", "\ufeff\u200b\u200e\u200f\u2060\x1a")
_NOT_UTF8 = "line {} is not UTF-8: save the file as UTF-8"
_UTF16 = {codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}
# What stands before a line's value, with any opening quote, and then the value.
_VALUE = re.compile(r"""([^=]*=)(?:(\s*")[^"]*|(\s*')[^']*|(?=\s+#|\s*$)|(\s*).*?(?=\s+#|\s*$))""")


def read_env(data: bytes, keys: Collection[str]) -> dict[str, str]:
    """Give the values that a file sets for lower-case keys. A ValueError names the wrong line."""
    text, _ = webencodings.decode(data, webencodings.UTF8)
    if "\0" in text:  # UTF-16 with no mark, as PowerShell's >> appends it
        raise ValueError(_NOT_UTF8.format(text.count("\n", 0, text.index("\0")) + 1))
    values = {}
    for key, value, (written, line), _ in _parse(text):
        line += written.removesuffix(written.lstrip()).count("\n")
        if value is None or (key in keys and "\n" in value):
            # Only another program's lines may be malformed. An open quote takes in several.
            if any(name in keys for name in _LINES_KEY.findall(written.lower())):
                raise ValueError(f"line {line} should read NAME=value, with any quotes closed")
        elif key and value and key in keys:
            if "\ufffd" in value:
                raise ValueError(_NOT_UTF8.format(line))
            values[key] = value
    return values


def with_value(data: bytes, name: str, value: str) -> bytes:
    """Set a variable on each of its lines, or on a new last one. All other bytes stay."""
    codec = _UTF16.get(data[:2], "utf-8")
    errors = "surrogateescape" if codec == "utf-8" else "surrogatepass"
    text = data.decode(codec, errors)
    lines = io.StringIO(text, newline="").readlines()
    own = [
        line - 1 + written.removesuffix(written.lstrip()).count("\n")
        for key, _, (written, line), _ in _parse(text)
        if key == name.lower()
    ]
    for at in own:
        lines[at] = _VALUE.sub(lambda old: "".join(old.groups("")) + value, lines[at], count=1)
    if not own:
        ending = found[0] if (found := re.search(r"\r\n?|\n", text)) else "\n"
        is_ended = not text.lstrip("\ufeff") or text.endswith(("\r", "\n"))
        lines.append(f"{'' if is_ended else ending}{name}={value}{ending}")
    changed = "".join(lines).encode(codec, errors)
    if read_env(changed, [name.lower()]).get(name.lower()) != value:
        raise ValueError(f"{name} cannot be set. Look for a quote that is not closed")
    return changed


def read_environment(environment: Mapping[str, str], keys: Collection[str]) -> dict[str, str]:
    """Give the values that are set for lower-case keys. A ValueError names the wrong variable.

    Each means what it would in the file, since `docker run --env-file` and hosts' forms pass on
    a line's quotes and comment. A name in lower case wins, as is usual for the proxy variables.
    """
    values = {}
    for name in sorted(name for name in environment if name.lower() in keys):
        text = re.sub(r"[\r\n]", " ", environment[name]).strip()
        value = text if _WHOLE_URL.fullmatch(text) else next(_parse(f"{name}={text}")).value
        if value is None:
            raise ValueError(f"{name} should be one value, with any quotes closed")
        if value:
            values[name.lower()] = value
    return values


def _parse(text: str) -> Iterator[Binding]:
    """Parse lines of KEY=value, with the keys in lower case. A malformed line has no value."""
    # A backslash is a Windows path's, never an escape, so a NUL stands in for it meanwhile.
    stream = io.StringIO(text.translate(_UNSEEN).replace("\\", "\0"), newline=None)
    for binding in parse_stream(stream):
        if value := binding.value and binding.value.replace("\0", "\\").strip():
            value = value[1:-1] if value[0] + value[-1] in _QUOTE_PAIRS else value
            value = "" if value.startswith("#") else value
        yield binding._replace(key=binding.key and binding.key.lower(), value=value)
