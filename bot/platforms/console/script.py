"""`labyrinth console --json`: exactly one line out for each line in. See docs/console.md."""

import json
import logging
from base64 import b64encode
from dataclasses import fields
from pathlib import Path
from typing import Any, BinaryIO, TextIO

from bot.chat.replies import Content
from bot.locales.markup import plain
from bot.platforms.console.console import Console, Line
from bot.platforms.console.facts import facts
from bot.platforms.console.pictures import keep
from bot.platforms.console.stdin import MAX_LINE_BYTES, read_lines
from bot.platforms.drawing import Drawn, drawn
from bot.storage.db.errors import OutageError

MAX_NAME_LENGTH = 500  # PostgreSQL cannot index much longer ones

log = logging.getLogger(__name__)


class _BadLineError(Exception):
    pass


async def serve(console: Console, source: BinaryIO, out: TextIO, images: Path | None) -> None:
    """Answer lines until there are no more."""
    async for line in read_lines(source):
        print(json.dumps(await answer(console, line, images)), file=out, flush=True)


async def answer(console: Console, raw: bytes | None, images: Path | None = None) -> dict[str, Any]:
    """Handle one line of JSON, and give its output or an object with an "error"."""
    try:
        result = await console.enter(line := _parse(raw))
        game = await console.game_after(line, result)
        outcomes = [*await console.teams_after(result, game), *result.outcomes]
        replies = [await _reply(content, images) for content in result.messages]
    except _BadLineError as error:
        return {"error": str(error)}
    except OutageError as error:
        return {"error": f"the database is unavailable: {error}"}
    except Exception as error:
        log.exception("A console line failed")
        return {"error": f"the line could not be handled: {type(error).__name__}"}
    output = {"replies": replies, **facts(outcomes, game)}
    if link := next((content.link for content in result.messages if content.link), ""):
        output["link"] = link
    return output


def _parse(raw: bytes | None) -> Line:
    if raw is None:
        raise _BadLineError(f"the line is longer than {MAX_LINE_BYTES // 1024} KB")
    try:
        given = json.loads(raw.decode("utf-8-sig"))
    except UnicodeDecodeError:
        raise _BadLineError("the line is not UTF-8") from None
    except (ValueError, RecursionError) as error:
        raise _BadLineError(f"the line is not JSON: {error}") from None
    if not isinstance(given, dict):
        raise _BadLineError('the line must be an object with "chat", "user" and "text"')
    values: dict[str, Any] = {}
    for field in fields(Line):
        if (value := given.get(field.name)) is None:
            continue
        if type(value) is not field.type:
            kind = "a string" if field.type is str else "true or false"
            raise _BadLineError(f'"{field.name}" must be {kind}')
        values[field.name] = value
    for name in ("chat", "user"):
        if not values.get(name):
            raise _BadLineError(f'"{name}" is missing or empty')
    if not values.keys() & {"text", "button"}:
        raise _BadLineError('"text" is missing')
    for name in ("chat", "user", "id"):
        if not _is_storable(values.get(name, "")):
            raise _BadLineError(
                f'"{name}" must be valid Unicode with no NUL, of up to {MAX_NAME_LENGTH} characters'
            )
    return Line(**values)


def _is_storable(name: str) -> bool:
    """Whether both databases can keep a name as a key."""
    valid = not any(char == "\0" or "\ud800" <= char <= "\udfff" for char in name)
    return valid and len(name) <= MAX_NAME_LENGTH


async def _reply(content: Content, images: Path | None) -> dict[str, Any]:
    message = await drawn(content) if images or content.text_only else Drawn(content.text)
    path = keep(message.picture, images) if message.picture and images else None
    extras: dict[str, Any] = {}
    if document := content.document:
        is_text = document.filename.endswith(".csv")
        text = document.data.decode("utf-8-sig") if is_text else None
        extras["file"] = {"name": document.filename, "text": text, "path": path and str(path)}
        if not is_text:
            extras["file"]["base64"] = b64encode(document.data).decode()
    return {
        "text": plain(message.text),
        "image": str(path) if path and not document else None,
        **extras,
        "buttons": [
            {"label": key.label, "data": key.data} for row in content.buttons for key in row
        ],
    }
