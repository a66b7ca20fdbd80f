"""Lists of what has been played. Every date is in ISO form."""

from datetime import date, datetime

from bot.chat.history.showing import day_of_race
from bot.chat.races import showing as races
from bot.engine import Mode
from bot.locales.markup import plain
from bot.locales.texts import Texts
from bot.play.daily_calendar import Calendar, CalendarDay
from bot.play.history import RacesPage
from bot.play.outcomes import HistoryPage
from bot.play.races.views import Scoreboard
from bot.web.wire.encoding import Json
from bot.web.wire.games import HistoryRowJson


class HistoryJson(Json):
    """A page of finished games, newest first, with the `start` of the page on each side."""

    def __init__(self, t: Texts, page: HistoryPage) -> None:
        self.rows: list[HistoryRowJson] = [HistoryRowJson(t, row) for row in page.rows]
        self.newer: int | None = page.newer
        self.older: int | None = page.older


class PastRaceJson(Json):
    """A race that was run. Its id opens its standings."""

    def __init__(self, t: Texts, board: Scoreboard, now: datetime) -> None:
        self.id: int = board.race.id
        self.day: str = str(day_of_race(board, now))
        self.title: str = plain(races.title(t, board.race))
        self.verdict: str = plain(races.verdict(t, board))
        self.count: int = len(board.racers)


class PastRacesJson(Json):
    """A page of past races, newest first, with the `start` of the page on each side."""

    def __init__(self, t: Texts, page: RacesPage, now: datetime) -> None:
        self.rows: list[PastRaceJson] = [PastRaceJson(t, board, now) for board in page.races]
        self.newer: int | None = page.newer
        self.older: int | None = page.older


class CalendarDayJson(Json):
    """A day that has a daily board."""

    def __init__(self, t: Texts, each: CalendarDay) -> None:
        self.day: str = str(each.day)
        self.mode: Mode = each.mode
        self.game: int | None = each.attempt.id if each.attempt else None
        """The player's attempt, finished or not."""
        self.result: HistoryRowJson | None = HistoryRowJson(t, each.result) if each.result else None


class CalendarJson(Json):
    """One month of dailies. A day that is not among `days` has no board."""

    def __init__(self, t: Texts, calendar: Calendar, first: date, today: date) -> None:
        self.month: str = _month(first)
        self.today: str = str(today)
        self.days: list[CalendarDayJson] = [CalendarDayJson(t, each) for each in calendar.days]
        self.earlier: str | None = _month(calendar.earlier) if calendar.earlier else None
        """The nearest month before it that has a board."""
        self.later: str | None = _month(calendar.later) if calendar.later else None


def _month(day: date) -> str:
    return str(day)[: len("2027-03")]
