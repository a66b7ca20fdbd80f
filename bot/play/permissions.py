"""What a viewer may do in a game or a race. Use cases check it, and views draw it as buttons.

A button is offered unless pressing it is sure to be declined. What is only allowed from some
moment on is in `waits`, which use cases check, and which a view that has a clock can follow.
"""

from collections.abc import Callable, Iterable
from enum import StrEnum
from functools import partial

from bot.play.credit import WHOLE_MOVE
from bot.play.outcomes import Declined, Why
from bot.play.races.views import Scoreboard
from bot.play.rules import duel, rules_of
from bot.play.rules.shared import IDLE_MINUTES
from bot.storage.contests.contests import Contest, Stage
from bot.storage.records import FOREVER, Act, StoredGame

MAX_RACERS = 300
HINT_WAIT_SECONDS = 60

IsAdmin = Callable[[], bool]
"""Called only if the answer matters, since it may have to ask the platform."""


class Control(StrEnum):
    """The things that can be done in a game or a race, other than to move."""

    HINT = "hint"
    UNDO = "undo"
    PASS = "pass"
    RESIGN = "resign"
    STOP = "stop"
    FINISH = "finish"
    JOIN = "join"
    LEAVE = "leave"
    GO = "go"
    REMATCH = "rematch"
    RETURN = "return"
    INVITE = "invite"
    WAY = "way"
    REVIEW = "review"
    REPLAY = "replay"
    SOLVE = "solve"


def in_game(game: StoredGame, viewer: int | None, now: float) -> tuple[Control, ...]:
    """List what a player may do in a game. With no viewer, list what any of its players may."""
    viewers = [viewer] if viewer is not None else [*game.players, game.owner]
    checks = _LIVE if game.live else _OVER if game.over else {}
    return tuple(
        control
        for control, check_one in checks.items()
        if (control not in _LOOKING_BACK or _passes(partial(check_open, game, now)))
        and any(_passes(partial(check_one, game, each)) for each in viewers)
    )


def waits(game: StoredGame, viewer: int) -> dict[Control, float]:
    """Give the time from which a player who is no admin may use each control that has a wait."""
    if not game.live or game.owner:
        return {}
    found, scorers, hint = {}, set(game.state.scores), rules_of(game).open_hint(game)
    grade = hint.grade + 1 if hint else 1
    # A whole move costs its cells' credit, which an onlooker must not take from a lone player.
    if grade <= WHOLE_MOVE and len(scorers | ({viewer} if grade == WHOLE_MOVE else set())) > 1:
        found[Control.HINT] = game.last_time(Act.MOVE, Act.HINT) + HINT_WAIT_SECONDS
    idle_at = game.last_time(Act.MOVE, Act.PASS) + idle_seconds(game)
    is_starter = bool(viewer) and game.starter == viewer
    if not is_starter and game.ranked:
        found[Control.UNDO] = idle_at
    if not is_starter or any(not game.players[each].is_bot for each in scorers - {viewer}):
        found[Control.STOP] = idle_at
    return found


def idle_seconds(game: StoredGame) -> int:
    """Say after how long without a move anyone may stop a game. A slow duel's clock comes first."""
    return 4 * duel.turn_seconds(game) if game.is_slow else IDLE_MINUTES * 60


def in_race(board: Scoreboard, viewer: int | None, *, hosts: bool = False) -> tuple[Control, ...]:
    """List what a player may do in a race. With no viewer, list what someone may.

    The one who `hosts` a guests' room may also call off a race there, until they have a copy.
    """
    race, count = board.race, len(board.racers)
    anyone, own = viewer is None, board.racer(viewer)
    if board.never_began:
        return (Control.REMATCH,)
    if not race.live:
        moved = board.winner if anyone else own and own.points
        looks = [*([Control.REVIEW] if moved else []), *([Control.REPLAY] if board.winner else [])]
        return Control.REMATCH, *looks, Control.SOLVE
    may_end = anyone or (hosts and not (own and own.copy_id))
    checks = {
        Control.JOIN: [partial(check_in_lobby, race), partial(check_has_room, count)],
        Control.LEAVE: [partial(check_may_leave, race, is_racer=anyone or bool(own))],
        Control.GO: [
            partial(check_awaits_go, race),
            partial(check_runs_race, race, viewer, lambda: anyone),
        ],
        Control.STOP: [partial(check_may_call_off, race, count, viewer, lambda: may_end)],
    }
    if own:
        del checks[Control.JOIN]
    return tuple(control for control, each in checks.items() if all(map(_passes, each)))


def away_from_its_place(allowed: Iterable[Control]) -> tuple[Control, ...]:
    """Take out what cannot be done with a finished game or race that was opened from elsewhere."""
    return tuple(control for control in allowed if control is not Control.REMATCH)


def check(control: Control, game: StoredGame, player_id: int) -> None:
    """Decline what a game's kind or position does not allow a player."""
    (_LIVE | _OVER)[control](game, player_id)


