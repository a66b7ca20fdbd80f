"""A game: an unchanging state that each move turns into a new one."""

from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from typing import Generic, NamedTuple, Self, TypeVar

from bot.engine.board import Board, Cell, Cells, parse_cells
from bot.engine.groups import reachable_cells
from bot.engine.modes import Mode, Rule, rule_of
from bot.engine.refusals import GameOverError, Reason, Refusal
from bot.engine.shapes import Shape, classify, line_order, without_closing

Player = TypeVar("Player", bound=Hashable)


class Goal(StrEnum):
    """What decides the winner. The other count breaks a tie."""

    CELLS = "cells"
    POINTS = "points"


class Score(NamedTuple):
    """One player's cells and points."""

    cells: int = 0
    points: int = 0

    def by(self, goal: Goal) -> tuple[int, int]:
        """The two counts, the deciding one first."""
        return (self.cells, self.points) if goal == Goal.CELLS else (self.points, self.cells)


@dataclass(frozen=True, slots=True)
class Move:
    """A legal group, with what it gains at the moment it is played."""

    cells: Cells
    shape: Shape
    new_cells: Cells
    points: int


@dataclass(frozen=True, slots=True)
class Standing(Generic[Player]):
    """A player's place, from 1. Level players share one."""

    place: int
    player: Player
    score: Score


def rank(scores: Mapping[Player, Score], goal: Goal) -> list[Standing[Player]]:
    """Order scores, best first."""
    standings: list[Standing[Player]] = []
    for player, score in sorted(scores.items(), key=lambda item: item[1].by(goal), reverse=True):
        level = standings and standings[-1].score == score
        place = standings[-1].place if level else len(standings) + 1
        standings.append(Standing(place, player, score))
    return standings


@dataclass(frozen=True)
class Game(Generic[Player]):
    """A board and the moves made on it. A player is any hashable value."""

    board: Board
    mode: Mode
    goal: Goal
    reachable: frozenset[Cell]
    history: tuple[tuple[Player, Move], ...] = ()
    stopped: bool = False
    step: int | None = None
    """The one step that a `progression` game allows. With None it allows all five."""
    head_start: tuple[tuple[Cell, Player], ...] = ()
    """The cells that were used before the first move, as in a puzzle. They score nothing."""

    @classmethod
    def start(
        cls,
        board: Board | str,
        mode: Mode = Mode.SUM10,
        goal: Goal = Goal.CELLS,
        step: int | None = None,
    ) -> Self:
        """Begin a game on a board, or on its text."""
        board = Board.parse(board) if isinstance(board, str) else board
        mode = Mode(mode)
        return cls(board, mode, Goal(goal), reachable_cells(board, mode, step), step=step)

    @property
    def rule(self) -> Rule:
        """Which digits fit in this game, and what they score."""
        return rule_of(self.mode, self.step)

    @cached_property
    def owners(self) -> Mapping[Cell, Player]:
        """Each used cell and who used it first, in the order of play."""
        played = {cell: player for player, move in self.history for cell in move.new_cells}
        return dict(self.head_start) | played

    @cached_property
    def scores(self) -> Mapping[Player, Score]:
        """The score of each player who has moved, in the order of their first moves."""
        scores: dict[Player, Score] = {}
        for player, move in self.history:
            cells, points = scores.get(player, Score())
            scores[player] = Score(cells + len(move.new_cells), points + move.points)
        return scores

    @property
    def standings(self) -> list[Standing[Player]]:
        """The players who have moved, best first."""
        return rank(self.scores, self.goal)

    @property
    def points(self) -> int:
        """All players' points together."""
        return sum(move.points for _, move in self.history)

    @property
    def complete(self) -> bool:
        """Whether every reachable cell is used."""
        return len(self.owners) == len(self.reachable)

    @property
    def over(self) -> bool:
        """Whether the game is complete or stopped."""
        return self.stopped or self.complete

    def judge(self, cells: Iterable[Cell] | str) -> Move | Refusal:
        """What naming these cells would do, without playing them."""
        named = parse_cells(cells) if isinstance(cells, str) else tuple(cells)
        if not all(cell in self.board for cell in named):
            return Refusal(Reason.OFF_BOARD, named)
        named = without_closing(named)
        if len(set(named)) < len(named):
            return Refusal(Reason.REPEATED_CELL, named)
        shape = classify(named)
        if isinstance(shape, Reason):
            return Refusal(shape, named)
        rule, digits = self.rule, [self.board[cell] for cell in named]
        if fault := rule.fault(digits):
            return Refusal(fault, named)
        new_cells = tuple(cell for cell in named if cell not in self.owners)
        if not new_cells:
            return Refusal(Reason.NOTHING_NEW, named)
        return Move(named, shape, new_cells, rule.points(digits, len(new_cells)))

    def play(self, player: Player, cells: Iterable[Cell] | str) -> Self | Refusal:
        """The game after a move, or why the move is refused."""
        if self.stopped:
            raise GameOverError("the game has been stopped, so it takes no more moves")
        move = self.judge(cells)
        return move if isinstance(move, Refusal) else self.after(player, move)

    def after(self, player: Player, move: Move) -> Self:
        """The game after a move that `judge` has just given."""
        return replace(self, history=(*self.history, (player, move)))

    def legal_order(self, cells: Cells) -> Cells | None:
        """An order in which these cells are a legal move now, if there is one."""
        order = line_order(cells)
        return order if order and isinstance(self.judge(order), Move) else None

    def rewound(self, moves: int) -> Self:
        """The game as it stood after so many moves."""
        return replace(self, history=self.history[:moves], stopped=False)

    def stop(self) -> Self:
        """The game ended early. Cells and points stay."""
        return replace(self, stopped=True)
