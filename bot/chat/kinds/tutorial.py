"""The tutorial in words, with /tutorial."""

from markupsafe import Markup

from bot.chat.context import Context
from bot.chat.kinds.in_private import leads_away
from bot.chat.kinds.shared import Wording
from bot.chat.replies import Answer, Button, Content, Keyboard, Reply
from bot.chat.showing.buttons import button
from bot.chat.showing.explain import RefusalText, listed
from bot.engine import Mode, Reason, Refusal, cell_names
from bot.locales.texts import Texts
from bot.play.kinds.tutorial import begin
from bot.play.outcomes import Hinted
from bot.play.rules.lessons import LESSONS
from bot.play.rules.tutorial import exercise_of, lesson_number
from bot.play.snapshot import Snapshot
from bot.storage.endings import Cause, Ending
from bot.storage.records import StoredGame

_MIXED_DIGITS = (Reason.NOT_ALL_EQUAL, Reason.SUM_NOT_MULTIPLE_OF_10, Reason.TOO_MANY_DIFFERENT)


class TutorialWording(Wording):
    """The tutorial's wording: one exercise at a time, with no score."""

    lists_scores = False

    def heading(self, t: Texts, game: StoredGame) -> Markup:
        return t("heading-tutorial", number=lesson_number(game) + 1, count=len(LESSONS))

    def rule(self, t: Texts, game: StoredGame) -> Markup:
        exercise = exercise_of(game)
        return t(f"lesson-{exercise.name}", example=exercise.example, cell=exercise.example[:2])

    def status(self, t: Texts, shot: Snapshot) -> Markup:
        """Give no status line, since the lesson's text already holds its hint."""
        return Markup()

    def is_learnt(self, game: StoredGame) -> bool:
        return lesson_number(game) > 0

    def hint_reply(self, t: Texts, game: StoredGame, hint: Hinted) -> Reply:
        """Answer /hint with the whole move in a message, as a lesson's board does not show it."""
        return Answer(Content(t("tutorial-answer", example=cell_names(hint.cells))), passing=True)

    def refusal(self, t: Texts, game: StoredGame, refusal: Refusal) -> RefusalText:
        """Ask a lesson in Twins for equal digits alone, since no lesson teaches twin sums."""
        if game.mode is not Mode.TWINS or refusal.reason not in _MIXED_DIGITS:
            return super().refusal(t, game, refusal)
        digits = ", ".join(str(game.board[cell]) for cell in refusal.cells)
        why = t("refused", cells=listed(refusal.cells), why=t("tutorial-not-equal", digits=digits))
        return RefusalText(why, why)

    def result(self, t: Texts, shot: Snapshot, ending: Ending, *, figures: bool = True) -> Markup:
        return t("tutorial-stopped" if ending.cause is Cause.STOPPED else "tutorial-done")

    def buttons_during(self, t: Texts, game: StoredGame) -> tuple[Button, ...]:
        return button(t, "hint", game.id), button(t, "rules")

    def buttons_after(self, t: Texts, game: StoredGame) -> Keyboard:
        return ((button(t, "new", style="primary"), button(t, "daily"), button(t, "rules")),)


async def tutorial(ctx: Context, _text: str) -> None:
    """Begin at the first lesson, out of a group's sight."""
    if not leads_away(ctx, button(ctx.t, "tutorial", style="success")):
        await begin(ctx.play)
