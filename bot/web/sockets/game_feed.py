"""Which games one page is sent as they change. The page's address chooses among them."""

from collections.abc import Awaitable, Callable, Sequence

from bot.locales.texts import Texts
from bot.play.snapshot import Snapshot
from bot.web.wire.encoding import encode
from bot.web.wire.games import BoardsMessage, Pane, game_message


class GameFeed:
    """Sends the place's main game, the player's latest own game, and the one that they opened."""

    def __init__(
        self,
        t: Texts,
        viewer: int,
        send: Callable[[bytes], Awaitable[None]],
        clock: Callable[[], float],
    ) -> None:
        self._t, self._viewer, self._send, self._clock = t, viewer, send, clock
        self.opened = 0
        """The id of the game that the page's address names."""
        self._sent: dict[Pane, Snapshot | None] = {}
        self._boards = encode(BoardsMessage(t, []))

    async def show(self, of_place: Sequence[Snapshot], own: Sequence[Snapshot]) -> None:
        """Send what is news among the games as they now stand, which come with the latest last."""
        own = [shot for shot in own if not shot.game.is_match]
        # Others' duels in a tournament are listed with its table, and followed once opened.
        of_place = [s for s in of_place if not s.game.tournament_id or self._viewer in s.seats]
        main, latest = max(of_place[::-1], key=self._claim, default=None), own[-1] if own else None
        rest = [shot for shot in (*of_place, *own) if shot is not main and shot is not latest]
        # First, so that a game's result is there before another game takes its pane.
        if opened := next((shot for shot in rest if shot.game.id == self.opened), None):
            await self._show("opened", opened)
        await self._show("shared", main)
        await self._list_boards([shot for shot in of_place if shot.game.live and shot is not main])
        await self._show("own", latest)

    def _claim(self, shot: Snapshot) -> tuple[bool, bool, bool]:
        """Rank the player's live duel first, then the live shared game, then any live game.

        A slow duel counts as no more than a finished game, since it pushes nothing aside.
        """
        live, is_shared = shot.game.live and not shot.game.is_slow, shot.game.is_shared
        return live, live and not is_shared and self._viewer in shot.seats, live and is_shared

    async def _show(self, pane: Pane, shot: Snapshot | None) -> None:
        if pane not in self._sent or self._sent[pane] is not shot:
            self._sent[pane] = shot
            await self._send(game_message(self._t, pane, shot, self._viewer, self._clock()))

    async def _list_boards(self, shots: list[Snapshot]) -> None:
        shots.sort(key=lambda shot: (not shot.game.is_shared, shot.game.id))
        if (boards := encode(BoardsMessage(self._t, shots))) != self._boards:
            self._boards = boards
            await self._send(boards)
