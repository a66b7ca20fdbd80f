"""Reading and writing games."""

from bot.storage.games.finding import (
    LiveGames,
    all_live,
    duel_in_community,
    duel_in_private,
    is_being_ranked,
    last_joined,
    last_own,
    last_shared,
    last_unowned,
    live_duels,
    live_for,
    live_in_community,
    live_own,
    live_shared,
    neighbour,
    ranked_boards_of,
)
from bot.storage.games.reading import Located, by_id, locate
from bot.storage.games.writing import add, append, change, discard, spare_id

__all__ = [
    "LiveGames",
    "Located",
    "add",
    "all_live",
    "append",
    "by_id",
    "change",
    "discard",
    "duel_in_community",
    "duel_in_private",
    "is_being_ranked",
    "last_joined",
    "last_own",
    "last_shared",
    "last_unowned",
    "live_duels",
    "live_for",
    "live_in_community",
    "live_own",
    "live_shared",
    "locate",
    "neighbour",
    "ranked_boards_of",
    "spare_id",
]
