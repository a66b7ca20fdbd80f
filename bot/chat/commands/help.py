"""/start, /help and /rules."""

from collections.abc import Iterable

from markupsafe import Markup

from bot.chat.commands import codes, play
from bot.chat.context import Context
from bot.chat.history import commands as history
from bot.chat.kinds import daily, puzzle, rush, tutorial
from bot.chat.kinds.practice import LINK_PREFIX as PRACTICE_PREFIX
from bot.chat.personal import reminders
from bot.chat.races import commands as races
from bot.chat.races.showing import LINK_PAYLOAD as RACE_PAYLOAD
from bot.chat.replies import Answer, Button, Content, Keyboard
from bot.chat.showing.buttons import button
from bot.chat.showing.caption import how_to_move
from bot.chat.showing.pictures import SHAPES_SHOWN, shapes_view
from bot.chat.tournaments import commands as tournaments
from bot.engine import Mode
from bot.locales.markup import lines, paragraphs
from bot.play.codes import is_whole
from bot.play.contests import entries

FIRST = ("tutorial", "newgame", "play", "hint", "daily", "puzzle", "rules")
"""What a newcomer needs. /help explains these, and only names the rest."""
TOPICS = {
    "game": ("move", "board", "undo", "stop", "finish"),
    "learning": ("history", "review", "rush", "replay", "solve", "share"),
    "rivals": ("invite", "duel", "accept", "pass", "resign", "race", "join", "go"),
    "events": ("contest", "team", "tournament"),
    "tables": ("leaderboard", "season", "stats"),
    "personal": ("language", "remind", "feedback", "privacy", "forgetme"),
    "admins": ("settings", "export"),
}


async def start(ctx: Context, payload: str) -> None:
    """Introduce the game with a newcomer's buttons, or open what a start link's payload names."""
    name, _, words = payload.partition("-")
    if payload == "tutorial":
        await tutorial.tutorial(ctx, "")
    elif name == "puzzle" and words in ("", *Mode):
        await puzzle.puzzle(ctx, words)
    elif payload == "retry":
        await rush.retry(ctx, "")
    elif payload == daily.LINK_PAYLOAD:
        await daily.daily(ctx, "")
    elif payload == history.LINK_PAYLOAD:
        await history.dailies(ctx, "")
    elif payload == rush.LINK_PAYLOAD:
        await rush.rush(ctx, "")
    elif payload.startswith(PRACTICE_PREFIX):
        await daily.daily(ctx, payload.removeprefix(PRACTICE_PREFIX))
    elif payload == reminders.LINK_PAYLOAD:
        await reminders.remind(ctx, "")
    elif payload == RACE_PAYLOAD or (not payload and await _comes_to_race(ctx)):
        await races.arrive(ctx)
    elif payload.startswith(f"{play.START_PREFIX}-"):  # a group's id is negative
        await play.from_link(ctx, payload.removeprefix(play.START_PREFIX))
    elif payload not in ("", play.START_PREFIX):
        await _open_code(ctx, payload)
    elif payload or not (ctx.place.private and await tournaments.show_own_duel(ctx)):
        ctx.answer(ctx.t("start"), (*ways_in(ctx), *_to_a_group(ctx)))


async def help_(ctx: Context, _text: str) -> None:
    """Lead with the few commands that a newcomer needs, and name the rest by topic."""
    t = ctx.t
    moving = how_to_move(t, ctx.adapter, ctx.place)
    rest = lines(
        t(f"help-topic-{topic}", commands=" ".join(f"/{name}" for name in offered))
        for topic, names in TOPICS.items()
        if (offered := _offered(ctx, names))
    )
    buttons = (*ways_in(ctx), (button(t, "commands"),))
    ctx.answer(paragraphs(_explained(ctx, FIRST), moving, rest), buttons)


async def other_commands(ctx: Context, _text: str) -> None:
    """Explain the commands that /help only names, and the words that the longest ones take."""
    topics = (_explained(ctx, names) for names in TOPICS.values())
    ctx.answer(paragraphs(*topics, ctx.t("help-newgame"), ctx.t("help-duel")))


def _explained(ctx: Context, names: Iterable[str]) -> Markup:
    t = ctx.t
    return lines(t("help-line", name=n, what=t(f"command-{n}")) for n in _offered(ctx, names))


def _offered(ctx: Context, names: Iterable[str]) -> list[str]:
    listed = (name for name in names if name in ctx.commands)
    return [name for name in listed if ctx.adapter.takes_command(ctx.place, name)]


async def rules(ctx: Context, _text: str) -> None:
    """The rules in brief, with the five shapes."""
    t = ctx.t
    modes = lines(t("rules-mode", mode=t(f"mode-{mode}"), rule=t(f"rule-{mode}")) for mode in Mode)
    content = Content(
        t("rules", modes=modes),
        picture=shapes_view(t, ctx.preferences.theme),
        alt=t.plain("rules-alt"),
        fallback=lines(t(f"shape-{shape}") + f": {cells}" for shape, cells in SHAPES_SHOWN),
        text_only=ctx.preferences.display == "text",
    )
    ctx.reply(Answer(content))


def ways_in(ctx: Context) -> Keyboard:
    """The buttons for a newcomer."""
    t = ctx.t
    return (
        (button(t, "tutorial", style="success"), button(t, "new", style="primary")),
        (button(t, "daily"), button(t, "puzzle"), button(t, "rules")),
    )


async def _open_code(ctx: Context, payload: str) -> None:
    """Open a friend's code. A newcomer whose link has none is not left at a dead end."""
    if ctx.tapped or not ctx.place.private or is_whole(payload):
        await codes.open_code(ctx, payload)
    else:
        ctx.answer(paragraphs(ctx.t("contest-no-code"), ctx.t("start")), ways_in(ctx))


def _to_a_group(ctx: Context) -> Keyboard:
    link = ctx.adapter.group_link() if ctx.place.private else ""
    return ((Button(ctx.t.plain("add-to-group"), "", url=link),),) if link else ()


async def _comes_to_race(ctx: Context) -> bool:
    """Tell whether a bare /start comes from a racer in their private chat, who wants their copy."""
    is_led_here = ctx.place.private and bool(ctx.adapter.private_link(RACE_PAYLOAD))
    return is_led_here and bool(await entries.current(ctx.play))
