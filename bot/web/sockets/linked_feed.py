"""Following the duel by link that a page has opened. It lies in a place that has no page."""

import asyncio
from collections.abc import Awaitable, Callable

from bot.locales.texts import Texts
from bot.play.snapshot import Snapshot
from bot.storage import games, places
from bot.web.site import Site
from bot.web.wire.games import game_message


class LinkedFeed:
    """Sends the changes of the last duel by link that its viewer was allowed to open."""

    def __init__(
        self, site: Site, t: Texts, viewer: int, send: Callable[[bytes], Awaitable[None]]
    ) -> None:
        self._site, self._t, self._viewer, self._send = site, t, viewer, send
        self.shots: list[Snapshot] = []
        """The duel as it was last sent, if there is one."""
        self._opened = asyncio.Queue[int]()

    def open(self, game_id: int) -> None:
        """Follow another duel in place of the last."""
        self._opened.put_nowait(game_id)

    async def follow(self) -> None:
        """Send changes until cancelled."""
        game_id = await self._opened.get()
        while True:
            async with asyncio.TaskGroup() as group:
                following = group.create_task(self._follow_one(game_id))
                game_id = await self._opened.get()
                following.cancel()

    async def _follow_one(self, game_id: int) -> None:
        site = self._site
        async with site.database.read() as tx:
            game = await games.by_id(tx, game_id)
            home = await places.by_id(tx, *game.place_id) if game and game.place_id else None
        if not home:
            return
        async with site.play.watchers.watch(home.place, viewer=self._viewer) as pair:
            async for _ in pair:
                self.shots = [shot for shot in pair.shots if shot.game.id == game_id]
                for shot in self.shots:
                    await self._send(
                        game_message(self._t, "opened", shot, self._viewer, site.clock())
                    )
