"""Passing a guests' lobby on when its starter has closed the page."""

from functools import partial

from bot.play.context import Purpose, Request
from bot.play.races import lobby
from bot.storage.contests import contests
from bot.storage.places import Scope
from bot.storage.web.access import PLATFORM
from bot.web.site import Site

AWAY_SECONDS = 10
"""The time between two looks. A starter who is missed at both has gone, and is not reloading."""


class StandIns:
    """Finds a new starter for each lobby whose own has gone, in the rooms open in this process."""

    def __init__(self, site: Site) -> None:
        self._site, self._looked_at = site, site.clock()
        self._missed: set[tuple[int, int]] = set()  # a race's id, and its starter's

    async def look(self) -> None:
        """Give the role of each starter who has gone to a racer who is here, if a look is due."""
        site = self._site
        if site.clock() < self._looked_at + AWAY_SECONDS:
            return
        self._looked_at, open_places = site.clock(), site.roster.places()
        if not any(place.platform == PLATFORM for place in open_places):
            return
        async with site.play.database.read() as tx:
            live = await contests.live_in_scope(tx, Scope(PLATFORM))
        missed_before, self._missed = self._missed, set()
        for chat, race in live:
            here = {each.id for each in site.roster.people(chat.place_id)}
            if chat.place not in open_places or race.starter in here:
                continue
            self._missed.add((race.id, race.starter))
            if (race.id, race.starter) in missed_before:
                stand_in = partial(lobby.stand_in, present=here)
                await site.play.run(Request(chat.place, purpose=Purpose.BACKGROUND), stand_in)
