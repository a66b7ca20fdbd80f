"""Imported once before forking, to fill the caches that every start would."""

from bot.chat.texts import LANGUAGES, texts_for
from bot.engine import DEFAULT_SIZE
from bot.engine.shapes import packed_lines

packed_lines(DEFAULT_SIZE)
for language in LANGUAGES:
    texts_for(language).plain("someone")
