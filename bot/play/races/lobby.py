"""Opening a race, entering it, leaving it and starting it."""

from collections.abc import Container
from dataclasses import dataclass, replace
from datetime import date

from bot.engine import Board, Deal
from bot.play import changes, finding, permissions, starting
from bot.play.contests import copies, entries, making, teams
from bot.play.context import Play
from bot.play.kinds import duel
from bot.play.limits import CHAT_GAMES
from bot.play.outcomes import Change, Declined, News, Why
from bot.play.preferences import Variant
from bot.play.races import clock, results
from bot.storage import jobs
from bot.storage.contests import contests, entrants
from bot.storage.contests.contests import Contest, Stage
from bot.storage.contests.terms import USUAL_BEST, ContestForm, ContestTerms
from bot.storage.endings import Cause
from bot.storage.jobs import Task
from bot.storage.records import NOBODY

USUAL_SECONDS = 180
SECONDS = range(10, 15 * 60 + 1)
"""The times that a race may give each racer."""
LOBBY_MINUTES = 10
COUNTDOWN_SECONDS = 3


@dataclass(frozen=True, slots=True)
class Terms:
    """The mode, board size and time of a race that someone asks for."""

    variant: Variant
    size: int
    seconds: int = USUAL_SECONDS
    teams: tuple[str, ...] = ()
    best: int = USUAL_BEST
    board: Board | None = None


async def current(play: Play) -> Contest | None:
    """Find the race here that is waiting or running."""
    race = await contests.latest(play.tx, play.chat)
    return race if race and race.live else None


async def open_lobby(play: Play, terms: Terms) -> Contest:
    """Open a lobby with the player in it."""
    play.check_not_paused()
    starting.check_may_start(play)
    if other := await current(play):
        permissions.check_in_lobby(other)
        raise Declined(Why.RACE_RUNNING)
    await _check_free(play)
    play.spend(CHAT_GAMES)
    race = await _open(play, terms, closes_at=play.now + LOBBY_MINUTES * 60)
    await entrants.add(play.tx, race.id, play.player.id, play.now)
    return race


async def open_club_race(play: Play, terms: Terms, starts_at: float, day: date) -> Contest | None:
    """Open an empty lobby that starts by itself, as the club race of a local day.

    A lobby that is waiting here gives way. None means that a race which has begun does not.
    """
    if other := await current(play):
        if other.stage is not Stage.LOBBY:
            return None
        await results.end(play, other, Cause.STOPPED)
    return await _open(play, terms, starts_at, day)


async def rematch(play: Play, race: Contest) -> None:
    """Open a lobby on a finished race's terms, or enter the one that someone else has opened."""
    if not play.holds(race):
        raise Declined(Why.NO_SUCH_GAME)
    if waiting := await current(play):
        await join(play, waiting)
    else:
        variant, sides = Variant(race.mode, race.step), (race.terms.teams, race.terms.best)
        await open_lobby(play, Terms(variant, race.size, race.seconds, *sides))


async def join(play: Play, race: Contest) -> bool:
    """Enter a lobby. False means that the player is in this race already."""
    await _check_live(play, race)
    if await entrants.one(play.tx, race.id, play.player.id):
        return False
    permissions.check_in_lobby(race)
    await _check_free(play)
    permissions.check_has_room(await entrants.count(play.tx, race.id))
    await entrants.add(play.tx, race.id, play.player.id, play.now)
    await changes.publish(play, race)
    return True


async def choose_team(play: Play, race: Contest, typed: str) -> str:
    """Put the player in a team, and in the lobby if they are not there yet. Give its name."""
    team = teams.named(race.terms.teams, typed)
    is_new = await join(play, race)
    racer = await entrants.one(play.tx, race.id, play.player.id)
    assert racer
    await teams.choose(play.tx, race, racer, team)
    if not is_new and racer.team != team:
        await changes.publish(play, race)
    return team


async def route_copy(play: Play, chat_id: int | None = None, *, at_once: bool = False) -> bool:
    """Choose where the player will get their race's copy. False means that they are in no lobby.

    The copy goes to a private chat, or else stays in the race's chat until they take it. With
    `at_once`, as on the page, their time runs from the start.
    """
    entry = await entrants.entry_of(play.tx, play.player.id)
    if not entry or entry.copy_id:
        return False
    await entrants.route_copy(play.tx, entry.contest_id, play.player.id, chat_id, at_once=at_once)
    return True


async def route_copy_to_own_chat(play: Play) -> None:
    """Have the player's copy sent to their chat with the bot, if they have ever opened it."""
    if chat_id := await entrants.own_chat(play.tx, play.place.platform, play.player):
        await route_copy(play, chat_id)


async def leave(play: Play, race: Contest) -> None:
    """Leave a lobby."""
    await _check_live(play, race)
    own = await entrants.one(play.tx, race.id, play.player.id)
    permissions.check_may_leave(race, is_racer=bool(own))
    await let_go(play, race, play.player.id)


