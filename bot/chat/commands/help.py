"""/start, /help and /rules."""

from bot.chat.commands import play
from bot.chat.context import Context
from bot.chat.doors import START_PREFIX
from bot.chat.kinds import daily, rush
from bot.chat.kinds.practice import LINK_PREFIX as PRACTICE_PREFIX
from bot.chat.personal import reminders
from bot.chat.races import commands as races
from bot.chat.races.showing import LINK_PAYLOAD as RACE_PAYLOAD
from bot.chat.replies import Answer, Content, Keyboard
from bot.chat.showing.buttons import button
from bot.chat.showing.caption import how_to_move
from bot.chat.showing.explain import example_move
from bot.chat.showing.pictures import SHAPE_EXAMPLES, shapes_view
from bot.engine import Mode
from bot.locales.markup import lines, paragraphs
from bot.play.races import racing


async def start(ctx: Context, payload: str) -> None:
    """Say what the game is and offer the ways in. Start links come here too."""
    if payload == daily.LINK_PAYLOAD:
        await daily.daily(ctx, "")
    elif payload == rush.LINK_PAYLOAD:
        await rush.rush(ctx, "")
    elif payload.startswith(PRACTICE_PREFIX):
        await daily.daily(ctx, payload.removeprefix(PRACTICE_PREFIX))
    elif payload == reminders.LINK_PAYLOAD:
        await reminders.remind(ctx, "")
    elif payload == RACE_PAYLOAD or (not payload and await _comes_to_race(ctx)):
        await races.arrive(ctx)
    elif payload.startswith(f"{START_PREFIX}-"):  # a group's id is negative
        await play.from_link(ctx, payload.removeprefix(START_PREFIX))
    else:
        ctx.answer(ctx.t("start"), ways_in(ctx))


async def help_(ctx: Context, _text: str) -> None:
    """List the commands."""
    t = ctx.t
    commands = lines(t("help-line", name=name, what=t(f"command-{name}")) for name in ctx.commands)
    moving = how_to_move(t, ctx.host, ctx.place, example_move(Mode(ctx.preferences.mode)))
    ctx.answer(paragraphs(commands, t("help-newgame"), t("help-duel"), moving), ways_in(ctx))


async def rules(ctx: Context, _text: str) -> None:
    """The rules in brief, with the five shapes."""
    t = ctx.t
    modes = lines(t("rules-mode", mode=t(f"mode-{mode}"), rule=t(f"rule-{mode}")) for mode in Mode)
    content = Content(
        t("rules", modes=modes),
        picture=shapes_view(t, ctx.preferences.theme),
        alt=t.plain("rules-alt"),
        fallback=lines(
            t(f"shape-{shape}") + f": {cells}" for shape, cells in SHAPE_EXAMPLES.items()
        ),
        text_only=ctx.preferences.display == "text",
    )
    ctx.reply(Answer(content))


def ways_in(ctx: Context) -> Keyboard:
    """The buttons for a newcomer."""
    t = ctx.t
    return (
        (button(t, "tutorial", style="success"), button(t, "menu", style="primary")),
        (button(t, "daily"), button(t, "rules"), button(t, "leaderboard")),
    )


async def _comes_to_race(ctx: Context) -> bool:
    """Tell whether a racer has found the bot's own chat without the link that leads there."""
    is_led_here = ctx.place.private and bool(ctx.host.private_link(RACE_PAYLOAD))
    return is_led_here and await racing.is_entered(ctx.play)