def check_open(game: StoredGame, now: float, *, live_too: bool = False) -> None:
    """Decline a look back at a game whose board is secret, or which is still being played."""
    if game.is_secret(now) and not (game.over and game.is_invited):
        raise Declined(Why.EVENT_LOCKED if game.is_organised else rules_of(game).why_secret)
    if not (live_too or game.over or game.has_expired(now)):
        raise Declined(Why.STILL_LIVE)


def check_in_lobby(race: Contest) -> None:
    """Decline once a race has begun."""
    _decline(Why.RACE_BEGUN, race.stage is not Stage.LOBBY)


def check_has_room(racers: int) -> None:
    """Decline a new racer if a race already has `MAX_RACERS`."""
    if racers >= MAX_RACERS:
        raise Declined(Why.RACE_FULL, count=MAX_RACERS)


def check_may_leave(race: Contest, *, is_racer: bool) -> None:
    """Decline to take a player out of a race, unless they are in its lobby."""
    _decline(Why.NOT_RACING, not is_racer)
    _decline(Why.RACE_FINISH_INSTEAD, race.stage is not Stage.LOBBY)


def check_awaits_go(race: Contest) -> None:
    """Decline to start a race that has begun, or will by itself."""
    check_in_lobby(race)
    _decline(Why.RACE_STARTS_ITSELF, race.starts_at is not None)


def check_runs_race(race: Contest, player_id: int | None, is_admin: IsAdmin) -> None:
    """Decline anyone but a race's starter or an admin."""
    _decline(Why.RACE_NOT_STARTER, not (player_id and race.starter == player_id) and not is_admin())


def check_may_call_off(
    race: Contest, racers: int, player_id: int | None, is_admin: IsAdmin
) -> None:
    """Decline to call a race off, except for an admin, or its starter unless others are racing."""
    check_runs_race(race, player_id, is_admin)
    _decline(Why.RACE_ADMINS_STOP, race.stage is Stage.RUNNING and racers > 1 and not is_admin())


def _check_hint(game: StoredGame, player_id: int) -> None:
    _decline(rules_of(game).why_no_hint)


def _check_undo(game: StoredGame, player_id: int) -> None:
    _decline(rules_of(game).why_no_undo)
    _decline(Why.NOTHING_TO_UNDO, not game.moves)
    _decline(Why.UNDO_NOT_ALONE, set(game.state.scores) != {player_id})


def _check_stop(game: StoredGame, player_id: int) -> None:
    _decline(rules_of(game).why_no_stop)
    duel.check_may_stop(game, player_id)


def _check_finish(game: StoredGame, player_id: int) -> None:
    _decline(Why.NO_DAILY, not rules_of(game).can_finish)


def _check_invite(game: StoredGame, player_id: int) -> None:
    is_solo = set(game.state.scores) == {player_id} and not game.logged(Act.JOIN)
    _decline(Why.EVENT_LOCKED, game.is_organised and bool(game.secret_until))
    is_racing = game.secret_until >= FOREVER
    _decline(Why.NOT_INVITABLE, is_racing or not (is_solo and rules_of(game).reviewable))


def _check_return(game: StoredGame, player_id: int) -> None:
    is_invited = game.contest_id and game.is_invited
    _decline(Why.NO_SUCH_GAME, not (game.over and is_invited and game.owner == player_id))


def _check_way(game: StoredGame, player_id: int) -> None:
    _decline(Why.NO_SUCH_GAME, not game.logged(Act.WAY))


def _check_review(game: StoredGame, player_id: int) -> None:
    has_moved = player_id in game.state.scores
    _decline(Why.NOTHING_TO_REVIEW, not (has_moved and rules_of(game).reviewable))


def _check_replay(game: StoredGame, player_id: int) -> None:
    _decline(Why.NOTHING_TO_REPLAY, not (game.moves and rules_of(game).reviewable))


def _check_solve(game: StoredGame, player_id: int) -> None:
    _decline(Why.NO_SUCH_GAME, not rules_of(game).reviewable)


def _decline(why: Why | None, when: bool = True) -> None:
    if why and when:
        raise Declined(why)


def _passes(attempt: Callable[[], None]) -> bool:
    try:
        attempt()
    except Declined:
        return False
    return True


_LIVE = {
    Control.HINT: _check_hint,
    Control.UNDO: _check_undo,
    Control.PASS: duel.check_to_play,
    Control.RESIGN: duel.check_side,
    Control.STOP: _check_stop,
    Control.FINISH: _check_finish,
}
_OVER = {
    Control.REMATCH: duel.check_rematch,
    Control.RETURN: _check_return,
    Control.INVITE: _check_invite,
    Control.WAY: _check_way,
    Control.REVIEW: _check_review,
    Control.REPLAY: _check_replay,
    Control.SOLVE: _check_solve,
}
_LOOKING_BACK = Control.REVIEW, Control.REPLAY, Control.SOLVE
