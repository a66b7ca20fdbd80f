"""A tap on an inline message. Its answer is a toast, since the one message is the board."""

from bot.chat.context import Context
from bot.chat.dispatch import dispatch
from bot.chat.inline.boards import BOARD_TAPS, game_shown, who_waits
from bot.chat.inline.offers import offer_message
from bot.chat.inline.terms import SHARED, TAP, InlineTerms, terms_of_tap
from bot.chat.kinds import challenge
from bot.chat.redraws import redraw
from bot.chat.replies import Answer, Content, Reply
from bot.engine import Deal, Goal
from bot.locales.markup import lines
from bot.play import starting
from bot.play.kinds import challenges
from bot.play.limits import PLAYER_EVENTS
from bot.play.outcomes import Declined, Why
from bot.play.preferences import Variant
from bot.storage import inbox

SECOND_TAP_SECONDS = 20
"""A second tap confirms for at least so long, and for at most twice that."""


async def inline_tap(ctx: Context, data: str) -> None:
    """Take up a message's terms, or handle one of its board's buttons."""
    name = data.partition(" ")[0]
    if ctx.play.count_event():
        raise PLAYER_EVENTS.exceeded()
    if name == TAP and (terms := terms_of_tap(ctx.adapter, data)):
        await _take_up(ctx, terms)
    elif name == "rules":
        ctx.reply(Answer(Content(ctx.own_t("inline-rules")), passing=True))
    elif name in (*BOARD_TAPS, "web"):
        await dispatch(ctx, data)
        await _confirm_by_second_tap(ctx, data)
        ctx.replies = list(map(_as_toast, ctx.replies))
    else:
        raise ctx.decline("stale-button")


async def _take_up(ctx: Context, terms: InlineTerms) -> None:
    """Make the game. Several may tap at once, and the later ones find it running."""
    play = ctx.play
    game = await game_shown(play.tx, play.chat)
    if game and game.live:
        raise ctx.decline("inline-begun")
    if terms.offer == SHARED:
        goal, deal = Goal(ctx.preferences.goal), Deal(ctx.preferences.deal)
        options = starting.GameOptions(Variant(terms.mode), terms.size, goal, deal)
        await starting.start_if_free(play, options)
        ctx.ack("newgame-started")
    elif await _accepts(ctx):
        ctx.ack("inline-duel-begins")
    else:
        await challenge.duel(ctx, f"{terms.mode} {terms.size}")
        ctx.replies.clear()  # the challenge gets no message of its own
        ctx.ack("inline-entered")
        if game:
            ctx.reply(redraw(ctx, game))
        else:
            waiting = await who_waits(play.tx, ctx.t, play.chat, play.now)
            ctx.reply(Answer(offer_message(ctx.t, ctx.adapter, terms, waiting), replace=True))


async def _accepts(ctx: Context) -> bool:
    """Begin a duel with someone who waits here. False means that nobody waits for this player."""
    try:
        await challenges.accept(ctx.play, None)
    except Declined as declined:
        if declined.code is Why.OWN_CHALLENGE:
            raise ctx.decline("inline-entered") from None
        if declined.code in (Why.NO_CHALLENGE, Why.CHALLENGE_FOR_ANOTHER):
            return False
        raise
    return True


async def _confirm_by_second_tap(ctx: Context, data: str) -> None:
    """Put a Yes-or-No question as a toast. The same tap again, with the game unchanged, is Yes."""
    asked = next((each.content for each in ctx.replies if isinstance(each, Answer)), None)
    yes = asked.buttons[0][0].data if asked and asked.buttons else ""
    if not (asked and ctx.named and yes.startswith("yes ")):
        return
    play, ctx.replies = ctx.play, []
    # A note tells no time, so its key holds the period in which it was made.
    period = int(play.now // SECOND_TAP_SECONDS)
    key = f"asked:{play.player_id}:{data}:{ctx.named.version}"
    if any([await inbox.is_noted(play.tx, f"{key}:{each}") for each in (period, period - 1)]):
        await dispatch(ctx, yes)
    else:
        await inbox.note(play.tx, f"{key}:{period}", play.now)
        ctx.answer(lines([asked.text, ctx.t("inline-tap-again")]))


def _as_toast(reply: Reply) -> Reply:
    return Answer(Content(reply.content.text), passing=True) if isinstance(reply, Answer) else reply
