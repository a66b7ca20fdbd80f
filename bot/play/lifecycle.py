"""Beginning a game, opening it in another place, and ending it. Nothing here checks who asks."""

from dataclasses import replace

from bot.play import changes, credit
from bot.play.context import Play
from bot.play.limits import CHAT_SOLVES_WAITING
from bot.play.outcomes import Change, News
from bot.play.rules import is_hidden, is_timed, rules_of
from bot.play.rules.shared import Fate
from bot.storage import drafts, games, history, jobs, pars, places, players, tallies
from bot.storage.endings import Cause
from bot.storage.jobs import Task
from bot.storage.places import Chat, PlaceId
from bot.storage.records import Act, Credit, StoredGame

_SOLVER_SECONDS_PER_SIZE_CUBED = 0.007  # about 1.5 s at 6×6, and 12 s at 12×12


async def begin(play: Play, game: StoredGame) -> StoredGame:
    """Store a game. The starter's own game makes way, and a shared game replaces the last one."""
    if not game.is_slow:
        await put_away(play, play.player_id)
    before = await games.current_shared(play.tx, play.chat) if game.is_shared else None
    if before and before.live:
        await make_way(play, before)
    if game.owner and not play.own_games_place:
        game = replace(game, chat_id=None, thread="")
    game = await games.add(play.tx, game)
    await tallies.add(play.tx, play.chat.community_id, play.now, games=1)
    await show_in(play, play.chat, game)
    play.changes.append(Change(game, News.BEGUN, follows=before.id if before else 0))
    return game


async def own_game(play: Play) -> StoredGame | None:
    """Find the player's own live game that is at hand, preferring one in this place."""
    at_hand = filter(play.is_at_hand, await games.live_own(play.tx, play.chat, play.player_id))
    return max(at_hand, key=lambda game: (play.holds(game), game.id), default=None)


async def live_anywhere(play: Play) -> list[StoredGame]:
    """List the player's own live games in any place: those at hand first, then the last played."""
    live = await games.live_own(play.tx, play.chat, play.player_id)
    return sorted(live, key=lambda game: (not play.is_at_hand(game), -game.last_time(*Act)))


async def live_elsewhere(play: Play) -> list[StoredGame]:
    """List the player's own games that are open elsewhere and have time left, a rush first."""
    away = (game for game in await live_anywhere(play) if not play.holds(game))
    in_time = (game for game in away if not game.has_expired(play.sent.earliest))
    return sorted(in_time, key=lambda game: not rules_of(game).timed)


async def put_away(play: Play, player_id: int, *, but: int = 0) -> None:
    """Pause, stop or discard a player's own live games that are at hand, except `but`."""
    for game in await games.live_own(play.tx, play.chat, player_id):
        if play.is_at_hand(game) and game.id != but:
            await make_way(play, game)


async def make_way(play: Play, game: StoredGame) -> None:
    """Pause, stop or discard a live game, whichever its kind asks for."""
    match rules_of(game).fate(game):
        case Fate.PAUSE:
            await changes.save(play, game, replace(game, live=False), News.MINOR)
        case Fate.STOP:
            await stop(play, game)
        case Fate.DISCARD:
            await changes.discard(play, game)


async def bring_here(play: Play, game: StoredGame) -> StoredGame:
    """Open the player's own game here, wherever it was last played, and resume it if paused."""
    if not game.over:
        await put_away(play, play.player.id, but=game.id)
    return await move_to(play, game, replace(game, live=not game.over), play.own_games_place)


async def move_to(
    play: Play, game: StoredGame, changed: StoredGame, place_id: PlaceId | None
) -> StoredGame:
    """Store a player's own game as open here, or in no chat. Its old screens stay open."""
    chat_id, thread = place_id or (None, "")
    changed = replace(changed, chat_id=chat_id, thread=thread)
    await show_in(play, play.chat, game := await changes.save(play, game, changed, News.RECALLED))
    return game


async def show_in(play: Play, chat: Chat, game: StoredGame) -> None:
    """Give a game a screen in the chat that it is open in, unless it is hidden from that chat."""
    hidden = is_hidden(game, chat.place, hides_own_games=play.request.hides_own_games)
    if game.chat_id and not hidden:
        await changes.open_screen(play, chat, game, timed=is_timed(game))


async def stop(play: Play, game: StoredGame) -> StoredGame:
    """End a game early. Cells and points stay."""
    # The log needs a player, so the bot stands in for an anonymous admin or for nobody.
    by = play.member or await players.duel_bot(play.tx, play.chat)
    return await end(play, await changes.log(play, game, Act.STOP, by), Cause.STOPPED)


async def go_on(play: Play, game: StoredGame) -> None:
    """Apply a kind's rules after a move, pass, timeout or resignation, and end a decided game."""
    game, cause = await rules_of(game).after_move(play, game)
    if cause:
        await end(play, game, cause)


async def end(play: Play, game: StoredGame, cause: Cause, news: News = News.PLAYED) -> StoredGame:
    """Settle what a game's kind owes its players, store the ending, and ask for par."""
    rules = rules_of(game)
    for winner in credit.ranked_winners(game) if game.ranked and rules.earns_credit else ():
        if (player := game.players[winner]).name is not None:
            game = await changes.log(play, game, Act.WIN, player, credit=Credit(wins=1))
    ending = await rules.settle(play, game, cause)
    await drafts.clear(play.tx, game.id)
    ended = replace(game, live=False, ended_at=play.now, ending=ending)
    game = await changes.save(play, game, ended, news)
    await add_to_history(play, game, play.now)
    if game.moves and rules.reviewable and news is not News.MINOR:
        await ask_for_par(play, game)
    return game


async def add_to_history(play: Play, game: StoredGame, ends_at: float) -> None:
    """List a game in its players' histories from a moment on. A race lists its own copies."""
    if game.race_id or not rules_of(game).in_history:
        return
    seated = (each for each in rules_of(game).seats(game) if game.players[each].name is not None)
    chat = await places.by_id(play.tx, *game.place_id) if game.place_id else None
    for player_id in [game.owner] if game.owner else seated:
        await history.add(play.tx, game.id, player_id, chat.community_id if chat else None, ends_at)


async def ask_for_par(play: Play, game: StoredGame) -> None:
    """Queue the solver, unless the board's par is known or the chat has enough waiting.

    A daily's par is everyone's, so it takes no turn and no limit applies.
    """
    if await pars.of(play.tx, game):
        return
    if (task := rules_of(game).par_task) is not Task.DAILY_PAR:
        await queue_solver(play, task, game)
    elif not await jobs.is_waiting(play.tx, play.chat, task, game.id):
        await jobs.schedule(play.tx, play.chat, task, game.id, play.now)


async def queue_solver(play: Play, task: Task, game: StoredGame, key: str = "") -> bool:
    """Queue a job for the solver. False means that the chat has too many of them waiting.

    One that is there already stays. Replacing it would lose its turn, or its work so far.
    """
    key = key or str(game.id)
    if await jobs.is_waiting(play.tx, play.chat, task, key):
        return True
    if await jobs.count(play.tx, play.chat, task) >= CHAT_SOLVES_WAITING:
        return False
    asker = play.player_id or game.starter
    seconds = _SOLVER_SECONDS_PER_SIZE_CUBED * game.board.size**3
    await jobs.queue(play.tx, play.chat, task, key, play.now, asker=asker, seconds=seconds)
    return True
