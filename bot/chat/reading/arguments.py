"""The words after a command: any order, any case, any form, any of the bot's languages."""

import re
from collections.abc import Mapping
from enum import StrEnum
from itertools import pairwise
from typing import Any

from bot.chat.context import Context
from bot.chat.reading.languages import worded, writings_read
from bot.chat.reading.vocabulary import Choice, any_of, is_said, look_up, nearest, said, vocabulary
from bot.engine import SIZES, STEPS, Mode
from bot.locales.markup import quoted
from bot.locales.texts import DEFAULT_LANGUAGE
from bot.plaintext import normal, without_emoji

_SIZE = worded(lambda: rf"([0-9]{{1,4}})(?:(?:{_times()}|{any_of('fillers')})([0-9]{{1,4}}))?")
_SPACED_SIZE = worded(lambda: rf"(?i)(?<=[0-9]) ?({_times()}) ?(?=[0-9])")
_BARE_STEPS = {str(step) for step in STEPS if step not in SIZES}
_SMILEY = re.compile(r"(?<!\S)(?:[:;=]-?[dp]|xd)(?!\S)")
_WORD = re.compile(r"[^\s,;:=<>\[\]()\"'`«»“”_–—-]+")


class Words:
    """A command's words, sorted by kind. An unknown word is declined, with the nearest known."""

    def __init__(
        self,
        ctx: Context,
        text: str,
        *kinds: type[StrEnum],
        sized: bool = False,
        stepped: bool = False,
    ) -> None:
        self.bare_steps: list[int] = []
        """With `stepped`, the numbers too small to be a size, unless a label says they are one."""
        self._chosen: dict[type[Any], Any] = {}
        self._typed: dict[object, str] = {}
        known = {word: choice for kind in kinds for word, choice in vocabulary(kind).items()}
        for before, word in pairwise(["", *split(text)]):
            if stepped and word in _BARE_STEPS and not is_said(before, "labels"):
                self.bare_steps.append(int(word))
                continue
            if stepped and is_said(word, "step"):
                raise ctx.decline("word-step-missing")
            choice: object = look_up(word, known) or _unglued(word, known)
            if not choice and is_said(word, "labels"):
                continue
            if not choice and sized and is_size(word):
                choice = read_size(ctx, word)
            if not choice:
                if near := nearest(word, known):
                    raise ctx.decline(
                        "word-near", word=quoted(word), near=_with_small_word(word, near)
                    )
                usual = [_usual_word(ctx, choice) for kind in kinds for choice in kind]
                sizes = [f"{SIZES[0]}–{SIZES[-1]}"] if sized else []
                raise ctx.decline("word-unknown", word=quoted(word), known=", ".join(usual + sizes))
            self._typed[choice] = word
            if (earlier := self._chosen.setdefault(type(choice), choice)) != choice:
                raise ctx.decline("word-conflict", first=self._typed[earlier], second=word)

    def get(self, kind: type[Choice]) -> Choice | None:
        """Give the choice of one kind, if there was one."""
        return self._chosen.get(kind)

    def other_than(self, *choices: StrEnum) -> list[str]:
        """List the words that stand for anything but these choices."""
        return [word for choice, word in self._typed.items() if choice not in choices]

    @property
    def size(self) -> int | None:
        """The size, if there was one."""
        return self._chosen.get(int)


def _unglued(word: str, known: Mapping[str, Choice]) -> Choice | None:
    """Read a choice that has lost the space after a small word, as in «поклеткам»."""
    small = (*said("fillers"), *said("labels"), *said("all"))
    rests = (word.removeprefix(each) for each in small if len(each) > 1)
    return next((known[rest] for rest in rests if rest in known), None)


def _with_small_word(typed: str, near: str) -> str:
    """Give a suggestion the small word that was glued to the typed one: «по клеткам»."""
    for small in said("fillers"):
        if len(small) > 1 and typed.startswith(small + near[0]) and not near.startswith(small):
            return f"{small} {near}"
    return near


def _usual_word(ctx: Context, choice: StrEnum) -> str:
    """Give the word to type for a choice, in the chat's language."""
    if ctx.own_t.language == DEFAULT_LANGUAGE:
        return choice.value
    return ctx.own_t.plain(f"words-{choice}").split()[0]


def split(text: str) -> list[str]:
    """List the words in lower case, without emoji and small words. `sum 10` is one word."""
    words: list[str] = []
    last = ""
    for found in _WORD.findall(_SMILEY.sub(" ", close_up_sizes(normal(without_emoji(text))))):
        before, word = last, found.strip(".!?*~")
        last = word
        if not word or word in said("fillers"):
            continue
        if words and word in ("10", *said("ten")) and is_said(words[-1], Mode.SUM10):
            words[-1] = Mode.SUM10.value
        elif words and before in said("by") and word.isdigit() and words[-1].isdigit():
            words[-1] += f"×{word}"
        else:
            glued = word.endswith("10") and is_said(word.removesuffix("10"), Mode.SUM10)
            words.append(Mode.SUM10.value if glued else word)
    return _with_ten_first(words)


def _with_ten_first(words: list[str]) -> list[str]:
    """Make `10 sum` one word as well, unless a label says that 10 is the size."""
    for at, (first, second) in enumerate(pairwise(words)):
        is_mode = first in ("10", *said("ten")) and is_said(second, Mode.SUM10)
        if is_mode and not (at and is_said(words[at - 1], "labels")):
            return [*words[:at], Mode.SUM10.value, *words[at + 2 :]]
    return words


def meaningful_words(text: str) -> list[str]:
    """List a text's words in lower case, without emoji, small words or labels such as `size`."""
    return [word for word in split(text) if not is_said(word, "labels")]


def close_up_sizes(text: str) -> str:
    """Put single spaces between words, and none inside `8 x 8`."""
    return _SPACED_SIZE().sub(r"\1", " ".join(text.split()))


def unwanted(ctx: Context, command: str, word: str) -> Exception:
    """Make the exception that declines a word which a command does not take."""
    return ctx.decline("word-unwanted", command=command, word=quoted(word))


def is_size(word: str) -> bool:
    """Whether a word has the form of `8` or `8x8`."""
    return bool(_SIZE().fullmatch(word))


def read_size(ctx: Context, word: str) -> int:
    """A board's size. Anything else is declined."""
    match = _SIZE().fullmatch(word)
    if not match or int(match[1]) not in SIZES or int(match[2] or match[1]) != int(match[1]):
        raise ctx.decline("word-size", word=quoted(word), least=SIZES[0], most=SIZES[-1])
    return int(match[1])


def read_id(ctx: Context, word: str) -> int:
    """A number from a button's data, which anyone can forge."""
    if not re.fullmatch(r"[0-9]{1,15}", word):
        raise ctx.decline("stale-button")
    return int(word)


def _times() -> str:
    return f"[x×*{''.join(each.times for each in writings_read())}]"
