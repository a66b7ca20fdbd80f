"""The tables of invitations, contests and tournaments, and a room's guests, for the page."""

from dataclasses import dataclass, field
from typing import Literal

from bot.chat.contests import announcing
from bot.chat.contests.cards import aided
from bot.chat.races.times import duration
from bot.chat.showing.explain import name_of
from bot.chat.tournaments import showing
from bot.locales.markup import plain
from bot.locales.texts import Texts
from bot.play.contests import timetable
from bot.play.kinds.contest import ContestTable
from bot.play.outcomes import PAGE_ROWS
from bot.play.tournaments.rounds import CHECK_IN_SECONDS, FEWEST, is_before_check_in
from bot.play.tournaments.standings import Placed, Swiss
from bot.play.web.rooms import Guest, Role
from bot.storage.contests.contests import Contest, Stage
from bot.storage.contests.copies import PlayedCopy
from bot.storage.contests.teams import TeamScore
from bot.storage.contests.terms import ContestForm
from bot.storage.places import PlaceId
from bot.storage.players import Player
from bot.storage.records import FOREVER
from bot.web.wire.contests import invitation_title
from bot.web.wire.encoding import Json

EventAction = Literal["enter", "sign-up", "check-in", "withdraw", "begin", "end", "copies"]


@dataclass
class MomentJson(Json):
    """What happens next in an event or, once it is over, when it ended."""

    what: Literal["opens", "closes", "starts", "expires", "pairs", "ended"]
    at: float


class EventRowJson(Json):
    """A contest or a tournament in a list."""

    def __init__(self, t: Texts, event: Contest, now: float, here: PlaceId | None = None) -> None:
        self.code: str = event.code or ""
        self.title: str = _title(t, event)
        self.moment: MomentJson | None = _moment(event, now)
        is_tournament = event.form is ContestForm.TOURNAMENT
        self.blocks: bool = is_tournament and event.live and event.place_id == here
        """Whether it keeps this place from having another tournament."""


@dataclass
class EntrantJson(Json):
    """A row of an event's table. `score` is the one figure, and `text` all of them in words."""

    place: int
    name: str
    you: bool
    score: str
    text: str


class TeamJson(Json):
    """A row of the teams' table."""

    def __init__(self, score: TeamScore) -> None:
        self.name: str = score.team
        self.points: int = score.points
        self.players: int = score.players


@dataclass
class PairJson(Json):
    """A duel of a tournament's latest round."""

    game: int
    names: str
    live: bool


@dataclass
class ContestJson(Json):
    """One page of an event's table, counted from 0. The viewer's own row is always on it."""

    code: str
    title: str
    moment: MomentJson | None
    rows: list[EntrantJson]
    page: int
    pages: int
    organised: bool
    """False for an invitation."""
    live: bool
    notes: list[str] = field(default_factory=list)
    status: str = ""
    """What is going on, or how it ended."""
    teams: list[TeamJson] = field(default_factory=list)
    team: str | None = None
    """The viewer's."""
    choices: list[str] = field(default_factory=list)
    """The teams among which the viewer may still choose."""
    duels: list[PairJson] = field(default_factory=list)
    actions: list[EventAction] = field(default_factory=list)
    admins: list[EventAction] = field(default_factory=list)
    """What the viewer may do as well, if they are an admin here."""


class CopyJson(Json):
    """A game of an ended contest."""

    def __init__(self, t: Texts, copy: PlayedCopy, boards: int) -> None:
        self.game: int = copy.id
        self.name: str = copy.name
        which = [t.plain("event-board-of", board=copy.number + 1, boards=boards)] * (boards > 1)
        self.text: str = " · ".join([*which, t.plain("figure-points", count=copy.points)])


@dataclass
class CopiesJson(Json):
    """One page of the games that the viewer may review."""

    rows: list[CopyJson]
    more: bool


class GuestJson(Json):
    """A room's guest, for its admins."""

    def __init__(self, guest: Guest) -> None:
        self.id: int = guest.player.id
        self.name: str = guest.player.name or ""
        self.role: Role = guest.role


@dataclass
class GuestsJson(Json):
    """A room's name, which may be empty, and its guests."""

    title: str
    rows: list[GuestJson]


