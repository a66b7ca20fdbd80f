"""Beginning a duel, passing and resigning, and the jobs of its clock and its bot."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from bot.engine import Deal, Goal, Level, Turns
from bot.engine.deal import DealtBoard
from bot.play import changes, lifecycle, pairs, permissions
from bot.play.context import Play
from bot.play.finding import check_live, check_not_engaged, duels_of, game_of_job
from bot.play.limits import CHAT_GAMES
from bot.play.outcomes import Declined, News, Why
from bot.play.permissions import Control
from bot.play.preferences import Variant
from bot.play.rules import is_timed, rules_of
from bot.play.rules.duel import (
    is_duel,
    is_turn_unshown,
    level_of,
    set_clock,
    to_play,
    turns,
)
from bot.play.timing import GRACE_SECONDS
from bot.storage import challenges, games, players, screens
from bot.storage.clocks import listeners
from bot.storage.contests.contests import Contest
from bot.storage.kind_data import LONGEST_QUICK_TURN, TURN_SECONDS, DuelData, Kind
from bot.storage.places import Audience, Chat
from bot.storage.players import Player
from bot.storage.records import NOBODY, Act, StoredGame

MOST_SLOW_DUELS = 10
_OTHER_PLATFORM_SECONDS = 2
_UNSHOWN_SECONDS = 3600


class DuelTerms(NamedTuple):
    """A duel's mode, board size and time for each turn."""

    variant: Variant
    size: int
    turn_seconds: int = TURN_SECONDS


async def is_on_in_private(play: Play) -> bool:
    """Tell whether the player is in a quick duel in private. An overdue turn does not count."""
    duels = await games.duels_in_private(play.tx, play.player.id)
    turns = (rules_of(game).turn(game) for game in duels if not game.is_slow)
    return any(turn and turn.deadline > play.now for turn in turns)


async def check_may_duel(play: Play, player: Player, turn_seconds: int) -> None:
    """Decline a quick duel for someone who is in one or in a race, and one slow duel too many."""
    play.check_not_paused()
    if turn_seconds <= LONGEST_QUICK_TURN:
        await check_not_engaged(play, player)
    elif sum(game.is_slow for game in await duels_of(play, player)) >= MOST_SLOW_DUELS:
        raise Declined(Why.TOO_MANY_SLOW_DUELS, name=player, count=MOST_SLOW_DUELS)


async def begin(
    play: Play,
    both: Sequence[Player],
    terms: DuelTerms,
    level: Level | None = None,
    own_chats: Sequence[Chat] = (),
    code: str | None = None,
) -> StoredGame:
    """Deal a duel that the first of two players opens. `level` is the bot's, if one is the bot.

    Only a group rates its duels. A pair's is shown in each side's chat, of `own_chats` if it can.
    """
    (mode, step), size, seconds = terms
    people = [side for side in both if not side.is_bot]
    for side in people:
        await check_may_duel(play, side, seconds)
    play.spend(CHAT_GAMES)
    deal, audience = Deal(play.preferences.deal), play.place.audience
    game = changes.planned(
        play, changes.dealt(play, mode, size, deal, step), mode, Goal.POINTS, step
    )
    data = DuelData(level, seconds, by_link=audience is Audience.PAIR, code=code)
    is_rated = audience is Audience.GROUP and not level
    game = replace(game, kind=Kind.DUEL, deal=deal, data=data, ranked=is_rated)
    return await _seat(play, game, both, own_chats)


async def begin_in_tournament(
    play: Play, contest: Contest, dealt: DealtBoard, both: Sequence[Player]
) -> StoredGame:
    """Begin a rated duel in a tournament's group, which is shown in each side's own chat."""
    game = StoredGame(
        *contest.place_id,
        dealt.board,
        contest.mode,
        Goal.POINTS,
        contest.deal,
        dealt.reachable,
        starter=NOBODY,
        started_at=play.now,
        kind=Kind.DUEL,
        data=DuelData(None, contest.seconds, by_link=True, round=contest.round),
        contest_id=contest.id,
        ranked=True,
        step=contest.step,
    )
    return await _seat(play, game, both)


async def _seat(
    play: Play, game: StoredGame, both: Sequence[Player], own_chats: Sequence[Chat] = ()
) -> StoredGame:
    game = await lifecycle.begin(play, game)
    for side in both:
        if not game.is_slow:
            await lifecycle.put_away(play, side.id)
        is_pairs = play.place.audience is Audience.PAIR  # elsewhere a link is for someone else
        await challenges.withdraw(play.tx, play.chat, side.id, links=is_pairs)
        game = await changes.log(play, game, Act.JOIN, side)
    for side in both if game.is_linked else ():
        if chat := await pairs.own_chat(play.tx, side.id, own_chats):
            await changes.open_screen(play, chat, game, timed=is_timed(game))
    await lifecycle.go_on(play, game)
    return game


async def turn_to_tell(play: Play, key: str) -> StoredGame | None:
    """Read the duel whose id is `key`, if it still waits for this private chat's player."""
    game = await games.by_id(play.tx, int(key))
    waits = game and game.live and await players.by_id(play.tx, play.chat, to_play(game).id)
    return game if waits and waits.name is not None else None


async def pass_turn(play: Play, game: StoredGame | None) -> Turns:
    """Give up the turns that the player has in a row, and tell how the duel then stands."""
    play, game = await _checked(play, Control.PASS, game)
    await rules_of(game).check_turn(play, game)
    game = await changes.log(play, game, Act.PASS, play.player)
    await lifecycle.go_on(play, game)
    return turns(game)


async def resign(play: Play, game: StoredGame | None) -> None:
    """Give up the duel, on either side's turn."""
    play, game = await _checked(play, Control.RESIGN, game)
    await lifecycle.go_on(play, await changes.log(play, game, Act.RESIGN, play.player))


async def resign_all(play: Play, player: Player) -> None:
    """Give up a member's duels in this community for them."""
    for chat, game in await games.live_in_community(play.tx, play.chat.community_id):
        if is_duel(game) and player.id in game.players:
            await resign(replace(play, chat=chat, member=player), game)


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
    shown_on = await screens.of(play.tx, game.id)
    unshown = any(is_turn_unshown(game, each) for each in shown_on)
    others = {each.chat.place.platform for each in shown_on} - {play.place.platform}
    heard = [await listeners.handled_until(play.tx, other, play.now) for other in others]
    if play.sent.earliest < (grace := play.request.missed_until + GRACE_SECONDS):
        await set_clock(play.tx, play.chat, game, grace)
    elif min(heard, default=play.now) < turn.deadline:  # a move may wait on the rival's platform
        await set_clock(play.tx, play.chat, game, play.now + _OTHER_PLATFORM_SECONDS)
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


async def _checked(
    play: Play, control: Control, game: StoredGame | None
) -> tuple[Play, StoredGame]:
    """Give a live duel in which the player may use a control, with the request in its place."""
    if not game:
        raise Declined(Why.NO_DUEL)
    await check_live(play := await pairs.at_home(play, game), game)
    permissions.check(control, game, play.player.id)
    return play, game
