"""/tournament, and the buttons under one."""

from dataclasses import replace
from enum import StrEnum
from functools import partial

from bot.chat.context import Context
from bot.chat.kinds.race import is_on_demand
from bot.chat.races.times import read_time
from bot.chat.reading.arguments import Words, split
from bot.chat.reading.labelled import take_number, take_seconds
from bot.chat.reading.moments import take_start
from bot.chat.reading.pages import take_page
from bot.chat.reading.steps import read_variant, take_steps
from bot.chat.reading.vocabulary import is_said
from bot.chat.redraws import redraw
from bot.chat.replies import Ack, Content, Say
from bot.chat.showing.buttons import button
from bot.chat.showing.standings import local_time
from bot.chat.showing.tables import paging
from bot.chat.tournaments import showing
from bot.engine import Mode
from bot.locales.markup import lines, quoted
from bot.plaintext import normal
from bot.play import pairs
from bot.play.contests import admitting
from bot.play.kinds.contest import by_code
from bot.play.outcomes import Invited
from bot.play.tournaments import entering, rounds
from bot.play.tournaments.entering import ROUNDS, TURNS, USUAL_ROUNDS, TournamentPlan
from bot.play.tournaments.standings import swiss_of
from bot.storage.contests import contests
from bot.storage.contests.contests import Contest
from bot.storage.kind_data import TURN_SECONDS


class TournamentWord(StrEnum):
    """The words of /tournament that are no term of one."""

    NEW = "new"
    LEAVE = "leave"
    STOP = "stop"
    END = "end"


async def tournament(ctx: Context, text: str) -> None:
    """Open a tournament, leave or stop the one that is meant, or with no words show its table."""
    if any(is_said(word, "page") for word in split(text)):
        page, text = take_page(ctx, text)
        if not text and (found := await entering.meant(ctx.play)):
            await show_table(ctx, found, page)
            return
    seconds, rest = take_seconds(ctx, normal(text), TURNS, "tournament-turn")
    starts_at, rest = take_start(ctx, rest)
    count, rest = take_number(ctx, rest, "rounds", ROUNDS)
    steps, rest = take_steps(ctx, rest)
    bare_seconds, rest = read_time(ctx, rest, TURNS, "tournament-turn")
    words = Words(ctx, rest, Mode, TournamentWord, sized=True, stepped=True)
    word, seconds = words.get(TournamentWord), seconds or bare_seconds
    has_terms = any(
        [seconds, starts_at, count, steps, words.bare_steps, words.other_than(*TournamentWord)]
    )
    if word is TournamentWord.NEW or (has_terms and not word):
        variant, size = read_variant(ctx, words, steps), words.size or ctx.preferences.size
        plan = TournamentPlan(
            variant, size, count or USUAL_ROUNDS, seconds or TURN_SECONDS, starts_at
        )
        code = (await entering.open_tournament(ctx.play, plan)).code or ""
        if not starts_at:  # its starter is in it
            await _open_own_chat(ctx)
        address = ctx.adapter.private_link(code) or ctx.play.web.address_of(code)
        ctx.outcomes.append(Invited(code, address or None))
        ctx.ack("tournament-opened")
    elif has_terms:
        raise ctx.decline("word-unwanted", command=f"tournament {word}", word=quoted(text))
    elif not (found := await entering.meant(ctx.play)):
        raise ctx.decline("tournament-none")
    elif word is TournamentWord.LEAVE:
        await withdraw(ctx, found.code or "")
    elif word:
        await entering.stop(ctx.play, found)
        ctx.ack("tournament-called-off")
    elif found.live and ctx.play.holds(found):  # the group keeps its one table
        ctx.outcomes.append(await swiss_of(ctx.play.tx, found))
        ctx.reply(redraw(ctx, found, to_bottom=True))
    else:
        await show_table(ctx, found, None)


