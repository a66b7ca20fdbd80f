"""A ranked game in a chat of its own, and what the bot has said of it."""

import re

from bot.chat.events import Place
from bot.engine import cell_names, suggest
from bot.storage import games, places, screens
from tests.faults.process import eventually

PLAYER_NAME = "Wilhelmina"
_QUOTED_WHOLE = 8  # a caption cuts a longer line short
# Cells, and then points before any other cells, in a roomy caption or a crowded one.
_ANNOUNCED = re.compile(r"((?:[A-L]\d+ )+[A-L]\d+)(?:(?![A-L]\d)[^\n✗])*?[ >]\+\d")


def said_in(tg, chat):
    """Every text and caption that was sent to a chat, those since replaced too."""
    parts = (call.params.get("media", call.params) for call in tg.calls if call.chat_id == chat.id)
    return "\n".join(part.get("caption") or part.get("text") or "" for part in parts)


def next_moves(state, count):
    """Moves that are legal in this order and leave the game open, so that no solver starts."""
    for _ in range(count):
        cells = suggest(state).cells
        if (state := state.play(0, cells)).over or len(cells) > _QUOTED_WHOLE:
            return
        yield cell_names(cells)


class Match:
    def __init__(self, world, private=False):
        self._world = world
        self.player = world.tg.user(PLAYER_NAME)
        self.chat = world.tg.private(self.player) if private else world.tg.group()
        self.sent, self.moves_left = [], None

    def say(self, text):
        return self.chat.send(self.player, text)

    async def game(self):
        async with self._world.database.read() as tx:
            chat = await places.find(tx, Place("telegram", "", str(self.chat.id)))
            return chat and await games.last_unowned(tx, chat)

    async def is_dealt(self):
        if self.moves_left is None and (game := await self.game()):
            self.moves_left = list(next_moves(game.state, 8))
        return self.moves_left is not None

    def move(self):
        """Send a legal move, which the final check will then look for."""
        self.sent.append(self.moves_left.pop(0))
        return self.say(self.sent[-1])

    @property
    def said(self):
        return said_in(self._world.tg, self.chat)

    @property
    def announced(self):
        return set(_ANNOUNCED.findall(self.said))

    async def hears(self, words):
        await eventually(lambda: words in self.said)

    async def is_shown_up_to_date(self):
        game = await self.game()
        if not game or len(game.moves) < len(self.sent):
            return False
        async with self._world.database.read() as tx:
            [screen] = await screens.of(tx, game.id)
        return screen.shown_version == game.version

    async def catches_up(self):
        await eventually(lambda: set(self.sent[-1:]) <= self.announced)
        await eventually(self.is_shown_up_to_date)

    async def plays(self):
        self.move()
        await self.catches_up()

    async def check_nothing_lost(self):
        stored = [cell_names(move.cells) for move in (await self.game()).moves]
        assert self.announced <= set(stored) and len(set(stored)) == len(stored)
        if self.sent:
            assert stored == self.sent
            assert "taken" not in self.said  # as a move that was handled twice would be
