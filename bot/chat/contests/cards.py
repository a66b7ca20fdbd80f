"""The card that invites a friend. It has no digit and no move, so it can be forwarded anywhere."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import UTC, date, datetime

from markupsafe import Markup

from bot.chat.adapter import Adapter
from bot.chat.kinds import daily, practice
from bot.chat.replies import Button, Content, Keyboard
from bot.chat.showing.buttons import button
from bot.chat.showing.explain import name_of
from bot.chat.showing.modes import mode_name
from bot.chat.showing.tables import drawable_name
from bot.locales.markup import lines, paragraphs, plain
from bot.locales.texts import Texts, texts_for
from bot.play.context import WebBoard
from bot.play.kinds.invitations import DailyScore
from bot.play.outcomes import Invited
from bot.play.rules.contest import ToBeat, to_beat
from bot.storage.contests import contests, invitations
from bot.storage.contests.invitations import Aid
from bot.storage.db.transaction import Transaction
from bot.storage.players import Player
from renderers import CardView, Theme


def invited(adapter: Adapter, web: WebBoard, code: str) -> Invited:
    """Give a code with the link that opens it: in the bot's own chat, or else on the page."""
    return Invited(code, adapter.private_link(code) or web.address_of(code) or None)


def daily_code(score: DailyScore, today: date) -> str:
    """Give the word after /start that opens a daily, or its practice once the day is over."""
    return daily.LINK_PAYLOAD if score.day == today else f"{practice.LINK_PREFIX}{score.day}"


def invitation_card(
    t: Texts, adapter: Adapter, web: WebBoard, invitation: ToBeat, theme: Theme = "dark"
) -> Content:
    """Make the card of an invitation."""
    contest, sender = invitation.contest, invitation.sender
    assert contest.code
    board = t("card-board", mode=mode_name(t, contest.mode, contest.step), size=contest.size)
    points = invitation.points if invitation.is_final else None
    terms = t("card-terms", until=closing_time(contest.ends_at))
    card = _card(t, sender, points, invitation.aids, board, contest.size, theme)
    return with_ways_in(t, adapter, web, card, contest.code, terms)


def daily_card(
    t: Texts, adapter: Adapter, score: DailyScore, today: date, theme: Theme = "dark"
) -> Content:
    """Make the card of a daily, which leads to that daily."""
    board = t("card-daily", day=str(score.day), mode=t(f"mode-{score.game.mode}"))
    card = _card(t, score.sender, score.points, score.aids, board, score.game.size, theme)
    return with_ways_in(t, adapter, WebBoard(), card, daily_code(score, today), Markup())


def with_ways_in(
    t: Texts, adapter: Adapter, web: WebBoard, card: Content, code: str, terms: Markup
) -> Content:
    """Add to a card its terms, and the links, the command and the buttons that open a code."""
    link, page = adapter.private_link(code), web.address_of(code)
    page = page if web.takes_guests or not link else ""
    ways = [link, t("card-page", link=page) if page else "", t("card-command", code=code)]
    text = paragraphs(card.text, terms, lines(ways))
    return replace(card, text=text, buttons=_buttons(t, adapter, code, card.text), link=page)


async def latest_card(
    tx: Transaction,
    adapter: Adapter,
    platform: str,
    external_id: str,
    language: str,
    now: float,
    web_address: str,
) -> Content | None:
    """Make the card of a person's newest invitation, if it is open. Nothing is stored."""
    contest = await contests.by_id(tx, await invitations.last_sent(tx, platform, external_id))
    invitation = await to_beat(tx, contest) if contest and now < contest.ends_at else None
    web = WebBoard(web_address)
    return invitation_card(texts_for(language), adapter, web, invitation) if invitation else None


def closing_time(moment: float) -> str:
    """Write when something closes. It is in UTC, since a card is read in many places."""
    return f"{datetime.fromtimestamp(moment, UTC):%Y-%m-%d %H:%M} UTC"


def aided(t: Texts, aids: Iterable[Aid]) -> Markup:
    """Say what help a score had, if any."""
    named = Markup(", ").join(t(f"aid-{aid}") for aid in aids)
    return t("card-aids", aids=named) if named else Markup()


def _card(
    t: Texts,
    sender: Player,
    points: int | None,
    aids: Iterable[Aid],
    board: Markup,
    size: int,
    theme: Theme,
) -> Content:
    name = name_of(t, sender)
    if points is None:
        lead, score = t("card-unplayed", name=name, board=board), "?"
    else:
        lead, score = t("card-lead", name=name, points=points, board=board), str(points)
    title, call = t.plain("web-title"), t.plain("card-call")
    view = CardView(title, plain(board), drawable_name(sender), score, call, size, theme)
    return Content(lines([lead, aided(t, aids)]), picture=view, alt=plain(lead))


def _buttons(t: Texts, adapter: Adapter, code: str, words: Markup) -> Keyboard:
    """Make links where the platform has them, since a forwarded message keeps no other button."""
    link = adapter.private_link(code)
    enter = replace(button(t, "enter", code, style="success"), url=link)
    sharing = adapter.share_link(link, plain(words)) if link else ""
    send = (Button(t.plain("card-send"), f"enter {code}", url=sharing),) if sharing else ()
    return ((enter, *send),)
