"""What someone is offered who types the bot's name in a chat. It reads, and stores nothing."""

from typing import NamedTuple

from bot.chat.adapter import Adapter
from bot.chat.inline.terms import Terms, terms_button, terms_of_query
from bot.chat.replies import Content
from bot.chat.showing.modes import mode_name, mode_rule
from bot.locales.markup import paragraphs
from bot.locales.texts import Texts
from bot.storage.kind_data import Kind


class Offer(NamedTuple):
    """One entry of the list to choose from, and the message that choosing it sends."""

    title: str
    description: str
    content: Content


def game_offers(t: Texts, adapter: Adapter, query: str) -> list[Offer]:
    """Offer a shared board and a duel, in the mode and size that a query names."""
    terms = terms_of_query(Kind.SHARED, query)
    mode, size = mode_name(t, terms.mode, None), terms.size
    return [
        Offer(
            t.plain("inline-shared-title", mode=mode, size=size),
            t.plain("inline-shared-about"),
            offer_message(t, adapter, terms),
        ),
        Offer(
            t.plain("inline-duel-title", mode=mode, size=size),
            t.plain("inline-duel-about"),
            offer_message(t, adapter, terms._replace(kind=Kind.DUEL)),
        ),
    ]


def card_offer(t: Texts, card: Content) -> Offer:
    """Offer an invitation's card without its picture, which an answer cannot upload."""
    return Offer(t.plain("inline-card-title"), card.alt, Content(card.text, card.buttons))


def offer_message(t: Texts, adapter: Adapter, terms: Terms, waiting: str = "") -> Content:
    """Make the message that stands until its game begins. `waiting` says who wants a rival."""
    mode, is_duel = mode_name(t, terms.mode, None), terms.kind is Kind.DUEL
    text = t("inline-duel" if is_duel else "inline-shared", mode=mode, size=terms.size)
    key = terms_button(adapter, t.plain("inline-enter" if is_duel else "inline-deal"), terms)
    return Content(paragraphs(text, mode_rule(t, terms.mode, None), waiting), ((key,),))
