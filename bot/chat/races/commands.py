"""/race, /join and /go, and the buttons under a race."""

from enum import StrEnum
from math import ceil

from bot.chat.context import Context
from bot.chat.kinds.race import is_on_demand, show_copy
from bot.chat.races.showing import LINK_PAYLOAD, result_row, title
from bot.chat.races.times import hinting_at_units, read_time
from bot.chat.reading.arguments import Words, read_id
from bot.chat.reading.boards import size_of, take_board
from bot.chat.reading.labelled import take_teams
from bot.chat.reading.steps import read_variant, take_steps
from bot.chat.replies import Ack
from bot.chat.showing.explain import shown_name
from bot.chat.showing.tables import paging
from bot.chat.tournaments import commands as tournaments
from bot.engine import Mode
from bot.locales.markup import lines, paragraphs, quoted
from bot.play.contests import entries
from bot.play.contests.teams import table as team_table
from bot.play.finding import as_contest
from bot.play.outcomes import Declined, TeamTable, Why
from bot.play.races import clock, lobby
from bot.play.races.views import scoreboard_of
from bot.play.tournaments import entering
from bot.storage.contests.contests import Contest, Stage

_RESULTS_A_PAGE = 20


class Exit(StrEnum):
    """The `leave` and `stop` of /race."""

    LEAVE = "leave"
    STOP = "stop"


async def race(ctx: Context, text: str) -> None:
    """Open a lobby, or leave or stop the race here."""
    teams, best, rest = take_teams(ctx, text)
    board, rest = take_board(ctx, rest)
    steps, rest = take_steps(ctx, rest)
    seconds, rest = read_time(ctx, rest, lobby.SECONDS, "race-time-wrong")
    with hinting_at_units(ctx, "" if seconds else rest):
        words = Words(ctx, rest, Mode, Exit, sized=True, stepped=True)
        variant = read_variant(ctx, words, steps, own_board=bool(board))
    if not (way_out := words.get(Exit)):
        size = size_of(ctx, words, [board] if board else [])
        terms = lobby.Terms(variant, size, seconds or lobby.USUAL_SECONDS, teams, best, board)
        await lobby.open_lobby(ctx.play, terms)
        await _welcome(ctx)
    elif seconds or steps or teams or board or words.bare_steps or words.other_than(way_out):
        raise ctx.decline("word-unwanted", command=f"race {way_out}", word=quoted(text))
    else:
        await (leave if way_out is Exit.LEAVE else _stop)(ctx, "")


async def join(ctx: Context, _text: str) -> None:
    """Enter the lobby, or else the tournament. A racer who asks late is led to their board."""
    if tournament := await _tournament_meant(ctx):
        await tournaments.arrive(ctx, tournament)
        return
    contest = await _meant(ctx)
    again = not await lobby.join(ctx.play, contest)
    if again and await entries.copy_in(ctx.play.tx, contest, ctx.play.player_id):
        await my_board(ctx, "")
    else:
        await _welcome(ctx, aloud=again and not ctx.tapped)


async def side(ctx: Context, team: str) -> None:
    """Enter the lobby in the team whose button was tapped."""
    await join_team(ctx, await _meant(ctx), team)


async def join_team(ctx: Context, race: Contest, typed: str) -> None:
    """Choose a team in a race, which also enters its lobby."""
    if not ctx.play.holds(race):
        raise ctx.decline("race-elsewhere")
    team = await lobby.choose_team(ctx.play, race, typed)
    ctx.outcomes.append(TeamTable(await team_table(ctx.play.tx, race)))
    await _welcome(ctx, team=team)


async def again(ctx: Context, _text: str) -> None:
    """Open a rematch, or enter the one that is open."""
    await lobby.rematch(ctx.play, await _meant(ctx))
    await _welcome(ctx)


async def leave(ctx: Context, _text: str) -> None:
    """Leave the lobby."""
    await lobby.leave(ctx.play, await _meant(ctx))
    ctx.ack("race-left")


