"""A plain view in; a PNG, a GIF or text out. Safe to call from several threads at once."""

from renderers.board import draw_board
from renderers.picture import Picture, draw
from renderers.replay import draw_replay
from renderers.seats import seat_badge, seat_colour, seat_mark
from renderers.shapes import draw_shapes
from renderers.tables.names import can_draw_name
from renderers.text import draw_text
from renderers.view import (
    BoardView,
    CardView,
    ComparisonView,
    PlotView,
    PodiumStep,
    PodiumView,
    Point,
    ReplayView,
    SeasonRow,
    SeasonView,
    ShapesView,
    Theme,
    View,
)

__all__ = [
    "BoardView",
    "CardView",
    "ComparisonView",
    "Picture",
    "PlotView",
    "PodiumStep",
    "PodiumView",
    "Point",
    "ReplayView",
    "SeasonRow",
    "SeasonView",
    "ShapesView",
    "Theme",
    "View",
    "can_draw_name",
    "draw",
    "draw_board",
    "draw_replay",
    "draw_shapes",
    "draw_text",
    "seat_badge",
    "seat_colour",
    "seat_mark",
]
