"""Games as the renderers' views."""

from collections.abc import Mapping
from dataclasses import replace

from bot.chat.showing.modes import mode_name
from bot.engine import Cells, Game, Shape, classify, parse_cells
from bot.locales.markup import plain
from bot.locales.texts import Texts
from bot.play.credit import WHOLE_MOVE
from bot.play.snapshot import Snapshot
from renderers import BoardView, ReplayView, ShapesView, Theme

SHAPE_EXAMPLES = {
    Shape.STRAIGHT: "A1 C3 E5",
    Shape.CORNER: "B1 B4 E4",
    Shape.SQUARE: "B1 D2 C4 A3",
    Shape.RHOMBUS: "C1 D3 C5 B3",
    Shape.ZIGZAG: "A2 B4 C2 D4 E2",
}
SHAPES_SHOWN = (
    (Shape.STRAIGHT, "A3 B3 C3 D3"),
    (Shape.CORNER, "B2 B3 C3"),
    (Shape.SQUARE, "B2 C2 C3 B3"),
    *SHAPE_EXAMPLES.items(),
)
"""The rules' examples. Those of touching cells, as most moves are, come first."""


def board_view(t: Texts, shot: Snapshot, theme: Theme) -> BoardView:
    """Make the picture of a game as it stands, with its hint."""
    view = moment(t, shot.game.state, shot.seats, theme)
    if not (hint := shot.hint):
        return view
    return replace(view, hint=as_drawn(hint.cells) if hint.grade == WHOLE_MOVE else hint.cells)


def suggestion_view(
    t: Texts, state: Game[int], seat_of: Mapping[int, int], theme: Theme, cells: Cells
) -> BoardView:
    """Make the picture of a position with a move that could be played in it."""
    return replace(moment(t, state, seat_of, theme), hint=as_drawn(cells))


def replay_view(t: Texts, state: Game[int], seat_of: Mapping[int, int], theme: Theme) -> ReplayView:
    """Make the animation of a game, with a frame for the empty board and for each move."""
    counts = range(len(state.history) + 1)
    return ReplayView(tuple(moment(t, state.rewound(count), seat_of, theme) for count in counts))


def shapes_view(t: Texts, theme: Theme) -> ShapesView:
    """Make the picture that shows examples of the five shapes."""
    return ShapesView(
        tuple(
            (t.plain(f"shape-{shape}"), as_drawn(parse_cells(cells)))
            for shape, cells in SHAPES_SHOWN
        ),
        theme,
    )


def moment(t: Texts, state: Game[int], seat_of: Mapping[int, int], theme: Theme) -> BoardView:
    """Make the picture of one position, with the move that led to it."""
    everywhere = len(state.reachable) == len(state.board.digits)
    return BoardView(
        rows=state.board.rows,
        title=plain(mode_name(t, state.mode, state.step)),
        owners={cell: seat_of[player] for cell, player in state.owners.items()},
        unreachable=frozenset() if everywhere else frozenset(state.board) - state.reachable,
        line=as_drawn(state.history[-1][1].cells) if state.history else (),
        scores=tuple((seat_of[row.player], row.score.by(state.goal)[0]) for row in state.standings),
        theme=theme,
        given=frozenset(cell for cell, _ in state.head_start),
    )


def as_drawn(cells: Cells) -> Cells:
    """Give a line's corners. A closed shape comes back to its first."""
    shape = classify(cells)
    return (*cells, cells[0]) if isinstance(shape, Shape) and shape.closed else cells
