"""What someone is offered who types the bot's name in a chat. It reads, and stores nothing."""

from typing import NamedTuple

from bot.chat.adapter import Adapter
from bot.chat.inline.terms import OFFERED, InlineTerms, terms_button, terms_of_query
from bot.chat.replies import Content
from bot.chat.showing.modes import mode_name, mode_rule
from bot.locales.markup import paragraphs
from bot.locales.texts import Texts


class Offer(NamedTuple):
    """One entry of the list to choose from, and the message that choosing it sends."""

    title: str
    description: str
    content: Content


def game_offers(t: Texts, adapter: Adapter, query: str) -> list[Offer]:
    """Offer a shared board and a duel, in the mode and size that a query names."""
    return [_game_offer(t, adapter, terms_of_query(offer, query)) for offer in OFFERED]


def card_offer(t: Texts, card: Content) -> Offer:
    """Offer an invitation's card without its picture, which an answer cannot upload."""
    return Offer(t.plain("inline-card-title"), card.alt, Content(card.text, card.buttons))


def offer_message(t: Texts, adapter: Adapter, terms: InlineTerms, waiting: str = "") -> Content:
    """Make the message that stands until its game begins. `waiting` says who wants a rival."""
    mode = mode_name(t, terms.mode, None)
    text = t(f"inline-offer-{terms.offer}", mode=mode, size=terms.size)
    key = terms_button(adapter, t.plain(f"inline-button-{terms.offer}"), terms)
    return Content(paragraphs(text, mode_rule(t, terms.mode, None), waiting), ((key,),))


def _game_offer(t: Texts, adapter: Adapter, terms: InlineTerms) -> Offer:
    mode = mode_name(t, terms.mode, None)
    title = t.plain(f"inline-title-{terms.offer}", mode=mode, size=terms.size)
    return Offer(title, t.plain(f"inline-about-{terms.offer}"), offer_message(t, adapter, terms))
