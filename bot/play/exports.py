"""A community's results as records for a spreadsheet, for its admins.

The records are made only as they are read, so that a thread can do that after the transaction.
"""

from collections.abc import Iterable, Iterator, Mapping, Sized
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from typing import NamedTuple, TypeVar

from bot.play.contests import admitting
from bot.play.context import Play, utc_day
from bot.play.credit import percent_of
from bot.play.outcomes import Declined, Why
from bot.play.seasons import tables as seasons
from bot.play.seasons.scoring import monday_of
from bot.play.tournaments.standings import swiss_of
from bot.play.tournaments.swiss import Merit
from bot.storage import exports
from bot.storage.contests import contests, groups
from bot.storage.contests.contests import Contest
from bot.storage.contests.terms import ContestForm
from bot.storage.db.transaction import Row

Record = Mapping[str, int | float | str | date | None]
"""One row, by its columns' names. None is an empty cell, or for `name` a forgotten player."""

MOST_ROWS = 50_000
_Rows = TypeVar("_Rows", bound=Sized)
_EARLIEST = date(2000, 1, 1)


class Days(NamedTuple):
    """A range of days, with both ends included."""

    first: date
    last: date

    def __str__(self) -> str:
        return str(self.first) if self.first == self.last else f"{self.first}..{self.last}"

    def until(self, today: date) -> "Days":
        """Cut off the days on which nothing can have been played."""
        tomorrow = today + timedelta(1)
        return Days(min(max(self.first, _EARLIEST), tomorrow), min(self.last, tomorrow))


async def event_by_id(play: Play, contest_id: int) -> Contest:
    """Find one of the community's own races, contests or tournaments."""
    play.check_admin()
    if not (contest := await contests.by_id(play.tx, contest_id)):
        raise Declined(Why.NO_SUCH_EVENT)
    await _check_ours(play, contest)
    return contest


async def event(play: Play, contest: Contest) -> Iterator[Record]:
    """List all who entered one of the community's events, with those who did nothing."""
    play.check_admin()
    await _check_ours(play, contest)
    if contest.code:
        return iter(await _table(play, contest))
    rows = _checked(await exports.entrants_of(play.tx, play.chat, contest.id, MOST_ROWS + 1))
    zone = play.preferences.zone
    return (_entrant(row, zone) for row in rows)


async def last_event(play: Play, form: ContestForm) -> Contest:
    """Find the last of the community's organised contests or tournaments to have begun."""
    play.check_admin()
    if not (begun := await _events_between(play, form, 0, play.now + 1)):
        raise Declined(Why.NO_SUCH_EVENT)
    return begun[-1]


async def events(play: Play, form: ContestForm, days: Days) -> Iterator[Record]:
    """List all who entered the organised contests or the tournaments that began on some days."""
    play.check_admin()
    records: list[Record] = []
    for contest in await _events_between(play, form, *_moments(play, days)):
        _checked(records := records + await _table(play, contest))
    return iter(records)


async def races(play: Play, days: Days) -> Iterator[Record]:
    """List all who entered the races that were run on some days of the community's calendar."""
    play.check_admin()
    zone, (since, before) = play.preferences.zone, _moments(play, days)
    rows = _checked(await exports.racers_between(play.tx, play.chat, since, before, MOST_ROWS + 1))
    return (_entrant(row, zone) for row in rows)


async def dailies(play: Play, days: Days) -> Iterator[Record]:
    """List the dailies that members began on some days, with those in which they did nothing."""
    play.check_admin()
    rows = _checked(await exports.dailies_between(play.tx, play.chat, *days, MOST_ROWS + 1))

    def records() -> Iterator[Record]:
        for row in sorted(rows, key=lambda row: (row.day, -row.points, row.hints, row.player_id)):
            yield {
                "date": date.fromisoformat(row.day),
                "name": row.name,
                "player": row.player_id,
                "points": row.points,
                "percent": None if row.par is None else percent_of(row.points, row.par),
                "hints": row.hints,
            }

    return records()


async def with_entrants(
    play: Play, records: Iterable[Record], days: Days, zone: tzinfo, nothing: Record
) -> Iterator[Record]:
    """Follow a table of some days with those who entered an event then, and are not in it.

    They have no place, and the figures of `nothing`.
    """
    rows = await exports.entries_between(play.tx, play.chat, *_moments(play, days, zone))

    def everyone() -> Iterator[Record]:
        idle = {row.player_id: row.name for row in rows}
        for record in records:
            idle.pop(record["player"], None)
            yield record
        for player, name in idle.items():
            yield {"place": None, "name": name, "player": player, **nothing}

    return everyone()


