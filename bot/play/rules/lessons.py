"""The tutorial's boards, one idea each."""

from dataclasses import dataclass

from bot.engine import Mode, Move, Shape, parse_cells
from bot.engine.shapes import TOUCHING, step_length, steps


@dataclass(frozen=True, slots=True)
class Exercise:
    """One move to find. Its text is `lesson-` and its name."""

    name: str
    example: str
    shape: Shape | None = None
    long_steps: bool = False
    reuses: bool = False
    exact: bool = False
    """Whether only the example's cells will do, since the next exercise builds on them."""

    def accepts(self, move: Move) -> bool:
        """Tell whether a legal move has the shape, steps and cells that the exercise asks for."""
        jumps = step_length(steps(move.cells)[0]) > TOUCHING
        return (
            self.shape in (None, move.shape)
            and (jumps or not self.long_steps)
            and (move.new_cells != move.cells or not self.reuses)
            and (set(move.cells) == set(parse_cells(self.example)) or not self.exact)
        )


@dataclass(frozen=True, slots=True)
class Lesson:
    """A board and the moves to find on it, in order."""

    mode: Mode
    board: str
    exercises: tuple[Exercise, ...]


LESSONS = (
    Lesson(Mode.SUM10, "5987/1234/8693/7582", (Exercise("sum", "A2 B2 C2 D2"),)),
    Lesson(Mode.TWINS, "1836/9742/5278/3617", (Exercise("straight", "B2 C3 D4", Shape.STRAIGHT),)),
    Lesson(
        Mode.TWINS,
        "3361/9325/4788/1688",
        (
            Exercise("corner", "A1 B1 B2", Shape.CORNER),
            Exercise("square", "C3 D3 D4 C4", Shape.SQUARE),
        ),
    ),
    Lesson(
        Mode.PROGRESSION,
        "29496/88179/19388/72941/96817",
        (
            Exercise("long", "A1 C1 E1", long_steps=True),
            Exercise("zigzag", "A3 B4 C3 D4", Shape.ZIGZAG),
        ),
    ),
    Lesson(
        Mode.SUM10,
        "1234/8795/6925/3876",
        (
            Exercise("fresh", "A1 B1 C1 D1", exact=True),
            Exercise("reuse", "D1 D2 D3 D4", reuses=True),
        ),
    ),
)
