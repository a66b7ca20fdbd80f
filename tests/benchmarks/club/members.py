"""What the club's members do, and their own log of it."""

import asyncio
from collections import Counter
from datetime import UTC, date, datetime
from functools import cache
from itertools import cycle
from typing import NamedTuple

from bot.engine import Game, Move, Turns, cell_names, legal_groups

RACE_SECONDS = 180
_LAST_MOVE_SECONDS = 5  # before a racer's time is up
_DUEL_TURNS = 7
_LATEST_GAME = """
    SELECT games.id, digits, mode FROM games JOIN players ON players.id = starter
    WHERE kind = ? AND external_id = ? ORDER BY games.id DESC LIMIT 1
"""
_RUNNING_DUEL = """
    SELECT games.id, digits, mode FROM games JOIN actions ON game_id = games.id
    JOIN players ON players.id = player_id WHERE live AND games.kind = ? AND external_id = ?
"""
_SIDES = """
    SELECT external_id FROM actions JOIN players ON players.id = player_id
    WHERE game_id = ? AND kind = 'join' ORDER BY actions.id
"""


class Sent(NamedTuple):
    """A legal move, as its sender noted it."""

    time: float
    user: object
    kind: str
    game_id: int
    board: tuple[str, str]
    """Its digits and its mode."""
    cells: str
    points: int
    total: int
    """The game's points with this move."""

    @property
    def day(self):
        return day_of(self.time)


def day_of(moment) -> date:
    return datetime.fromtimestamp(moment, UTC).date()


@cache
def _groups(board, mode):
    return [tuple(map(board.cell, group)) for group in legal_groups(board, mode)]


class Table:
    """One game as its players follow it. Only its digits are read from the bot's database."""

    def __init__(self, club, kind, game_id, digits, mode):
        self._club, self._kind, self.id, self._board = club, kind, game_id, (digits, mode)
        self.game = Game.start(digits, mode)

    def any_move(self):
        groups = _groups(self.game.board, self.game.mode)
        judged = map(self.game.judge, self._club.random.sample(groups, len(groups)))
        return next(move for move in judged if isinstance(move, Move))

    def move(self, user, chat):
        club, move = self._club, self.any_move()
        cells, self.game = cell_names(move.cells), self.game.after(user.id, move)
        club.say(user, cells if chat.user else f"/move {cells}", chat)
        figures = cells, move.points, self.game.points
        club.log.append(Sent(club.tg.now(), user, self._kind, self.id, self._board, *figures))


class Club:
    """A group whose members wait for each board to reach them, but not for their moves to show."""

    def __init__(self, tg, bot, size, random):
        self.tg, self.bot, self.random, self.group = tg, bot, random, tg.group()
        self.members = [tg.user(f"Member{number:03}") for number in range(size)]
        self.log, self.first_days, self.doings = [], {}, Counter()

    def say(self, user, text, chat=None):
        """Type in the group or in another chat, and give the time."""
        chat = chat or self.group
        if chat is self.group:
            self._note_visit(user)
        chat.send(user, text)
        return self.tg.now()

    async def play_daily(self, user, post):
        """Come by the day's post or, with none, straight to the bot's own chat."""
        own = self.tg.private(user)
        await self._think(0, len(self.members) / 2)
        if post:
            self._tap(user, post, "daily")
            await self._think(1, 2)
        await self.tg.sees(own, "Daily", self.say(user, "/start daily", own))
        table = self._table("daily", user)
        for _ in range(self.random.randint(1, 4)):
            await self._think(2, 8)
            table.move(user, own)
        self.say(user, "/finish", own)
        self.doings["dailies"] += 1

    async def join(self, user, lobby):
        await self._think(0, len(self.members) / 4)
        self._tap(user, lobby, "join")
        await self._think(1, 2)
        self.say(user, "/start race", self.tg.private(user))

    async def race(self, user, start):
        """Race at a pace of one's own. Some type in the group, and some send a move too late."""
        own = self.tg.private(user)
        arrived = (await self.tg.sees(own, "left", start)).time
        table, slowest = self._table("race", user), self.random.choice((15, 40, 60, 60, 90))
        last = arrived + RACE_SECONDS - _LAST_MOVE_SECONDS
        while not table.game.over and self.tg.now() + slowest / 4 < last:
            await self._think(slowest / 4, min(slowest, last - self.tg.now()))
            table.move(user, self.group if self.random.random() < 0.02 else own)
        if not table.game.over and self.random.random() < 0.2:
            await asyncio.sleep(arrived + RACE_SECONDS + 1 - self.tg.now())
            self.say(user, cell_names(table.any_move().cells), own)
            self.doings["late moves"] += 1
        self.doings["racers"] += 1

    async def duel(self, challenger, rival):
        await self._think(0, 20)
        self.say(rival, "/season")  # a rival has to be known to the bot
        await self._think(1, 2)
        asked = self.say(challenger, f"/duel {rival.name}")
        self._tap(
            rival, await self.tg.sees(self.group, f"challenges {rival.name}", asked), "accept"
        )
        await self._think(10, 15)
        table, turns = self._table("duel", rival, _RUNNING_DUEL), Turns()
        sides = [self.tg.users[int(id_)] for (id_,) in self.bot.rows(_SIDES, table.id)]
        for _ in range(_DUEL_TURNS):
            await self._think(10, 30)
            table.move(sides[turns.side], self.group)
            turns = turns.moved()
        self.say(rival, "/resign")
        self.doings["duels"] += 1

    async def share_a_game(self, users):
        """Take turns until the board is used up."""
        self.say(users[0], "/newgame 6")
        await self._think(10, 15)
        table, players = self._table("shared", users[0]), cycle(users)
        while not table.game.over:
            await self._think(3, 12)
            table.move(next(players), self.group)
        self.doings["shared games"] += 1

    def _table(self, kind, user, query=_LATEST_GAME):
        [found] = self.bot.rows(query, kind, str(user.id))
        return Table(self, kind, *found)

    def _tap(self, user, post, name):
        buttons = (button.data or "" for row in post.message.buttons for button in row)
        self._note_visit(user)
        self.group.tap(user, post.message, data=next(d for d in buttons if d.startswith(name)))

    def _note_visit(self, user):
        self.first_days.setdefault(user, day_of(self.tg.now()))

    async def _think(self, shortest, longest):
        await asyncio.sleep(self.random.uniform(shortest, longest))
