"""Finding a contest by its code, playing one's copies of it, and reading its table."""

from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from bot.play import codes, finding, lifecycle, starting
from bot.play.contests import admitting, teams, timetable
from bot.play.context import Play
from bot.play.outcomes import PAGE_ROWS, Declined, News, Row, TablePage, Why
from bot.play.rules.contest import ToBeat, to_beat
from bot.storage import games, jobs, spent_attempts
from bot.storage.contests import contests, copies, entrants, groups, open_table
from bot.storage.contests.contests import Contest
from bot.storage.contests.copies import PlayedCopy
from bot.storage.contests.entrants import Entrant
from bot.storage.contests.teams import TeamScore
from bot.storage.contests.terms import ContestForm
from bot.storage.endings import Cause
from bot.storage.jobs import Task
from bot.storage.kind_data import CopyData, Kind
from bot.storage.records import StoredGame


class AttemptState(Enum):
    """How far one player is in a contest."""

    OPEN = auto()
    BEGUN = auto()
    OVER = auto()
    """They have finished, or sent the score to beat, or the contest has closed."""


class ContestTable(NamedTuple):
    """A page of a contest's table, as one viewer sees it."""

    contest: Contest
    invitation: ToBeat | None
    """None for an organised contest."""
    page: TablePage
    attempt: AttemptState
    teams: tuple[TeamScore, ...]


async def by_code(play: Play, typed: str) -> Contest:
    """Find the contest that a code opens, even if it has closed."""
    if not (contest := await contests.by_code(play.tx, codes.as_stored(typed))):
        raise Declined(Why.NO_SUCH_CODE)
    return contest


async def live_here(play: Play) -> list[Contest]:
    """List this group's organised contests, or in private the asker's. Open ones come first."""
    found = await groups.live_contests(play.tx, play.chat.community_id)
    if play.place.private:
        found = await groups.open_to(play.tx, play.player_id)
    return sorted(found, key=lambda each: max(play.now, each.starts_at or 0))


async def latest(play: Play) -> Contest:
    """Find the contest that a bare request means.

    In a group that is its open one, or else its last or next. Otherwise it is the last that the
    asker has sent, entered or been offered, unless that would show a group another's contest.
    """
    live = await live_here(play)
    opened = [each for each in live if timetable.has_opened(each, play.now)]
    ours = *opened, *await groups.last_ended(play.tx, play.chat.community_id, 1), *live
    theirs = await contests.by_id(play.tx, await open_table.last_entered(play.tx, play.player_id))
    if theirs and not (play.is_alone or play.holds(theirs) or admitting.is_open_to_all(theirs)):
        theirs = None
    is_stale = play.place.private and theirs and play.now >= theirs.ends_at and opened
    in_order = (theirs, *ours) if play.place.private and not is_stale else (*ours, theirs)
    if not (contest := next(filter(None, in_order), None)):
        raise Declined(Why.NO_CONTEST)
    return contest


async def attempt_of(play: Play, contest: Contest) -> AttemptState:
    """Tell how far the asker is in a contest."""
    if play.sent.earliest >= contest.ends_at:
        return AttemptState.OVER
    entrant = await entrants.one(play.tx, contest.id, play.player_id)
    if not entrant and await _played_before_forgotten(play, contest):
        return AttemptState.OVER
    copy = await games.by_id(play.tx, entrant.copy_id if entrant else None)
    if contest.form is ContestForm.INVITATION:
        is_over = await open_table.has_finished(play.tx, contest.id, play.player_id)
    else:
        is_spent = copy and (copy.over or copy.has_expired(play.sent.earliest))
        is_last = copy and copy.data_as(CopyData).number + 1 == contest.terms.boards
        is_over = bool((entrant and entrant.absent) or (is_spent and is_last))
    return AttemptState.OVER if is_over else AttemptState.BEGUN if copy else AttemptState.OPEN


async def enter(play: Play, contest: Contest) -> StoredGame | None:
    """Open the player's copy here, begun or next. None means that they have had their attempt."""
    if contest.form is ContestForm.TOURNAMENT:
        raise Declined(Why.NO_SUCH_CODE)
    if play.sent.earliest >= contest.ends_at:
        raise Declined(Why.CONTEST_CLOSED)
    if await attempt_of(play, contest) is AttemptState.OVER:
        return None
    if not play.in_private:
        raise Declined(Why.CONTEST_PRIVATELY)
    await starting.check_free_to_play_alone(play, contest.id)
    entrant = await _entrant(play, contest)
    if not timetable.has_opened(contest, play.now):
        raise Declined(Why.CONTEST_NOT_OPEN)
    if contest.terms.teams and not entrant.team:
        raise Declined(Why.TEAM_FIRST)
    last = await games.by_id(play.tx, entrant.copy_id)
    if last and not (last.over or last.has_expired(play.sent.earliest)):
        return await lifecycle.bring_here(play, last)
    if last and not last.over and await copies.lock(play.tx, last.id):
        await lifecycle.end(play, last, Cause.EXPIRED, News.MINOR)
    if contest.seconds:
        play.check_not_paused()
        await finding.check_in_no_tournament(play, play.player)
    return await _begin_copy(play, contest, entrant, last)


