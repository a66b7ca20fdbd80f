"""An admin wiping scores, under /settings and after a confirmation."""

from bot.chat.context import Context
from bot.chat.explain import name_of
from bot.chat.keyboards import back_to_settings, in_rows
from bot.chat.markup import clean, quoted
from bot.chat.parsing import normal
from bot.chat.replies import Button
from bot.storage import players, totals
from bot.storage.players import Player
from bot.storage.totals import Period

_CONFIRM = "confirm"
_PLAYERS_OFFERED = 12


async def reset(ctx: Context, word: str) -> None:
    """Wipe the whole leaderboard."""
    if normal(word) == _CONFIRM:
        await totals.reset(ctx.tx, ctx.chat)
        ctx.answer(ctx.t("reset-done"), replace=True)
    else:
        _ask(ctx, "reset-confirm", "settings reset")


async def remove(ctx: Context, text: str) -> None:
    """Wipe one player's scores. They are named, or numbered as in the buttons."""
    who = text.removesuffix(f" {_CONFIRM}")
    table = await totals.table(ctx.tx, ctx.chat, Period.ALL.value)
    ranked = sorted(table, key=table.__getitem__, reverse=True)
    everyone = list(dict.fromkeys([*ranked, *await players.ratings(ctx.tx, ctx.chat)]))
    found = [player for player in everyone if not who or _is_called(player, who)]
    if not found:
        raise ctx.decline("remove-unknown", name=quoted(who)) if who else ctx.decline("empty-table")
    if not who or len(found) > 1:
        offered = found[:_PLAYERS_OFFERED]
        choices = [Button(name_of(ctx.t, each), f"settings remove #{each.id}") for each in offered]
        buttons = in_rows(choices, 3) + back_to_settings(ctx.t)
        ctx.answer(ctx.t("remove-choose"), buttons, replace=True)
    elif who == text:
        _ask(
            ctx, "remove-confirm", f"settings remove #{found[0].id}", name=name_of(ctx.t, found[0])
        )
    else:
        await totals.reset(ctx.tx, ctx.chat, found[0].id)
        ctx.answer(ctx.t("remove-done", name=name_of(ctx.t, found[0])), replace=True)


def _is_called(player: Player, who: str) -> bool:
    name = normal(player.name or "")
    return normal(clean(who)) in (f"#{player.id}", name, f"@{name}")


def _ask(ctx: Context, key: str, words: str, **arguments: object) -> None:
    confirm = Button(ctx.t.plain("settings-wipe"), f"{words} {_CONFIRM}", "danger")
    question = ctx.t(key, command=f"/{confirm.data}", **arguments)
    ctx.answer(question, ((confirm,), *back_to_settings(ctx.t)), replace=True)
