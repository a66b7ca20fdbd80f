"""The fixed step among a command's words: `step=2`, `шаг 2`, `step any`, or a bare 0 to 3."""

import re

from bot.chat.context import Context
from bot.chat.reading.arguments import Words
from bot.chat.reading.vocabulary import is_said, said
from bot.engine import SIZES, STEPS, Mode
from bot.locales.markup import quoted
from bot.plaintext import normal
from bot.play.preferences import ANY_STEP, AskedStep, Variant

_LABEL = r"(?<![\w@])(?P<label>[^\W\d_]+)"
_VALUE = r"(?P<value>[-−]?[^\W_]+(?:\.[0-9]+)?)"
# Lookaheads, since one word may be the value of a pair that is no step, and the label of the next.
_LABEL_FIRST = re.compile(
    rf"(?=(?P<all>{_LABEL}(?: ?(?P<sign>[=:]) ?| ?[-–—] |[-_ ]|(?=[0-9])){_VALUE}))"
)
_VALUE_FIRST = re.compile(rf"(?<![\w@.])(?=(?P<all>{_VALUE}[- ]{_LABEL})\b)")
_NUMBER = re.compile(r"[-−]?[0-9]")
_NEGATIVE = re.compile(r"(?<!\S)[-−][0-3](?!\S)")


def take_steps(ctx: Context, text: str) -> tuple[list[AskedStep], str]:
    """Split a text into its labelled steps and the rest. With no value, “Step” may be a name."""
    steps, text = [], " ".join(text.split())
    # Most texts name no step, and looking at each word once is quicker than at every pair twice.
    labelled = any(is_said(normal(word), "step") for word in set(re.findall(_LABEL, text)))
    for pattern in (_LABEL_FIRST, _VALUE_FIRST) if labelled else ():
        done, kept = 0, []
        for match in filter(_is_step, pattern.finditer(text)):
            steps.append(read_step(ctx, match["value"]))
            kept.append(_before(text[done : match.start()], match["label"]))
            done = match.end("all")
        text = " ".join([*kept, text[done:]])
    if negative := _NEGATIVE.search(text):  # `Words` reads a hyphen as a space
        raise ctx.decline("word-step", word=negative[0])
    return steps, text


def read_step(ctx: Context, word: str) -> AskedStep:
    """Read a step's value. Anything else is declined."""
    if is_said(normal(word), "any"):
        return ANY_STEP
    if word not in map(str, STEPS):
        raise ctx.decline("word-step", word=quoted(word))
    return int(word)


def read_variant(
    ctx: Context, words: Words, labelled: list[AskedStep], *, own_board: bool = False
) -> Variant:
    """Settle the mode and the step, with the chat's settings for what was not named.

    A board of one's own never takes the chat's step, so a shared line means the same anywhere.
    """
    named = list(dict.fromkeys([*labelled, *words.bare_steps]))
    step = named[0] if named else ANY_STEP if own_board else None
    mode = words.get(Mode) or (Mode.PROGRESSION if labelled else Mode(ctx.preferences.mode))
    if words.bare_steps and not labelled and mode is not Mode.PROGRESSION:
        size = ctx.t("word-size", word=str(step), least=SIZES[0], most=SIZES[-1])
        raise ctx.decline("word-size-or-step", size=size, fixed=step)
    if len(named) > 1:
        first, second = (f"{ctx.t.plain('setting-step').lower()} {each}" for each in named[:2])
        raise ctx.decline("word-conflict", first=first, second=second)
    return ctx.preferences.variant(mode, step)


def _before(text: str, label: str) -> str:
    """Drop the small word of «с шагом», which after a number would mean seconds."""
    rest, _, last = text.rstrip().rpartition(" ")
    return rest if normal(last) in said("fillers") and normal(label) not in said("step") else text


def _is_step(match: re.Match[str]) -> bool:
    value = normal(match["value"])
    is_value = match.groupdict().get("sign") or _NUMBER.match(value) or is_said(value, "any")
    return bool(is_value) and is_said(normal(match["label"]), "step")
