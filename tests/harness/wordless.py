"""Playing through `bot.play` alone, as a view with no chat would."""

from math import inf
from random import Random

from bot.engine import Board, Deal, Goal, Mode, suggest
from bot.play import moves, starting
from bot.play.context import Person, Request
from bot.play.ports import Ports
from bot.play.preferences import Variant
from bot.play.service import PlayService
from bot.storage import games
from bot.storage.places import Place
from tests.data import EXAMPLE
from tests.harness.stage import Clock, QuickSearches

PLACE = Place("console", "room", "room")
RANKED = starting.GameOptions(Variant(Mode.SUM10), 6, Goal.CELLS, Deal.FRIENDLY)
PRACTICE = starting.GameOptions(
    Variant(Mode.SUM10), 6, Goal.CELLS, Deal.FRIENDLY, Board.parse(EXAMPLE)
)


class Table:
    """One process's play service, and one place in it."""

    sent, missed_until = None, -inf

    def __init__(self, database, place=PLACE, clock=None):
        self.place, self.clock = place, clock or Clock()
        self.service = PlayService(database, Ports(QuickSearches(), self.clock, Random(1)))

    @property
    def timing(self):
        return {"sent": self.sent, "missed_until": self.missed_until}

    async def run(self, name, action, *arguments, **keywords):
        """Run a use case as someone."""
        request = Request(self.place, Person(name, name), unseen=True, **self.timing)
        return await self.service.run(request, lambda play: action(play, *arguments, **keywords))

    async def in_game(self, name, action, *arguments):
        """Run a use case on someone's duel or own game, or else on the shared one."""

        async def act(play):
            live = await games.live_for(play.tx, play.chat, play.player_id)
            return await action(play, live.match or live.own or live.shared, *arguments)

        return await self.run(name, act)

    async def move_well(self, name):
        return await self.in_game(
            name, lambda play, game: moves.move(play, game, suggest(game.state).cells)
        )

    async def id_of(self, name):
        async def read(play):
            return play.player_id

        return await self.run(name, read)
