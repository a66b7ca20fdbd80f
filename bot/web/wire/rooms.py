"""What a page is told of its place: the welcome, who is there, and the challenges."""

from typing import Final, Literal

from bot.chat.races.times import duration
from bot.chat.showing.explain import name_of, shown_name
from bot.chat.showing.modes import mode_name
from bot.engine import SIZES, STEPS, Deal, Goal, Level, Mode
from bot.locales.texts import Texts
from bot.play.kinds.challenges import Answers, is_open
from bot.play.preferences import ANY_STEP, Preferences, preferences_of
from bot.play.web import duel_links
from bot.play.web.rivals import Elsewhere
from bot.storage.players import Member, Player
from bot.storage.web.access import Waiting
from bot.web.entry.place_keys import place_key
from bot.web.entry.signin import Visitor
from bot.web.roster import Presence, Roster
from bot.web.site import Site
from bot.web.wire.encoding import Json


class PersonJson(Json):
    """A player who has a page open."""

    def __init__(self, player: Player) -> None:
        self.id: int = player.id
        self.name: str = player.name or ""


class FeaturesJson(Json):
    """What the page may offer."""

    def __init__(self, visitor: Visitor) -> None:
        place, usual = visitor.link.chat.place, preferences_of(visitor.link.chat)
        self.daily: bool = visitor.has_daily
        self.start: bool = usual.allows(place) and usual.starters != "admins"
        """Whether shared games, duels and races may be begun by anyone."""
        self.challenge: bool = self.start and not place.private
        self.link: bool = self.start and duel_links.is_offered_in(place)
        """Whether a duel may be offered by link."""
        self.invite: bool = visitor.link.is_guests


class DefaultsJson(Json):
    """The place's usual options for a new game."""

    def __init__(self, usual: Preferences) -> None:
        self.mode: Mode = Mode(usual.mode)
        self.size: int = usual.size
        self.goal: Goal = Goal(usual.goal)
        self.deal: Deal = Deal(usual.deal)
        self.step: int | Literal["any"] = ANY_STEP if usual.step is None else usual.step


class ChoicesJson(Json):
    """All the options for a new game."""

    def __init__(self) -> None:
        self.modes: list[Mode] = list(Mode)
        self.steps: list[int | Literal["any"]] = [ANY_STEP, *STEPS]
        self.sizes: list[int] = list(SIZES)
        self.goals: list[Goal] = list(Goal)
        self.deals: list[Deal] = list(Deal)
        self.levels: list[Level] = list(Level)


class WelcomeMessage(Json):
    """Tells a page who it plays as, and what to offer."""

    def __init__(self, site: Site, visitor: Visitor) -> None:
        link = visitor.link
        self.type: Final = "welcome"
        self.version: str = site.files.version
        """A page of another version reloads. Old pages read this, so it must keep its name."""
        self.now: float = site.clock()
        self.you: PersonJson = PersonJson(link.player)
        self.platform: str = link.chat.place.platform
        self.place: str = place_key(link.chat.place_id)
        """The key of the place that has opened."""
        self.private: bool = link.chat.place.private
        """Whether that place is the player's own chat with the bot."""
        self.secret: str | None = visitor.secret
        """A guest's for this room, for the browser to keep."""
        self.language: str | None = visitor.language or None
        """The player's own, in which the server speaks whatever `Hello` said."""
        self.newcomer: bool = visitor.newcomer
        self.can: FeaturesJson = FeaturesJson(visitor)
        self.defaults: DefaultsJson = DefaultsJson(preferences_of(link.chat))
        self.choices: ChoicesJson = ChoicesJson()


class ChallengeJson(Json):
    """A challenge, and whether one viewer may accept it, and turn it down or withdraw it."""

    def __init__(self, t: Texts, waiting: Waiting, may: Answers) -> None:
        challenge = waiting.challenge
        self.id: int = waiting.id
        self.text: str = t.plain(
            "site-challenge",
            name=name_of(t, waiting.challenger),
            rival=t("duel-anyone") if is_open(challenge) else shown_name(t, challenge.rival_name),
            mode=mode_name(t, challenge.mode, challenge.step),
            size=challenge.size,
            clock=duration(t, challenge.turn_seconds),
        )
        self.code: str | None = challenge.code
        """The rematch of a duel by link is answered by this, and not by its id."""
        self.expires: float = challenge.expires_at
        self.accept: bool = may.accept
        self.decline: bool = may.decline or may.withdraw


class ElsewhereJson(Json):
    """The viewer's duel or race in another of their places, or their slow duel anywhere."""

    def __init__(self, t: Texts, match: Elsewhere) -> None:
        self.id: int = match.id
        self.screen: Literal["game", "race"] = "race" if match.is_race else "game"
        self.due: bool = match.is_due
        """Whether it is their turn, or the race has a start."""
        self.until: float | None = match.until
        self.rival: str = (match.rival.name or name_of(t, match.rival)) if match.rival else ""
        self.slow: bool = match.is_slow
        self.linked: bool = match.is_linked
        self.fresh: bool = match.is_fresh
        """Whether it is a quick duel by link with no move yet, which takes the screen."""


class RoomMessage(Json):
    """Who has a place's page open now, and its challenges, newest first."""

    def __init__(self, t: Texts, roster: Roster, page: Presence) -> None:
        place_id, viewer = page.link.chat.place_id, Member(page.link.player, page.link.handle)
        self.type: Final = "room"
        self.people: list[PersonJson] = list(map(PersonJson, roster.listed(place_id)))
        self.host: int | None = roster.host(place_id)
        """The guest who may always end the game."""
        self.engaged: int | None = page.engaged_in
        """The id of the duel or race that keeps the viewer from beginning another."""
        self.elsewhere: list[ElsewhereJson] = [ElsewhereJson(t, each) for each in page.elsewhere]
        self.challenges: list[ChallengeJson] = [
            ChallengeJson(t, each.waiting, each.answers(viewer, is_free=not page.engaged_in))
            for each in (*page.rematches, *(roster.challenges(place_id) if page.polled else ()))
        ]


class NoticeMessage(Json):
    """Tells a challenger that their rival has declined."""

    def __init__(self, t: Texts, declined: Waiting) -> None:
        rival, own = shown_name(t, declined.challenge.rival_name), name_of(t, declined.challenger)
        self.type: Final = "notice"
        self.text: str = t.plain("duel-declined", name=rival, challenger=own)
