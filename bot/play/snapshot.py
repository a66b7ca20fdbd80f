"""What one viewer may see of a game at one moment."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bot.engine import Score, Standing, rank
from bot.play.outcomes import Hinted
from bot.play.preferences import preferences_of
from bot.play.rules import rules_of
from bot.play.rules.shared import Turn
from bot.storage import pars, players
from bot.storage.db.transaction import Transaction
from bot.storage.places import Chat
from bot.storage.players import Player
from bot.storage.records import FOREVER, StoredGame


class Par(NamedTuple):
    """The solver's score on a board, without its moves."""

    points: int
    proven: bool


@dataclass(frozen=True, slots=True)
class Snapshot:
    """A game with all that a view of it needs. It never holds a solution."""

    game: StoredGame
    owner: Player | None
    seats: Mapping[int, int]
    """Each player's seat, which gives their colour and mark."""
    standings: Sequence[Standing[int]]
    """The seated players, best first. A finished game's are those of its ending."""
    turn: Turn | None
    hint: Hinted | None
    par: Par | None
    """None until the game is over and its board is solved."""
    details: object
    """What the kind's `Rules.details` read from other tables, such as a daily's streak."""
    timezone: str
    """The time zone of the game's chat."""
    is_past: bool = False
    """Whether its deadline had passed when the snapshot was taken."""


def may_see(game: StoredGame, viewer: int, now: float) -> bool:
    """Tell whether a player, or `NOBODY` for an onlooker, may see a game of their chat."""
    return viewer == game.owner or not game.is_secret(now)


async def snapshot_for(
    tx: Transaction, chat: Chat, game: StoredGame, viewer: int, now: float
) -> Snapshot | None:
    """Take a snapshot for one viewer. None means that the game is secret from them."""
    return await snapshot(tx, chat, game, now) if may_see(game, viewer, now) else None


async def snapshot(tx: Transaction, chat: Chat, game: StoredGame, now: float = 0) -> Snapshot:
    """Take a snapshot of a game as its own players see it."""
    rules = rules_of(game)
    seats = rules.seats(game)
    has_par = game.over and rules.reviewable
    solved = await pars.of(tx, game) if has_par else None
    return Snapshot(
        game,
        owner=await players.by_id(tx, chat, game.owner) if game.owner else None,
        seats=seats,
        standings=_standings(game, seats),
        turn=rules.turn(game) if game.live else None,
        hint=rules.open_hint(game) if game.live else None,
        par=Par(solved.points, solved.proven) if solved else None,
        details=await rules.details(tx, game),
        timezone=preferences_of(chat).timezone,
        is_past=now >= (game.deadline or FOREVER),
    )


def _standings(game: StoredGame, seats: Mapping[int, int]) -> list[Standing[int]]:
    scores = {player: game.state.scores.get(player, Score()) for player in seats}
    if not game.ending:
        return rank(scores, game.goal)
    return [Standing(place, player, scores[player]) for player, place in game.ending.places.items()]
