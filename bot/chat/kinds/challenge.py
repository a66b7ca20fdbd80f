"""/duel and /accept: challenges, rematches and duels with the bot."""

from dataclasses import replace

from markupsafe import Markup

from bot.chat.contests import cards
from bot.chat.context import Context
from bot.chat.kinds.duel import replied_duel
from bot.chat.races.times import duration
from bot.chat.reading.arguments import meaningful_words, read_id, unwanted
from bot.chat.reading.duels import read_duel
from bot.chat.reading.vocabulary import said
from bot.chat.replies import Ack, Answer, Content, Say
from bot.chat.showing.buttons import button
from bot.chat.showing.explain import name_of, shown_name
from bot.chat.showing.modes import mode_name
from bot.locales.texts import Texts
from bot.play.kinds import challenges
from bot.play.kinds.challenges import CHALLENGE_MINUTES, Offered
from bot.storage import games, players
from bot.storage.challenges import Challenge, LinkedChallenge
from bot.storage.players import Player


async def duel(ctx: Context, text: str) -> None:
    """Challenge one player, anyone, or the bot."""
    verbs = {"accept": accept, "decline": decline, "cancel": _cancel, "rematch": rematch}
    first, *more = meaningful_words(text) or [""]
    for name, verb in verbs.items():
        if first in said(name):
            if more:
                raise unwanted(ctx, f"duel {name}", more[0])
            await verb(ctx, "")
            return
    asked = await read_duel(ctx, text, verbs)
    if asked.level:
        await challenges.duel_the_bot(ctx.play, asked.terms, asked.level)
    else:
        _announce(ctx, await challenges.offer(ctx.play, asked.rival, asked.terms))


async def challenge_anyone(ctx: Context, text: str) -> None:
    """Handle the Duel button. It has no words, and any would be posted as a rival's name."""
    if text:
        raise ctx.decline("stale-button")
    await duel(ctx, "")


async def accept(ctx: Context, text: str) -> None:
    """Take up the challenge tapped or replied to, or the newest one that is open to the sender."""
    await challenges.accept(ctx.play, _named_id(ctx, text))
    if ctx.tapped:
        ctx.answer(ctx.t("duel-accepted", name=name_of(ctx.t, ctx.play.player)), replace=True)


async def accept_link(ctx: Context, link: LinkedChallenge) -> None:
    """Begin the duel of a link. Asked in a group, lead to the private chat where that can be."""
    there = ctx.adapter.private_link(link.challenge.code or "")
    if there and ctx.tapped and not ctx.place.private:
        ctx.reply(Ack(ctx.own_t("duel-link-privately"), there))
    else:
        await challenges.accept_link(ctx.play, link)


async def decline(ctx: Context, text: str, *, own_first: bool = False) -> None:
    """Turn down a challenge that names the sender, or withdraw their own."""
    challenger = await challenges.call_off(ctx.play, _named_id(ctx, text), own_first=own_first)
    ctx.answer(_called_off(ctx.t, ctx.play.player, challenger), replace=True)


async def rematch(ctx: Context, _text: str) -> None:
    """Offer the duel that a button or a reply names again, or else the sender's last one."""
    play, game = ctx.play, ctx.named_game or await replied_duel(ctx)
    if not game:
        linked = await games.last_linked(play.tx, play.player_id) if ctx.place.private else None
        found = filter(None, [await games.last_joined(play.tx, play.chat, play.player_id), linked])
        game = max(found, key=lambda each: each.id, default=None)
    if offered := await challenges.rematch(play, game):
        _announce(ctx, offered)


async def post_challenge(ctx: Context, key: str) -> None:
    """Do the job that shows a chat a challenge that was made on its page."""
    if offered := await challenges.still_offered(ctx.play, int(key)):
        _announce(ctx, offered)


async def post_rematch(ctx: Context, code: str) -> None:
    """Do the job that offers a player, in their own chat, another duel with their last rival."""
    if link := await challenges.by_code(ctx.play, code):
        t, name = ctx.t, name_of(ctx.t, await challenges.challenger_of(ctx.play, link))
        text = t("duel-rematch-offer", name=name, **_terms(t, link.challenge))
        key = replace(button(t, "accept", style="success"), data=f"enter {code}")
        ctx.reply(Say(Content(text, ((key,),), rings=True)))


async def post_call_off(ctx: Context, key: str) -> None:
    """Do the job that tells a chat of a challenge that was declined or withdrawn on its page."""
    play, job = ctx.play, ctx.play.request.job
    who, challenger = [await players.by_id(play.tx, play.chat, int(each)) for each in key.split()]
    if who and challenger and job and play.now < job.due + CHALLENGE_MINUTES * 60:
        ctx.reply(Say(Content(_called_off(ctx.t, who, challenger))))


def _called_off(t: Texts, who: Player, challenger: Player) -> Markup:
    key = "duel-withdrawn" if challenger.id == who.id else "duel-declined"
    return t(key, name=name_of(t, who), challenger=name_of(t, challenger))


async def _cancel(ctx: Context, text: str) -> None:
    await decline(ctx, text, own_first=True)


def _named_id(ctx: Context, text: str) -> int | None:
    """Give the challenge whose button was tapped, or whose message was replied to."""
    if ctx.tapped:
        return read_id(ctx, text)
    name, _, challenge_id = ctx.event.replied_button.partition(" ")
    return read_id(ctx, challenge_id) if name in ("accept", "decline") else None


def _terms(t: Texts, challenge: Challenge) -> dict[str, object]:
    seconds, by_link = challenge.turn_seconds, bool(challenge.code)
    return {
        "mode": mode_name(t, challenge.mode, challenge.step),
        "size": challenge.size,
        "clock": duration(t, seconds),
        "within": duration(t, 60 * challenges.minutes_to_answer(seconds, by_link=by_link)),
    }


def _announce(ctx: Context, offered: Offered) -> None:
    t, challenge, name = ctx.t, offered.challenge, name_of(ctx.t, offered.challenger)
    terms, is_open = _terms(t, challenge), challenges.is_open(challenge)
    if challenge.code and not is_open:
        ctx.answer(t("duel-rematch-sent", name=shown_name(t, offered.rival_name)))
    elif challenge.code:
        ctx.outcomes.append(cards.invited(ctx.adapter, ctx.play.web, challenge.code))
        card = Content(t("duel-link", name=name, **terms))
        rest = t("duel-link-terms", within=terms["within"])
        ctx.reply(
            Answer(cards.with_ways_in(t, ctx.adapter, ctx.play.web, card, challenge.code, rest))
        )
    else:
        rival = t("duel-anyone") if is_open else shown_name(t, offered.rival_name)
        text = t("duel-challenge", name=name, rival=rival, **terms)
        keys = button(t, "accept", offered.id, style="success"), button(t, "decline", offered.id)
        ctx.reply(Say(Content(text, (keys,), rings=True)))
