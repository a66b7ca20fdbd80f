"""An entrant's copy in a contest that is entered by a code, in words."""

from collections.abc import Iterable

from markupsafe import Markup

from bot.chat.kinds.shared import Wording
from bot.chat.races.times import on_the_clock
from bot.chat.replies import Button, Keyboard
from bot.chat.showing.buttons import button, button_that_asks
from bot.chat.showing.explain import beside_par, name_of
from bot.chat.showing.modes import mode_name
from bot.locales.markup import lines
from bot.locales.texts import Texts
from bot.play.rules.contest import ToBeat, total_of
from bot.play.snapshot import Snapshot
from bot.storage.endings import Cause, Ending
from bot.storage.kind_data import CopyData
from bot.storage.records import Act, StoredGame


class ContestWording(Wording):
    """A copy's wording: the score to beat, what a newcomer needs, and at the end both scores."""

    looks_back = ("invite", "table", "review")
    lists_scores = False

    def heading(self, t: Texts, game: StoredGame) -> Markup:
        return Markup(" · ").join(self.title(t, game))

    def title(self, t: Texts, game: StoredGame) -> Iterable[str]:
        if game.is_organised:
            return _organised_title(t, game)
        what = t("heading-contest", mode=mode_name(t, game.mode, game.step), size=game.size)
        return [what, t("figure-points", count=game.state.points)]

    def label(self, t: Texts, game: StoredGame) -> Markup:
        mode = mode_name(t, game.mode, game.step)
        return t("label-organised", mode=mode) if game.is_organised else super().label(t, game)

    def rule(self, t: Texts, game: StoredGame) -> Markup:
        return super().rule(t, game) if game.moves else self.newcomers_rule(t, game)

    def status(self, t: Texts, shot: Snapshot) -> Markup:
        if shot.game.is_organised:
            return _organised_status(t, shot.game)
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
        if shot.game.is_organised:
            return lines([own, _organised_result(t, shot.game, ending)])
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
        if game.is_organised:
            ahead = (
                (button(t, "nextboard", game.id, style="primary"),) if has_next_board(game) else ()
            )
            looks = button(t, "review", game.id), button(t, "replay", game.id)
            return (*ahead, button(t, "table", game.id)), (*looks, button(t, "daily"))
        onward = button(t, "return", game.id, style="primary"), button(t, "invite", game.id)
        return onward, (button(t, "table", game.id), button(t, "review", game.id))


def _organised_title(t: Texts, game: StoredGame) -> list[str]:
    data = game.data_as(CopyData)
    which = [t("event-board-of", board=data.number + 1, boards=data.boards)] * (data.boards > 1)
    what = t("event-title", mode=mode_name(t, game.mode, game.step), size=game.size)
    return [what, *which, t("figure-points", count=game.state.points)]


def _organised_status(t: Texts, game: StoredGame) -> Markup:
    left = (game.deadline or 0) - game.last_time(Act.MOVE)
    clock = t("race-time-left", time=on_the_clock(left)) if game.is_timed_copy else ""
    return lines([clock, "" if game.moves else t("event-copy-terms")])


def _organised_result(t: Texts, game: StoredGame, ending: Ending) -> Markup:
    data = game.data_as(CopyData)
    is_late = ending.cause is Cause.EXPIRED
    total = t("event-total", points=total_of(game)) if data.number else ""
    after = (
        "event-ended"
        if not game.secret_until
        else "event-next"
        if has_next_board(game)
        else "event-done"
    )
    return lines([t("event-time-up") if is_late else "", total, t(after)])


def has_next_board(game: StoredGame) -> bool:
    """Tell whether a copy's contest is still open, and has a board after it."""
    data = game.data_as(CopyData)
    return bool(game.secret_until) and data.number + 1 < data.boards
