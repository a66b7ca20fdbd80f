"""Looking back on a game: its replay, its par and the solver's way of playing it."""

from bot.engine import Game, Goal, Refusal, Solution
from bot.play import changes, finding, lifecycle, permissions
from bot.play.contests import secrecy
from bot.play.context import Play
from bot.play.limits import CHAT_REPLAYS, CHAT_SOLVES_WAITING
from bot.play.outcomes import Declined, News, Solved, Why
from bot.play.permissions import Control
from bot.play.races.views import scoreboard_of
from bot.play.rules import rules_of
from bot.storage import games, pars
from bot.storage.contests import contests
from bot.storage.contests.contests import Contest, Subject
from bot.storage.jobs import Task
from bot.storage.records import NOBODY, StoredGame


async def finished_board(play: Play, subject: Subject) -> StoredGame:
    """Give a game, or a contest's board as one, unless it is secret, live or never begun."""
    if isinstance(subject, Contest) and (await scoreboard_of(play.tx, subject)).never_began:
        raise Declined(Why.RACE_NEVER_BEGAN)
    game = await _game_or_board(play, subject)
    permissions.check_open(game, play.now)
    await secrecy.check_may_study(play, game)
    return game


async def to_replay(play: Play, subject: Subject) -> StoredGame:
    """Give the game whose moves so far a replay shows, or decline. A race's is its winner's."""
    if isinstance(subject, Contest):
        if subject.live:
            raise Declined(Why.RACE_LOCKED)
        winner = (await scoreboard_of(play.tx, subject)).winner
        if not (copy := await games.by_id(play.tx, winner.copy_id if winner else None)):
            raise Declined(Why.NOTHING_TO_REPLAY)
        subject = copy
    permissions.check_open(subject, play.now, live_too=True)
    await secrecy.check_may_study(play, subject)
    permissions.check(Control.REPLAY, subject, play.player_id)
    return subject


async def solve(play: Play, subject: Subject) -> Solved | None:
    """Give the solver's game. None means that a job has been queued to find it."""
    game = await finished_board(play, subject)
    play.spend(CHAT_REPLAYS)
    if solution := await pars.of(play.tx, game):
        return Solved(game, solution)
    if not await lifecycle.queue_solver(play, Task.SOLUTION, game):
        raise Declined(Why.TOO_MANY_SOLVES, count=CHAT_SOLVES_WAITING)
    return None


def solvers_game(game: StoredGame, solution: Solution) -> Game[int]:
    """Play a solution on a game's empty board, as `NOBODY` and for points."""
    state = Game[int](game.board, game.mode, Goal.POINTS, game.reachable, step=game.step)
    for cells in solution.moves:
        played = state.play(NOBODY, cells)
        assert not isinstance(played, Refusal)
        state = played
    return state


async def find_par(play: Play, key: str) -> None:
    """Solve the board of the game or contest whose id is `key`, and have its result show par."""
    if game := await games.by_id(play.tx, int(key)):
        await solution_of(play, game)
        if game.over and (game.owner or game.chat_id == play.chat.id):
            await changes.save(play, game, game, News.MINOR)
    elif contest := await contests.by_id(play.tx, int(key)):
        await solution_of(play, await contests.board(play.tx, contest))


async def find_solution(play: Play, key: str) -> Solved | None:
    """Solve the board of the game or contest whose id is `key`. None means that it is gone."""
    if not (subject := await finding.by_id(play.tx, int(key))):
        return None
    game = await _game_or_board(play, subject)
    if not await pars.of(play.tx, game):
        await find_par(play, key)
    return Solved(game, await solution_of(play, game))


async def solution_of(play: Play, game: StoredGame, *, at_once: bool = False) -> Solution:
    """Read the solution of a game's board, or find and store it.

    The usual solver yields to all other work, so one that players wait for is found `at_once`.
    """
    if not (solution := await pars.of(play.tx, game)):
        searches, urgent = play.ports.searches, rules_of(game).par_task is Task.DAILY_PAR
        search = searches.solve_at_once if at_once or urgent else searches.solve
        solution = play.need("solution", lambda: search(game.board, game.mode, game.step))
        await pars.add(play.tx, game.board, game.mode, solution, game.step)
    return solution


async def _game_or_board(play: Play, subject: Subject) -> StoredGame:
    return await contests.board(play.tx, subject) if isinstance(subject, Contest) else subject
