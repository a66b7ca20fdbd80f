"""Invitations and duels' links in the form that the page reads."""

from dataclasses import dataclass

from markupsafe import Markup

from bot.chat.contests.cards import aided, closing_time
from bot.chat.races.times import duration
from bot.chat.showing.explain import name_of
from bot.chat.showing.modes import mode_name
from bot.locales.markup import lines, plain
from bot.locales.texts import Texts
from bot.play.kinds.challenges import minutes_to_answer
from bot.play.kinds.contest import AttemptState
from bot.play.kinds.invitations import DailyScore
from bot.play.rules.contest import ToBeat
from bot.storage.challenges import Challenge
from bot.storage.contests.contests import Contest
from bot.storage.players import Player
from bot.web.wire.encoding import Json
from bot.web.wire.sheets import LinkJson


@dataclass
class CardJson(Json):
    """A link to send to a friend, with the words that go with it."""

    words: str
    terms: str
    """Until when it lasts, and who will see names."""
    link: LinkJson
    table: str | None = None
    """The code of its contest's table."""
    duel: str | None = None
    """The code by which its duel is called off."""


class InvitationRowJson(Json):
    """An open invitation that the viewer has sent, entered or been offered."""

    def __init__(self, t: Texts, invitation: ToBeat, attempt: AttemptState) -> None:
        self.code: str = invitation.contest.code or ""
        self.title: str = invitation_title(t, invitation)
        self.playable: bool = attempt is not AttemptState.OVER
        self.begun: bool = attempt is AttemptState.BEGUN


class DuelLinkRowJson(Json):
    """The viewer's link to a duel, which nobody has taken up yet."""

    def __init__(self, t: Texts, link: Challenge) -> None:
        self.code: str = link.code or ""
        board = t.plain("card-board", mode=mode_name(t, link.mode, link.step), size=link.size)
        self.title: str = f"{board} · {plain(duration(t, link.turn_seconds))}"


def invitation_card(t: Texts, invitation: ToBeat, link: LinkJson) -> CardJson:
    """Word an invitation to beat a score."""
    contest, key = invitation.contest, "card-lead" if invitation.is_final else "card-unplayed"
    name, board = name_of(t, invitation.sender), _board(t, contest)
    lead = t(key, name=name, points=invitation.points, board=board)
    terms = t.plain("card-terms", until=closing_time(contest.ends_at))
    return CardJson(plain(lines([lead, aided(t, invitation.aids)])), terms, link, contest.code)


def daily_card(t: Texts, score: DailyScore, link: LinkJson) -> CardJson:
    """Word a daily's score, whose link leads to that daily."""
    board = t("card-daily", day=str(score.day), mode=t(f"mode-{score.game.mode}"))
    lead = t("card-lead", name=name_of(t, score.sender), points=score.points, board=board)
    return CardJson(plain(lines([lead, aided(t, score.aids)])), t.plain("site-daily-terms"), link)


def duel_card(t: Texts, challenger: Player, challenge: Challenge, link: LinkJson) -> CardJson:
    """Word a duel's link."""
    within = duration(t, 60 * minutes_to_answer(challenge.turn_seconds, by_link=True))
    terms = t.plain("duel-link-terms", within=within)
    return CardJson(duel_words(t, challenger, challenge), terms, link, duel=challenge.code)


def duel_words(t: Texts, challenger: Player, challenge: Challenge) -> str:
    """Say who challenges by a link, to what, and who will see names."""
    mode, clock = mode_name(t, challenge.mode, challenge.step), duration(t, challenge.turn_seconds)
    name = name_of(t, challenger)
    return t.plain("duel-link", name=name, mode=mode, size=challenge.size, clock=clock)


def invitation_title(t: Texts, invitation: ToBeat) -> str:
    """Name an invitation by its sender and its board."""
    name = name_of(t, invitation.sender)
    return t.plain("contest-title", name=name, board=_board(t, invitation.contest))


def _board(t: Texts, contest: Contest) -> Markup:
    return t("card-board", mode=mode_name(t, contest.mode, contest.step), size=contest.size)
