"""The base classes of a page's requests, and the context in which one is answered."""

from dataclasses import dataclass, replace
from typing import Annotated, ClassVar, Literal

from pydantic import BaseModel, ConfigDict, Field

from bot.chat.context import WordedDecline
from bot.engine import SIZES, STEPS, Mode
from bot.locales.texts import Texts
from bot.play import finding, lifecycle, pairs, permissions
from bot.play.context import Person, Play
from bot.play.preferences import Variant
from bot.play.snapshot import snapshot
from bot.storage import games
from bot.storage.contests.contests import Subject
from bot.storage.records import Act, StoredGame
from bot.web.entry.signin import Visitor, may_see_daily
from bot.web.site import Site
from bot.web.wire.games import GameJson
from bot.web.wire.replies import Reply, declined

RowId = Annotated[int, Field(ge=0, lt=2**53)]


@dataclass(frozen=True, slots=True)
class RequestContext:
    """What a request is answered with: its transaction, its sender, their language, the site."""

    play: Play
    visitor: Visitor
    t: Texts
    site: Site

    def decline(self, key: str, /, **arguments: object) -> WordedDecline:
        """Make the exception that declines the request with the text that has a key."""
        return WordedDecline(self.t(key, **arguments))

    async def has_daily(self) -> bool:
        """Tell whether the daily is for this visitor now, which may differ from their welcome."""
        return await may_see_daily(self.site, self.play.tx, self.visitor.link)

    async def game_json(self, game: StoredGame) -> GameJson:
        """Give a game as its sender's page is shown it."""
        play = self.play
        allowed = permissions.in_game(game, play.player_id, play.now)
        if not (play.holds(game) or pairs.is_playing_in(play, game)):
            allowed = permissions.away_from_its_place(allowed)
        shot = await snapshot(play.tx, play.chat, game, play.now)
        return GameJson(self.t, shot, allowed, permissions.waits(game, play.player_id))

    async def own_game_reply(self, text: str = "") -> Reply:
        """Answer with the player's own game that has just been begun or resumed."""
        game = await lifecycle.own_game(self.play)
        return Reply(text, game=await self.game_json(game)) if game else Reply(text)

    async def duel_reply(self) -> Reply:
        """Answer with a duel that has just begun, if the socket would not turn the page to it."""
        for change in self.play.changes[-1:]:
            duel = await games.by_id(self.play.tx, change.subject.id)
            if duel and (duel.is_slow or duel.is_linked):
                return Reply(game=await self.game_json(duel))
        return Reply()

    async def play_to_end_a_game(self) -> Play:
        """Let the host of a guests' room end its game as an admin would, as those may be away."""
        play, player = self.play, self.play.player
        if self.site.roster.host(self.visitor.link.chat.place_id) != player.id:
            return play
        host = Person(player.external_id, player.name or "", admin=True)
        return replace(play, request=replace(play.request, person=host))


class PageRequest(BaseModel):
    """Something that a page asks for. A subclass names its `type`, lists fields, and answers."""

    model_config = ConfigDict(strict=True, frozen=True)

    read_only: ClassVar[bool] = False
    """Whether it changes no game. If so it may be repeated, and its id is not stored."""
    changes_room: ClassVar[bool] = False
    """Whether the place's challenges are to be read again at once."""

    id: Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{1,64}$")]
    made_at: Annotated[float | None, Field(alias="madeAt", allow_inf_nan=False)] = None
    """When the player made it, by the page's idea of the server's clock."""

    async def answer(self, ctx: RequestContext) -> Reply:
        """Call a use case, and word what came of it. A request of no subclass is declined."""
        return declined(ctx.t, "site-not-understood")


class GameRequest(PageRequest):
    """A request that names its game or its race."""

    game: RowId

    async def named(self, play: Play) -> Subject:
        """Find the game or the race, or decline if it is not this player's to use here."""
        return await finding.named(play, self.game)

    async def named_game(self, play: Play) -> StoredGame:
        """Find the game, or decline if it is a race or is not this player's to use here."""
        return finding.as_game(await self.named(play))


class CodeRequest(PageRequest):
    """A request that names a contest or a duel's link by its code."""

    code: str


class VersionedRequest(GameRequest):
    """A request about the turn or the move that its page showed, which may since have passed."""

    version: RowId | None = None

    def is_late(self, game: StoredGame) -> bool:
        """Tell whether play has gone on since. A hint or a new name changes only the version."""
        seen = game.version if self.version is None else self.version
        return any(action.version > seen and action.kind is not Act.HINT for action in game.actions)


class StartRequest(PageRequest):
    """A request that may choose a board. The place's settings fill in what it leaves out."""

    mode: Mode | None = None
    step: Annotated[int, Field(ge=STEPS[0], le=STEPS[-1])] | Literal["any"] | None = None
    size: Annotated[int, Field(ge=SIZES[0], le=SIZES[-1])] | None = None

    def variant_in(self, play: Play) -> Variant:
        """Give the mode and step that the request chose, or else the place's usual ones."""
        return play.preferences.variant(self.mode, self.step)

    def size_in(self, play: Play) -> int:
        """Give the size that the request chose, or else the place's usual one."""
        return self.size or play.preferences.size
