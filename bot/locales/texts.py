"""The bot's words, from the Fluent files of `bot/locales`. Each folder there is a language."""

import logging
import os
from collections.abc import Mapping
from functools import cache, lru_cache
from pathlib import Path

from babel import Locale
from fluent.runtime import FluentBundle
from fluent.syntax import ast, parse
from markupsafe import Markup, escape

from bot.locales.markup import plain

LOCALES = Path(__file__).parent
DEFAULT_LANGUAGE = "en"
LANGUAGES = tuple(sorted({file.parent.name for file in LOCALES.glob("*/*.ftl")}))
_REMEMBERED_TEXTS = 1024

log = logging.getLogger(__name__)


class Texts:
    """One language. Arguments are escaped, unless they are `Markup` already."""

    def __init__(self, language: str) -> None:
        self.language = language
        # Isolation marks are invisible, and would be copied along with a move.
        self._bundle = FluentBundle([language], use_isolating=False)
        for folder in dict.fromkeys((language, DEFAULT_LANGUAGE)):  # the first of each key wins
            for resource in parsed_files(folder).values():
                self._bundle.add_resource(resource)
        names = (
            f"choice-{tag} = {Locale.parse(tag).get_display_name(language)}" for tag in LANGUAGES
        )
        self._bundle.add_resource(parse("\n".join(names)))
        # Most of a caption repeats the last one. `typed` keeps a string apart from equal markup.
        self._remembered = lru_cache(_REMEMBERED_TEXTS, typed=True)(self._format)

    def __call__(self, key: str, /, **arguments: object) -> Markup:
        """A text with its markup."""
        return self._remembered(key, **arguments)

    def plain(self, key: str, /, **arguments: object) -> str:
        """A text for a button, a menu or a picture."""
        return plain(self(key, **arguments))

    def _format(self, key: str, /, **arguments: object) -> Markup:
        values = {
            name: value if type(value) is int else str(escape(value))
            for name, value in arguments.items()
        }
        pattern = self._bundle.get_message(key).value
        assert pattern is not None
        text, errors = self._bundle.format_pattern(pattern, values)
        if errors:
            log.error("The text %s in %s is faulty: %s", key, self.language, errors[0])
        return Markup(text)


def texts_for(*tags: str) -> Texts:
    """The first language that the bot has among tags such as `ru` or `en-GB`."""
    for tag in tags:
        for language in (tag.replace("-", "_"), tag.partition("-")[0].lower()):
            if language in LANGUAGES:
                return _load(language)
    return _load(DEFAULT_LANGUAGE)


@cache  # parsing is slow, and chat and the page read the same files
def parsed_files(language: str) -> Mapping[str, ast.Resource]:
    """One language's own files, by name."""
    files = sorted((LOCALES / language).glob("*.ftl"))
    return {file.name: parse(file.read_text("utf-8-sig"), with_spans=False) for file in files}


_load = cache(Texts)


def terminal_language() -> str:
    """Give the language of the shell's locale."""
    return (os.environ.get("LC_ALL") or os.environ.get("LANG", ""))[:2]
