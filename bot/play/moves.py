"""What a player does in a live game of any kind: move, take a hint, undo, finish and stop."""

from dataclasses import replace
from math import ceil

from bot.engine import Cells, Refusal
from bot.play import changes, credit, hint_prices, lifecycle, pairs, permissions
from bot.play.contests import secrecy
from bot.play.context import Play
from bot.play.finding import check_live
from bot.play.outcomes import Change, Declined, Hinted, IllegalMove, News, Played, Undone, Why
from bot.play.permissions import Control
from bot.play.rules import rules_of
from bot.play.rules.shared import IDLE_MINUTES
from bot.storage import totals
from bot.storage.records import NO_CREDIT, Act, Credit, StoredGame


async def move(play: Play, game: StoredGame, cells: Cells) -> Played | IllegalMove:
    """Judge cells, and play them if they are a legal move."""
    await check_live(play := await pairs.at_home(play, game), game)
    player, rules = play.player, rules_of(game)
    await rules.check_turn(play, game)
    verdict = game.state.judge(cells)
    if isinstance(verdict, Refusal):
        return IllegalMove(game, verdict)
    rules.check_move(game, verdict)
    verdict = hint_prices.charged(game, verdict)
    counts = game.ranked and rules.earns_credit
    earned = credit.of_move(game, verdict, player.id) if counts else NO_CREDIT
    await lifecycle.go_on(play, await changes.log_move(play, game, player, verdict, earned))
    return Played(game, verdict)


async def hint(play: Play, game: StoredGame) -> Hinted:
    """Give one more grade of hint. The last grade is given again for nothing."""
    await _check(play, Control.HINT, game)
    await secrecy.check_not_attempting(play, game.board)
    player, rules = play.player, rules_of(game)
    if free := rules.free_hint(game):
        return free
    given = rules.open_hint(game)
    if given and given.grade == credit.WHOLE_MOVE:
        play.changes.append(Change(game, News.PLAYED))
        return given
    grade = given.grade + 1 if given else 1
    whole = grade == credit.WHOLE_MOVE
    if (wait := ceil(permissions.waits(game, player.id).get(Control.HINT, 0) - play.now)) > 0:
        raise Declined(Why.HINT_TOO_SOON, seconds=wait)
    found = rules.suggestion(play, game)
    cells, shape = found.cells if whole else found.cells[:1], found.shape if grade > 1 else None
    game = await changes.log(play, game, Act.HINT, player, grade=grade, cells=cells, shape=shape)
    await rules.after_help(play, game)
    return Hinted(grade, cells, shape)


async def undo(play: Play, game: StoredGame, *, confirmed: bool = False) -> Undone:
    """Take back the last move of a game with one scorer. The game no longer counts."""
    await _check(play, Control.UNDO, game)
    player, rules = play.player, rules_of(game)
    if game.ranked and not (game.owner or play.place.private or game.starter == player.id):
        _check_may_unrank(play, game, confirmed=confirmed)
    if game.ranked and game.owner and not confirmed:  # it is their one attempt at the daily
        raise Declined(Why.UNDO_UNRANKS)
    game = await changes.log(play, game, Act.UNDO, player)
    if game.ranked:
        game = await _unrank(play, game)
    await rules.after_help(play, game)
    return Undone(game)


async def finish(play: Play, game: StoredGame | None) -> StoredGame:
    """End a daily, practice or an entrant's copy."""
    if not game:
        raise Declined(Why.NO_DAILY)
    await _check(play, Control.FINISH, game)
    return await lifecycle.stop(play, game)


async def stop(play: Play, game: StoredGame) -> StoredGame:
    """End a game early, if the player may."""
    await check_may_stop(play, game)
    return await lifecycle.stop(play, await rules_of(game).before_stop(play, game))


async def check_may_stop(play: Play, game: StoredGame) -> None:
    """Decline unless a game is live, and is the player's alone, or idle, or they are an admin."""
    await _check(play, Control.STOP, game)
    if _must_wait(play, Control.STOP, game):
        raise Declined(Why.MAY_NOT_STOP, minutes=permissions.idle_seconds(game) // 60)


async def _check(play: Play, control: Control, game: StoredGame) -> None:
    await check_live(play, game)
    permissions.check(control, game, play.player_id)


def _must_wait(play: Play, control: Control, game: StoredGame) -> bool:
    until = permissions.waits(game, play.player_id).get(control, 0)
    return play.sent.at < until and not play.is_admin()


def _check_may_unrank(play: Play, game: StoredGame, *, confirmed: bool) -> None:
    """Let a player unrank another's game only if they could stop it, and have confirmed."""
    if _must_wait(play, Control.UNDO, game):
        raise Declined(Why.UNDO_NOT_STARTER, minutes=IDLE_MINUTES)
    if not confirmed:
        raise Declined(Why.UNDO_UNRANKS_GROUP)


async def _unrank(play: Play, game: StoredGame) -> StoredGame:
    """Take a game's credit back from the days on which it was earned."""
    player = play.player
    for day, earned in (await totals.earned(play.tx, play.chat, game.id, player.id)).items():
        if any(earned):
            refund = Credit(*(-amount for amount in earned))
            game = await changes.log(play, game, Act.REFUND, player, day=day, credit=refund)
    return await changes.save(play, game, replace(game, ranked=False), News.PLAYED)
