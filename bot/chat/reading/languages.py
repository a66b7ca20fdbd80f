"""The languages in which a message is read: those read everywhere, and any that were chosen."""

import re
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, wraps
from typing import ParamSpec, TypeVar

from bot.locales.texts import LANGUAGES
from bot.locales.writing import READ_EVERYWHERE, Writing, writing_of

_Arguments = ParamSpec("_Arguments")
_Made = TypeVar("_Made")
_read = ContextVar("languages read", default=READ_EVERYWHERE)


def languages_read() -> tuple[str, ...]:
    """Name the languages of the message that is being handled, those read everywhere first."""
    return _read.get()


def writings_read() -> list[Writing]:
    """Give how each of those languages is written."""
    return list(map(writing_of, _read.get()))


@contextmanager
def reading_in(*chosen: str) -> Iterator[None]:
    """Read some languages too, within a block."""
    token = _read.set(_with_the_usual(chosen))
    try:
        yield
    finally:
        _read.reset(token)


def per_language(make: Callable[_Arguments, _Made]) -> Callable[_Arguments, _Made]:
    """Keep what a function makes of the languages' words, once for each set of languages."""
    made: dict[Hashable, _Made] = {}

    @wraps(make)
    def kept(*arguments: _Arguments.args, **named: _Arguments.kwargs) -> _Made:
        if (key := (_read.get(), arguments)) not in made:
            made[key] = make(*arguments, **named)
        return made[key]

    return kept


def worded(pattern: Callable[[], str]) -> Callable[[], re.Pattern[str]]:
    """Compile a pattern that has the languages' words or letters in it."""
    return per_language(lambda: re.compile(pattern()))


@cache
def _with_the_usual(chosen: tuple[str, ...]) -> tuple[str, ...]:
    return (*READ_EVERYWHERE, *(t for t in LANGUAGES if t in chosen and t not in READ_EVERYWHERE))
