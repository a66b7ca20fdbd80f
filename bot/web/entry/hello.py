"""A connection's first message."""

from typing import Literal

from pydantic import BaseModel, ConfigDict, Field


class Hello(BaseModel):
    """A page's first message, with all that it has to sign in by.

    `initData` is tried first, then `secret`, `invitation`, `secrets` and `name`. With an
    `invitation`, `secrets` keep a guest's identity. With only `name`, a new guest gets a new room.
    """

    model_config = ConfigDict(strict=True, frozen=True)

    type: Literal["hello"]
    language: str = ""
    secret: str | None = None
    """The secret of a personal link."""
    secrets: list[str] = []
    """A guest's secrets. The first that opens a room is used."""
    init_data: str | None = Field(None, alias="initData")
    place: str | None = None
    invitation: str | None = None
    name: str | None = None
