"""/invite, /contest, and opening what a code names."""

from dataclasses import replace
from enum import StrEnum

from bot.chat.contests import announcing, cards, organising
from bot.chat.contests.tables import board_name, show_table, table_text
from bot.chat.contests.teams import team_buttons
from bot.chat.context import Context
from bot.chat.races import commands as races
from bot.chat.reading import which_game
from bot.chat.reading.arguments import meaningful_words, unwanted
from bot.chat.reading.ids import take_id
from bot.chat.reading.pages import take_page
from bot.chat.reading.vocabulary import look_up, vocabulary
from bot.chat.replies import Ack, Answer, Content, Say
from bot.chat.showing.buttons import button
from bot.chat.showing.explain import name_of
from bot.chat.tournaments import commands as tournaments
from bot.locales.markup import lines, paragraphs, quoted
from bot.plaintext import normal
from bot.play import codes, permissions
from bot.play.contests import news
from bot.play.contests.organising import may_be_entered
from bot.play.kinds import contest as entering
from bot.play.kinds import invitations
from bot.play.kinds.contest import AttemptState
from bot.play.kinds.invitations import DailyScore
from bot.play.outcomes import Declined, Invited, Why
from bot.play.permissions import Control
from bot.play.rules.contest import ToBeat, to_beat
from bot.storage.contests import contests
from bot.storage.contests.contests import Contest
from bot.storage.contests.terms import ContestForm
from bot.storage.records import StoredGame


class Organise(StrEnum):
    """The words of /contest that do something other than show a table."""

    NEW = "new"
    ENTER = "enter"
    END = "end"


_ORGANISING = {
    Organise.NEW: organising.new,
    Organise.ENTER: organising.enter_group,
    Organise.END: organising.end,
}


async def invite(ctx: Context, text: str) -> None:
    """Give the card that invites a friend to beat the score of a finished solo game."""
    t, play = ctx.t, ctx.play
    made = await invitations.invite(play, await _game_meant(ctx, text))
    if isinstance(made, DailyScore):
        code = cards.daily_code(made, play.utc_day)
        ctx.outcomes.append(Invited(code, ctx.adapter.private_link(code) or None))
        card = cards.daily_card(t, ctx.adapter, made, play.utc_day, ctx.preferences.theme)
    else:
        ctx.outcomes.append(cards.invited(ctx.adapter, play.web, made.contest.code or ""))
        card = _card(ctx, made)
    card = replace(card, text_only=ctx.preferences.display == "text")
    # A tap's answer is for the tapper alone on Discord, where nobody could forward it.
    ctx.reply(Say(card) if ctx.tapped else Answer(card))


async def enter(ctx: Context, code: str) -> None:
    """Open what a contest's code leads to: the sender's copy, or else the table or a choice."""
    contest, play = await entering.by_code(ctx.play, code), ctx.play
    if contest.form is ContestForm.TOURNAMENT:
        await tournaments.arrive(ctx, contest)
    elif await may_be_entered(play, contest) and not play.in_private and play.is_admin():
        await organising.enter_group(ctx, contest.code or "")
    elif play.in_private or await entering.attempt_of(play, contest) is AttemptState.OVER:
        await _enter_unseen(ctx, contest)
    elif ctx.tapped and (link := ctx.adapter.private_link(contest.code or "")):
        ctx.reply(Ack(ctx.own_t("contest-privately"), link))
    elif invitation := await to_beat(play.tx, contest):
        card = _card(ctx, invitation)
        ctx.answer(paragraphs(ctx.t("contest-privately"), card.text), card.buttons)
    elif await may_be_entered(play, contest) and not contest.terms.public:
        organising.offer_entry(ctx, contest)
    else:
        ctx.reply(Answer(announcing.card(ctx, contest, ctx.t("contest-privately"))))


async def join(ctx: Context, text: str) -> None:
    """Enter the race or the tournament here or, with neither, the contest."""
    try:
        await races.join(ctx, text)
    except Declined as declined:
        if declined.code is not Why.NO_RACE or not (live := await entering.live_here(ctx.play)):
            raise
        await enter(ctx, live[0].code or "")


async def enter_as(ctx: Context, text: str) -> None:
    """Choose the team whose button was tapped, and go on to the board."""
    code, _, team = text.partition(" ")
    await entering.choose_team(ctx.play, await entering.by_code(ctx.play, code), team)
    await enter(ctx, code)


async def next_board(ctx: Context, _text: str) -> None:
    """Go on in the contest or the tournament that the tapped board belongs to."""
    await enter(ctx, (await _contest_of_game(ctx)).code or "")


async def contest(ctx: Context, text: str) -> None:
    """Do what an organiser's word asks, or show the table that a code names or that is meant."""
    if doing := _organisers_word(text):
        await _ORGANISING[doing](ctx, " ".join(text.split()[1:]))
        return
    page, code = take_page(ctx, text)
    play, code = ctx.play, code.strip()
    if code and not codes.is_whole(code):
        raise ctx.decline("contest-not-a-code", word=quoted(code))
    found = await (entering.by_code(play, code) if code else entering.latest(play))
    await _show(ctx, found, page)


