"""Choosing a contest's terms by buttons. Each tap turns one choice to its next value.

A button's data holds every choice as a digit, so nothing is stored until the contest opens.
"""

from collections.abc import Sequence

from bot.chat.context import Context
from bot.chat.races.times import duration
from bot.chat.replies import Button
from bot.chat.showing.buttons import button, in_rows
from bot.engine import SIZES, Mode
from bot.locales.markup import paragraphs
from bot.locales.texts import Texts
from bot.play.contests import organising
from bot.play.contests.organising import DAY

CHOICES: dict[str, Sequence[int | str]] = {
    "mode": tuple(Mode),
    "size": SIZES,
    "boards": (1, 2, 3, 5, 10),
    "length": (7 * DAY, 14 * DAY, 3600, DAY, 3 * DAY),
    "time": (0, 120, 300, 600, 1800),
    "start": ("now", "tomorrow", "monday"),
    "repeat": ("once", "weekly"),
    "teams": ("groups", "two", "four"),
    "entry": ("members", "public"),
}
_SAY_NOTHING = (0, "now", "once", "groups", "members")


async def show(ctx: Context, data: str) -> None:
    """Show the choices so far, and the command that they come to."""
    organising.check_may_organise(ctx.play)
    t, usual = (
        ctx.t,
        (tuple(Mode).index(Mode(ctx.preferences.mode)), SIZES.index(ctx.preferences.size)),
    )
    data = data or "{}{}".format(*usual).ljust(len(CHOICES), "0")
    keys = []
    for at, (name, value) in enumerate(_chosen(ctx, data).items()):
        turned = f"{data[:at]}{(int(data[at]) + 1) % len(CHOICES[name])}{data[at + 1 :]}"
        keys.append(Button(_label(t, name, value), f"plan {turned}"))
    text = paragraphs(t("plan-how"), t("plan-own-board", words=as_words(ctx, data)))
    done = button(t, "planned", data, style="success")
    ctx.answer(text, (*in_rows(keys, 3), (done,)), replace=True)


def as_words(ctx: Context, data: str) -> str:
    """Write the choices as the words of /contest new."""
    words = []
    for name, value in _chosen(ctx, data).items():
        if name == "teams" and value not in _SAY_NOTHING:
            words.append("teams=" + ctx.t.plain(f"plan-names-{value}"))
        elif name in ("length", "time") and value:
            words.append(("time=" if name == "time" else "") + _short(int(value)))
        elif value not in _SAY_NOTHING and (name, value) != ("boards", 1):
            words.append(f"{name}={value}" if name in ("boards", "start") else str(value))
    return " ".join(words)


def _chosen(ctx: Context, data: str) -> dict[str, int | str]:
    ranges = ("".join(map(str, range(len(values)))) for values in CHOICES.values())
    if len(data) != len(CHOICES) or any(d not in r for d, r in zip(data, ranges, strict=True)):
        raise ctx.decline("stale-button")
    return {name: values[int(d)] for d, (name, values) in zip(data, CHOICES.items(), strict=True)}


def _label(t: Texts, name: str, value: int | str) -> str:
    match name, value:
        case "mode", _:
            return t.plain(f"mode-{value}")
        case "size", _:
            return f"{value}×{value}"
        case "boards", _:
            return t.plain("event-boards", count=value)
        case "time", 0:
            return t.plain("plan-untimed")
        case _, int(seconds):
            return t.plain(
                "event-timed" if name == "time" else "plan-lasts", time=duration(t, seconds)
            )
    return t.plain(f"plan-value-{value}")


def _short(seconds: int) -> str:
    unit, length = next(
        each for each in (("d", DAY), ("h", 3600), ("m", 60)) if not seconds % each[1]
    )
    return f"{seconds // length}{unit}"
