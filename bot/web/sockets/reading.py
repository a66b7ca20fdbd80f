"""Reading what a page sends after its `Hello`: pings, looks and requests."""

from collections.abc import Iterator
from functools import reduce
from importlib import import_module
from operator import or_
from pkgutil import iter_modules
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, TypeAdapter, ValidationError

from bot.web import requests
from bot.web.requests.base import PageRequest, RowId


class Ping(BaseModel):
    """Asks for the server's time, which also shows that the connection works."""

    type: Literal["ping"]


class Look(BaseModel):
    """Asks for every row of a race from now on. Any other id ends that."""

    type: Literal["look"]
    game: RowId


def _request_classes() -> Iterator[type[PageRequest]]:
    """Find the classes in `bot.web.requests` that name a `type`."""
    for module in iter_modules(requests.__path__, f"{requests.__name__}."):
        for found in vars(import_module(module.name)).values():
            if isinstance(found, type(PageRequest)) and "type" in found.model_fields:
                yield found


REQUESTS = tuple(dict.fromkeys(_request_classes()))
_Known: Any = reduce(or_, (Ping, Look, *REQUESTS))
_KNOWN = TypeAdapter[Ping | Look | PageRequest](Annotated[_Known, Field(discriminator="type")])


def read_message(text: str) -> Ping | Look | PageRequest | None:
    """Read a page's message. An unknown one is a bare `PageRequest`, or None if it has no id."""
    for read in (_KNOWN.validate_json, PageRequest.model_validate_json):
        try:
            return read(text)
        except ValidationError:
            continue
    return None
