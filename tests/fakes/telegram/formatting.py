"""The bot's texts: Telegram's subset of HTML, read as strictly as its documentation asks."""

import html
import re
from typing import NamedTuple

from .entities import utf16_length
from .errors import Malformed

_ENTITY_TYPES = {
    "b": "bold",
    "strong": "bold",
    "i": "italic",
    "em": "italic",
    "u": "underline",
    "ins": "underline",
    "s": "strikethrough",
    "strike": "strikethrough",
    "del": "strikethrough",
    "span": "spoiler",
    "tg-spoiler": "spoiler",
    "a": "text_link",
    "code": "code",
    "pre": "pre",
    "blockquote": "blockquote",
}
_TOKEN = re.compile(
    r"""(?P<plain>[^<>&]+)
    | (?P<escape>&(?:lt|gt|amp|quot|\#[0-9]{1,7}|\#x[0-9a-fA-F]{1,6});)
    | </(?P<end>[^\s<>]*)\s*>
    | <(?P<start>[^\s<>]*)(?P<attributes>(?:\s+[\w-]+(?:=(?:"[^"]*"|'[^']*'|[\w.-]+))?)*)\s*>
    | (?P<stray>.)""",
    re.VERBOSE,
)
_HREF = re.compile(r"""href=(["'])(.*?)\1""")


class Content(NamedTuple):
    text: str
    html: str
    entities: list


def read_content(source, parse_mode=None, entities=None):
    if not parse_mode:
        text, markup, entities = source, html.escape(source, quote=False), entities or []
    elif parse_mode.upper() == "HTML":
        (text, entities), markup = _parse_html(source), source
    else:
        raise Malformed("unsupported parse_mode")
    return Content(text.strip(), markup, _trim(text, entities))


def _trim(text, entities):
    """Telegram strips the text, which moves and clips its entities."""
    shift = utf16_length(text) - utf16_length(text.lstrip())
    limit = utf16_length(text.strip())
    trimmed = []
    for entity in entities:
        start = max(entity["offset"] - shift, 0)
        end = min(entity["offset"] + entity["length"] - shift, limit)
        if end > start:
            trimmed.append(entity | {"offset": start, "length": end - start})
    return sorted(trimmed, key=lambda entity: (entity["offset"], -entity["length"]))


def _parse_html(source):
    pieces, entities, open_tags, offset = [], [], [], 0
    for token in _TOKEN.finditer(source):
        if piece := token["plain"] or html.unescape(token["escape"] or ""):
            pieces.append(piece)
            offset += utf16_length(piece)
        elif token["start"] is not None:
            open_tags.append((token["start"].lower(), _open_entity(token) | {"offset": offset}))
        elif token["end"] is not None:
            if not open_tags:
                raise _unparsable(f"Unexpected end tag {_place(token)}")
            tag, entity = open_tags.pop()
            if token["end"].lower() != tag:
                raise _unparsable(
                    f"Unmatched end tag {_place(token)}, "
                    f'expected "</{tag}>", found "</{token["end"]}>"'
                )
            entities.append(entity | {"length": offset - entity["offset"]})
        elif token["stray"] == "<":
            raise _unparsable(f"Unclosed start tag {_place(token)}")
        else:
            raise _unparsable(f'Character "{token["stray"]}" must be escaped {_place(token)}')
    if open_tags:
        raise _unparsable(f'Can\'t find end tag corresponding to start tag "{open_tags[-1][0]}"')
    return "".join(pieces), entities


def _open_entity(token):
    tag, attributes = token["start"].lower(), token["attributes"]
    if tag not in _ENTITY_TYPES:
        raise _unparsable(f'Unsupported start tag "{tag}" {_place(token)}')
    if tag == "span" and "tg-spoiler" not in attributes:
        raise _unparsable(f'Tag "span" must have class "tg-spoiler" {_place(token)}')
    if tag == "a":
        href = _HREF.search(attributes)
        if not href:
            raise _unparsable(f'Tag "a" must have attribute "href" {_place(token)}')
        return {"type": "text_link", "url": html.unescape(href[2])}
    if tag == "blockquote" and "expandable" in attributes:
        return {"type": "expandable_blockquote"}
    return {"type": _ENTITY_TYPES[tag]}


def _place(token):
    return f"at byte offset {len(token.string[: token.start()].encode())}"


def _unparsable(reason):
    return Malformed(f"can't parse entities: {reason}")
