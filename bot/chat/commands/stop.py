"""/stop and /finish."""

from bot.chat.commands import confirming
from bot.chat.context import Context
from bot.chat.reading import which_game
from bot.play import finding, lifecycle, moves
from bot.play.contests import entries
from bot.play.outcomes import Declined, Why
from bot.play.races import lobby
from bot.play.rules import rules_of
from bot.storage import games
from bot.storage.contests.contests import Contest, Subject
from bot.storage.records import Act, StoredGame


async def stop(ctx: Context, _text: str) -> None:
    """End a game early.

    It means the sender's tutorial or puzzle even if that is idle, since ending the group's game by
    mistake cannot be undone. It means the group's game if the sender's own cannot be stopped.
    """
    play = ctx.play
    game = await which_game.find_live(ctx, only_here=True) or await _only_other(ctx)
    if isinstance(game, Contest):
        await lobby.call_off(play, game)
    else:
        await moves.stop(play, await _meant_by_stop(ctx, game))
    ctx.ack("game-stopped")


async def stop_if_sure(ctx: Context, _text: str) -> None:
    """Ask before a tap ends a game for everyone, unless this player may not end it anyway."""
    await moves.check_may_stop(ctx.play, await which_game.live_game(ctx))
    await confirming.ask(ctx, "endrush")  # its question and its Yes suit any game


async def finish(ctx: Context, _text: str) -> None:
    """End the sender's race early, or else their daily. A tap before any move is likely a slip."""
    game = ctx.named_game or await entries.live_copy(ctx.play)
    if not game and await entries.just_ended(ctx.play):  # the daily has no second attempt
        raise Declined(Why.RACE_FINISHED)
    game = game or await _meant_by_finish(ctx)
    # An old board's button does not ask by itself.
    if game and ctx.tapped and not (ctx.confirmed or game.moves) and rules_of(game).why_no_stop:
        await confirming.ask(ctx, "finish")
        return
    game = await moves.finish(ctx.play, game)
    if game.race_id:  # its board may be out of sight
        ctx.ack("race-awaits-others")
    elif not ctx.play.holds(game):
        await lifecycle.bring_here(ctx.play, game)


async def _meant_by_finish(ctx: Context) -> StoredGame | None:
    """Find the game here that can be finished or, in a private chat, the sender's one elsewhere."""
    here = await which_game.find_live(ctx, only_here=True)
    away = await lifecycle.live_elsewhere(ctx.play) if ctx.place.private else []
    return next((game for game in (here, *away) if game and rules_of(game).can_finish), here)


async def _meant_by_stop(ctx: Context, game: StoredGame) -> StoredGame:
    """Choose the game to stop, given the one that the sender's moves go to."""
    play, own = ctx.play, await lifecycle.own_game(ctx.play)
    if own and not (ctx.named or ctx.replied_id == game.id) and _comes_first(own, game):
        game = own
    if rules_of(game).why_no_stop and not game.race_id:
        return await games.live_shared(play.tx, play.chat) or game
    return game


def _comes_first(own: StoredGame, game: StoredGame) -> bool:
    """Tell whether to stop the player's own game, though their moves go to another.

    Giving up a puzzle cannot be undone either, so it is spared once they have played elsewhere.
    """
    rules = rules_of(own)
    theirs = (move.at for move in game.moves if move.player_id == own.owner)
    gone_on = rules.has_stakes and any(at > own.last_time(*Act) for at in theirs)
    return rules.easily_forgotten and game.is_shared and not gone_on


async def _only_other(ctx: Context) -> Subject:
    """Find the duel or race that an onlooker means, if there can be no doubt."""
    if replied := await which_game.replied_to(ctx):
        others: list[Subject] = [replied] if isinstance(replied, Contest) and replied.live else []
    else:
        others = await finding.live_beside(ctx.play)
    if not others:
        raise await which_game.no_game(ctx)
    if len(others) > 1:
        raise ctx.decline("stop-which")
    return others[0]
