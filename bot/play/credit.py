"""What play is worth beyond its own game, once hints are taken into account."""

from bot.engine import Cell, Move, Score, rank
from bot.storage.records import Act, Credit, StoredGame

WHOLE_MOVE = 3
"""The grade of hint that gives a move away."""
_SCORERS_FOR_A_WIN = 2


def earned(game: StoredGame, move: Move, version: int) -> Score:
    """Count a move's new cells that no earlier hint gave away, and their share of its points."""
    given: set[Cell] = set()
    for hint in game.logged(Act.HINT):
        if hint.grade == WHOLE_MOVE and hint.version <= version:
            given.update(hint.cells)
    found = len(set(move.new_cells) - given)
    return Score(found, move.points * found // len(move.new_cells))


def earned_scores(game: StoredGame, *, wiped_too: bool = True) -> dict[int, Score]:
    """Add up each player's cells and points in a game, leaving out what hints gave away."""
    scores: dict[int, Score] = {}
    for action, (player, move) in zip(game.moves, game.state.history, strict=True):
        gain = earned(game, move, action.version)
        if gain.cells and (wiped_too or not action.wiped):
            so_far = scores.get(player, Score())
            scores[player] = Score(so_far.cells + gain.cells, so_far.points + gain.points)
    return scores


def of_move(game: StoredGame, move: Move, player_id: int) -> Credit:
    """Work out what a game's next move adds to its player's totals. Their first adds the game."""
    gain = earned(game, move, game.version)
    # A reset takes the game out of their totals, so their next move counts it again.
    theirs = (each for each in game.moves if each.player_id == player_id and not each.wiped)
    is_first = bool(gain.cells) and not any(each.credit.games for each in theirs)
    return Credit(gain.cells, gain.points, games=int(is_first))


def ranked_winners(game: StoredGame) -> list[int]:
    """List who earns a win: those who lead with hints and without, once over half is used.

    They must also lead without the moves that an admin has wiped, which win nothing.
    """
    scores = earned_scores(game)
    if len(scores) < _SCORERS_FOR_A_WIN or 2 * len(game.state.owners) <= game.board.size**2:
        return []
    unwiped = earned_scores(game, wiped_too=False)
    tables = game.state.standings, rank(scores, game.goal), rank(unwiped, game.goal)
    announced, *others = ([row.player for row in table if row.place == 1] for table in tables)
    return [player for player in announced if all(player in leaders for leaders in others)]


def percent_of(points: int, par: int) -> int:
    """Give points as a share of par. It is rounded down, so that 100 means that par was reached."""
    return 100 * points // max(par, 1)
