"""A race in the form that the page reads. It holds no digit and no move, so anyone may have it."""

import json
from collections.abc import Iterable
from typing import Final

from bot.chat.races import showing
from bot.chat.showing.explain import name_of
from bot.engine import Mode
from bot.locales.markup import plain
from bot.locales.texts import Texts
from bot.play.permissions import MAX_RACERS, Control, in_race
from bot.play.races.views import Scoreboard, share_of_par
from bot.storage.contests.contests import Contest, Stage
from bot.storage.contests.entrants import Entrant
from bot.web.wire.encoding import Json, encode, once
from bot.web.wire.events import TeamJson

LEADERS, NEIGHBOURS = 20, 2
"""A page is sent so many of the first rows, and so many on each side of its player's."""


class RacerJson(Json):
    """A racer's row. It has only what the stage needs, since thousands go out a second."""

    def __init__(self, t: Texts, race: Contest, racer: Entrant, at: int) -> None:
        self.id: int = racer.player.id
        self.name: str = racer.player.name or name_of(t, racer.player)
        self.points: int = racer.points
        if racer.team:
            self.team: str = racer.team
        if race.stage is not Stage.LOBBY:
            self.place: int = racer.place or at + 1
        if race.stage is Stage.RUNNING and racer.playing_since is None:
            self.finished: bool = True
        if race.stage is Stage.OVER:
            self.percent: int | None = share_of_par(race, racer)
            self.rating: str = showing.rating_change(racer) if racer.rating else ""


class RaceJson(Json):
    """A race. Requests name it by its id as they do a game, and its replay is the winner's."""

    def __init__(self, t: Texts, board: Scoreboard) -> None:
        race = board.race
        self.id: int = race.id
        self.stage: Stage = race.stage
        self.title: str = plain(showing.title(t, race))
        self.mode: Mode = race.mode
        self.step: int | None = race.step
        self.starter: int = race.starter
        self.most: int = MAX_RACERS
        self.seconds: int = race.seconds
        self.starts: float | None = race.starts_at
        """Null until the countdown, but for a club race."""
        self.ends: float = race.ends_at
        """When the lobby closes, and then when the last racer's time is up."""
        self.par: int | None = race.par if race.stage is Stage.OVER else None
        self.verdict: str = plain(showing.verdict(t, board))
        """Who won, or why it was called off."""
        self.remark: str = plain(showing.remark(t, board))
        """Why it is unrated, or how a tie was settled."""
        if board.teams:
            self.teams: list[TeamJson] = list(map(TeamJson, board.teams))
        # These three stay last, since `EncodedRace` writes them for each page.
        self.racers: list[RacerJson] = []
        """Best first: the leaders, and the viewer's neighbours. After a `Look` at the race, all."""
        self.actions: list[Control] = []
        """What the viewer may do in it now."""
        self.count: int = 0


class RaceMessage(Json):
    """The place's latest race."""

    def __init__(self, race: RaceJson | None) -> None:
        self.type: Final = "race"
        self.race: RaceJson | None = race


class EnteredMessage(Json):
    """A race's new count of racers, for a page to which nothing else is news."""

    def __init__(self, count: int) -> None:
        self.type: Final = "entered"
        self.count: int = count


def whole_race(t: Texts, board: Scoreboard, allowed: Iterable[Control]) -> RaceJson:
    """Give a race with every racer's row."""
    race = RaceJson(t, board)
    race.racers = [RacerJson(t, board.race, who, at) for at, who in enumerate(board.racers)]
    race.actions, race.count = list(allowed), len(board.racers)
    return race


NO_RACE = encode(RaceMessage(None))


class EncodedRace:
    """One scoreboard in one language. Each page's message is joined from parts encoded once."""

    def __init__(self, t: Texts, board: Scoreboard) -> None:
        self._board, race = board, board.race
        self.id, self.count = race.id, len(board.racers)
        self._index = {racer.player.id: at for at, racer in enumerate(board.racers)}
        self.count_message = encode(EnteredMessage(self.count))
        self._rows = [encode(RacerJson(t, race, who, at)) for at, who in enumerate(board.racers)]
        head = encode(RaceMessage(RaceJson(t, board))).removesuffix(b'],"actions":[],"count":0}}')
        self._start = head + b",".join(self._rows[:LEADERS])
        self._starter = self._index.get(race.starter, 0)

    def view(self, viewer: int, *, everyone: bool, hosts: bool) -> bytes:
        """Encode all that one page is shown of the race, but for the count of racers."""
        own = self._index.get(viewer, 0)
        if everyone:
            rest = self._rows[LEADERS:]
        elif self._board.race.stage is Stage.LOBBY:
            rest = [self._rows[at] for at in sorted({self._starter, own}) if at >= LEADERS]
        else:
            rest = self._rows[max(LEADERS, own - NEIGHBOURS) : own + NEIGHBOURS + 1]
        allowed = json.dumps(
            in_race(self._board, viewer, hosts=hosts), separators=(",", ":")
        ).encode()
        return b'%b],"actions":%b' % (b",".join([self._start, *rest]), allowed)

    def message(self, view: bytes) -> bytes:
        """Complete what `view` gave, by adding the count of racers."""
        return b'%b,"count":%d}}' % (view, self.count)


def encoded_race(t: Texts, board: Scoreboard | None) -> EncodedRace | None:
    """Encode a scoreboard, once for all of its viewers who share a language."""
    return once(board, t.language, lambda: EncodedRace(t, board)) if board else None