async def go(ctx: Context, _text: str) -> None:
    """Start the race. There is a countdown only where a page could be showing it."""
    if tournament := await _tournament_meant(ctx, to_start=True):
        await tournaments.go(ctx, tournament.code or "")
        return
    counts = ctx.play.web.address and not is_on_demand(ctx)
    await lobby.go(ctx.play, await _meant(ctx), lobby.COUNTDOWN_SECONDS if counts else 0)
    ctx.ack("race-started")


async def my_board(ctx: Context, _text: str) -> None:
    """Show a racer their copy where nobody else sees it, or lead them there."""
    if not (copy := await entries.copy_in(ctx.play.tx, await _meant(ctx), ctx.play.player_id)):
        raise Declined(Why.NOT_RACING)
    await show_copy(ctx, copy)


async def arrive(ctx: Context) -> None:
    """Show a racer their copy in their private chat or, before the start, have it sent there."""
    if copy := await entries.live_copy(ctx.play):
        await show_copy(ctx, copy)
    elif ctx.place.private and await lobby.route_copy(ctx.play, ctx.play.chat.id):
        ctx.answer(ctx.t("race-wait-here"))
    else:
        raise ctx.decline("race-none-of-yours")


async def all_results(ctx: Context, text: str) -> None:
    """Show a page of a finished race's whole result. Its own buttons turn it in place."""
    contest, (number, _, turned) = await _meant(ctx), text.partition(" ")
    if contest.stage is not Stage.OVER:
        raise Declined(Why.NO_SUCH_GAME)
    board = await scoreboard_of(ctx.play.tx, contest)
    pages = max(1, ceil(len(board.racers) / _RESULTS_A_PAGE))
    page = min(read_id(ctx, number), pages - 1)
    shown = board.racers[page * _RESULTS_A_PAGE :][:_RESULTS_A_PAGE]
    rows = lines(result_row(ctx.t, board.race, racer) for racer in shown)
    turns = paging(page, pages, lambda to: f"results {contest.id} {to} turned")
    heading = title(ctx.t, board.race)
    ctx.answer(paragraphs(heading, rows), turns, replace=bool(turned))


async def look(ctx: Context, key: str) -> None:
    """Close the lobby of the race whose id is `key`, publish its scores, or end it, as is due."""
    await clock.look(ctx.play, key, ctx.adapter.attendance(ctx.place))


async def _stop(ctx: Context, _text: str) -> None:
    await lobby.call_off(ctx.play, await _meant(ctx))
    ctx.ack("race-called-off")


async def _meant(ctx: Context) -> Contest:
    """Find the race that a button names, or else the one here."""
    if found := ctx.named or await lobby.current(ctx.play):
        return as_contest(found)
    if await entries.current(ctx.play):
        raise ctx.decline("race-elsewhere")
    raise Declined(Why.NO_RACE)


async def _tournament_meant(ctx: Context, *, to_start: bool = False) -> Contest | None:
    """Find the live tournament that a typed /join or /go means.

    A race's lobby comes first, but for a /go from someone who is not in that.
    """
    if ctx.named or await entries.live_copy(ctx.play):
        return None
    race = await lobby.current(ctx.play)
    if race and race.stage is Stage.LOBBY:
        if not to_start or await entries.current(ctx.play):
            return None
        found = await entering.meant(ctx.play)
        return found if found and found.live and not found.round else None
    found = await entering.meant(ctx.play)
    return found if found and found.live else None


async def _welcome(ctx: Context, *, aloud: bool = False, team: str = "") -> None:
    """Confirm that a player has joined a race, and arrange where they will get their copy.

    `aloud` is for a typed command that changes nothing in the lobby, and so would get silence.
    """
    link = "" if ctx.place.private else ctx.adapter.private_link(LINK_PAYLOAD)
    if ctx.place.private or is_on_demand(ctx):
        await lobby.route_copy(ctx.play, at_once=True)
    elif link:
        await lobby.route_copy_to_own_chat(ctx.play)
    joined = "race-joined-unseen" if ctx.adapter.private_boards else "race-joined"
    if aloud:
        ctx.answer(lines([ctx.t(joined), ctx.t("race-link", link=link) if link else ""]))
    else:
        side = ctx.own_t("team-yours", team=shown_name(ctx.own_t, team)) if team else ""
        ctx.reply(Ack(lines([ctx.own_t(joined), side]), link))
