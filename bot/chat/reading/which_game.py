"""Which game a message means: the one it replies to, else the sender's own, else the shared one."""

from collections.abc import Container

from bot.chat.context import Context, WordedDecline
from bot.chat.reading.cells import Unreadable, read_cells
from bot.engine import Cells, Move, Reason, Refusal
from bot.play import finding, lifecycle, pairs, starting
from bot.play.contests import entries
from bot.play.outcomes import Declined, Why
from bot.play.rules import WORTH_A_LOOK, rules_of
from bot.play.rules.daily import day_of
from bot.play.rules.shared import is_idle
from bot.storage import games
from bot.storage.contests import copies
from bot.storage.contests.contests import Contest, Subject
from bot.storage.db.transaction import Transaction
from bot.storage.games import LiveGames
from bot.storage.kind_data import Kind
from bot.storage.places import Chat
from bot.storage.records import Act, StoredGame


async def find_live(ctx: Context, text: str = "", *, only_here: bool = False) -> StoredGame | None:
    """Find the game that a button names, else the one that the sender and their cells mean.

    A private chat with no game takes the sender's from elsewhere, unless `only_here`.
    """
    play = ctx.play
    if game := ctx.named_game:
        await finding.check_live(play, game)
        return game
    live = await _live_for(play.tx, play.chat, play.player_id, sent := play.sent.earliest)
    own = live.own if live.own and _reaches(ctx, live.own) else None
    if play.place.private and not (live.match or live.own or live.shared or only_here):
        is_awaited = any(_is_to_play(duel, play.player_id) for duel in live.slow)
        own = None if is_awaited else next(iter(await lifecycle.live_elsewhere(play)), None)
    expired = own and await finding.expire(play, own)
    typed, replied = read_cells(text), await replied_to(ctx)
    if isinstance(replied, Contest) and replied.live:  # a racer means their copy
        return await entries.copy_in(play.tx, replied, play.player_id)
    if isinstance(replied, StoredGame) and not play.holds(replied):  # their game has left it
        await finding.check_live(play, replied)
        return await starting.opened_here(play, replied)
    cells = () if isinstance(typed, Unreadable) else typed
    game = route(live._replace(own=None if expired else own), sent, replied, cells)
    if not (game or replied) or (game and game.is_shared and not replied and cells):
        game = _slow_duel(live, play.player_id, game) or game
    if cells and "?" not in text and not live.match and not (replied and replied.live):
        await _check_not_late(ctx, game, cells)
    if own and expired and not game:
        raise Declined(rules_of(own).why_expired)
    return game and await starting.opened_here(play, game)


def route(
    live: LiveGames, now: float, replied: Subject | None = None, cells: Cells = ()
) -> StoredGame | None:
    """Choose the game replied to, else the player's duel or race, their own, or the shared one."""
    match, own, shared, _ = live
    if isinstance(replied, StoredGame) and replied.live and not replied.owner:
        return replied
    if isinstance(replied, StoredGame) and replied.owner and not replied.is_match:
        return own if own and own.id == replied.id else None
    if match:
        return match
    if isinstance(replied, Contest) or (replied and replied.is_match):
        return own  # a move that comes too late for a duel must not land on the shared board
    if not own or not shared:
        return own or shared
    if own.has_expired(now):
        return shared
    # A forgotten tutorial or puzzle must not swallow someone's moves in the group's game.
    # Yet the answer to a puzzle may take long to find.
    forgotten = is_idle(own, now) and not _is_only_for(own, shared, cells)
    if rules_of(own).has_stakes:
        left_behind = forgotten and shared.last_time(Act.MOVE) > own.last_time(*Act)
    else:
        left_behind = forgotten or _astray(own, shared, cells)
    return shared if rules_of(own).easily_forgotten and left_behind else own


async def live_game(ctx: Context) -> StoredGame:
    """Find the live game that a message means, or decline with the reason that there is none."""
    if not (game := await find_live(ctx)):
        raise await no_game(ctx)
    return game


async def no_game(ctx: Context) -> WordedDecline:
    """Say why a message found no live game."""
    if (replied := await replied_to(ctx)) and replied.ended_at:
        return ctx.decline("race-is-over" if isinstance(replied, Contest) else "game-is-over")
    if isinstance(replied, StoredGame) and not replied.live:
        return ctx.decline(rules_of(replied).why_paused)
    if (entry := await entries.current(ctx.play)) and not entry.copy_id:
        return ctx.decline("race-not-begun")
    if isinstance(replied, Contest):
        return ctx.decline("race-not-in")
    for game in await lifecycle.live_elsewhere(ctx.play):
        if command := _command_to_go_on(game):
            return ctx.decline("own-game-elsewhere", command=command)
    return ctx.decline("no-shared-game" if await finding.live_beside(ctx.play) else "no-game")


async def replied_to(ctx: Context) -> Subject | None:
    """Find the game or contest that a message replies to, if it is this chat's or the sender's."""
    play = ctx.play
    if not (subject := await finding.by_id(play.tx, ctx.replied_id)):
        return None
    if isinstance(subject, StoredGame) and subject.owner:
        is_theirs = subject.owner == play.player_id
        return subject if is_theirs and (play.holds(subject) or not subject.race_id) else None
    is_linked = isinstance(subject, StoredGame) and pairs.is_playing_in(play, subject)
    return subject if is_linked or play.holds(subject) else None