async def season_scores(play: Play, days: Days) -> Iterator[Record]:
    """List each player's place and score in every season that has any of some days."""
    play.check_admin()
    await seasons.last(play)  # which stores those that have ended
    first, running = monday_of(days.first), await seasons.current(play)
    rows = await exports.seasons_between(play.tx, play.chat, first, days.last, MOST_ROWS + 1)
    _checked(rows)
    weeks = Days(first, monday_of(min(days.last, play.utc_day)) + timedelta(6))
    came = await exports.entries_between(play.tx, play.chat, *_moments(play, weeks, UTC))

    def records() -> Iterator[Record]:
        scores = [(date.fromisoformat(r.monday), r.score, r.player_id, r.name) for r in rows]
        if first <= running.monday <= days.last:
            scores += [(e.monday, e.score, e.player.id, e.player.name) for e in running.entries]
        scored = {(monday, player) for monday, _, player, _ in scores}
        entered = {(monday_of(utc_day(at)), player, name) for player, name, at in came}
        scores += [(m, 0, player, name) for m, player, name in entered if (m, player) not in scored]
        starts: dict[date, int] = {}
        level: dict[tuple[date, int], int] = {}
        scores.sort(key=lambda each: (each[0], -each[1], each[2]))
        for at, (monday, score, player, name) in enumerate(scores):
            place = level.setdefault((monday, score), at - starts.setdefault(monday, at) + 1)
            who: Record = {"name": name, "player": player}
            yield {"season": monday, "place": place if score else None, **who, "score": score}

    return records()


async def _check_ours(play: Play, contest: Contest) -> None:
    """Decline an invitation, and an event of other groups unless its organiser asks in private."""
    entered = [group.chat for group in await groups.of(play.tx, contest.id)]
    chats = [await admitting.home_of(play, contest), *entered]
    is_ours = any(chat.community_id == play.chat.community_id for chat in chats)
    if contest.form is ContestForm.INVITATION or not (is_ours or await _is_theirs(play, contest)):
        raise Declined(Why.NO_SUCH_EVENT)


async def _is_theirs(play: Play, contest: Contest) -> bool:
    is_starter = contest.form is ContestForm.ORGANISED and contest.starter == play.player_id
    return is_starter and play.is_alone and await admitting.is_organiser(play, contest)


async def _events_between(
    play: Play, form: ContestForm, since: float, before: float
) -> list[Contest]:
    """List the community's events of one form or, in private, the contests that the asker runs."""
    if not play.place.private:
        return await exports.events_between(play.tx, play.chat, form, since, before)
    found = await exports.events_opened_by(play.tx, play.player_id, form, since, before)
    return [contest for contest in found if await _is_theirs(play, contest)]


async def _table(play: Play, contest: Contest) -> list[Record]:
    """List an organised contest's players, or a tournament's."""
    began = datetime.fromtimestamp(contest.starts_at or contest.opened_at, play.preferences.zone)
    which: Record = {"event": contest.id, "date": began.date()}
    if contest.form is ContestForm.TOURNAMENT:
        swiss = await swiss_of(play.tx, contest)
        placed = {row.player.id: row for row in swiss.table}
        return [
            {**which, "place": row.place if row else None, "name": who.name, "player": who.id}
            | (row.merit if row else Merit())._asdict()
            for who in (
                {each.player.id: each.player for each in swiss.table} | swiss.players
            ).values()
            for row in [placed.get(who.id)]
        ]
    rows, level = (
        _checked(await exports.listed_in(play.tx, contest.id, MOST_ROWS + 1)),
        dict[int, int](),
    )
    return [
        {**which, "place": level.setdefault(points, at), "name": name, "player": player}
        | {"team": team, "points": points}
        for at, (player, name, team, points) in enumerate(rows, 1)
    ]


def _moments(play: Play, days: Days, zone: tzinfo | None = None) -> tuple[float, float]:
    """Give the start of some days, by default of the community's calendar, and their end."""
    zone, (first, last) = zone or play.preferences.zone, days.until(play.local_time.date())
    since, before = (datetime.combine(day, time(), zone) for day in (first, last + timedelta(1)))
    return since.timestamp(), before.timestamp()


def _entrant(row: Row, zone: tzinfo) -> Record:
    has_par = row.par is not None and row.ended_at is not None
    return {
        "event": row.contest_id,
        "date": datetime.fromtimestamp(row.began_at, zone).date(),
        "place": row.place,
        "name": row.name,
        "player": row.player_id,
        "points": row.points,
        "percent": percent_of(row.points, row.par) if has_par else None,
        # Whole, since a spreadsheet with a decimal comma takes 12.5 in a CSV for a date.
        "seconds": round(row.took) if row.points else None,
        "rating_before": row.rating_before,
        "rating_after": row.rating_after,
    }


def _checked(rows: _Rows) -> _Rows:
    if len(rows) > MOST_ROWS:
        raise Declined(Why.EXPORT_TOO_LONG, count=MOST_ROWS)
    return rows
