"""What the platforms have lately said of a player's groups. It is listed, and admits nobody."""

import asyncio
from collections.abc import Callable, Hashable, Sequence
from contextlib import suppress
from typing import NamedTuple

from cachetools import TTLCache

from bot.play.context import WebBoard
from bot.play.web import other_places
from bot.storage.web.own_places import OwnPlace

_KEPT = 5_000
_KEPT_SECONDS = 60
_PATIENCE_SECONDS = 2  # the page's other requests wait meanwhile


class PlaceAnswer(NamedTuple):
    """Whether someone may open a place, if the platform said, and its title, if it gave one."""

    confirmed: bool | None = None
    title: str = ""


class PlaceAnswers:
    """Asks about each player and place at most once a minute."""

    def __init__(self, web: WebBoard, clock: Callable[[], float]) -> None:
        self._web = web
        self._answers: TTLCache[Hashable, PlaceAnswer] = TTLCache(_KEPT, _KEPT_SECONDS, clock)

    async def about(self, places: Sequence[OwnPlace], external_id: str) -> list[PlaceAnswer]:
        """Ask about some places of the person with a platform's id, all at once."""
        return await asyncio.gather(*(self._about(own, external_id) for own in places))

    async def _about(self, own: OwnPlace, external_id: str) -> PlaceAnswer:
        place = own.chat.place
        # Leaving and coming back change `seen_at`, so the question is then put again.
        if answer := self._answers.get(key := (place, external_id, own.seen_at)):
            return answer
        confirmed, title, title_of = None, "", self._web.title_of.get(place.platform)
        with suppress(TimeoutError):
            async with asyncio.timeout(_PATIENCE_SECONDS):
                confirmed = await other_places.confirm(self._web, place, external_id)
                if title_of and confirmed is not False and not place.private:
                    title = await title_of(place)
        answer = self._answers[key] = PlaceAnswer(confirmed, title)
        return answer
