"""What playing needs from outside: the clock, randomness and slow searches."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random, SystemRandom
from typing import Any, Protocol, TypeVar

from bot.engine import Board, Game, Level, Mode, Move, Solution
from bot.engine.review import Case, GameReview
from bot.engine.solver import Progress
from bot.play.reviews.cache import ReviewCache

Result = TypeVar("Result")


class SearchPool(Protocol):
    """The searches that are too slow for the event loop's process."""

    async def search(self, work: Callable[..., Result], *arguments: Any) -> Result:
        """Call a module's function that takes a moment, such as a deal or a hint."""

    async def search_apart(self, work: Callable[..., Result], *arguments: Any) -> Result:
        """Call a module's function that may take a second, so that no deal or hint waits for it."""

    async def solve(self, board: Board, mode: Mode, step: int | None = None) -> Solution:
        """Find the best game on a board that the solver can. This yields to all other searches."""

    async def solve_at_once(self, board: Board, mode: Mode, step: int | None = None) -> Solution:
        """Find a board's best game for an urgent par, without queuing behind `solve`."""

    async def review(self, case: Case, progress: Progress) -> GameReview:
        """Review a game, telling `progress` the share done. This never waits behind `solve`."""

    async def choose_move(
        self, game: Game[int], level: Level, turns_left: int, random: Random
    ) -> Move:
        """Choose the duel bot's move. This never waits behind `solve`."""


@dataclass(frozen=True, slots=True)
class Ports:
    """The search pool, clock, randomness and review cache that all of a process's requests use."""

    searches: SearchPool
    clock: Callable[[], float] = time.time
    random: Random = field(default_factory=SystemRandom)  # so that no daily can be foreseen
    reviews: ReviewCache = field(default_factory=ReviewCache)
    owners: frozenset[tuple[str, str]] = frozenset()  # who runs the bot: a platform and an id each
