"""What an inline message offers. The terms travel in its button, so an offer stores nothing."""

import hmac
import re
from typing import NamedTuple

from bot.chat.adapter import Adapter
from bot.chat.reading.arguments import is_size, split
from bot.chat.reading.vocabulary import look_up, vocabulary
from bot.chat.replies import Button
from bot.chat.showing.buttons import WIDEST_GRID
from bot.engine import SIZES, Mode
from bot.play.preferences import Preferences

TAP = "inline"
"""Begins the data of a button that holds terms."""
SHARED, DUEL = OFFERED = "shared", "duel"
"""What can be offered. Each word is in its button's data, and in the keys of its texts."""
_WORDS_READ = 8


class InlineTerms(NamedTuple):
    """A game that is yet to be made: a shared one or a duel."""

    offer: str
    mode: Mode
    size: int


def terms_of_query(offer: str, query: str) -> InlineTerms:
    """Take a mode and a size from words that are still being typed, and pass over the rest."""
    usual = Preferences()
    mode, size = Mode(usual.mode), usual.size
    for word in split(query)[:_WORDS_READ]:
        if is_size(word):
            size = min(max(int(re.split("[^0-9]", word)[0]), SIZES[0]), WIDEST_GRID)
        else:
            mode = look_up(word, vocabulary(Mode)) or mode
    return InlineTerms(offer, mode, size)


def terms_button(adapter: Adapter, label: str, terms: InlineTerms) -> Button:
    """Make the button whose tap takes up some terms."""
    words = f"{TAP} {terms.offer} {terms.mode} {terms.size}"
    return Button(label, f"{words} {adapter.signature(words)}", "primary")


def terms_of_tap(adapter: Adapter, data: str) -> InlineTerms | None:
    """Read what `terms_button` wrote. None means that the data is not genuine."""
    words, _, signature = data.rpartition(" ")
    if not (data.isascii() and hmac.compare_digest(signature, adapter.signature(words))):
        return None
    _, offer, mode, size = words.split()
    return InlineTerms(offer, Mode(mode), int(size))
