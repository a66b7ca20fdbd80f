"""`/settings bar` and `/settings unbar`."""

from collections.abc import Sequence

from markupsafe import Markup

from bot.chat.context import Context
from bot.chat.reading.people import named_players
from bot.chat.replies import Button, Keyboard
from bot.chat.showing.buttons import back_to_settings
from bot.chat.showing.explain import name_of
from bot.chat.showing.tables import player_buttons
from bot.locales.markup import paragraphs, quoted
from bot.play import bars, names
from bot.play.names import Fit
from bot.storage import players
from bot.storage.players import Player
from bot.storage.records import NOBODY

_FORGOTTEN = f"#{NOBODY}"
_NAMES_SHOWN = 30


async def bar(ctx: Context, text: str) -> None:
    """Bar the player who is named, or else offer those who were here last."""
    if not (text or ctx.event.mentioned):
        barred = await bars.barred_here(ctx.play)
        others = await players.seen_last(ctx.play.tx, ctx.play.chat, ctx.play.player_id)
        lifting = Button(ctx.t.plain("setting-unbar"), "settings unbar")
        more = [lifting] if any(barred) else []
        _offer(ctx, "bar", others, _roll(ctx, barred), more)
        return
    found = await _named(ctx, text)
    # A part of a name is too little to end someone's games by without showing whose they are.
    is_sure = ctx.event.mentioned or (await names.find(ctx.play, text)).fit >= Fit.RESPELT
    if len(found) > 1 or not is_sure:
        _offer(ctx, "bar", found)
    else:
        await _set(ctx, found[0], barred=True)


async def unbar(ctx: Context, text: str) -> None:
    """Lift the bar on the player who is named, or else offer those who are barred."""
    if text == _FORGOTTEN:
        await bars.unbar_forgotten(ctx.play)
        ctx.answer(ctx.t("unbar-forgotten-done"), replace=True)
        return
    barred = await bars.barred_here(ctx.play)
    if text or ctx.event.mentioned:
        named = await _named(ctx, text)
        if not (found := [each for each in named if each in barred.members]):
            raise ctx.decline("unbar-not-barred", name=name_of(ctx.t, named[0]))
        if len(found) > 1:
            _offer(ctx, "unbar", found)
        else:
            await _set(ctx, found[0], barred=False)
    elif any(barred):
        rest = Button(ctx.t.plain("unbar-forgotten"), f"settings unbar {_FORGOTTEN}")
        more = [rest] if barred.forgotten else []
        _offer(ctx, "unbar", barred.members, _roll(ctx, barred), more)
    else:
        raise ctx.decline("bar-nobody")


def bar_button(ctx: Context, player: Player) -> Keyboard:
    """Make the button that bars a player, unless they are the admin who asks."""
    key = Button(ctx.t.plain("bar-too"), f"settings bar #{player.id}", "danger")
    return () if player.id == ctx.play.player_id else ((key,),)


async def _named(ctx: Context, text: str) -> list[Player]:
    if not (found := await named_players(ctx, text)):
        mentioned = ctx.event.mentioned
        raise ctx.decline("remove-unknown", name=quoted(mentioned.name if mentioned else text))
    return found


async def _set(ctx: Context, player: Player, *, barred: bool) -> None:
    await bars.set_barred(ctx.play, player, barred=barred)
    name = name_of(ctx.t, player)
    ctx.answer(ctx.t("bar-done" if barred else "unbar-done", name=name), replace=True)


def _offer(
    ctx: Context, action: str, offered: list[Player], roll: str = "", more: Sequence[Button] = ()
) -> None:
    t = ctx.t
    (back,) = back_to_settings(t)
    buttons = (*player_buttons(t, offered, f"settings {action}"), (*more, *back))
    question = t("bar-choose" if action == "bar" else "unbar-choose")
    ctx.answer(paragraphs(roll, question), buttons, replace=True)


def _roll(ctx: Context, barred: bars.Barred) -> Markup:
    """Say who is barred."""
    t, (members, forgotten) = ctx.t, barred
    shown: list[str] = [name_of(t, each) for each in members[:_NAMES_SHOWN]]
    if len(members) > _NAMES_SHOWN:
        shown.append(f"… ({len(members)})")
    if forgotten:
        shown.append(t("bar-forgotten", count=forgotten))
    return t("bar-roll", names=Markup(", ").join(shown)) if shown else t("bar-nobody")
