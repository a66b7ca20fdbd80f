"""The form in which every message travels."""

import json
from collections.abc import Callable, Hashable
from typing import TypeVar, cast

from cachetools import LRUCache

_Made = TypeVar("_Made")
_REMEMBERED = 192
_to_json = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), default=vars).encode


class Json:
    """A model that is sent as an object of its attributes, in the order in which they are set.

    A subclass annotates each attribute where it sets it, and the page's types are made from that.
    """


# Keyed by the object and not by a version, since forgetting a player changes only their name.
# Each entry holds its source, so that no other object is given that `id` meanwhile.
_made = LRUCache[tuple[int, Hashable], tuple[object, object]](_REMEMBERED)


def encode(message: Json) -> bytes:
    """Write a message as compact JSON."""
    return _to_json(message).encode()


def once(source: object, form: Hashable, make: Callable[[], _Made]) -> _Made:
    """Make something of a snapshot, once for all the viewers who need it in one form."""
    if (key := (id(source), form)) not in _made:
        _made[key] = source, make()
    return cast(_Made, _made[key][1])
