"""/stop."""

from bot.chat.context import Context
from bot.chat.reading import which_game
from bot.play import lifecycle, moves
from bot.play.context import Play
from bot.storage import games
from bot.storage.records import Act, StoredGame


async def stop(ctx: Context, _text: str) -> None:
    """End a game early.

    It means the sender's tutorial or puzzle even if that is idle, since ending the group's game by
    mistake cannot be undone. It means the group's game if the sender's own cannot be stopped.
    """
    play = ctx.play
    game = await which_game.find_live(ctx) or await _only_other_game(ctx)
    own = await lifecycle.own_game(play, play.player_id)
    replied = await which_game.replied_game(ctx)
    pointed_at = ctx.named_game or (replied and replied.id == game.id)
    if own and not pointed_at and _comes_first(play, own, game):
        game = own
    if not play.rules(game).stoppable:
        game = await lifecycle.shared_game(play) or game
    await moves.stop(play, game)
    ctx.ack("game-stopped")


def _comes_first(play: Play, own: StoredGame, game: StoredGame) -> bool:
    """Tell whether to stop the player's own game, though their moves go to another.

    Giving up a puzzle cannot be undone either, so it is spared once they have played elsewhere.
    """
    rules = play.rules(own)
    theirs = (move.at for move in game.moves if move.player_id == own.owner)
    gone_on = rules.has_stakes and any(at > own.last_time(*Act) for at in theirs)
    return rules.easily_forgotten and lifecycle.is_shared(game) and not gone_on


async def _only_other_game(ctx: Context) -> StoredGame:
    """Find the duel or race that an onlooker means, if there can be no doubt."""
    others = await games.live_beside(ctx.play.tx, ctx.play.chat)
    if not others or await which_game.replied_game(ctx):
        raise await which_game.no_game(ctx)
    if len(others) > 1:
        raise ctx.decline("stop-which")
    return others[0]
