"""What the tests of hints and of the duel bot compare against."""

from bot.engine import Move, legal_groups


def legal_moves(game):
    lines = legal_groups(game.board, game.mode)
    verdicts = (game.judge(map(game.board.cell, line)) for line in lines)
    return [move for move in verdicts if isinstance(move, Move)]
