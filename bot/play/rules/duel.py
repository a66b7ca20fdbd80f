"""The duel: two sides take turns against a clock, and a duel between people is rated."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from openskill.models import PlackettLuce

from bot.engine import Level, Turns
from bot.engine.turns import TURNS_IN_A_ROW
from bot.play import pairs
from bot.play.context import Play
from bot.play.outcomes import Declined, Why
from bot.play.rules.shared import AfterMove, Rules, Turn
from bot.play.timing import GRACE_SECONDS
from bot.storage import games, jobs, places, players, totals
from bot.storage.contests import contests, entrants, tournaments
from bot.storage.contests.contests import Contest
from bot.storage.db.transaction import Transaction
from bot.storage.endings import Cause, Ending, RatingChange
from bot.storage.jobs import Task
from bot.storage.kind_data import DuelData, Kind
from bot.storage.places import Chat
from bot.storage.players import Player, Rating
from bot.storage.records import Act, StoredGame
from bot.storage.screens import Screen

_SLOW_BOARD_SECONDS = 5

_TURN_ACTS = (Act.MOVE, Act.PASS, Act.TIMEOUT, Act.RESIGN)
_MODEL = PlackettLuce()
_UNRATED = Rating(_MODEL.mu, _MODEL.sigma, 0)


class DuelRules(Rules):
    """The rules of a duel: only its two sides move, in turn and without hints or undos."""

    earns_credit = False
    timed = True
    why_no_hint = why_no_undo = Why.NO_HELP_IN_DUELS

    def seats(self, game: StoredGame) -> dict[int, int]:
        return {side.id: seat for seat, side in enumerate(sides(game))}

    def turn(self, game: StoredGame) -> Turn:
        began = game.last_time(Act.JOIN, Act.MOVE, Act.PASS, Act.TIMEOUT)
        return Turn(to_play(game).id, turns(game).left, began + turn_seconds(game))

    async def check_time(self, play: Play, game: StoredGame) -> None:
        """Prolong a turn if the bot was behind, and cannot tell if its player acted in time."""
        sent = play.sent
        if game.live and sent.earliest < sent.latest and to_play(game).id == play.player_id:
            deadline = await _deadline(play := await pairs.at_home(play, game), game)
            if sent.is_unsure(deadline):
                await set_clock(play.tx, play.chat, game, play.now + GRACE_SECONDS)

    async def check_turn(self, play: Play, game: StoredGame) -> None:
        """Decline the side that is not to move, and one that is too late.

        Only the clock ends the turn, since an earlier move may be on its way by another route.
        """
        check_to_play(game, play.player.id)
        play, sent = await pairs.at_home(play, game), play.sent.earliest
        if sent >= self.turn(game).deadline and sent >= await _deadline(play, game):
            raise Declined(Why.TURN_TIME_UP)

    async def after_move(self, play: Play, game: StoredGame) -> AfterMove:
        """Start the next turn, unless the duel is decided. A pass or a timeout comes here too."""
        if cause := _cause(game):
            return game, cause
        if to_play(game).is_bot:
            await jobs.schedule(play.tx, play.chat, Task.BOT_TURN, game.id, play.now)
        # The bot has a clock too, so that the duel goes on if its move keeps failing.
        await set_clock(play.tx, play.chat, game, play.now + turn_seconds(game))
        if game.is_slow and not level_of(game):
            await _book_notice(play, game)
        return game, None

    async def details(self, tx: Transaction, game: StoredGame) -> Contest | None:
        return await contests.by_id(tx, game.tournament_id) if game.tournament_id else None

    async def after_shown(
        self, tx: Transaction, game: StoredGame, screen: Screen, now: float
    ) -> None:
        """Start a turn's time afresh if its first board was slow, unless play has gone on."""
        if not game.is_linked and is_board_late(game, screen, now):
            await restart_turn(tx, game, now)

    async def settle(self, play: Play, game: StoredGame, cause: Cause) -> Ending:
        """Put a side that resigned or lost on time second, whatever the points, and rate both.

        The clock decides nothing in a duel with no move, so that one ends level.
        """
        ending = await self._places(play, game, cause)
        if game.tournament_id and cause is not Cause.STOPPED:
            await _report(play, game, game.tournament_id, ending)
        return ending

    async def _places(self, play: Play, game: StoredGame, cause: Cause) -> Ending:
        ending, both = await super().settle(play, game, cause), sides(game)
        if absent := no_show(game):
            return Ending(cause, {next(s.id for s in both if s != absent): 1, absent.id: 2})
        loser = turns(game).loser
        if loser is not None and (game.moves or cause is Cause.RESIGNED):
            ending = Ending(cause, {both[1 - loser].id: 1, both[loser].id: 2})
        # An early draw is not rated, since it would raise both ratings for nothing.
        decided = cause is Cause.COMPLETE or len(ending.leaders) == 1
        present = all(side.name is not None for side in both)
        if game.ranked and decided and present and cause is not Cause.STOPPED:
            return replace(ending, rating_changes=await _rate(play, both, ending))
        return ending


