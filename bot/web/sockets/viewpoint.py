"""Which of a place's games one page shows, when several are live."""

from collections.abc import Sequence

from bot.play.snapshot import Snapshot


class Viewpoint:
    """The game that a page shows. It stays until the player or a more relevant game changes it."""

    def __init__(self, player_id: int) -> None:
        self._player_id = player_id
        self._live: dict[int, Snapshot] = {}
        self.shown: Snapshot | None = None

    @property
    def others(self) -> list[Snapshot]:
        """The live games that the player could turn to: the shared one, then the oldest."""
        rest = (shot for shot in self._live.values() if shot is not self.shown)
        return sorted(rest, key=lambda shot: (not shot.game.is_shared, shot.game.id))

    def choose(self, game_id: int) -> None:
        """Turn to a live game. Any other id changes nothing."""
        self.shown = self._live.get(game_id, self.shown)

    def update(self, shots: Sequence[Snapshot]) -> None:
        """Take in the place's games as they now stand, from the oldest to the latest."""
        begun = [shot for shot in shots if shot.game.live and shot.game.id not in self._live]
        self._live = {shot.game.id: shot for shot in shots if shot.game.live}
        self.shown = self._as_it_stands(shots) or max(shots[::-1], key=self._claim, default=None)
        best = max(begun[::-1], key=self._claim, default=None)
        if best and self.shown and self._takes_over(best, self.shown):
            self.shown = best

    def _as_it_stands(self, shots: Sequence[Snapshot]) -> Snapshot | None:
        """Find the latest snapshot of the game in view. Its players keep a finished one in view."""
        if not (old := self.shown) or not shots:
            return None
        same = next((shot for shot in shots if shot.game.id == old.game.id), None)
        return same or (old if old.game.over and self._is_theirs(old) else None)

    def _takes_over(self, begun: Snapshot, shown: Snapshot) -> bool:
        if self._is_theirs(begun):
            return True
        if shown.game.live:
            return begun.game.starter == self._player_id
        return begun.game.is_shared or not self._is_theirs(shown)

    def _claim(self, shot: Snapshot) -> tuple[bool, bool, bool]:
        live = shot.game.live
        return live, live and self._is_theirs(shot), live and shot.game.is_shared

    def _is_theirs(self, shot: Snapshot) -> bool:
        return not shot.game.is_shared and self._player_id in shot.seats