def is_organising(command: str, text: str) -> bool:
    """Tell whether a command is an organiser's, whose words may hold a board to be kept unseen."""
    return command == "contest" and bool(_organisers_word(text))


async def table_of_copy(ctx: Context, _text: str) -> None:
    """Show the table of the contest or the tournament that the tapped board belongs to."""
    await _show(ctx, await _contest_of_game(ctx), None)


async def resume(ctx: Context, _text: str) -> None:
    """Go on with the paused copy whose button was tapped."""
    copy = ctx.named_game
    assert copy
    await entering.resume(ctx.play, copy)


async def rematch(ctx: Context, _text: str) -> None:
    """Begin a new board against the sender of the tapped copy's invitation."""
    copy = ctx.named_game
    assert copy
    is_told = await invitations.rematch(ctx.play, copy)
    ctx.ack("rematch-offered" if is_told else "rematch-unsent")


async def stop_news(ctx: Context, code: str) -> None:
    """End the messages about one of the sender's invitations."""
    await news.stop(ctx.play, await entering.by_code(ctx.play, code))
    ctx.reply(Answer(Content(ctx.own_t("invite-hushed")), passing=True))


async def tell_finishes(ctx: Context, key: str) -> None:
    """Do the job that tells a sender who has finished. Only the first news makes a sound."""
    if not (due := await news.fall_due(ctx.play, key)):
        return
    t, code = ctx.t, due.contest.code
    lead = t("invite-played" if due.is_first else "invite-digest", count=due.new)
    table = table_text(t, await entering.table(ctx.play, due.contest), due.contest.starter)
    keys = button(t, "contest", code), button(t, "hush", code)
    ctx.reply(Say(Content(paragraphs(lead, table), (keys,), rings=due.is_first)))


async def offer_rematch(ctx: Context, key: str) -> None:
    """Do the job that offers a sender their friend's rematch."""
    t, found = ctx.t, await contests.by_id(ctx.play.tx, int(key))
    if found and (offer := await to_beat(ctx.play.tx, found)):
        text = t("rematch-offer", name=name_of(t, offer.sender), board=board_name(t, found))
        key_in = button(t, "enter", found.code, style="success")
        ctx.reply(Say(Content(text, ((key_in,),), rings=True)))


async def _game_meant(ctx: Context, text: str) -> StoredGame:
    """Find the game that is named, or the one just finished here, or the last one anywhere."""
    play = ctx.play
    if game := ctx.named_game:
        return game
    typed = take_id(ctx, text)
    if words := meaningful_words(typed.rest):
        raise unwanted(ctx, "invite", words[0])
    if typed.id is not None:
        return await invitations.own_game(play, typed.id)
    last = await which_game.latest(ctx)
    if isinstance(last, StoredGame):
        is_replied_to = last.id == ctx.replied_id
        if is_replied_to or Control.INVITE in permissions.in_game(last, play.player_id, play.now):
            return last
    return await invitations.last_solo_game(play)


def _card(ctx: Context, invitation: ToBeat) -> Content:
    return cards.invitation_card(
        ctx.t, ctx.adapter, ctx.play.web, invitation, ctx.preferences.theme
    )


async def _enter_unseen(ctx: Context, contest: Contest) -> None:
    t, play = ctx.t, ctx.play
    is_invitation = contest.form is ContestForm.INVITATION
    if play.sent.earliest >= contest.ends_at:
        await show_table(ctx, contest, lead=t("contest-closed" if is_invitation else "event-ended"))
        return
    try:
        if not await entering.enter(play, contest):
            await show_table(ctx, contest, lead=t("contest-had-attempt"))
    except Declined as declined:
        if declined.code is Why.TEAM_FIRST:
            text = lines([announcing.title(t, contest), t("team-first")])
            ctx.answer(text, team_buttons(ctx, contest))
        elif declined.code is Why.CONTEST_NOT_OPEN:
            when = announcing.window(t, play.chat, contest, play.now)
            ctx.answer(lines([t("event-not-open"), when]))
        else:
            raise


async def _show(ctx: Context, found: Contest, page: int | None) -> None:
    if found.form is ContestForm.TOURNAMENT:
        await tournaments.show_table(ctx, found, page)
    elif await may_be_entered(ctx.play, found) and not found.terms.public:
        organising.offer_entry(ctx, found)
    else:
        await show_table(ctx, found, page or 0, turning=page is not None)


async def _contest_of_game(ctx: Context) -> Contest:
    game = ctx.named_game
    found = await contests.by_id(ctx.play.tx, game.contest_id if game else None)
    if not (found and found.code):
        raise Declined(Why.NO_SUCH_CODE)
    return found


def _organisers_word(text: str) -> Organise | None:
    return look_up(normal(text.split()[0]), vocabulary(Organise)) if text.split() else None
