"""Puzzles and the rush."""

from typing import Literal

from bot.engine import Mode
from bot.engine.puzzles.levels import LAST_LEVEL
from bot.play.kinds import puzzle, rush
from bot.play.preferences import preferences_of
from bot.web.requests.base import Ask, Asking, Reply


class Training(Ask):
    """How far the player has got."""

    only_looks = True

    type: Literal["training"]

    async def answer(self, asking: Asking) -> Reply:
        """Give the `Training` of `static/protocol.js`."""
        progress = await puzzle.progress(asking.play)
        return Reply(more={"training": {**progress._asdict(), "top": LAST_LEVEL}})


class BeginPuzzle(Ask):
    """A puzzle of the player's level."""

    begins_own_game = True

    type: Literal["puzzle"]
    mode: Mode | None = None

    async def answer(self, asking: Asking) -> Reply:
        """Set one, or resume the one that is open. A side room has not its chat's usual mode."""
        usual = Mode(preferences_of(asking.visitor.link.chat).mode)
        game, t = await puzzle.begin(asking.play, self.mode or usual), asking.t
        if self.mode and game.mode is not self.mode:
            return Reply(t.plain("puzzle-open-first", mode=t(f"mode-{game.mode}")))
        return Reply()


class BeginRush(Ask):
    """A rush, or the next puzzle that the last one missed."""

    begins_own_game = True

    type: Literal["rush", "retry"]

    async def answer(self, asking: Asking) -> Reply:
        """Begin it."""
        await (rush.begin if self.type == "rush" else rush.retry)(asking.play)
        return Reply()
