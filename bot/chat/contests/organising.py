"""An organiser's /contest: `new`, `enter` and `end`."""

from dataclasses import replace
from enum import StrEnum

from bot.chat.contests import announcing, cards, planner
from bot.chat.context import Context
from bot.chat.races.times import read_time
from bot.chat.reading.arguments import Words
from bot.chat.reading.boards import size_of, take_boards
from bot.chat.reading.labelled import take_number, take_seconds, take_teams
from bot.chat.reading.moments import take_window
from bot.chat.reading.steps import read_variant, take_steps
from bot.chat.replies import Answer, Button, Content
from bot.chat.showing.buttons import button
from bot.chat.showing.explain import shown_name
from bot.engine import Mode
from bot.locales.markup import lines, paragraphs
from bot.play.contests import organising, timetable
from bot.play.contests.organising import BOARD_SECONDS, BOARDS, SECONDS, USUAL_SECONDS, ContestPlan
from bot.play.kinds import contest as entering
from bot.play.outcomes import Declined, Why
from bot.storage.contests.contests import Contest
from bot.storage.contests.terms import ContestTerms


class Repeat(StrEnum):
    """The word that makes a contest come again."""

    WEEKLY = "weekly"


class Openness(StrEnum):
    """The word that lets anyone with the code into a contest."""

    PUBLIC = "open"


async def new(ctx: Context, text: str) -> None:
    """Open a contest. With no words, and where nobody looks on, lead through its choices."""
    organising.check_may_organise(ctx.play)  # its reason matters more than a misspelt word
    if not text.strip() and ctx.play.in_private:
        await planner.show(ctx, "")
    else:
        await _open(ctx, _read_plan(ctx, text))


async def open_planned(ctx: Context, choices: str) -> None:
    """Open the contest that the planner's buttons have come to."""
    await _open(ctx, _read_plan(ctx, planner.as_words(ctx, choices)))


async def enter_group(ctx: Context, text: str) -> None:
    """Enter this group in the contest whose code is the first word, under any name that follows."""
    code, _, name = text.strip().partition(" ")
    if not code:
        raise ctx.decline("event-enter-how")
    contest = await entering.by_code(ctx.play, code)
    was_in = await organising.our_group(ctx.play, contest)
    contest = await organising.enter_group(ctx.play, contest, name.strip())
    ours = await organising.our_group(ctx.play, contest)
    if ours and name.strip() and (was_in or ours.name != name.strip()):
        ctx.answer(ctx.t("event-group-named", name=shown_name(ctx.t, ours.name)))
    if not was_in:
        _confirm(ctx, contest, "event-group-in")


def offer_entry(ctx: Context, contest: Contest) -> None:
    """Tell a group that it is not in a contest, with the button by which its admin enters it."""
    key = button(ctx.t, "entergroup", contest.code, style="success")
    ctx.answer(lines([announcing.title(ctx.t, contest), ctx.t("event-not-entered")]), ((key,),))


async def end(ctx: Context, code: str) -> None:
    """Close the contest that a code names, or else the only one that is open or waiting here."""
    play = ctx.play
    if not code.strip():
        live = await entering.live_here(play)
        live = [each for each in live if each.starter == play.player_id or not play.place.private]
        meant = [each for each in live if timetable.has_opened(each, play.now)] or live
        if len(meant) > 1:
            await organising.check_may_end(play, meant[0])
            rows = (
                lines([announcing.title(ctx.t, c), ctx.t("event-end-this", code=c.code)])
                for c in meant
            )
            ctx.answer(paragraphs(ctx.t("event-end-which"), *rows))
            return
        if not meant:
            raise Declined(Why.NO_CONTEST)
    contest = await entering.by_code(play, code) if code.strip() else meant[0]
    ended = await organising.end_early(play, contest)
    said = "event-ended-weekly" if contest.terms.weekly else "event-ended-early"
    if contest.terms.weekly or not play.holds(ended) or not timetable.has_opened(contest, play.now):
        ctx.answer(ctx.t(said))
    else:
        ctx.ack(said)


async def _open(ctx: Context, plan: ContestPlan) -> None:
    contest, t = await organising.open_contest(ctx.play, plan), ctx.t
    code = contest.code or ""
    if plan.own_boards and not ctx.play.in_private:
        ctx.answer(t("event-board-seen"))
    if not ctx.place.private:
        _confirm(ctx, contest, "event-made")
        return
    ctx.outcomes.append(cards.invited(ctx.adapter, ctx.play.web, code))
    card, link = announcing.card(ctx, contest, t("event-made")), ctx.adapter.group_link(code)
    to_group = ((Button(t.plain("event-to-group"), f"contest {code}", url=link),),) if link else ()
    text = paragraphs(card.text, t("event-enter-groups", code=code))
    ctx.reply(
        Answer(replace(card, text=text, buttons=(*to_group, *card.buttons)), replace=ctx.tapped)
    )


def _confirm(ctx: Context, contest: Contest, key: str) -> None:
    """Confirm to an admin in their group. One that is open is about to be announced there."""
    t, code = ctx.t, contest.code or ""
    ctx.outcomes.append(cards.invited(ctx.adapter, ctx.play.web, code))
    if timetable.has_opened(contest, ctx.play.now) and not ctx.play.in_private:
        ctx.ack(key)
        return
    when = announcing.window(t, ctx.play.chat, contest, ctx.play.now)
    text = lines([t(key), announcing.title(t, contest), when, t("event-enter-groups", code=code)])
    ctx.reply(Answer(Content(text), replace=ctx.tapped))


def _read_plan(ctx: Context, text: str) -> ContestPlan:
    teams, best, text = take_teams(ctx, text)
    board_seconds, text = take_seconds(ctx, text.lower(), BOARD_SECONDS, "event-board-time")
    starts_at, ends_at, text = take_window(ctx, text)
    count, text = take_number(ctx, text, "boards", BOARDS)
    boards, text = take_boards(ctx, text, BOARDS[-1])
    steps, text = take_steps(ctx, text)
    seconds, text = read_time(ctx, text, SECONDS, "event-length")
    words = Words(ctx, text, Mode, Repeat, Openness, sized=True, stepped=True)
    if boards and count not in (None, len(boards)):
        raise ctx.decline("event-boards-differ", given=len(boards), asked=count)
    if ends_at:
        if seconds or round(ends_at - (starts_at or ctx.play.now)) not in SECONDS:
            raise ctx.decline("event-deadline", days=SECONDS[-1] // organising.DAY)
        seconds = round(ends_at - (starts_at or ctx.play.now))
    public, weekly = bool(words.get(Openness)), bool(words.get(Repeat))
    return ContestPlan(
        read_variant(ctx, words, steps, own_board=bool(boards)),
        size_of(ctx, words, boards),
        seconds or USUAL_SECONDS,
        starts_at,
        board_seconds or 0,
        tuple(boards),
        ContestTerms(count or 1, teams=teams, best=best, public=public, weekly=weekly),
    )
