"""Past games, races and dailies as the lines of a list."""

from collections.abc import Iterable
from datetime import date, datetime

from babel.dates import format_skeleton
from markupsafe import Markup

from bot.chat.kinds import wording_of
from bot.chat.races import showing as races
from bot.chat.replies import Button, Keyboard
from bot.chat.showing.buttons import in_rows
from bot.locales.markup import plain
from bot.locales.texts import Texts
from bot.play.daily_calendar import CalendarDay
from bot.play.outcomes import HistoryRow
from bot.play.races.views import Scoreboard


def game_line(t: Texts, row: HistoryRow, today: date) -> Markup:
    """Give a game's id, its date, what it was, and how its player did."""
    wording = wording_of(row.game)
    what, outcome = wording.label(t, row.game), wording.outcome(t, row)
    return _line(row.game.id, [short_date(t, row.day, today), what, outcome, score_of(t, row)])


def race_line(t: Texts, board: Scoreboard, now: datetime) -> Markup:
    """Give a race's id, its date in the time zone of `now`, what it was, and who won."""
    day = short_date(t, day_of_race(board, now), now.date())
    return _line(board.race.id, [day, plain(races.title(t, board.race)), races.verdict(t, board)])


def day_line(t: Texts, each: CalendarDay, today: date) -> Markup:
    """Give a daily's date and mode, and the player's result on it."""
    unfinished = t("history-under-way" if each.attempt else "history-not-played")
    result = score_of(t, each.result) if each.result else unfinished
    return Markup(" · ").join([short_date(t, each.day, today), t(f"mode-{each.mode}"), result])


def score_of(t: Texts, row: HistoryRow) -> Markup:
    """Give a player's points, with their share of par if it is known. A puzzle has neither."""
    if not wording_of(row.game).has_points:
        return Markup()
    share = "" if row.percent is None else t("figure-percent", count=row.percent)
    return Markup(", ").join(filter(None, [t("figure-points", count=row.points), share]))


def day_of_race(board: Scoreboard, now: datetime) -> date:
    """Give the day on which a race ended, in the time zone of `now`."""
    return datetime.fromtimestamp(board.race.ended_at or now.timestamp(), now.tzinfo).date()


def short_date(t: Texts, day: date, today: date) -> str:
    """Name a day, with its year only if that is not today's."""
    form = "MMMd" if day.year == today.year else "yMMMd"
    return " ".join(format_skeleton(form, day, locale=t.language).split())


def turns(tap: str, newer: object, older: object) -> Keyboard:
    """Make the row that turns a list's pages. `newer` and `older` say where those start."""
    return in_rows(Button(sign, f"{tap} {to}") for sign, to in (("◀", newer), ("▶", older)) if to)


def _line(subject_id: int, parts: Iterable[str]) -> Markup:
    return Markup(" · ").join(filter(None, [Markup("<code>#{}</code>").format(subject_id), *parts]))
