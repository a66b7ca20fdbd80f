"""Any view as a file that is ready to send."""

from dataclasses import dataclass, field

from renderers.board import draw_board
from renderers.card import draw_card
from renderers.learning.comparison import draw_comparison
from renderers.learning.plot import draw_plot
from renderers.replay import draw_replay
from renderers.shapes import draw_shapes
from renderers.tables.podium import draw_podium
from renderers.tables.season import draw_season
from renderers.view import (
    BoardView,
    CardView,
    ComparisonView,
    PlotView,
    PodiumView,
    ReplayView,
    SeasonView,
    ShapesView,
    View,
)


@dataclass(frozen=True, slots=True)
class Picture:
    """An encoded picture, with a file name whose suffix tells its format."""

    data: bytes = field(repr=False)
    filename: str


def draw(view: View) -> Picture:
    """Draw a view of any kind."""
    match view:
        case BoardView():
            return Picture(draw_board(view), "board.png")
        case ShapesView():
            return Picture(draw_shapes(view), "shapes.png")
        case ReplayView():
            return Picture(draw_replay(view), "replay.gif")
        case SeasonView():
            return Picture(draw_season(view), "season.png")
        case PodiumView():
            return Picture(draw_podium(view), "podium.png")
        case ComparisonView():
            return Picture(draw_comparison(view), "review.png")
        case CardView():
            return Picture(draw_card(view), "card.png")
        case PlotView():
            return Picture(draw_plot(view), "plot.png")
