"""A connection's first message."""

from typing import Literal

from pydantic import BaseModel, ConfigDict, Field


class Hello(BaseModel):
    """A page's first message, with all that it has to sign in by.

    `initData` is tried first, then `secret`, `privateLink`, `invitation`, `secrets` and `name`.
    With an `invitation`, `secrets` keep a guest's identity. With only `name`, a new guest gets a
    new room. The place of `wanted` opens if the player may open it, else `at`, else their link's.
    """

    model_config = ConfigDict(strict=True, frozen=True)

    type: Literal["hello"]
    language: str = ""
    secret: str | None = None
    """The secret of a personal link."""
    secrets: list[str] = []
    """A guest's secrets. The first that opens a room says who they are."""
    init_data: str | None = Field(None, alias="initData")
    place: str | None = None
    """The token of the place that a Mini App's button names."""
    private_link: str | None = Field(None, alias="privateLink")
    """The secret of a guest's private link."""
    switching: bool = False
    """Whether to follow a private link though `secrets` are another guest's."""
    forgetting: int | None = None
    """The id of a blocked guest who asks to be forgotten. A browser may hold other guests too."""
    wanted: int | None = Field(None, ge=0, lt=2**53)
    """The id of the game or the race that the page's address names."""
    at: str | None = None
    """The key of the place that was last used, or has just been chosen."""
    code: str | None = None
    """The code of the contest, duel or daily that the page's address names."""
    invitation: str | None = None
    name: str | None = None
