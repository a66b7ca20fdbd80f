"""Beginning a duel, passing and resigning, and the jobs of its clock and its bot."""

from collections.abc import Sequence
from dataclasses import replace

from bot.engine import Deal, Goal, Level, Turns
from bot.play import changes, lifecycle, permissions
from bot.play.context import Play
from bot.play.finding import check_live, check_not_engaged, game_of_job
from bot.play.limits import CHAT_GAMES
from bot.play.outcomes import Declined, News, Why
from bot.play.permissions import Control
from bot.play.preferences import Variant
from bot.play.rules import rules_of
from bot.play.rules.duel import (
    is_duel,
    is_turn_unshown,
    level_of,
    set_clock,
    to_play,
    turns,
)
from bot.play.timing import GRACE_SECONDS
from bot.storage import challenges, games, screens
from bot.storage.kind_data import DuelData, Kind
from bot.storage.players import Player
from bot.storage.records import Act, StoredGame

_UNSHOWN_SECONDS = 3600


async def is_on_in_private(play: Play) -> bool:
    """Tell whether the player duels in their private chat. An overdue turn does not count."""
    game = await games.duel_in_private(play.tx, play.chat, play.player.id)
    turn = rules_of(game).turn(game) if game else None
    return bool(turn and turn.deadline > play.now)


async def begin(
    play: Play, both: Sequence[Player], variant: Variant, size: int, level: Level | None = None
) -> None:
    """Deal a duel that the first of two players opens. `level` is the bot's, if one is the bot."""
    for side in both:
        if not side.is_bot:
            await check_not_engaged(play, side)
    play.spend(CHAT_GAMES)
    deal = Deal(play.preferences.deal)
    board = changes.dealt(play, variant.mode, size, deal, variant.step)
    game = changes.planned(play, board, variant.mode, Goal.POINTS, variant.step)
    game = replace(game, kind=Kind.DUEL, deal=deal, data=DuelData(level), ranked=not level)
    game = await lifecycle.begin(play, game)
    for side in both:
        await lifecycle.put_away(play, side.id)
        await challenges.withdraw(play.tx, play.chat, side.id)
        game = await changes.log(play, game, Act.JOIN, side)
    await lifecycle.go_on(play, game)


async def pass_turn(play: Play, game: StoredGame | None) -> Turns:
    """Give up the turns that the player has in a row, and tell how the duel then stands."""
    game = await _checked(play, Control.PASS, game)
    await rules_of(game).check_turn(play, game)
    game = await changes.log(play, game, Act.PASS, play.player)
    await lifecycle.go_on(play, game)
    return turns(game)


async def resign(play: Play, game: StoredGame | None) -> None:
    """Give up the duel, on either side's turn."""
    game = await _checked(play, Control.RESIGN, game)
    await lifecycle.go_on(play, await changes.log(play, game, Act.RESIGN, play.player))


async def unrate_live(play: Play, player: Player | None) -> None:
    """Let one member's duel, or with None all of the community's, go on without being rated."""
    for chat, game in await games.live_in_community(play.tx, play.chat.community_id):
        if is_duel(game) and game.ranked and (not player or player.id in game.players):
            unrated = replace(game, ranked=False)
            await changes.save(replace(play, chat=chat), game, unrated, News.PLAYED)


async def time_out(play: Play, key: str, *, awaits_board: bool) -> None:
    """Log a timeout for the duellist whose time has run out, which ends their turns in a row.

    With `awaits_board` it waits, up to a limit, for the board that tells them of their turn.
    """
    game = await game_of_job(play, key)
    if not game or not game.live:
        return
    turn = rules_of(game).turn(game)
    assert turn
    unshown = any(is_turn_unshown(game, each) for each in await screens.of(play.tx, game.id))
    if play.sent.earliest < (grace := play.request.missed_until + GRACE_SECONDS):
        await set_clock(play.tx, play.chat, game, grace)
    elif awaits_board and unshown and play.now < turn.deadline + _UNSHOWN_SECONDS:
        await set_clock(play.tx, play.chat, game, play.now + GRACE_SECONDS)
    else:
        game = await changes.log(play, game, Act.TIMEOUT, to_play(game))
        await lifecycle.go_on(play, game)


async def bot_turn(play: Play, key: str) -> None:
    """Make the bot's move in the duel whose id is `key`, if it is the bot's turn."""
    game = await game_of_job(play, key)
    if not game or not game.live or not (level := level_of(game)) or not to_play(game).is_bot:
        return
    question = game.state, level, turns(game).left, play.chance()
    move = play.need(("move", game.version), lambda: play.ports.searches.choose_move(*question))
    await lifecycle.go_on(play, await changes.log_move(play, game, to_play(game), move))


async def _checked(play: Play, control: Control, game: StoredGame | None) -> StoredGame:
    """Give the game back if it is a live duel in which the player may use a control, or decline."""
    if not game:
        raise Declined(Why.NO_DUEL)
    await check_live(play, game)
    permissions.check(control, game, play.player.id)
    return game
