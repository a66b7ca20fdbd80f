"""A past daily as practice, in words."""

from collections.abc import Iterable
from datetime import date

from markupsafe import Markup

from bot.chat.context import Context
from bot.chat.kinds.shared import Wording
from bot.chat.replies import Button, Keyboard
from bot.chat.showing.buttons import button, button_that_asks
from bot.chat.showing.modes import scores_again
from bot.locales.markup import lines
from bot.locales.texts import Texts
from bot.play.kinds import practice
from bot.play.rules.daily import day_of
from bot.storage.endings import Ending
from bot.storage.records import StoredGame

LINK_PREFIX = "daily-"


class PracticeWording(Wording):
    """A practice game's wording: it says that the game is unranked, and offers today's daily."""

    def title(self, t: Texts, game: StoredGame) -> Iterable[str]:
        day, mode = str(day_of(game)), t(f"mode-{game.mode}")
        return [t("heading-practice", day=day, mode=mode, goal=t(f"goal-{game.goal}"))]

    def rule(self, t: Texts, game: StoredGame) -> Markup:
        return lines([super().rule(t, game), scores_again(t, game.mode), t("practice-terms")])

    def verdict(self, t: Texts, game: StoredGame, ending: Ending) -> Markup:
        return t("practice-over")

    def buttons_during(self, t: Texts, game: StoredGame) -> tuple[Button, ...]:
        finish = button_that_asks(t, "finish", game.id, style="danger")
        return button(t, "hint", game.id), finish, button(t, "rules")

    def buttons_after(self, t: Texts, game: StoredGame) -> Keyboard:
        again = Button(t.plain("practice-again"), f"daily {day_of(game)}")
        own = button(t, "review", game.id), button(t, "invite", game.id)
        return own, (again, button(t, "daily", style="primary"))


async def open_day(ctx: Context, day: date) -> None:
    """Open a past day's board, or say where it can be played."""
    if ctx.play.in_private:
        await practice.begin(ctx.play, day)
        return
    await practice.board_of(ctx.play, day)
    t, link = ctx.t, ctx.adapter.private_link(f"{LINK_PREFIX}{day}")
    if link:
        ctx.answer(lines([t("practice-offered", day=str(day)), t("daily-link", link=link)]))
    elif ctx.adapter.private_boards:
        key = Button(t.plain("practice-open"), f"daily {day}", "primary")
        ctx.answer(lines([t("practice-offered", day=str(day)), t("daily-unseen")]), ((key,),))
    else:
        ctx.answer(t("practice-privately", day=str(day)))
