"""Finding a contest by its code, playing one's copy of it, and reading its table."""

from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from bot.play import codes, lifecycle, starting
from bot.play.context import Play
from bot.play.outcomes import PAGE_ROWS, Declined, Row, TablePage, Why
from bot.play.rules.contest import ToBeat, to_beat
from bot.storage import games
from bot.storage.contests import contests, entrants, open_table
from bot.storage.contests.contests import Contest
from bot.storage.kind_data import Kind, KindData
from bot.storage.records import StoredGame


class AttemptState(Enum):
    """How far one player is in a contest."""

    OPEN = auto()
    BEGUN = auto()
    OVER = auto()
    """They have finished, or sent the score to beat, or the contest has closed."""


class ContestTable(NamedTuple):
    """A page of a contest's table, as one viewer sees it."""

    invitation: ToBeat
    page: TablePage
    attempt: AttemptState


async def by_code(play: Play, typed: str) -> Contest:
    """Find the contest that a code opens, even if it has closed."""
    if not (contest := await contests.by_code(play.tx, codes.as_stored(typed))):
        raise Declined(Why.NO_SUCH_CODE)
    return contest


async def latest(play: Play) -> Contest:
    """Find the last contest that the asker has sent, entered or been offered."""
    last = await open_table.last_entered(play.tx, play.player_id)
    if not (contest := await contests.by_id(play.tx, last)):
        raise Declined(Why.NO_CONTEST)
    return contest


async def attempt_of(play: Play, contest: Contest) -> AttemptState:
    """Tell how far the asker is in a contest."""
    is_closed = play.sent.earliest >= contest.ends_at
    if is_closed or await open_table.has_finished(play.tx, contest.id, play.player_id):
        return AttemptState.OVER
    entrant = await entrants.one(play.tx, contest.id, play.player_id)
    return AttemptState.BEGUN if entrant and entrant.copy_id else AttemptState.OPEN


async def enter(play: Play, contest: Contest) -> StoredGame | None:
    """Open the player's copy here, new or begun. None means that they have had their attempt."""
    if play.sent.earliest >= contest.ends_at:
        raise Declined(Why.CONTEST_CLOSED)
    if await open_table.has_finished(play.tx, contest.id, play.player.id):
        return None
    if not play.in_private:
        raise Declined(Why.CONTEST_PRIVATELY)
    await starting.check_free_to_play_alone(play)
    entrant = await entrants.one(play.tx, contest.id, play.player.id)
    if copy := await games.by_id(play.tx, entrant.copy_id if entrant else None):
        return await lifecycle.bring_here(play, copy)
    if not entrant:
        await entrants.add(play.tx, contest.id, play.player.id, play.now)
    copy = await lifecycle.begin(play, await _as_copy(play, contest))
    await entrants.give_copy(play.tx, contest.id, play.player.id, copy.id)
    await lifecycle.add_to_history(play, copy, contest.ends_at)  # nothing may end it on time
    return copy


async def resume(play: Play, copy: StoredGame) -> None:
    """Go on with the player's paused copy, even if its contest has been deleted."""
    if copy.over or copy.has_expired(play.sent.earliest):
        raise Declined(Why.GAME_IS_OVER if copy.over else Why.CONTEST_CLOSED)
    if copy.kind is not Kind.CONTEST:
        raise Declined(Why.NO_SUCH_GAME)
    if not play.in_private:
        raise Declined(Why.CONTEST_PRIVATELY)
    await starting.check_free_to_play_alone(play)
    await lifecycle.bring_here(play, copy)


async def table(play: Play, contest: Contest, number: int = 0) -> ContestTable:
    """Read a page of a contest's table, with the asker's own row wherever that is."""
    if not (invitation := await to_beat(play.tx, contest)):
        raise Declined(Why.NO_SUCH_CODE)
    found = await open_table.table(contest.id).page(play.tx, number, PAGE_ROWS, play.player_id)
    rows = (Row(*row[:3], {"points": row.merits[0]}) for row in found.rows)
    page = TablePage(tuple(rows), found.number, found.pages)
    return ContestTable(invitation, page, await attempt_of(play, contest))


async def _as_copy(play: Play, contest: Contest) -> StoredGame:
    chat_id, thread = play.chat.place_id
    return replace(
        await contests.board(play.tx, contest),
        chat_id=chat_id,
        thread=thread,
        kind=Kind.CONTEST,
        data=KindData(),
        owner=play.player.id,
        starter=play.player.id,
        contest_id=contest.id,
        started_at=play.now,
        deadline=contest.ends_at,
        secret_until=contest.ends_at,
    )
