"""A racer's copy in words."""

from collections.abc import Iterable

from markupsafe import Markup

from bot.chat.context import Context
from bot.chat.kinds.shared import Wording
from bot.chat.races.showing import LINK_PAYLOAD, rating_change, spoiled
from bot.chat.races.times import on_the_clock
from bot.chat.replies import Ack, Button, Keyboard
from bot.chat.showing.buttons import button, button_that_asks
from bot.chat.showing.explain import beside_par
from bot.chat.showing.modes import mode_name, scores_again
from bot.locales.markup import lines
from bot.locales.texts import Texts
from bot.play.contests import copies
from bot.play.outcomes import Declined, Why
from bot.play.races.clock import Attendance
from bot.play.races.views import OwnRace
from bot.play.snapshot import Snapshot
from bot.storage.contests.contests import Stage
from bot.storage.endings import Ending
from bot.storage.records import Act, StoredGame


class RaceWording(Wording):
    """The wording of a racer's copy: the time left, and at the end the racer's own result."""

    lists_scores = False
    is_awaited = True

    async def recall(self, ctx: Context, game: StoredGame) -> bool:
        """Start the racer's clock, since /board is about to show their copy."""
        if game.live:
            return await show_copy(ctx, game)
        if ctx.event.public and game.is_secret(ctx.play.now):
            raise Declined(Why.RACE_LOCKED)
        return True

    def title(self, t: Texts, game: StoredGame) -> Iterable[str]:
        what = t("heading-race", mode=mode_name(t, game.mode, game.step), size=game.board.size)
        return [what, t("figure-points", count=game.state.points)]

    def rule(self, t: Texts, game: StoredGame) -> Markup:
        return lines([super().rule(t, game), scores_again(t, game.mode)])

    def status(self, t: Texts, shot: Snapshot) -> Markup:
        if not isinstance(own := shot.details, OwnRace):
            return Markup()
        now = max(own.race.checked_at, shot.game.last_time(Act.MOVE))
        return t("race-time-left", time=on_the_clock(own.deadline - now))

    def result(self, t: Texts, shot: Snapshot, ending: Ending, *, figures: bool = True) -> Markup:
        own, points = shot.details, shot.game.state.points
        if not isinstance(own, OwnRace):
            return t("race-taken-out")
        if own.race.stage is Stage.CALLED_OFF:
            return t("race-called-off")
        if own.race.stage is not Stage.OVER:
            return t("race-awaits-others")
        return lines(
            [
                t("race-own-place", place=own.racer.place),
                beside_par(t, points, shot.par) if figures and shot.par else "",
                t("race-own-rating", rating=rating_change(own.racer)) if own.racer.rating else "",
                spoiled(t, own.race),
            ]
        )

    def buttons_during(self, t: Texts, game: StoredGame) -> tuple[Button, ...]:
        return button(t, "rules"), button_that_asks(t, "finish", game.id, style="danger")

    def buttons_after(self, t: Texts, game: StoredGame) -> Keyboard:
        own = button(t, "review", game.id), button(t, "invite", game.id)
        return own, (button(t, "replay", game.id), button(t, "daily"))


async def show_copy(ctx: Context, copy: StoredGame) -> bool:
    """Show a racer their copy, which starts their clock. False means they got a link instead."""
    if ctx.place.private or not (link := ctx.adapter.private_link(LINK_PAYLOAD)):
        await copies.take(ctx.play, copy, unseen=is_on_demand(ctx))
        return True
    where = ctx.t("race-board-in-private", link=link)
    if ctx.tapped:
        ctx.reply(Ack(where, link))
    else:
        ctx.answer(where)
    return False


def is_on_demand(ctx: Context) -> bool:
    """Tell whether the bot runs only when spoken to, and each answer goes to one person."""
    return ctx.adapter.attendance(ctx.place) is Attendance.ON_DEMAND