async def arrive(ctx: Context, contest: Contest) -> None:
    """Join a tournament or come back to it, and show the sender their duel or lead them to it."""
    play, t = ctx.play, ctx.own_t
    if not contest.live:
        await show_table(ctx, contest, None)
        return
    game = await entering.own_duel(play, contest)
    if game and (play.in_private or is_on_demand(ctx)) and (play.place.private or play.holds(game)):
        ctx.reply(redraw(ctx, game, to_bottom=True))
        return
    said = t("tournament-playing-you")
    if not game:
        said = t(f"tournament-joined-{(await entering.join(play, contest)).name.lower()}")
        await _open_own_chat(ctx)
    link = "" if play.place.private else ctx.adapter.private_link(contest.code or "")
    if play.place.private:
        keys = button(t, "contest", contest.code), button(t, "withdraw", contest.code)
        ctx.answer(lines([showing.title(t, contest), said, t("tournament-comes-here")]), (keys,))
    elif ctx.tapped or (play.changes and not contest.round):
        ctx.reply(Ack(said, link))
    else:
        ctx.answer(lines([said, t("tournament-where", link=link) if link else ""]))


async def show_own_duel(ctx: Context) -> bool:
    """Show the sender their live duel in a tournament, and tell whether they have one."""
    contest = await entering.meant(ctx.play)
    if game := await entering.own_duel(ctx.play, contest) if contest and contest.live else None:
        ctx.reply(redraw(ctx, game, to_bottom=True))
    return bool(game)


async def withdraw(ctx: Context, code: str) -> None:
    """Leave a tournament."""
    contest = await by_code(ctx.play, code)
    await entering.leave(ctx.play, contest)
    if ctx.play.holds(contest):
        ctx.ack("tournament-left")
    else:
        ctx.answer(ctx.t("tournament-left"))


async def go(ctx: Context, code: str) -> None:
    """Start a tournament."""
    await entering.go(ctx.play, await by_code(ctx.play, code))
    ctx.ack("tournament-started")


async def show_table(ctx: Context, contest: Contest, page: int | None) -> None:
    """Answer with a page of a tournament's table."""
    t, play = ctx.t, ctx.play
    await admitting.check_may_see(play, contest)
    ctx.outcomes.append(swiss := await swiss_of(play.tx, contest))
    number = min(page or 0, (pages := showing.pages_of(swiss)) - 1)
    text = showing.words(t, ctx.adapter, play.chat, swiss, play.now, number, play.player_id)
    turns = paging(number, pages, lambda to: f"contest {contest.code} page {to + 1}")
    ctx.answer(text, turns if contest.round else (), replace=page is not None)


async def step(ctx: Context, key: str) -> None:
    """Do the job that advances a tournament. Where the bot runs on demand there is no pause."""
    await rounds.step(ctx.play, key, pauses=not is_on_demand(ctx))


async def tell_player(ctx: Context, key: str) -> None:
    """Do the job that tells a player, in their own chat, to check in or that they have a bye."""
    t, contest = ctx.t, await contests.by_id(ctx.play.tx, int(key))
    if not (contest and contest.live):
        return
    said, action = t("tournament-your-bye"), button(t, "contest", contest.code)
    if not contest.round:
        said = t("tournament-check-in", time=local_time(t, ctx.play.chat, contest.ends_at))
        action = button(t, "enter", contest.code, style="success")
        action = replace(action, label=t.plain("tournament-check-in-key"))
    text = lines([showing.title(t, contest), said])
    ctx.reply(Say(Content(text, ((action,),), rings=not contest.round)))


async def _open_own_chat(ctx: Context) -> None:
    """Open a private chat for the sender's duels, if they have none and the bot can."""
    play, person = ctx.play, ctx.event.sender
    if not (ctx.adapter.opens_private and person) or await pairs.own_chat(play.tx, play.player.id):
        return
    if place := play.need("own chat", partial(ctx.adapter.open_private, person)):
        await pairs.add_own_chat(play, place)
