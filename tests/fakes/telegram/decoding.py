"""From an HTTP request to a method's parameters. Uploads become bytes."""

import json
import re
from urllib.parse import parse_qsl

from .errors import Malformed

# Forms carry these as they are, and every other value as JSON.
_STRING_FIELDS = {
    "animation",
    "callback_query_id",
    "caption",
    "description",
    "document",
    "inline_message_id",
    "inline_query_id",
    "ip_address",
    "language_code",
    "message_effect_id",
    "parse_mode",
    "photo",
    "secret_token",
    "short_description",
    "text",
    "url",
}
_BOUNDARY = re.compile(r'boundary="?([^";]+)')
_PART_NAME = re.compile(rb'; name="([^"]*)"')


async def read_params(request):
    body = await request.read()
    try:
        if request.content_type == "application/json":
            return dict(json.loads(body or b"{}"))
        if request.content_type == "multipart/form-data":
            fields = _read_multipart(body, request.headers["Content-Type"])
        else:
            fields = parse_qsl(body.decode(), keep_blank_values=True)
        return {name: _decode(name, value) for name, value in (*request.query.items(), *fields)}
    except (ValueError, TypeError) as error:
        raise Malformed(f"can't parse the request: {error}") from error


def _read_multipart(body, content_type):
    # aiohttp's reader passes each upload through a temporary file, too slowly for a benchmark.
    delimiter = b"\r\n--" + _BOUNDARY.search(content_type)[1].encode()
    for part in (b"\r\n" + body).split(delimiter)[1:-1]:
        headers, _, content = part.partition(b"\r\n\r\n")
        name = _PART_NAME.search(headers)[1].decode()
        yield name, content if b"; filename=" in headers else content.decode()


def _decode(name, value):
    if isinstance(value, bytes) or name in _STRING_FIELDS:
        return value
    try:
        return json.loads(value)
    except ValueError:
        return value
