"""An entrant's copy in a contest that is entered by a code, in words."""

from collections.abc import Iterable

from markupsafe import Markup

from bot.chat.kinds.shared import Wording
from bot.chat.replies import Button, Keyboard
from bot.chat.showing.buttons import button, button_that_asks
from bot.chat.showing.explain import beside_par, name_of
from bot.chat.showing.modes import mode_name, scores_again
from bot.locales.markup import lines
from bot.locales.texts import Texts
from bot.play.rules.contest import ToBeat
from bot.play.snapshot import Snapshot
from bot.storage.endings import Ending
from bot.storage.records import StoredGame


class ContestWording(Wording):
    """A copy's wording: the score to beat, what a newcomer needs, and at the end both scores."""

    looks_back = ("invite", "table", "review")
    lists_scores = False

    def heading(self, t: Texts, game: StoredGame) -> Markup:
        return Markup(" · ").join(self.title(t, game))

    def title(self, t: Texts, game: StoredGame) -> Iterable[str]:
        what = t("heading-contest", mode=mode_name(t, game.mode, game.step), size=game.size)
        return [what, t("figure-points", count=game.state.points)]

    def rule(self, t: Texts, game: StoredGame) -> Markup:
        if game.moves:
            return super().rule(t, game)
        example = t(f"contest-example-{game.mode}") if game.step is None else ""
        return lines(
            [super().rule(t, game), t("contest-lines"), example, scores_again(t, game.mode)]
        )

    def status(self, t: Texts, shot: Snapshot) -> Markup:
        if not isinstance(rival := shot.details, ToBeat):
            return t("contest-withdrawn")
        is_theirs = rival.sender.id == shot.game.owner
        key = "contest-to-beat" if rival.is_final else "contest-against"
        aim = "" if is_theirs else t(key, name=name_of(t, rival.sender), points=rival.points)
        return lines([aim, "" if shot.game.moves else t("contest-terms")])

    def result(self, t: Texts, shot: Snapshot, ending: Ending, *, figures: bool = True) -> Markup:
        points, rival = shot.game.state.points, shot.details
        own = beside_par(t, points, shot.par) if shot.par else t("points-alone", points=points)
        own = own if figures or not shot.par else Markup()
        if not isinstance(rival, ToBeat):
            return lines([own, t("contest-withdrawn")])
        if rival.sender.id == shot.game.owner:
            return lines([own, t("contest-own-set")])
        order = (
            "level" if points == rival.points else "ahead" if points > rival.points else "behind"
        )
        both = {"name": name_of(t, rival.sender), "own": points, "theirs": rival.points}
        return lines([t(f"versus-{order if rival.is_final else 'open'}", **both), own])

    def resume_button(self, t: Texts, game: StoredGame) -> Button:
        return button(t, "resume", game.id, style="primary")

    def buttons_during(self, t: Texts, game: StoredGame) -> tuple[Button, ...]:
        return button(t, "rules"), button_that_asks(t, "finish", game.id, style="danger")

    def buttons_after(self, t: Texts, game: StoredGame) -> Keyboard:
        onward = button(t, "return", game.id, style="primary"), button(t, "invite", game.id)
        return onward, (button(t, "table", game.id), button(t, "review", game.id))
