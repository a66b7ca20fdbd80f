"""Opening a tournament, coming into it, leaving it, starting it and stopping it.

A request from a player's own chat is moved to the tournament's group, whose lock orders them all.
"""

from dataclasses import dataclass, replace
from enum import Enum, auto

from bot.play import changes, pairs, starting
from bot.play.contests import admitting, making
from bot.play.contests.organising import check_start
from bot.play.context import Play
from bot.play.limits import CHAT_GAMES
from bot.play.outcomes import Change, Declined, News, Why
from bot.play.preferences import Variant
from bot.play.rules import is_timed
from bot.play.tournaments import rounds
from bot.play.tournaments.rounds import FEWEST
from bot.play.tournaments.standings import swiss_of
from bot.storage import bars, games, places, players
from bot.storage.contests import contests, entrants, open_table, tournaments
from bot.storage.contests.contests import Contest
from bot.storage.contests.terms import ContestForm, ContestTerms
from bot.storage.kind_data import LONGEST_QUICK_TURN, TURN_SECONDS
from bot.storage.places import Audience
from bot.storage.records import StoredGame

MOST = 200
USUAL_ROUNDS = 5
ROUNDS = range(1, 16)
TURNS = range(10, LONGEST_QUICK_TURN + 1)
"""The seconds that a turn may have."""
LOBBY_MINUTES = 60


@dataclass(frozen=True, slots=True)
class TournamentPlan:
    """A tournament that someone asks for."""

    variant: Variant
    size: int
    rounds: int = USUAL_ROUNDS
    turn_seconds: int = TURN_SECONDS
    starts_at: float | None = None
    """None waits for its starter or an admin."""


class Joined(Enum):
    """What came of joining."""

    IN = auto()
    TO_CHECK_IN = auto()
    """They are signed up, and have to join again shortly before the start."""
    NEXT_ROUND = auto()


async def meant(play: Play) -> Contest | None:
    """Find the newest tournament here or, in a private chat, the asker's."""
    if play.place.private:
        return await tournaments.last_entered(play.tx, play.player_id)
    return await tournaments.latest(play.tx, play.chat)


async def open_tournament(play: Play, plan: TournamentPlan) -> Contest:
    """Open a tournament in a group. One with no start time has its starter in it, if free."""
    if play.place.audience is not Audience.GROUP:
        raise Declined(Why.TOURNAMENT_NEEDS_GROUP)
    play.check_not_paused()
    starting.check_may_start(play)
    check_start(play, plan.starts_at)
    if plan.starts_at and plan.starts_at > play.now + LOBBY_MINUTES * 60:
        play.check_admin()  # it keeps the chat from any other until then
    if (other := await tournaments.latest(play.tx, play.chat)) and other.live:
        raise Declined(Why.TOURNAMENT_RUNNING)
    play.spend(CHAT_GAMES)
    closes_at = plan.starts_at or play.now + LOBBY_MINUTES * 60
    contest = replace(
        await making.new_contest(play, ContestForm.TOURNAMENT, plan.variant, plan.size, closes_at),
        seconds=plan.turn_seconds,
        starts_at=plan.starts_at,
        terms=ContestTerms(boards=0, rounds=plan.rounds),
    )
    await contests.add(play.tx, contest, [])
    if not (plan.starts_at or await _is_in_another(play)):
        await _add(play, contest)
    await changes.open_screen(play, play.chat, contest, timed=False)
    play.changes.append(Change(contest, News.BEGUN))
    await rounds.book(play, contest)
    return contest


def takes_entries(contest: Contest, *, is_new: bool) -> bool:
    """Tell whether one may come into a tournament: through half its rounds, or back to any."""
    rounds_in_all = contest.terms.rounds
    return contest.round < rounds_in_all and not (is_new and 2 * contest.round > rounds_in_all)