async def latest(ctx: Context) -> Subject | None:
    """Find the game or contest that a button or a reply names, else the last for the sender."""
    if ctx.named:
        return ctx.named
    replied = await replied_to(ctx)
    is_own = isinstance(replied, StoredGame) and replied.owner
    return replied if replied and not is_own else await finding.latest(ctx.play)


async def current_game(
    tx: Transaction, chat: Chat, player_id: int, now: float, shown: Container[int] = ()
) -> StoredGame | None:
    """Find the game that a player's moves go to, or else the last one. Nothing is stored.

    Of those that were just `shown`, a slow duel or a finished game comes before one that was not.
    """
    live = await _live_for(tx, chat, player_id, now)
    game, seen = route(live, now), [duel for duel in live.slow if duel.id in shown]
    if game and (game.id in shown or not seen):
        return game
    last = await _last_game(tx, chat, player_id, now)
    if last and last.id in shown and not last.is_slow:
        return last
    return seen[-1] if seen else _slow_duel(live, player_id, None) or last


async def _last_game(tx: Transaction, chat: Chat, player_id: int, now: float) -> StoredGame | None:
    public = await finding.latest_public(tx, chat, player_id, now)
    own = await games.last_own(tx, chat, player_id, WORTH_A_LOOK)
    if not (found := [each for each in (own, public) if each]):
        return await games.last_own(tx, chat, player_id)
    last = max(found, key=lambda each: each.recency)
    if isinstance(last, Contest):
        return await games.by_id(tx, await copies.id_of(tx, last.id, player_id))
    return last


async def _live_for(tx: Transaction, chat: Chat, player_id: int, now: float) -> LiveGames:
    """Find a player's live games here, and their copy in a race wherever that is open."""
    live = await games.live_for(tx, chat, player_id)
    entry = None if live.match else await entries.entry_from(tx, chat, player_id, now)
    return live._replace(match=await games.by_id(tx, entry.copy_id)) if entry else live


def _slow_duel(live: LiveGames, player_id: int, shared: StoredGame | None) -> StoredGame | None:
    """Choose the slow duel that last came to a player's turn, or else the last one played in.

    Beside a shared game, it must be their turn, and they must have played in the duel since.
    """
    duels = live.slow
    if shared:
        since = _last_touched(shared, player_id)
        waiting = (duel for duel in duels if _is_to_play(duel, player_id))
        duels = tuple(duel for duel in waiting if _last_touched(duel, player_id) >= since)
    return max(
        duels, key=lambda duel: (_is_to_play(duel, player_id), duel.last_time(*Act)), default=None
    )


def _is_to_play(duel: StoredGame, player_id: int) -> bool:
    turn = rules_of(duel).turn(duel)
    return bool(turn and turn.player_id == player_id)


def _last_touched(game: StoredGame, player_id: int) -> tuple[float, int]:
    """Give a sort key for when a player last acted in a game, or else when it began."""
    theirs = (action.at for action in game.actions if action.player_id == player_id)
    return max(theirs, default=game.started_at), game.id


async def _check_not_late(ctx: Context, game: StoredGame | None, cells: Cells) -> None:
    """Decline cells that just missed the sender's race, so that they do not spoil their daily.

    The shared game still takes any move that is legal in it.
    """
    if game and not game.owner and isinstance(game.state.judge(cells), Move):
        return
    copy = await entries.just_timed_out(ctx.play)
    if copy and (not game or isinstance(copy.state.judge(cells), Move)):
        raise Declined(Why.RACE_TIME_UP)


def _command_to_go_on(game: StoredGame) -> str:
    """Give the command that brings a player's own game to another chat, if one does."""
    if game.kind is Kind.PRACTICE:
        return f"/daily {day_of(game)}"
    is_kept = game.kind in (Kind.DAILY, Kind.RUSH, Kind.CONTEST)
    is_kept |= game.kind is Kind.PUZZLE and game.ranked
    return f"/{game.kind}" if is_kept else ""


def _is_only_for(own: StoredGame, shared: StoredGame, cells: Cells) -> bool:
    """Tell whether cells are a move on the player's own board, and none on the shared one."""
    here, there = own.state.judge(cells), shared.state.judge(cells)
    return isinstance(here, Move) and isinstance(there, Refusal)


def _astray(own: StoredGame, shared: StoredGame, cells: Cells) -> bool:
    """Tell whether cells make sense only on the shared board."""
    verdict = own.state.judge(cells)
    if not isinstance(verdict, Refusal):
        return False
    return verdict.reason is Reason.OFF_BOARD or isinstance(shared.state.judge(cells), Move)


def _reaches(ctx: Context, own: StoredGame) -> bool:
    """Tell whether a message can be meant for the sender's own game.

    What is typed in the open is for a tutorial or a puzzle only as a reply to its board. It would
    spoil a daily, and cannot always redraw a private board.
    """
    if not ctx.event.public:
        return True
    if rules_of(own).easily_forgotten:
        return ctx.replied_id == own.id
    if not ctx.adapter.hides(ctx.place, own):
        return True
    sender = ctx.event.sender
    can_redraw = bool(sender and ctx.adapter.can_whisper(ctx.place, sender))
    return can_redraw and not rules_of(own).played_in_private
