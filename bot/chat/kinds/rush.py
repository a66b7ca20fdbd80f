"""A rush in words, with /rush."""

from enum import StrEnum

from markupsafe import Markup

from bot.chat.context import Context
from bot.chat.kinds.in_private import leads_away
from bot.chat.kinds.puzzle import PuzzleWording
from bot.chat.races.times import on_the_clock
from bot.chat.reading.arguments import Words
from bot.chat.replies import Button, Keyboard
from bot.chat.showing.buttons import button, button_that_asks
from bot.locales.markup import lines
from bot.locales.texts import Texts
from bot.play.kinds import rush as rushes
from bot.play.outcomes import HistoryRow
from bot.play.rules.puzzle import aim_of
from bot.play.rules.rush import MISSES, Run
from bot.play.snapshot import Snapshot
from bot.storage.endings import Cause, Ending
from bot.storage.records import Act, StoredGame

LINK_PAYLOAD = "rush"
_MARKS_SHOWN = 30


class Again(StrEnum):
    """The word that asks for the last rush's missed puzzles."""

    MISSED = "missed"


class RushWording(PuzzleWording):
    """A rush's wording: the score, the misses and the time left."""

    spared_by = ("rush", "retry")

    def outcome(self, t: Texts, row: HistoryRow) -> Markup:
        return t("figure-solved", count=row.achieved.solved or 0)

    def heading(self, t: Texts, game: StoredGame) -> Markup:
        return t("heading-rush", mode=t(f"mode-{game.mode}"), level=aim_of(game).level)

    def status(self, t: Texts, shot: Snapshot) -> Markup:
        run = _run_of(shot)
        time = on_the_clock(run.deadline - shot.game.last_time(Act.MOVE))
        counts = t("rush-status", solved=run.rush.solved, misses=run.rush.misses, most=MISSES)
        return lines([_marks(run), counts + f" · ⏱ {time}"])

    def result(self, t: Texts, shot: Snapshot, ending: Ending, *, figures: bool = True) -> Markup:
        run = _run_of(shot)
        solved = run.rush.solved
        if ending.cause is Cause.MISSED:
            how = t("rush-missed-out")
        else:
            how = t("rush-timed-out" if ending.cause is Cause.EXPIRED else "rush-stopped")
        score = t("rush-record" if solved > run.to_beat else "rush-score", **_score(run))
        return lines([how, score, _marks(run)])

    def buttons_during(self, t: Texts, game: StoredGame) -> tuple[Button, ...]:
        return button(t, "rules"), button_that_asks(t, "endrush", game.id, style="danger")

    def buttons_after(self, t: Texts, game: StoredGame) -> Keyboard:
        return (
            (
                button(t, "rush"),
                button(t, "leaderboard", "rush"),
                button(t, "daily"),
                button(t, "puzzle"),
            ),
        )


async def rush(ctx: Context, text: str) -> None:
    """Begin a rush or try its missed puzzles again, or say where one can be played."""
    if Words(ctx, text, Again).get(Again):
        await retry(ctx, "")
    elif not leads_away(ctx, button(ctx.t, "rush", style="primary")):
        await rushes.begin(ctx.play)


async def retry(ctx: Context, _text: str) -> None:
    """Set the next puzzle that the last rush missed."""
    if not leads_away(ctx, button(ctx.t, "retry", style="primary")):
        await rushes.retry(ctx.play)


def _run_of(shot: Snapshot) -> Run:
    assert isinstance(shot.details, Run)
    return shot.details


def _score(run: Run) -> dict[str, int]:
    return {"solved": run.rush.solved, "best": run.to_beat}


def _marks(run: Run) -> str:
    return "".join("✅" if solved else "❌" for solved in run.rush.trail[-_MARKS_SHOWN:])
