"""What one page is sent of a race: the scoreboard, and its player's own copy."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence

from bot.locales.texts import Texts
from bot.play.races.views import Scoreboard
from bot.play.snapshot import Snapshot
from bot.web.wire.encoding import encode
from bot.web.wire.games import GameMessage, game_message
from bot.web.wire.races import NO_RACE, encoded_race

_REST_SECONDS = 0.3
"""The pause between two scoreboards, since a filling lobby changes with every racer."""
_COPY_WAITS = encode(GameMessage("race", None, waiting=True))


def _copy_among(shots: Sequence[Snapshot]) -> Snapshot | None:
    return next((shot for shot in reversed(shots) if shot.game.is_match), None)


class RaceFeed:
    """Sends a race to one page beside the game in view, since a racer needs both at once."""

    def __init__(
        self,
        t: Texts,
        viewer: int,
        is_host: Callable[[], bool],
        send: Callable[[bytes], Awaitable[None]],
        clock: Callable[[], float],
    ) -> None:
        self._t, self._send, self._clock = t, send, clock
        self._viewer, self._is_host, self._looked_at = viewer, is_host, 0
        self._scoreboard: Scoreboard | None = None
        self._sent = b"", 0
        self._copy: Snapshot | None = None
        self._unsent = asyncio.Event()

    async def show_first(self, scoreboard: Scoreboard | None, own: Sequence[Snapshot]) -> None:
        """Send the copy, from among the player's own games, and then the scoreboard."""
        self._scoreboard, self._copy = scoreboard, _copy_among(own)
        await self._show_copy()
        await self._show_scoreboard()

    def look(self, game_id: int) -> None:
        """Send every racer's row while the race has this id. Any other id ends that."""
        self._looked_at = game_id
        self._unsent.set()

    def resend(self) -> None:
        """Send the scoreboard again if this page would now be shown something else."""
        self._unsent.set()

    def note_scoreboard(self, scoreboard: Scoreboard | None) -> None:
        """Take the place's latest scoreboard, to be sent when its turn comes."""
        if scoreboard is not self._scoreboard:
            self._scoreboard = scoreboard
            self._unsent.set()

    async def follow_scoreboard(self) -> None:
        """Send the scoreboard's changes until cancelled. Those that come close together merge."""
        loop_time, rested_at = asyncio.get_running_loop().time, 0.0
        while await self._unsent.wait():
            if (rest := rested_at - loop_time()) > 0:
                await asyncio.sleep(rest)
            self._unsent.clear()
            await self._show_scoreboard()
            rested_at = loop_time() + _REST_SECONDS

    async def note_copy(self, shots: Sequence[Snapshot]) -> None:
        """Take the copy from among the player's own games, and send it if it has changed."""
        if (found := _copy_among(shots)) is not self._copy:
            self._copy = found
            await self._show_copy()

    async def _show_scoreboard(self) -> None:
        """Send only what is news to this page, which in a large lobby is just the count."""
        if not (race := encoded_race(self._t, self._scoreboard)):
            if self._sent != (NO_RACE, 0):
                self._sent = NO_RACE, 0
                await self._send(NO_RACE)
            return
        everyone = race.id == self._looked_at
        view = race.view(self._viewer, everyone=everyone, hosts=self._is_host())
        (old_view, old_count), self._sent = self._sent, (view, race.count)
        if view != old_view:
            await self._send(race.message(view))
        elif race.count != old_count:
            await self._send(race.count_message)

    async def _show_copy(self) -> None:
        """Send no digit before the racer's time runs."""
        copy, now = self._copy, self._clock()
        waits = copy and copy.game.live and copy.game.started_at > now
        await self._send(
            _COPY_WAITS if waits else game_message(self._t, "race", copy, self._viewer, now)
        )
