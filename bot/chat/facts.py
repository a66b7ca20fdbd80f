"""A chat's game as plain data, for the console's JSON."""

from typing import Any

from bot.chat.events import Place
from bot.storage import games, places, players
from bot.storage.records import NOBODY
from bot.storage.transaction import Transaction


async def game_facts(tx: Transaction, place: Place, user: str) -> dict[str, Any] | None:
    """The game that a user's move would go to, or else the last one. Nothing is stored."""
    if not (chat := await places.find(tx, place)):
        return None
    player = await players.find(tx, chat, place.platform, user)
    owners = (player.id, NOBODY) if player else (NOBODY,)
    live = await games.live(tx, chat, owners[0])
    candidates = [live[owner] for owner in owners if owner in live][:1] or [
        game for owner in owners if (game := await games.last(tx, chat, owner))
    ]
    if not (game := max(candidates, key=lambda game: game.recency, default=None)):
        return None
    return {
        "kind": game.kind.value,
        "mode": game.mode.value,
        "goal": game.goal.value,
        "board": str(game.board),
        "ranked": game.ranked,
        "used": list(map(str, game.state.owners)),
        "over": game.over,
        "scores": {
            game.players[scorer].external_id: score._asdict()
            for scorer, score in game.state.scores.items()
        },
    }
