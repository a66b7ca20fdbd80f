"""What a page is told of its place: the welcome, who is there, and the challenges."""

from dataclasses import dataclass
from typing import Final, Literal

from bot.chat.showing.explain import name_of, shown_name
from bot.chat.showing.modes import mode_name
from bot.engine import SIZES, STEPS, Deal, Goal, Level, Mode
from bot.locales.texts import Texts
from bot.play import names
from bot.play.kinds.challenges import answers_to, is_open
from bot.play.preferences import ANY_STEP, Preferences, preferences_of
from bot.storage.players import Member, Player
from bot.storage.web.access import Link, Waiting
from bot.web.entry.signin import Visitor
from bot.web.roster import Roster
from bot.web.site import Site
from bot.web.wire.encoding import Json


class PersonJson(Json):
    """A player who has a page open."""

    def __init__(self, player: Player) -> None:
        self.id: int = player.id
        self.name: str = player.name or ""


@dataclass
class OtherRoomJson(Json):
    """Another room that a guest's browser can open, and who made it."""

    secret: str
    host: str


class FeaturesJson(Json):
    """What the page may offer. Without `challenge`, people are challenged in their chat."""

    def __init__(self, visitor: Visitor) -> None:
        self.daily: bool = visitor.has_daily
        self.challenge: bool = visitor.link.is_guests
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
        self.secret: str | None = visitor.secret
        """A guest's for this room, for the browser to keep."""
        self.rooms: list[OtherRoomJson] = [OtherRoomJson(*each) for each in visitor.other_rooms]
        self.language: str | None = visitor.language or None
        """The player's own, in which the server speaks whatever `Hello` said."""
        self.newcomer: bool = visitor.newcomer
        self.can: FeaturesJson = FeaturesJson(visitor)
        self.defaults: DefaultsJson = DefaultsJson(preferences_of(link.chat))
        self.choices: ChoicesJson = ChoicesJson()


class ChallengeJson(Json):
    """A challenge, and whether one viewer may accept it, and turn it down or withdraw it."""

    def __init__(self, t: Texts, viewer: Link, waiting: Waiting) -> None:
        challenge = waiting.challenge
        rival = names.best_of([Member(viewer.player, viewer.handle)], challenge.rival_name)
        may = answers_to(challenge, viewer.player, rival)
        self.id: int = waiting.id
        self.text: str = t.plain(
            "site-challenge",
            name=name_of(t, waiting.challenger),
            rival=t("duel-anyone") if is_open(challenge) else shown_name(t, challenge.rival_name),
            mode=mode_name(t, challenge.mode, challenge.step),
            size=challenge.size,
        )
        self.expires: float = challenge.expires_at
        self.accept: bool = may.accept
        self.decline: bool = may.decline or may.withdraw


class RoomMessage(Json):
    """The guests who are in a room now, and a place's challenges, newest first."""

    def __init__(self, t: Texts, roster: Roster, viewer: Link) -> None:
        people = roster.people(viewer.chat.place_id) if viewer.is_guests else []
        self.type: Final = "room"
        self.people: list[PersonJson] = list(map(PersonJson, people))
        self.host: int | None = roster.host(viewer.chat.place_id)
        """The guest who may always end the game."""
        self.challenges: list[ChallengeJson] = [
            ChallengeJson(t, viewer, each) for each in roster.challenges(viewer.chat.place_id)
        ]


class NoticeMessage(Json):
    """Tells a challenger that their rival has declined."""

    def __init__(self, t: Texts, declined: Waiting) -> None:
        rival, own = shown_name(t, declined.challenge.rival_name), name_of(t, declined.challenger)
        self.type: Final = "notice"
        self.text: str = t.plain("duel-declined", name=rival, challenger=own)
