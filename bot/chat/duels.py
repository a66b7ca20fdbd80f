"""A duel's state, read from its log."""

from bot.engine import Goal, Score, Turns
from bot.storage.players import Rating
from bot.storage.records import Act, Kind, StoredGame

TURN_SECONDS = 90


def sides(game: StoredGame) -> list[int]:
    """The opener, then the other player."""
    return [action.player_id for action in game.logged(Act.JOIN)]


def plays_in(game: StoredGame, player_id: int) -> bool:
    """Whether a game is a duel with this player on one side."""
    return game.kind is Kind.DUEL and player_id in sides(game)


def turns(game: StoredGame) -> Turns:
    """Whose turn it is, and whether the duel has been decided."""
    state = Turns()
    for action in game.logged(Act.MOVE, Act.PASS, Act.TIMEOUT, Act.RESIGN):
        match action.kind:
            case Act.MOVE:
                state = state.moved()
            case Act.PASS:
                state = state.passed()
            case Act.TIMEOUT:
                state = state.timed_out()
            case _:
                state = state.resigned(sides(game).index(action.player_id))
    return state


def to_play(game: StoredGame) -> int:
    """The player whose turn it is."""
    return sides(game)[turns(game).side]


def winner(game: StoredGame) -> int | None:
    """Who won a duel that is over. None is a draw."""
    players = sides(game)
    if (loser := turns(game).loser) is not None:
        return players[1 - loser]
    first, second = (game.state.scores.get(player, Score()).by(Goal.POINTS) for player in players)
    return None if first == second else players[second > first]


def is_rated(game: StoredGame) -> bool:
    """Whether a duel that is over counts. An early draw would raise both ratings for nothing."""
    decided = game.state.complete or winner(game) is not None
    return game.ranked and decided and not game.logged(Act.STOP)


def shown_rating(rating: Rating) -> int:
    """Openskill's cautious estimate, scaled so that a new player has 1000."""
    return round(1000 + 40 * (rating.mu - 3 * rating.sigma))
