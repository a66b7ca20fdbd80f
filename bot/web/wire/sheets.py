"""What the page's sheets show: a leaderboard, the player's progress, the rules, an invitation."""

from dataclasses import dataclass

from bot.chat.reviews.progress import latest_share, plot
from bot.chat.showing.explain import name_of
from bot.chat.showing.pictures import SHAPE_EXAMPLES
from bot.chat.showing.tables import figures_of
from bot.engine import Mode, Shape
from bot.engine.puzzles.levels import LAST_LEVEL
from bot.locales.markup import lines, plain
from bot.locales.texts import Texts
from bot.play.outcomes import Row, TablePage
from bot.play.standings import Learning, Span
from bot.web.wire.encoding import Json
from renderers import PlotView


@dataclass
class DayJson(Json):
    """One day of a player's season."""

    name: str
    worth: int
    counts: bool


class RowJson(Json):
    """A player in a leaderboard. `text` is their figures in words."""

    def __init__(self, t: Texts, row: Row, viewer: int) -> None:
        self.place: int = row.place
        self.name: str = row.player.name or name_of(t, row.player)
        self.you: bool = row.player.id == viewer
        self.figures: dict[str, int] = dict(row.figures)
        self.text: str = plain(figures_of(t, row))
        self.days: list[DayJson] | None = None


@dataclass
class SeasonJson(Json):
    """The Mondays of a season and of those on each side. Past ones with no score are skipped."""

    monday: str
    earlier: str | None
    later: str | None


class LeaderboardJson(Json):
    """One page of a table, counted from 0. The viewer's own row is always on it."""

    def __init__(self, t: Texts, page: TablePage, viewer: int, title: str, empty: str) -> None:
        self.title: str = title
        self.empty: str = empty
        """What to say if there are no rows."""
        self.page: int = page.number
        self.pages: int = page.pages
        self.periods: list[Span] = list(Span)
        self.rows: list[RowJson] = [RowJson(t, row, viewer) for row in page.rows]
        self.notes: list[str] = []
        self.footnotes: list[str] = []
        self.season: SeasonJson | None = None


class PlotJson(Json):
    """Shares of par, oldest first, between two dates."""

    def __init__(self, view: PlotView) -> None:
        self.title: str = view.title
        self.values: list[int] = list(view.values)
        self.trend: list[int] = list(view.trend)
        self.first: str = view.first
        self.last: str = view.last


class ProgressJson(Json):
    """A player's puzzle level, and their share of par over time."""

    def __init__(self, t: Texts, learning: Learning) -> None:
        view = plot(t, learning.shares)
        notes = [
            plain(latest_share(t, learning.shares)),
            "" if view else t.plain("plot-to-come"),
            t.plain("stats-level", level=learning.level, top=LAST_LEVEL),
            t.plain("stats-rush", count=learning.best_rush) if learning.best_rush else "",
        ]
        self.notes: list[str] = list(filter(None, notes))
        self.plot: PlotJson | None = PlotJson(view) if view else None


class ShapeExampleJson(Json):
    """One of the five shapes, on a 5×5 grid."""

    def __init__(self, t: Texts, shape: Shape) -> None:
        self.shape: Shape = shape
        self.name: str = t.plain(f"shape-{shape}")
        self.cells: list[str] = SHAPE_EXAMPLES[shape].split()


class RulesJson(Json):
    """The rules in brief."""

    def __init__(self, t: Texts) -> None:
        modes = (t("rules-mode", mode=t(f"mode-{mode}"), rule=t(f"rule-{mode}")) for mode in Mode)
        _title, *paragraphs = t.plain("rules", modes=lines(modes)).splitlines()
        self.paragraphs: list[str] = list(filter(None, paragraphs))
        self.shapes: list[ShapeExampleJson] = [ShapeExampleJson(t, each) for each in SHAPE_EXAMPLES]


@dataclass
class PlaceJson(Json):
    """A room or a chat that the player may open, by sending its key as `at` in a `Hello`."""

    key: str
    name: str
    here: bool


@dataclass
class LinkJson(Json):
    """An invitation or a private link, and its QR code as a data: URL."""

    url: str
    qr: str
    local: bool
    """Whether only this machine can open it."""
