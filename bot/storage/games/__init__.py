"""Reading and writing games."""

from bot.storage.games.finding import (
    LiveGames,
    all_live,
    free_track,
    is_being_ranked,
    last,
    last_joined,
    last_over,
    live,
    live_beside,
    live_for,
    live_in_private,
    live_joined,
    neighbour,
    ranked_boards_of,
)
from bot.storage.games.reading import Located, by_id, locate
from bot.storage.games.showing import (
    Unshown,
    forget_messages,
    live_scoreboards,
    mark_shown,
    unshown,
)
from bot.storage.games.writing import add, append, change, discard

__all__ = [
    "LiveGames",
    "Located",
    "Unshown",
    "add",
    "all_live",
    "append",
    "by_id",
    "change",
    "discard",
    "forget_messages",
    "free_track",
    "is_being_ranked",
    "last",
    "last_joined",
    "last_over",
    "live",
    "live_beside",
    "live_for",
    "live_in_private",
    "live_joined",
    "live_scoreboards",
    "locate",
    "mark_shown",
    "neighbour",
    "ranked_boards_of",
    "unshown",
]