async def choose_team(play: Play, contest: Contest, typed: str) -> str:
    """Put the player in a named team, or in that of another of their groups, and give its name."""
    if contest.form is not ContestForm.ORGANISED:
        raise Declined(Why.NO_TEAMS)
    await admitting.own_group(play, contest)  # an outsider learns no team's name
    entered = [] if contest.terms.teams else await admitting.entered_groups(play, contest)
    team = teams.named(contest.terms.teams or [group.name for group in entered], typed)
    chat = next((group.chat for group in entered if group.name == team), None)
    if chat and not await admitting.is_member(play, chat):
        raise Declined(Why.MEMBERS_ONLY)
    await teams.choose(play.tx, contest, await _entrant(play, contest), team)
    if chat:
        await entrants.set_group(play.tx, contest.id, play.player.id, chat.id)
    return team


async def resume(play: Play, copy: StoredGame) -> None:
    """Go on with the player's paused copy, even if its contest has been deleted."""
    if copy.over or copy.has_expired(play.sent.earliest):
        raise Declined(Why.GAME_IS_OVER if copy.over else Why.CONTEST_CLOSED)
    if copy.kind is not Kind.CONTEST:
        raise Declined(Why.NO_SUCH_GAME)
    if not play.in_private:
        raise Declined(Why.CONTEST_PRIVATELY)
    await starting.check_free_to_play_alone(play, copy.contest_id)
    if not await copies.lock(play.tx, copy.id):
        raise Declined(Why.CONTEST_CLOSED)
    await lifecycle.bring_here(play, copy)


async def time_up(play: Play, key: str) -> None:
    """End the timed copy whose id is `key`. It is read once it is locked, as it may have moved."""
    if await copies.lock(play.tx, int(key)) and (copy := await games.by_id(play.tx, int(key))):
        await finding.expire(play, copy)


async def table(play: Play, contest: Contest, number: int = 0) -> ContestTable:
    """Read a page of a contest's table, with the asker's own row wherever that is."""
    if play.member or not play.request.job:
        await admitting.check_may_see(play, contest)
    invitation = await to_beat(play.tx, contest)
    if not invitation and contest.form is not ContestForm.ORGANISED:
        raise Declined(Why.NO_SUCH_CODE)
    found = await open_table.table(contest.id).page(play.tx, number, PAGE_ROWS, play.player_id)
    rows = (Row(*row[:3], {"points": row.merits[0]}) for row in found.rows)
    page = TablePage(tuple(rows), found.number, found.pages)
    attempt, scores = await attempt_of(play, contest), await teams.table(play.tx, contest)
    return ContestTable(contest, invitation, page, attempt, scores)


async def games_to_review(
    play: Play, contest: Contest, most: int, skipped: int
) -> list[PlayedCopy]:
    """List the asker's games in an ended contest, or everyone's for its organiser."""
    if contest.form is not ContestForm.ORGANISED or play.now < contest.ends_at:
        raise Declined(Why.EVENT_LOCKED)
    whose = None if await admitting.is_organiser(play, contest) else play.player.id
    await admitting.check_may_see(play, contest)
    return await copies.played(play.tx, contest.id, whose, most, skipped)


async def _entrant(play: Play, contest: Contest) -> Entrant:
    """Read the player's entry, and enter them first if they may come in."""
    tx, player = play.tx, play.player
    entrant = await entrants.one(tx, contest.id, player.id)
    if not entrant and await _played_before_forgotten(play, contest):
        raise Declined(Why.CONTEST_HAD_ATTEMPT)
    if contest.form is ContestForm.ORGANISED:
        group = None if entrant else await admitting.own_group(play, contest)
        locked = await contests.lock(tx, contest.id)  # so that no copy is begun as it closes
        if not (locked and locked.live) or (entrant and entrant.absent):
            raise Declined(Why.CONTEST_CLOSED)
        if not entrant:
            came_by = group.chat.id if group else None
            await entrants.add(
                tx, contest.id, player.id, play.now, name=player.name, chat_id=came_by
            )
        if group and not contest.terms.teams:
            await entrants.set_team(tx, contest.id, player.id, group.name)
    elif not entrant:
        await entrants.add(tx, contest.id, player.id, play.now)
    entrant = entrant or await entrants.one(tx, contest.id, player.id)
    assert entrant
    return entrant


async def _played_before_forgotten(play: Play, contest: Contest) -> bool:
    who = play.member
    return bool(who and await spent_attempts.is_spent(play.tx, contest.id, who.external_id))


async def _begin_copy(
    play: Play, contest: Contest, entrant: Entrant, last: StoredGame | None
) -> StoredGame:
    data, deadline = CopyData(), contest.ends_at
    if contest.form is ContestForm.ORGANISED:
        number = last.data_as(CopyData).number + 1 if last else 0
        data = CopyData(contest.terms.boards, number, entrant.points, bool(contest.seconds))
    if data.timed:
        deadline = min(deadline, play.now + contest.seconds)
    chat_id, thread = play.chat.place_id
    copy = replace(
        await contests.board(play.tx, contest, data.number),
        chat_id=chat_id,
        thread=thread,
        kind=Kind.CONTEST,
        data=data,
        owner=play.player.id,
        starter=play.player.id,
        contest_id=contest.id,
        started_at=play.now,
        deadline=deadline,
        secret_until=contest.ends_at,
    )
    copy = await lifecycle.begin(play, copy)
    await entrants.give_copy(play.tx, contest.id, play.player.id, copy.id)
    await lifecycle.add_to_history(play, copy, deadline)  # nothing may end it on time
    if data.timed:
        await jobs.schedule(play.tx, play.chat, Task.COPY_CLOCK, copy.id, deadline)
    return copy
