"""Opening an organised contest, entering groups in it, and ending it early."""

from dataclasses import dataclass, replace
from functools import partial

from bot.engine import Board, Deal
from bot.plaintext import clean, normal
from bot.play import starting
from bot.play.contests import admitting, making, timetable
from bot.play.contests.teams import LONGEST_NAME
from bot.play.context import Play
from bot.play.limits import CHAT_GAMES
from bot.play.outcomes import Declined, Why
from bot.play.preferences import Variant
from bot.storage import jobs
from bot.storage.contests import contests, groups
from bot.storage.contests.contests import Contest
from bot.storage.contests.groups import EnteredGroup
from bot.storage.contests.terms import ContestForm, ContestTerms
from bot.storage.jobs import Task
from bot.storage.places import Audience
from bot.storage.web.access import PLATFORM as WEB

DAY = 24 * 60 * 60
USUAL_SECONDS = 7 * DAY
SECONDS = range(10, 90 * DAY + 1)
"""How long a contest may stay open."""
BOARD_SECONDS = range(10, 60 * 60 + 1)
BOARDS = range(1, 11)
FURTHEST_START_DAYS = 180
MOST_LIVE = 20
"""How many contests one group can be entered in, waiting ones included."""
MOST_GROUPS = 20


@dataclass(frozen=True, slots=True)
class ContestPlan:
    """A contest that someone asks for."""

    variant: Variant
    size: int
    seconds: int = USUAL_SECONDS
    starts_at: float | None = None
    """None opens it at once."""
    board_seconds: int = 0
    own_boards: tuple[Board, ...] = ()
    terms: ContestTerms = ContestTerms()  # noqa: RUF009 - it is frozen


def check_may_organise(play: Play) -> None:
    """Decline anyone but a group's admin. In private anyone may, since no group is entered yet."""
    if not play.place.private:
        play.check_admin()
        starting.check_place(play)


def check_start(play: Play, starts_at: float | None) -> None:
    """Decline a start that has passed or is too far off. The present minute counts as now."""
    if starts_at is not None and not -60 < starts_at - play.now <= FURTHEST_START_DAYS * DAY:
        raise Declined(Why.START_OUT_OF_RANGE, days=FURTHEST_START_DAYS)


async def open_contest(play: Play, plan: ContestPlan) -> Contest:
    """Store a contest with this group entered. Its opening is posted by a job."""
    check_may_organise(play)
    check_start(play, plan.starts_at)
    if plan.terms.weekly and (plan.own_boards or plan.seconds > 7 * DAY):
        raise Declined(Why.CANNOT_REPEAT)
    if len(set(plan.own_boards)) < len(plan.own_boards):
        raise Declined(Why.BOARD_TWICE)
    await _check_has_room(play)
    play.spend(CHAT_GAMES)
    boards = [await making.own_board(play, board, plan.variant) for board in plan.own_boards]
    deal, count = Deal(play.preferences.deal), len(boards) or plan.terms.boards
    boards = boards or making.dealt_boards(play, count, plan.variant, plan.size, deal)
    name = "" if play.place.private else await _team_name(play, "", [])
    starts_at = max(plan.starts_at or play.now, play.now)
    terms = replace(plan.terms, boards=count, own_board=bool(plan.own_boards))
    contest = replace(
        await making.new_contest(
            play, ContestForm.ORGANISED, plan.variant, plan.size, starts_at + plan.seconds
        ),
        starts_at=starts_at,
        seconds=plan.board_seconds,
        terms=replace(terms, by_admin=not play.place.private),
    )
    await contests.add(play.tx, contest, boards)
    await timetable.add_group(play, contest, play.chat, name)
    return contest


async def may_be_entered(play: Play, contest: Contest) -> bool:
    """Tell whether the request comes from a group that is not in a live organised contest."""
    if contest.form is not ContestForm.ORGANISED or play.place.audience is not Audience.GROUP:
        return False
    return play.now < contest.ends_at and not await our_group(play, contest)


async def our_group(play: Play, contest: Contest) -> EnteredGroup | None:
    """Find this community among a contest's groups."""
    entered = await groups.of(play.tx, contest.id)
    return next((g for g in entered if g.chat.community_id == play.chat.community_id), None)


async def enter_group(play: Play, contest: Contest, name: str = "") -> Contest:
    """Enter this group as its admin, or rename its team if it is in.

    The first to enter a private organiser's contest takes it.
    """
    if contest.form is not ContestForm.ORGANISED or play.place.audience is not Audience.GROUP:
        raise Declined(Why.NO_GROUP_TO_ENTER)
    if not play.is_admin():
        raise Declined(Why.ADMINS_ENTER)
    starting.check_place(play)
    contest = await _locked_while_live(play, contest)
    entered = await groups.of(play.tx, contest.id)
    if ours := await our_group(play, contest):
        if not name:
            raise Declined(Why.GROUP_ENTERED)
        name = await _team_name(play, name, [group.name for group in entered if group != ours])
        await groups.rename(play.tx, contest, ours, name)
        return contest
    await _check_has_room(play)
    if len(entered) >= MOST_GROUPS:
        raise Declined(Why.TOO_MANY_GROUPS, count=MOST_GROUPS)
    name = await _team_name(play, name, [group.name for group in entered])
    for private in (group.chat for group in entered if not group.name):
        await groups.remove(play.tx, contest.id, private)
        await jobs.cancel(play.tx, private, Task.CONTEST_STEP, contest.id)
        await contests.move_home(play.tx, contest.id, play.chat)
        contest = replace(contest, chat_id=play.chat.id, thread=play.place.thread)
    await timetable.add_group(play, contest, play.chat, name)
    return contest


async def check_may_end(play: Play, contest: Contest) -> None:
    """Decline unless a contest is organised and live, and the asker is its organiser."""
    if contest.form is not ContestForm.ORGANISED or not await admitting.is_organiser(play, contest):
        raise Declined(Why.NOT_THE_ORGANISER)
    if not contest.live:
        raise Declined(Why.CONTEST_ENDED)


async def end_early(play: Play, contest: Contest) -> Contest:
    """Bring a contest's deadline forward to now, and end its repeating."""
    await check_may_end(play, contest)
    contest = await _locked_while_live(play, contest)
    return await timetable.close(play, replace(contest, terms=replace(contest.terms, weekly=False)))


async def _locked_while_live(play: Play, contest: Contest) -> Contest:
    locked = await contests.lock(play.tx, contest.id)
    if not (locked and locked.live and play.now < locked.ends_at):
        raise Declined(Why.CONTEST_ENDED)
    return locked


async def _check_has_room(play: Play) -> None:
    if len(await groups.live_contests(play.tx, play.chat.community_id)) >= MOST_LIVE:
        raise Declined(Why.TOO_MANY_CONTESTS, count=MOST_LIVE)


async def _team_name(play: Play, typed: str, taken: list[str]) -> str:
    """Name this group as a team: as typed, or else by its title. A number tells namesakes apart."""
    place = play.place
    if not typed and place.platform == WEB:
        typed = play.preferences.title or "🏠"  # a guest's name here would outlast /forgetme
    elif not typed:
        ask = play.web.title_of.get(place.platform)
        typed = play.need("title", partial(ask, place)) if ask else place.chat
    name = clean(typed).strip()[:LONGEST_NAME] or "#"
    used = set(map(normal, taken)) | {"#"}
    numbered = (f"{name} {number}" for number in range(len(taken) + 1, 3 * MOST_GROUPS))
    return next(each for each in (name, *numbered) if normal(each) not in used)
