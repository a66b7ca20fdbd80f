"""An admin wiping scores, under /settings and after a confirmation."""

import re

from bot.chat.commands.bars import bar_button
from bot.chat.context import Context
from bot.chat.reading.arguments import read_id, unwanted
from bot.chat.reading.people import named_players
from bot.chat.replies import Button
from bot.chat.showing.buttons import back_to_settings
from bot.chat.showing.explain import name_of
from bot.chat.showing.tables import player_buttons
from bot.locales.markup import quoted
from bot.play import community, names, standings
from bot.play.names import Fit
from bot.storage.players import Player

_CONFIRM = "confirm"
_CONFIRM_SECONDS = 600
_CONFIRMED = re.compile(rf"(?:^| ){_CONFIRM}(?: ([0-9]+))?$", re.IGNORECASE)


async def reset(ctx: Context, text: str) -> None:
    """Wipe the whole leaderboard."""
    if other := _CONFIRMED.sub("", text):
        raise unwanted(ctx, "settings reset", other)
    if _is_confirmed(ctx, text):
        await community.wipe_scores(ctx.play)
        ctx.answer(ctx.t("reset-done"), replace=True)
    else:
        _ask(ctx, "reset-confirm", "settings reset")


async def remove(ctx: Context, text: str) -> None:
    """Wipe one player's scores. They are named, mentioned, or numbered as in the buttons."""
    who, mentioned = _CONFIRMED.sub("", text), ctx.event.mentioned
    if not text and not mentioned:
        _offer(ctx, await standings.scorers(ctx.play))
        return
    # Someone may be called "Bob confirm", but a number is never a name.
    if not names.is_number(who) and (await names.find(ctx.play, text)).fit >= Fit.RESPELT:
        who = text
    found = await named_players(ctx, who)
    if not found:
        raise ctx.decline(
            "remove-unknown", name=quoted(who or (mentioned.name if mentioned else text))
        )
    # A part of a name is too little to wipe scores by without showing whose they are.
    is_sure = mentioned or (await names.find(ctx.play, who)).fit >= Fit.RESPELT
    name = name_of(ctx.t, found[0])
    if len(found) > 1:
        _offer(ctx, found)
    elif who != text and _is_confirmed(ctx, text) and is_sure:
        await community.wipe_scores(ctx.play, found[0])
        ctx.answer(ctx.t("remove-done", name=name), bar_button(ctx, found[0]), replace=True)
    else:
        _ask(ctx, "remove-confirm", f"settings remove #{found[0].id}", name=name)


def _offer(ctx: Context, players: list[Player]) -> None:
    if not players:
        raise ctx.decline("empty-table")
    buttons = player_buttons(ctx.t, players, "settings remove") + back_to_settings(ctx.t)
    ctx.answer(ctx.t("remove-choose"), buttons, replace=True)


def _is_confirmed(ctx: Context, text: str) -> bool:
    """Tell whether words end in a confirmation. An old button's would wipe newer scores."""
    if not (match := _CONFIRMED.search(text)):
        return False
    if ctx.tapped and ctx.play.now - read_id(ctx, match[1] or "") > _CONFIRM_SECONDS:
        raise ctx.decline("stale-button")
    return True


def _ask(ctx: Context, key: str, words: str, **arguments: object) -> None:
    confirm = Button(
        ctx.t.plain("settings-wipe"), f"{words} {_CONFIRM} {ctx.play.now:.0f}", "danger"
    )
    question = ctx.t(key, command=f"/{words} {_CONFIRM}", **arguments)
    ctx.answer(question, ((confirm,), *back_to_settings(ctx.t)), replace=True)