def is_duel(game: StoredGame) -> bool:
    """Tell whether a game is a duel."""
    return game.kind is Kind.DUEL


def level_of(game: StoredGame) -> Level | None:
    """Give the level of a duel's bot. None means that both sides are people."""
    return game.data_as(DuelData).bot_level


def turn_seconds(game: StoredGame) -> int:
    """Give the time for each turn of a duel."""
    return game.data_as(DuelData).turn_seconds


def round_of(game: StoredGame) -> int:
    """Give a duel's round in its tournament, from 1. It is 0 for any other duel."""
    return game.data_as(DuelData).round


def sides(game: StoredGame) -> list[Player]:
    """List a duel's opener, and then the other player."""
    return [game.players[action.player_id] for action in game.logged(Act.JOIN)]


def turns(game: StoredGame) -> Turns:
    """Read from a live duel's log whose turn it is, and whether the duel has been decided."""
    state = Turns()
    for action in game.logged(*_TURN_ACTS):
        match action.kind:
            case Act.MOVE:
                state = state.moved()
            case Act.PASS:
                state = state.passed()
            case Act.TIMEOUT:
                state = state.absent()
            case _:
                state = state.resigned([side.id for side in sides(game)].index(action.player_id))
    return state


def to_play(game: StoredGame) -> Player:
    """Give the player whose turn it is."""
    return sides(game)[turns(game).side]


def no_show(game: StoredGame) -> Player | None:
    """Give the side of a tournament's duel who let their first turn run out, and so forfeits."""
    log = game.logged(*_TURN_ACTS) if game.tournament_id else []
    is_first = log and all(each.player_id != log[-1].player_id for each in log[:-1])
    return game.players[log[-1].player_id] if is_first and log[-1].kind is Act.TIMEOUT else None


def warned(game: StoredGame) -> list[Player]:
    """List the players whose next timeout loses."""
    both = sides(game)
    return [both[side] for side in sorted(turns(game).warned)]


def shown_rating(rating: Rating) -> int:
    """Scale openskill's cautious estimate so that a new player has 1000."""
    return round(1000 + 40 * (rating.mu - 3 * rating.sigma))


def turns_left(game: StoredGame) -> tuple[int, ...]:
    """Give the turns in a row that each move's player had. Only a duel has any."""
    log = game.logged(*_TURN_ACTS) if is_duel(game) else []
    return tuple(
        TURNS_IN_A_ROW if before.player_id != action.player_id else 1
        for before, action in pairwise([*log[:1], *log])  # the opener has a single turn
        if action.kind is Act.MOVE
    )


def check_side(game: StoredGame, player_id: int) -> None:
    """Decline anyone but a side of a duel."""
    if not is_duel(game):
        raise Declined(Why.NO_DUEL)
    first, second = sides(game)
    if player_id not in (first.id, second.id):
        raise Declined(Why.ONLOOKER, first=first, second=second)


def check_may_stop(game: StoredGame, player_id: int) -> None:
    """Keep a side from stopping a duel that is rated or by link, since nobody would lose it."""
    if (game.ranked or game.is_linked) and any(side.id == player_id for side in sides(game)):
        raise Declined(Why.RESIGN_INSTEAD)
    if game.tournament_id:
        raise Declined(Why.TOURNAMENT_DUEL)