async def let_go(play: Play, race: Contest, player_id: int) -> None:
    """Take a player out of a race that has not begun, and pass their role as its starter on.

    The last to go calls a lobby off, unless it starts by itself.
    """
    field = await entrants.best_first(play.tx, race.id)
    others = [racer.player.id for racer in field if racer.player.id != player_id]
    leaves_lobby = race.stage is Stage.LOBBY and len(others) < len(field)
    if leaves_lobby:
        await entrants.remove(play.tx, race.id, player_id)
    if leaves_lobby and not (others or race.club_day):
        await results.end(play, race, Cause.STOPPED)
    elif race.starter == player_id:
        await changes.publish(play, replace(race, starter=others[0] if others else NOBODY))
    elif leaves_lobby:
        await changes.publish(play, race)


async def stand_in(play: Play, present: Container[int]) -> None:
    """Make the first `present` racer the starter of the race here, if its starter is away."""
    if (race := await current(play)) and race.starter not in present:
        field = [racer.player.id for racer in await entrants.best_first(play.tx, race.id)]
        if heir := next((each for each in field if each in present), None):
            await changes.publish(play, replace(race, starter=heir))


async def check_may_go(play: Play, race: Contest) -> Contest:
    """Decline unless the player may start a race. It is passed on first if its starter has gone."""
    await _check_live(play, race)
    permissions.check_awaits_go(race)
    if await _starter_has_gone(play, race):
        await let_go(play, race, race.starter)
        if not (passed_on := await current(play)):
            raise Declined(Why.NO_RACE)
        race = passed_on
    permissions.check_runs_race(race, play.player_id, play.is_admin)
    return race


async def go(play: Play, race: Contest, countdown: int = COUNTDOWN_SECONDS) -> None:
    """Start a race, as its starter or an admin, after so many seconds."""
    race = await check_may_go(play, race)
    race = replace(race, starts_at=play.now + countdown, ends_at=play.now + countdown)
    if countdown:
        await jobs.schedule(play.tx, play.chat, Task.RACE_CLOCK, race.id, race.ends_at)
        await changes.publish(play, race)
    else:
        await clock.start(play, race)


async def check_may_call_off(play: Play, race: Contest) -> None:
    """Decline unless a race is live, and the player may call it off."""
    await finding.check_live(play, race)
    count = await entrants.count(play.tx, race.id)
    permissions.check_may_call_off(race, count, play.player_id, play.is_admin)


async def call_off(play: Play, race: Contest) -> None:
    """End a race so that it counts for nothing, if the player may."""
    await check_may_call_off(play, race)
    await results.end(play, race, Cause.STOPPED)


async def _open(
    play: Play, terms: Terms, closes_at: float, club_day: date | None = None
) -> Contest:
    variant, size = terms.variant, terms.size
    if terms.board:
        boards = [await making.own_board(play, terms.board, variant)]
    else:
        boards = making.dealt_boards(play, 1, variant, size, Deal(play.preferences.deal))
    race = replace(
        await making.new_contest(play, ContestForm.RACE, variant, size, closes_at),
        seconds=terms.seconds,
        starts_at=closes_at if club_day else None,
        club_day=club_day,
        terms=ContestTerms(own_board=bool(terms.board), teams=terms.teams, best=terms.best),
    )
    await contests.add(play.tx, race, boards)
    await changes.open_screen(play, play.chat, race, timed=True)
    play.changes.append(Change(race, News.BEGUN))
    await jobs.schedule(play.tx, play.chat, Task.RACE_PAR, race.id, play.now)
    await jobs.schedule(play.tx, play.chat, Task.RACE_CLOCK, race.id, closes_at)
    return race


async def _starter_has_gone(play: Play, race: Contest) -> bool:
    """Ask the platform if a race's starter has left. Discord and large groups do not report it."""
    ask = play.web.confirm_member.get(play.place.platform)
    if not ask or race.starter == play.player_id:
        return False
    if not (starter := await entrants.one(play.tx, race.id, race.starter)):
        return False
    who = starter.player.external_id
    return play.need(("member", who), lambda: ask(play.place, who)) is False


async def _check_live(play: Play, race: Contest) -> None:
    """Decline a race that is over. A lobby that has waited too long is closed first."""
    await finding.check_live(play, race)
    if race.starts_at is None and play.sent.earliest >= race.ends_at:
        await results.end(play, race, Cause.EXPIRED)
        raise Declined(Why.NO_RACE)


async def _check_free(play: Play) -> None:
    """Decline a player who is in a duel or in another race."""
    await copies.end_overdue(play)
    if await entries.anywhere(play.tx, play.player.id, play.now):  # they have one private chat
        raise Declined(Why.YOU_ARE_ENGAGED)
    if await duel.is_on_in_private(play):  # their copy would take its moves
        raise Declined(Why.YOU_ARE_ENGAGED)
    await finding.check_not_engaged(play, play.player)
