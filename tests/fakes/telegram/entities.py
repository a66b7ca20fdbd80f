"""The commands and mentions that Telegram finds in what a player types."""

import re

_PATTERNS = {
    "bot_command": re.compile(r"(?<![\w/<>])/[A-Za-z0-9_]{1,64}(?:@[A-Za-z0-9_]{3,32})?(?![\w/])"),
    "mention": re.compile(r"(?<!\w)@[A-Za-z0-9_]{3,32}(?!\w)"),
}


def utf16_length(text):
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def find_entities(text, mention=None):
    """`mention` is a user whose name or @username stands in the text."""
    entities = [
        _entity(kind, text, *match.span())
        for kind, pattern in _PATTERNS.items()
        for match in pattern.finditer(text)
    ]
    if mention and not (mention.username and f"@{mention.username}" in text):
        start = text.find(mention.name)
        if start < 0:
            raise ValueError(f"{text!r} does not name {mention.name!r}")
        entity = _entity("text_mention", text, start, start + len(mention.name))
        entities.append(entity | {"user": mention.to_json()})
    return sorted(entities, key=lambda entity: entity["offset"])


def leading_command(text):
    match = _PATTERNS["bot_command"].match(text)
    return match[0] if match else None


def _entity(kind, text, start, end):
    offset = utf16_length(text[:start])
    return {"type": kind, "offset": offset, "length": utf16_length(text[start:end])}
