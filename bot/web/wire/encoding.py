"""The form in which every message travels."""

import json
from collections.abc import Callable, Hashable
from typing import NamedTuple

from cachetools import LRUCache

_MESSAGES_REMEMBERED = 128
_to_json = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), default=vars).encode


class Json:
    """A model that is sent as an object of its attributes, in the order in which they are set.

    A subclass annotates each attribute where it sets it, and the page's types are made from that.
    """


class _Encoded(NamedTuple):
    source: object
    """Held so that its `id` is given to no other object meanwhile."""
    message: bytes


# Keyed by the object and not by a version, since forgetting a player changes only their name.
_encoded = LRUCache[tuple[int, Hashable], _Encoded](_MESSAGES_REMEMBERED)


def encode(message: Json) -> bytes:
    """Write a message as compact JSON."""
    return _to_json(message).encode()


def encode_once(source: object, form: Hashable, make: Callable[[], Json]) -> bytes:
    """Make and encode a message about a snapshot, once for all who are sent it in one form."""
    if (key := (id(source), form)) not in _encoded:
        _encoded[key] = _Encoded(source, encode(make()))
    return _encoded[key].message
