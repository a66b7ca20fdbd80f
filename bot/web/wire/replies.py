"""The server's answers to requests and to pings."""

from typing import Final, Literal, TypedDict, Unpack

from bot.locales.texts import Texts
from bot.web.wire.contests import CardJson
from bot.web.wire.encoding import Json
from bot.web.wire.events import ContestJson, CopiesJson, EventRowJson, GuestsJson
from bot.web.wire.games import DescribedMoveJson, GameJson, HintJson, MoveJson, ReplayJson
from bot.web.wire.history import CalendarJson, HistoryJson, PastRacesJson
from bot.web.wire.home import HomeJson
from bot.web.wire.puzzles import TrainingJson
from bot.web.wire.races import RaceJson
from bot.web.wire.reviews import ReviewJson
from bot.web.wire.sheets import LeaderboardJson, LinkJson, PlaceJson, ProgressJson, RulesJson

Status = Literal["done", "repeat", "refused", "declined", "confirm", "wait"]


class Confirmation(TypedDict, total=False):
    """The fields with which the page sends a request again, once its player has said yes."""

    confirmed: bool
    replacing: int


class ReplyFields(TypedDict, total=False):
    """The fields that only some replies have."""

    code: str
    confirm: Confirmation
    share: float
    """For "wait", how much of a review is done, from 0 to 1."""
    move: MoveJson
    hint: HintJson
    game: GameJson
    """The game that was opened or begun."""
    race: RaceJson
    home: HomeJson
    replay: ReplayJson
    review: ReviewJson
    line: list[DescribedMoveJson]
    hour: int | None
    secrets: list[str]
    training: TrainingJson
    progress: ProgressJson
    rules: RulesJson
    leaderboard: LeaderboardJson
    history: HistoryJson
    races: PastRacesJson
    calendar: CalendarJson
    contest: ContestJson
    events: list[EventRowJson]
    copies: CopiesJson
    guests: GuestsJson
    admin: bool
    card: CardJson
    invitation: LinkJson
    link: LinkJson
    """A guest's private link."""
    places: list[PlaceJson]


class Reply(Json):
    """The answer to a request.

    "repeat": it was done before. "refused": the cells are no legal move. "declined": it may not be
    done, is malformed or is over a limit. "confirm": `text` is a question for the player. "wait":
    the solver is at work, so the page asks again soon.
    """

    def __init__(
        self, text: str = "", status: Status = "done", **more: Unpack[ReplyFields]
    ) -> None:
        self.type: Final = "reply"
        self.id: str = ""
        """The request's, which is set when the reply is sent."""
        self.status: Status = status
        self.text: str = text
        vars(self).update(more)


class PongMessage(Json):
    """The answer to a `Ping`."""

    def __init__(self, now: float) -> None:
        self.type: Final = "pong"
        self.now: float = now


def declined(t: Texts, key: str) -> Reply:
    """Decline for a reason of the page's own. The key of its text is its code, as in play."""
    return Reply(t.plain(key), "declined", code=key)


def question(text: str) -> Reply:
    """Ask the player first. After a yes, the page sends the request again as `confirmed`."""
    return Reply(text, "confirm", confirm={"confirmed": True})
