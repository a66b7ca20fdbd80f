"""How the page names a place. A key is no secret, and admits nobody by itself."""

import re

from bot.storage.places import PlaceId

_KEY = re.compile(r"([0-9]{1,15}):([A-Za-z0-9_-]{0,64})")


def place_key(place_id: PlaceId) -> str:
    """Write a place's key."""
    return f"{place_id.chat_id}:{place_id.thread}"


def read_place_key(key: str | None) -> PlaceId | None:
    """Read what `place_key` wrote. None means that it is damaged or missing."""
    found = _KEY.fullmatch(key or "")
    return PlaceId(int(found[1]), found[2]) if found else None
