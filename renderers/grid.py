"""Where cells lie in a picture, and the sizes of what is drawn on them, in pixels."""

from typing import NamedTuple

from renderers.view import Point

WIDTH = 720


class Grid(NamedTuple):
    """A square of cells, `pitch` apart."""

    size: int
    pitch: int
    left: int = 0
    top: int = 0

    @property
    def side(self) -> int:
        """One cell's width. It is even, so that round things centre on it exactly."""
        return _even(self.pitch * 0.93 - 0.5)

    @property
    def extent(self) -> int:
        """The whole grid's width."""
        return self.pitch * (self.size - 1) + self.side

    @property
    def ring(self) -> int:
        """The diameter of the ring round a cell of a line."""
        return _even(self.side * 0.73)

    @property
    def stroke(self) -> int:
        """The thickness of a line."""
        return round(2.6 + self.side / 32)

    def corner(self, point: Point) -> Point:
        """A cell's top left pixel."""
        return self.left + point[0] * self.pitch, self.top + point[1] * self.pitch

    def centre(self, point: Point) -> Point:
        """A cell's middle."""
        x, y = self.corner(point)
        return x + self.side // 2, y + self.side // 2


def _even(length: float) -> int:
    return 2 * round(length / 2)
