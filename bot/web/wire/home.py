"""Home in the form that the page reads."""

from bot.locales.texts import Texts
from bot.play.home import Home
from bot.web.wire.contests import DuelLinkRowJson, InvitationRowJson
from bot.web.wire.encoding import Json
from bot.web.wire.events import EventRowJson
from bot.web.wire.games import HistoryRowJson
from bot.web.wire.history import CalendarDayJson
from bot.web.wire.puzzles import TrainingJson


class HomeJson(Json):
    """Where a player stands."""

    def __init__(self, t: Texts, home: Home, now: float, *, has_daily: bool) -> None:
        self.today: CalendarDayJson | None = CalendarDayJson(t, home.today) if has_daily else None
        self.streak: int = home.streak
        self.training: TrainingJson = TrainingJson(home.puzzles)
        self.recent: list[HistoryRowJson] = [HistoryRowJson(t, row) for row in home.recent]
        self.invitations: list[InvitationRowJson] = [
            InvitationRowJson(t, *each) for each in home.invitations
        ]
        self.links: list[DuelLinkRowJson] = [DuelLinkRowJson(t, each) for each in home.links]
        self.events: list[EventRowJson] = [EventRowJson(t, each, now) for each in home.events]
