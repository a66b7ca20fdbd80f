"""A tournament's time: its check-in, each round's pairing and duels, and its end.

One job does all of it. Each duel books that job as it ends.
"""

from collections.abc import Sequence
from dataclasses import replace

from bot.play import changes, lifecycle, pairs
from bot.play.contests import making
from bot.play.context import Play
from bot.play.kinds import duel
from bot.play.outcomes import News
from bot.play.preferences import Variant
from bot.play.races.views import LATE_MINUTES
from bot.play.tournaments.standings import Swiss, meetings, swiss_of
from bot.play.tournaments.swiss import pair
from bot.storage import games, jobs, players
from bot.storage.contests import contests, entrants, tournaments
from bot.storage.contests.contests import Contest, Stage
from bot.storage.contests.tournaments import Pairing
from bot.storage.endings import Cause
from bot.storage.jobs import Task
from bot.storage.records import FOREVER

FEWEST = 3
CHECK_IN_SECONDS = 10 * 60
PAUSE_SECONDS = 20


def is_before_check_in(contest: Contest, now: float) -> bool:
    """Tell whether a tournament has a stated start, and its check-in has yet to open."""
    return now < (contest.starts_at or 0) - CHECK_IN_SECONDS


async def book(play: Play, contest: Contest) -> None:
    """Book a waiting tournament's check-in, or else its start or expiry."""
    check_in = (contest.starts_at or 0) - CHECK_IN_SECONDS
    await _book(play, contest, check_in if play.now < check_in else contest.ends_at)


async def step(play: Play, key: str, *, pauses: bool) -> None:
    """Advance the tournament whose id is `key` as far as is due."""
    contest = await contests.by_id(play.tx, int(key))
    if not (contest and contest.live):
        return
    swiss = await swiss_of(play.tx, contest)
    if not contest.round:
        await _before_the_start(play, swiss)
    elif undealt := [each for each in swiss.this_round if not (each.decided or each.game_id)]:
        await _begin_duels(play, swiss, undealt[: making.CELLS_AT_ONCE // contest.size**2])
        await _book(play, contest, play.now)
    elif not all(each.decided for each in swiss.this_round):
        await _show_results(play, swiss)
    elif contest.round >= contest.terms.rounds:
        await _end(play, contest, Cause.COMPLETE)
    elif play.now >= contest.ends_at or not pauses:
        await pair_next(play, contest)
    else:
        contest = replace(contest, ends_at=min(contest.ends_at, play.now + PAUSE_SECONDS))
        await _book(play, await changes.publish(play, contest), contest.ends_at)


async def pair_next(play: Play, contest: Contest) -> None:
    """Pair a round in a worker and book its duels, or end the tournament if no pairing is left."""
    swiss, number = await swiss_of(play.tx, contest), contest.round + 1
    field = tuple(player.id for player in swiss.present)
    asked = field, meetings(swiss.pairings), play.chance()
    found = play.need(
        ("round", number, field), lambda: play.ports.searches.search_apart(pair, *asked)
    )
    if not found:
        await _end(play, contest, Cause.COMPLETE)
        return
    paired = [Pairing(number, at, *meeting) for at, meeting in enumerate(found)]
    await tournaments.add_round(play.tx, contest.id, paired)
    if paired[-1].other is None:
        await _tell(play, contest, paired[-1].opener)
    contest = replace(contest, round=number, ends_at=FOREVER)
    await changes.publish(play, contest, News.RECALLED if number == 1 else News.PLAYED)
    await _book(play, contest, play.now)


async def stop(play: Play, contest: Contest) -> None:
    """End a tournament here as it stands. Its live duels count for nothing."""
    live = [each for each in await games.live_duels(play.tx, play.chat) if each.tournament_id]
    for game in live:
        await lifecycle.stop(play, game)
    await _end(play, contest, Cause.STOPPED)


async def _before_the_start(play: Play, swiss: Swiss) -> None:
    contest = swiss.contest
    if play.now < contest.ends_at:
        await changes.publish(play, replace(contest, checked_at=play.now), News.RECALLED)
        await _book(play, contest, contest.ends_at)
        for each in swiss.contenders:
            if each.absent:
                await _tell(play, contest, each.player.id)
    elif contest.starts_at and len(swiss.present) >= FEWEST and _is_in_time(play, contest):
        await pair_next(play, contest)
    else:
        await _end(play, contest, Cause.EXPIRED)


def _is_in_time(play: Play, contest: Contest) -> bool:
    return play.now <= contest.ends_at + LATE_MINUTES * 60


async def _begin_duels(play: Play, swiss: Swiss, batch: Sequence[Pairing]) -> None:
    contest = swiss.contest
    variant = Variant(contest.mode, contest.step)
    boards = making.dealt_boards(play, len(batch), variant, contest.size, contest.deal)
    present = {player.id for player in swiss.present}
    for pairing, board in zip(batch, boards, strict=True):
        ids = [each for each in (pairing.opener, pairing.other) if each and each in present]
        both = [side for each in ids if (side := await players.by_id(play.tx, play.chat, each))]
        if len(both) < 2:  # one has withdrawn in the moments since they were paired
            winner = both[0].id if both else pairing.opener
            await tournaments.save(
                play.tx, contest.id, pairing._replace(decided=True, winner=winner)
            )
            continue
        game = await duel.begin_in_tournament(play, contest, board, both)
        await tournaments.save(play.tx, contest.id, pairing._replace(game_id=game.id))
        for side in both:
            await entrants.give_copy(play.tx, contest.id, side.id, game.id)


async def _show_results(play: Play, swiss: Swiss) -> None:
    if (decided := sum(each.decided for each in swiss.pairings)) != swiss.contest.progress:
        await changes.publish(play, replace(swiss.contest, progress=decided), News.MINOR)


async def _end(play: Play, contest: Contest, cause: Cause) -> None:
    stage = Stage.OVER if contest.round else Stage.CALLED_OFF
    ended = replace(contest, stage=stage, cause=cause, ends_at=play.now, ended_at=play.now)
    await changes.publish(play, ended, News.RECALLED if contest.round else News.PLAYED)


async def _tell(play: Play, contest: Contest, player_id: int) -> None:
    """Have a player told of the check-in or of their bye, if they have a chat of their own."""
    if chat := await pairs.own_chat(play.tx, player_id):
        await jobs.schedule(play.tx, chat, Task.TOURNAMENT_NOTICE, contest.id, play.now)


async def _book(play: Play, contest: Contest, due: float) -> None:
    await jobs.schedule(play.tx, play.chat, Task.TOURNAMENT_STEP, contest.id, due)
