"""Starting a shared game, and the checks that come before a game of any kind."""

from dataclasses import dataclass, replace

from bot.engine import Board, Deal, Goal
from bot.play import changes, finding, lifecycle, moves, reach
from bot.play.contests import entries, secrecy
from bot.play.context import Play
from bot.play.disguises import disguises_any
from bot.play.limits import CHAT_GAMES
from bot.play.outcomes import Declined, Why
from bot.play.preferences import Variant
from bot.play.rules import is_timed, rules_of
from bot.play.rules.puzzle import guarded_boards
from bot.play.rules.shared import Fate
from bot.storage import dailies, games
from bot.storage.contests import contests, open_table
from bot.storage.records import StoredGame


@dataclass(frozen=True, slots=True)
class GameOptions:
    """The options of a new shared game. A game on a board that the player gives is unranked."""

    variant: Variant
    size: int
    goal: Goal
    deal: Deal
    board: Board | None = None


@dataclass(frozen=True, slots=True)
class InTheWay:
    """The live game that a new one would end, for which the player has to confirm."""

    game: StoredGame


async def start(play: Play, options: GameOptions, *, replacing: int = 0) -> StoredGame | InTheWay:
    """Start a shared game. One that is under way is ended only if `replacing` is its id."""
    check_may_start(play)
    current = await games.live_shared(play.tx, play.chat)
    if current and (replacing or current.moves):
        await moves.check_may_stop(play, current)
        if current.id != replacing:
            if options.board:
                await _plan(play, options)  # bad digits are declined now, not after the question
            return InTheWay(current)
    return await lifecycle.begin(play, await _plan(play, options))


async def start_if_free(play: Play, options: GameOptions) -> StoredGame:
    """Start a shared game only if none is running, since several people may ask at once."""
    if await games.live_shared(play.tx, play.chat):
        raise Declined(Why.GAME_RUNNING)
    check_may_start(play)
    return await lifecycle.begin(play, await _plan(play, options))


def check_place(play: Play, *, for_own_game: bool = False) -> None:
    """Decline where the admins allow no games. A game that opens in no chat is always allowed."""
    if (play.own_games_place or not for_own_game) and not play.preferences.allows(play.place):
        raise Declined(Why.NOT_HERE)


def check_may_start(play: Play) -> None:
    """Decline unless the player may start a game for the whole chat."""
    check_place(play)
    if play.preferences.starters == "admins" and not play.is_admin():
        raise Declined(Why.ADMINS_START)


async def check_free_to_play_alone(play: Play, contest_id: int | None = None) -> None:
    """Decline a player whose duel or race would take the moves of a game of their own here.

    A racer's copy takes them wherever it lies. A contest's timed board cannot be paused, so it
    gives way only to a game of the contest that is named.
    """
    own = await lifecycle.own_game(play)
    is_timed_copy = own and own.is_timed_copy and not own.has_expired(play.sent.earliest)
    if own and is_timed_copy and own.contest_id != contest_id:
        raise Declined(Why.TIMED_BOARD_RUNNING)
    match = (await games.live_for(play.tx, play.chat, play.player_id)).match
    if match := match or await entries.live_copy(play):
        raise Declined(Why.RACE_FINISH_INSTEAD if match.owner else Why.DUEL_FIRST)


async def opened_here(play: Play, game: StoredGame) -> StoredGame:
    """Bring the player's live game here if it is open elsewhere, so that they see what they do.

    They have not asked to change games, so that must not end the one that they have here.
    """
    if game.is_linked:  # it stays its pair's, and this chat gets a screen if it has none
        if play.place.private and game.live:
            await changes.open_screen(play, play.chat, game, timed=is_timed(game))
        return game
    if play.holds(game) or game.race_id or not game.live or game.has_expired(play.sent.earliest):
        return game
    if not (play.in_private or await reach.is_shown_here(play, game)):
        raise Declined(Why.NO_SUCH_GAME)
    check_place(play, for_own_game=True)
    await check_free_to_play_alone(play)
    own = await lifecycle.own_game(play)
    if own and rules_of(own).fate(own) is Fate.STOP and not await finding.expire(play, own):
        raise Declined(Why.RUSH_RUNNING if rules_of(own).timed else Why.PRACTICE_RUNNING)
    return await lifecycle.bring_here(play, game)


async def _plan(play: Play, options: GameOptions) -> StoredGame:
    play.spend(CHAT_GAMES)
    if options.board:
        await check_not_in_play(play, options.board)
    mode, step = options.variant
    board = options.board or changes.dealt(play, mode, options.size, options.deal, step)
    game = changes.planned(play, board, mode, options.goal, step)
    if not game.reachable:
        raise Declined(Why.BOARD_HAS_NO_MOVE, mode=options.variant)
    return replace(game, deal=options.deal, ranked=not options.board)


async def check_not_in_play(play: Play, board: Board) -> None:
    """Decline a board that counts elsewhere, since practice has hints and a solver."""
    await secrecy.check_may_name(play, board)
    daily = await dailies.board(play.tx, play.utc_day)
    # Looking for near copies takes longer, so it is kept to the games that the player could be in.
    near = [
        *([daily.board] if daily else []),
        *await games.ranked_boards_of(play.tx, play.player_id),
        *await contests.running_boards_of(play.tx, play.player_id),
        *await open_table.unfinished_boards(play.tx, play.player_id, play.now),
        *await guarded_boards(play.tx, play.player_id),
    ]
    copied = play.search(("copy", board), disguises_any, board, near)
    alike = list(board.lookalikes())
    is_ranked = copied or await games.is_being_ranked(play.tx, alike)
    if is_ranked or await contests.is_raced_on(play.tx, alike):
        raise Declined(Why.BOARD_IN_PLAY)