def check_rematch(game: StoredGame, player_id: int) -> None:
    """Decline anyone but a side of a finished duel whose other side is still there."""
    is_gone = any(side.name is None and not side.is_bot for side in sides(game))
    if not (is_duel(game) and game.over) or is_gone or game.tournament_id:
        raise Declined(Why.NO_REMATCH)
    check_side(game, player_id)


def check_to_play(game: StoredGame, player_id: int) -> None:
    """Decline anyone but the side whose turn it is in a live duel."""
    check_side(game, player_id)
    if (player := to_play(game)).id != player_id:
        raise Declined(Why.NOT_YOUR_TURN, name=player)


def is_turn_unshown(game: StoredGame, screen: Screen) -> bool:
    """Tell whether a screen still shows a duel as it was before the present turn."""
    return game.logged(Act.JOIN, *_TURN_ACTS)[-1].version > screen.shown_version


def is_board_late(game: StoredGame, screen: Screen, now: float) -> bool:
    """Tell whether a board that is shown now is the first of a turn that began a while ago."""
    began = game.last_time(Act.JOIN, Act.MOVE, Act.PASS, Act.TIMEOUT)
    return now > began + _SLOW_BOARD_SECONDS and is_turn_unshown(game, screen)


async def restart_turn(tx: Transaction, game: StoredGame, now: float) -> None:
    """Lock a duel's place and give its turn the whole time from now, unless play has gone on."""
    home = await places.by_id(tx, *game.place_id) if game.place_id else None
    if home and await places.find(tx, home.place):
        latest, rules = await games.by_id(tx, game.id), DuelRules()
        if latest and latest.live and rules.turn(latest) == rules.turn(game):
            await set_clock(tx, home, game, now + turn_seconds(game))


async def _deadline(play: Play, game: StoredGame) -> float:
    """Say when the turn ends, with any time that the bot owes its player."""
    due = await jobs.due_at(play.tx, play.chat, Task.TURN_CLOCK, game.id)
    return max(due or play.now, play.request.missed_until + GRACE_SECONDS)


async def set_clock(tx: Transaction, chat: Chat, game: StoredGame, deadline: float) -> None:
    """Have the present turn of a duel time out at a moment."""
    await jobs.schedule(tx, chat, Task.TURN_CLOCK, game.id, deadline)


async def _book_notice(play: Play, game: StoredGame) -> None:
    """Have a player told that the turn has come to them, if they take messages."""
    player, last = to_play(game), game.logged(Act.JOIN, *_TURN_ACTS)[-1]
    if player.id in (last.player_id, play.player_id):
        return
    if chat := await pairs.own_chat(play.tx, player.id, await pairs.chats_showing(play.tx, game)):
        await jobs.schedule(play.tx, chat, Task.TURN_NOTICE, game.id, play.now)


def _cause(game: StoredGame) -> Cause | None:
    if game.state.complete:
        return Cause.COMPLETE
    if no_show(game):
        return Cause.TIMED_OUT
    if (state := turns(game)).loser is not None:
        return Cause.RESIGNED if game.logged(Act.RESIGN) else Cause.TIMED_OUT
    return Cause.PASSED if state.over else None


async def _report(play: Play, game: StoredGame, tournament_id: int, ending: Ending) -> None:
    """Give a duel's result to its tournament, and withdraw a side who never came."""
    winner, *level = ending.leaders
    await tournaments.decide(play.tx, game.id, None if level else winner)
    if absent := no_show(game):
        await entrants.set_absent(play.tx, tournament_id, absent.id, absent=True)
    await jobs.schedule(play.tx, play.chat, Task.TOURNAMENT_STEP, tournament_id, play.now)


async def _rate(play: Play, both: Sequence[Player], ending: Ending) -> dict[int, RatingChange]:
    before = [await totals.rating_of(play.tx, play.chat, side.id) or _UNRATED for side in both]
    teams = [[_MODEL.rating(rating.mu, rating.sigma)] for rating in before]
    rated = _MODEL.rate(teams, ranks=[float(ending.places[side.id]) for side in both])
    changes = {}
    for side, old, (estimate,) in zip(both, before, rated, strict=True):
        new = Rating(estimate.mu, estimate.sigma, old.duels + 1)
        await players.rate(play.tx, play.chat, side.id, new)
        changes[side.id] = RatingChange(shown_rating(old), shown_rating(new))
    return changes
