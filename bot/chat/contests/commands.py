"""/invite, /contest, and opening what a code names."""

from dataclasses import replace

from markupsafe import Markup

from bot.chat.contests import cards
from bot.chat.context import Context
from bot.chat.reading import which_game
from bot.chat.reading.arguments import meaningful_words, unwanted
from bot.chat.reading.ids import take_id
from bot.chat.reading.pages import take_page
from bot.chat.replies import Ack, Answer, Content, Keyboard, Say
from bot.chat.showing.buttons import button
from bot.chat.showing.explain import name_of
from bot.chat.showing.modes import mode_name
from bot.chat.showing.tables import page_line, paging, table_rows
from bot.locales.markup import lines, paragraphs, quoted
from bot.locales.texts import Texts
from bot.play import codes, permissions
from bot.play.contests import news
from bot.play.kinds import contest as entering
from bot.play.kinds import invitations
from bot.play.kinds.contest import AttemptState, ContestTable
from bot.play.kinds.invitations import DailyScore
from bot.play.outcomes import Declined, Invited, Why
from bot.play.permissions import Control
from bot.play.rules.contest import ToBeat, to_beat
from bot.storage.contests import contests
from bot.storage.contests.contests import Contest
from bot.storage.records import StoredGame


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
    """Open the sender's copy in a contest. One who has had their attempt gets its table."""
    contest, play = await entering.by_code(ctx.play, code), ctx.play
    if play.in_private or await entering.attempt_of(play, contest) is AttemptState.OVER:
        is_closed = play.sent.earliest >= contest.ends_at
        if is_closed or not await entering.enter(play, contest):
            lead = ctx.t("contest-closed" if is_closed else "contest-had-attempt")
            await _show_table(ctx, contest, lead=lead)
    elif ctx.tapped and (link := ctx.adapter.private_link(contest.code or "")):
        ctx.reply(Ack(ctx.own_t("contest-privately"), link))
    elif invitation := await to_beat(play.tx, contest):
        card = _card(ctx, invitation)
        ctx.answer(paragraphs(ctx.t("contest-privately"), card.text), card.buttons)


async def contest(ctx: Context, text: str) -> None:
    """Show the table of the contest that a code names, or else of the sender's last."""
    page, code = take_page(ctx, text)
    play, code = ctx.play, code.strip()
    if code and not codes.is_whole(code):
        raise ctx.decline("contest-not-a-code", word=quoted(code))
    found = await (entering.by_code(play, code) if code else entering.latest(play))
    await _show_table(ctx, found, page or 0, turning=page is not None)


async def table_of_copy(ctx: Context, _text: str) -> None:
    """Show the table of the contest that the tapped board is a copy for."""
    copy = ctx.named_game
    found = await contests.by_id(ctx.play.tx, copy.contest_id if copy else None)
    if not (found and found.code):
        raise Declined(Why.NO_SUCH_CODE)
    await _show_table(ctx, found)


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
    table = _table_text(t, await entering.table(ctx.play, due.contest), due.contest.starter)
    keys = button(t, "contest", code), button(t, "hush", code)
    ctx.reply(Say(Content(paragraphs(lead, table), (keys,), rings=due.is_first)))


async def offer_rematch(ctx: Context, key: str) -> None:
    """Do the job that offers a sender their friend's rematch."""
    t, found = ctx.t, await contests.by_id(ctx.play.tx, int(key))
    if found and (offer := await to_beat(ctx.play.tx, found)):
        text = t("rematch-offer", name=name_of(t, offer.sender), board=_board(t, found))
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


async def _show_table(
    ctx: Context, found: Contest, number: int = 0, *, lead: str = "", turning: bool = False
) -> None:
    t, table = ctx.t, await entering.table(ctx.play, found, number)
    ctx.outcomes.append(table.page)
    is_open = ctx.play.now < found.ends_at
    until = t("contest-until" if is_open else "contest-ended", at=cards.closing_time(found.ends_at))
    text = lines([_table_text(t, table, ctx.play.player_id), until])
    ctx.answer(paragraphs(lead, text), _table_buttons(t, table), replace=turning)


def _table_text(t: Texts, table: ContestTable, viewer: int) -> Markup:
    invitation, page = table.invitation, table.page
    title = t(
        "contest-title", name=name_of(t, invitation.sender), board=_board(t, invitation.contest)
    )
    rows = table_rows(t, page, viewer)
    return lines(
        [title, cards.aided(t, invitation.aids), rows, page_line(t, page.number, page.pages)]
    )


def _table_buttons(t: Texts, table: ContestTable) -> Keyboard:
    code, page = table.invitation.contest.code, table.page
    pages = paging(page.number, page.pages, lambda to: f"contest {code} page {to + 1}")
    if table.attempt is AttemptState.OVER:
        return pages
    return (button(t, "enter", code, style="success"),), *pages


def _board(t: Texts, found: Contest) -> Markup:
    return t("card-board", mode=mode_name(t, found.mode, found.step), size=found.size)
