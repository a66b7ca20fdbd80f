"""/duel and /accept: challenges, rematches and duels with the bot."""

from bot.chat.context import Context
from bot.chat.kinds.duel import replied_duel
from bot.chat.reading.arguments import meaningful_words, read_id, unwanted
from bot.chat.reading.duels import read_duel
from bot.chat.reading.vocabulary import said
from bot.chat.replies import Content, Say
from bot.chat.showing.buttons import button
from bot.chat.showing.explain import name_of, shown_name
from bot.chat.showing.modes import mode_name
from bot.play.kinds import challenges
from bot.play.kinds.challenges import CHALLENGE_MINUTES, Offered
from bot.storage import games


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
        await challenges.duel_the_bot(ctx.play, asked.variant, asked.size, asked.level)
    else:
        _announce(ctx, await challenges.offer(ctx.play, asked.rival, asked.variant, asked.size))


async def accept(ctx: Context, text: str) -> None:
    """Take up the challenge tapped or replied to, or the newest one that is open to the sender."""
    await challenges.accept(ctx.play, _named_id(ctx, text))
    if ctx.tapped:
        ctx.answer(ctx.t("duel-accepted", name=name_of(ctx.t, ctx.play.player)), replace=True)


async def decline(ctx: Context, text: str, *, own_first: bool = False) -> None:
    """Turn down a challenge that names the sender, or withdraw their own."""
    t, player = ctx.t, ctx.play.player
    challenger = await challenges.call_off(ctx.play, _named_id(ctx, text), own_first=own_first)
    key = "duel-withdrawn" if challenger.id == player.id else "duel-declined"
    ctx.answer(t(key, name=name_of(t, player), challenger=name_of(t, challenger)), replace=True)


async def rematch(ctx: Context, _text: str) -> None:
    """Offer the duel that a button or a reply names again, or else the sender's last one."""
    play, game = ctx.play, ctx.named_game or await replied_duel(ctx)
    game = game or await games.last_joined(play.tx, play.chat, play.player_id)
    if offered := await challenges.rematch(play, game):
        _announce(ctx, offered)


async def _cancel(ctx: Context, text: str) -> None:
    await decline(ctx, text, own_first=True)


def _named_id(ctx: Context, text: str) -> int | None:
    """Give the challenge whose button was tapped, or whose message was replied to."""
    if ctx.tapped:
        return read_id(ctx, text)
    name, _, challenge_id = ctx.event.replied_button.partition(" ")
    return read_id(ctx, challenge_id) if name in ("accept", "decline") else None


def _announce(ctx: Context, offered: Offered) -> None:
    t, challenge = ctx.t, offered.challenge
    is_open = challenges.is_open(challenge)
    text = t(
        "duel-challenge",
        name=name_of(t, ctx.play.player),
        rival=t("duel-anyone") if is_open else shown_name(t, offered.rival_name),
        mode=mode_name(t, challenge.mode, challenge.step),
        size=challenge.size,
        minutes=CHALLENGE_MINUTES,
    )
    answers = button(t, "accept", offered.id, style="success"), button(t, "decline", offered.id)
    ctx.reply(Say(Content(text, (answers,))))
