"""The rules of Number Labyrinth, on the standard library alone. See docs/api.md."""

from bot.engine.board import (
    DEFAULT_SIZE,
    SIZES,
    Board,
    BoardError,
    Cell,
    Cells,
    cell_names,
    parse_cell,
    parse_cells,
)
from bot.engine.deal import Deal, deal_board
from bot.engine.game import Game, Goal, Move, Score, Standing, rank
from bot.engine.groups import legal_groups, reachable_cells
from bot.engine.hints import suggest
from bot.engine.modes import RULES, STEPS, Mode, rule_of
from bot.engine.opponent import Level, choose_move
from bot.engine.refusals import GameOverError, Reason, Refusal
from bot.engine.shapes import Shape, classify, lines
from bot.engine.solver import Solution, solve
from bot.engine.turns import Turns

__all__ = [
    "DEFAULT_SIZE",
    "RULES",
    "SIZES",
    "STEPS",
    "Board",
    "BoardError",
    "Cell",
    "Cells",
    "Deal",
    "Game",
    "GameOverError",
    "Goal",
    "Level",
    "Mode",
    "Move",
    "Reason",
    "Refusal",
    "Score",
    "Shape",
    "Solution",
    "Standing",
    "Turns",
    "cell_names",
    "choose_move",
    "classify",
    "deal_board",
    "legal_groups",
    "lines",
    "parse_cell",
    "parse_cells",
    "rank",
    "reachable_cells",
    "rule_of",
    "solve",
    "suggest",
]