def contest_json(t: Texts, table: ContestTable, viewer: int, now: float) -> ContestJson:
    """Give an invitation's or a contest's table, without what its viewer may do."""
    contest, page, terms = table.contest, table.page, table.contest.terms
    rows = []
    for row in page.rows:
        points, name = row.figures["points"], _name(t, row.player)
        text = t.plain("figure-points", count=points)
        rows.append(EntrantJson(row.place, name, row.player.id == viewer, str(points), text))
    title = invitation_title(t, table.invitation) if table.invitation else _title(t, contest)
    is_live, moment = now < contest.ends_at, _moment(contest, now)
    made = ContestJson(
        contest.code or "",
        title,
        moment,
        rows,
        page.number,
        page.pages,
        not table.invitation,
        is_live,
    )
    made.teams = list(map(TeamJson, table.teams))
    if table.invitation:
        made.notes = plain(aided(t, table.invitation.aids)).splitlines()
    elif contest.stage is Stage.CALLED_OFF:
        made.status = t.plain("event-called-off")
    elif is_live:
        seen_by = "event-seen-by-all" if terms.public else "event-seen-by-members"
        keys = "event-attempt", *["event-weekly"] * terms.weekly, seen_by
        made.notes = list(map(t.plain, keys))
    if table.teams:
        made.notes.insert(0, t.plain("site-teams-best", best=terms.best))
    return made


def tournament_json(t: Texts, swiss: Swiss, page: int, viewer: int, now: float) -> ContestJson:
    """Give a tournament's table and its round's duels, without what its viewer may do."""
    contest, is_early = swiss.contest, is_before_check_in(swiss.contest, now)
    listed, pages = swiss.table, showing.pages_of(swiss)
    page = min(page, pages - 1)
    shown = listed[page * PAGE_ROWS :][:PAGE_ROWS]
    shown += [row for row in listed if row.player.id == viewer and row not in shown]
    rows = [_entrant(t, row, viewer, has_begun=bool(contest.round)) for row in shown]
    title, moment = _title(t, contest), _moment(contest, now)
    made = ContestJson(contest.code or "", title, moment, rows, page, pages, True, contest.live)
    if contest.round:
        made.status = plain(showing.state(t, swiss))
        made.duels = [
            PairJson(each.game_id, _names(t, swiss, each.opener, each.other), not each.decided)
            for each in swiss.this_round
            if each.game_id
        ]
    elif not contest.live:
        made.status = plain(showing.why_not_begun(t, contest))
    else:
        count = len(swiss.contenders if is_early else swiss.present)
        made.status = t.plain("site-tournament-entered", count=count)
        how = "site-tournament-check-in" if contest.starts_at else "site-tournament-awaits"
        made.notes = [
            t.plain("site-tournament-how", clock=duration(t, contest.seconds)),
            t.plain(how, count=FEWEST, minutes=CHECK_IN_SECONDS // 60),
        ]
    return made


def _entrant(t: Texts, row: Placed, viewer: int, *, has_begun: bool) -> EntrantJson:
    name, is_viewer = _name(t, row.player), row.player.id == viewer
    if not has_begun:
        return EntrantJson(0, name, is_viewer, "", "")
    score, buchholz = map(showing.half_points, (row.merit.score, row.merit.buchholz))
    text = t.plain("site-tournament-row", score=score, buchholz=buchholz)
    return EntrantJson(row.place, name, is_viewer, score, text)


def _moment(event: Contest, now: float) -> MomentJson | None:
    is_tournament = event.form is ContestForm.TOURNAMENT
    if not event.live or (now >= event.ends_at and not is_tournament):
        return MomentJson("ended", min(event.ends_at, now))
    if not is_tournament:
        if event.starts_at and not timetable.has_opened(event, now):
            return MomentJson("opens", event.starts_at)
        return MomentJson("closes", event.ends_at)
    if event.round:
        return MomentJson("pairs", event.ends_at) if event.ends_at < FOREVER else None
    return MomentJson("starts" if event.starts_at else "expires", event.ends_at)


def _title(t: Texts, event: Contest) -> str:
    word = showing.title if event.form is ContestForm.TOURNAMENT else announcing.title
    return plain(word(t, event))


def _name(t: Texts, player: Player | None) -> str:
    return (player.name or name_of(t, player)) if player else t.plain("someone")


def _names(t: Texts, swiss: Swiss, *ids: int | None) -> str:
    return " – ".join(_name(t, swiss.players.get(each or 0)) for each in ids)