async def join(play: Play, contest: Contest) -> Joined:
    """Enter a tournament, check in for it, or come back to it."""
    home = await admitting.home_of(play, contest)
    if await bars.is_barred(play.tx, home.community_id, play.player.id):
        raise Declined(Why.BARRED_FROM_EVENT)
    entrant = await entrants.one(play.tx, contest.id, play.player.id)
    if (not entrant or entrant.absent) and not await admitting.is_member(play, home):
        raise Declined(Why.MEMBERS_ONLY)
    is_in_private = play.place.private
    play, contest = await _at_home(play, contest)
    is_early = rounds.is_before_check_in(contest, play.now)
    if (not entrant or entrant.absent) and not takes_entries(contest, is_new=not entrant):
        raise Declined(Why.ENTRY_CLOSED)
    if (not entrant or entrant.absent) and not is_early and await _is_in_another(play):
        raise Declined(Why.IN_A_TOURNAMENT)
    if not entrant:
        if await entrants.count(play.tx, contest.id) >= MOST:
            raise Declined(Why.TOURNAMENT_FULL, count=MOST)
        await _add(play, contest)
    if not entrant or entrant.absent != is_early:
        await open_table.relist(play.tx, contest.id, play.player)
        await entrants.set_absent(play.tx, contest.id, play.player.id, absent=is_early)
        await changes.publish(play, contest)
    elif is_in_private:  # the group may have been told that they cannot be reached
        await changes.publish(play, contest, News.MINOR)
    return Joined.TO_CHECK_IN if is_early else Joined.NEXT_ROUND if contest.round else Joined.IN


async def own_duel(play: Play, contest: Contest) -> StoredGame | None:
    """Find the asker's live duel in a tournament. In their private chat it gets a screen."""
    entrant = await entrants.one(play.tx, contest.id, play.player_id)
    game = await games.by_id(play.tx, entrant.copy_id if entrant else None)
    if game and game.live and play.place.private:
        await changes.open_screen(play, play.chat, game, timed=is_timed(game))
    return game if game and game.live else None


async def leave(play: Play, contest: Contest) -> None:
    """Withdraw from the rounds to come. A duel that has begun goes on."""
    play, contest = await _at_home(play, contest)
    if not await entrants.one(play.tx, contest.id, play.player.id):
        raise Declined(Why.NOT_IN_TOURNAMENT)
    await withdraw(play, contest, play.player.id)


async def withdraw(play: Play, contest: Contest, player_id: int) -> None:
    """Take a player out of a tournament here. Once it has begun, their results stay."""
    if not await entrants.one(play.tx, contest.id, player_id):
        return
    if contest.round:
        await entrants.set_absent(play.tx, contest.id, player_id, absent=True)
    else:
        await entrants.remove(play.tx, contest.id, player_id)
    await changes.publish(play, contest)


async def go(play: Play, contest: Contest) -> None:
    """Start a tournament now, as its starter or an admin."""
    play, contest = await _run_by_asker(play, contest)
    if contest.round:
        raise Declined(Why.TOURNAMENT_BEGUN)
    if len((await swiss_of(play.tx, contest)).present) < FEWEST:
        raise Declined(Why.TOO_FEW_PLAYERS, count=FEWEST)
    await rounds.pair_next(play, replace(contest, starts_at=play.now))


async def stop(play: Play, contest: Contest) -> None:
    """End a tournament as it stands. Once it has begun, that takes an admin."""
    is_there = (await admitting.home_of(play, contest)).community_id == play.chat.community_id
    play, contest = await _run_by_asker(play, contest)
    if contest.round and not (is_there and play.is_admin()):
        raise Declined(Why.ADMINS_ONLY)
    await rounds.stop(play, contest)


async def _run_by_asker(play: Play, contest: Contest) -> tuple[Play, Contest]:
    if not await admitting.is_organiser(play, contest):
        raise Declined(Why.NOT_THE_ORGANISER)
    return await _at_home(play, contest)


async def _at_home(play: Play, contest: Contest) -> tuple[Play, Contest]:
    if contest.form is not ContestForm.TOURNAMENT:
        raise Declined(Why.NO_SUCH_CODE)
    play = pairs.moved_to(play, await admitting.home_of(play, contest))
    if not contest.live:
        raise Declined(Why.TOURNAMENT_OVER)
    return play, contest


async def _is_in_another(play: Play) -> bool:
    """Tell whether a tournament awaits the player, whose own chat takes one duel at a time."""
    return bool(await tournaments.awaiting(play.tx, play.player.id))


async def _add(play: Play, contest: Contest) -> None:
    """Enter the player, who becomes a member if the group has not seen them yet."""
    player = play.player
    if not await places.has_member(play.tx, play.chat.community_id, player.id):
        await players.admit(play.tx, play.chat, player, play.now)
    await entrants.add(
        play.tx, contest.id, player.id, play.now, name=player.name, chat_id=play.chat.id
    )
