"""Players of a tournament and of a contest on the far Bot API, and their own log of it.

The tables here are worked out with no code of the bot's.
"""

import asyncio
import csv
import re
from collections import Counter, defaultdict
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from random import Random

from bot.engine import Turns
from tests.benchmarks.club import audit
from tests.benchmarks.club.members import Club, Table
from tests.benchmarks.club.world import Bot, ClubTelegram

MONDAY = datetime(2026, 3, 9, 9, tzinfo=UTC).timestamp()
_DUELS = """
    SELECT games.id, digits, mode, one.external_id, two.external_id FROM pairings
    JOIN games ON games.id = game_id JOIN players one ON one.id = opener
    JOIN players two ON two.id = other WHERE pairings.round = ?
"""
_UNDEALT = "SELECT 1 FROM pairings WHERE game_id IS NULL AND NOT decided"
_COPY = """
    SELECT games.id, digits, mode FROM games JOIN players ON players.id = owner
    WHERE live AND external_id = ?
"""


@asynccontextmanager
async def far_club(folder, size):
    """Give a club with a running bot. At the end there has been no 429, and no move is lost."""
    async with ClubTelegram(MONDAY) as tg:
        club = Club(tg, Bot(tg, folder, 1), size, Random(1))
        club.bot.start()
        try:
            yield club
        finally:
            await club.bot.stop()
    assert tg.flood_errors == []
    assert club.log and audit.unmatched_moves(club) == ([], [])


async def soon(find):
    async with asyncio.timeout(300):
        while not (found := find()):  # noqa: ASYNC110 - it polls another process's database
            await asyncio.sleep(0.05)
    return found


async def ask(club, user, text, words, chat):
    return await club.tg.sees(chat, words, club.say(user, text, chat))


async def exported(club, admin, group, what):
    post = await ask(club, admin, f"/export {what}", ".csv", group)
    return list(csv.DictReader(post.message.document.decode("utf-8-sig").splitlines()))


def code_of(post):
    return re.search(r"(?:/start |enter |start=)(\w{16})", post.text)[1]


class Swiss:
    """Each player moves only once their own chat has shown that it is their turn."""

    def __init__(self, club):
        self._club, self._tg = club, club.tg
        self.results, self.byes = [], []
        """For each duel, what its two sides earned."""

    async def play_round(self, number, present, asleep=()):
        """Play a round in which those who are asleep never move."""
        rows = self._club.bot.rows
        duels = await soon(lambda: not rows(_UNDEALT) and rows(_DUELS, number))
        paired = [self._tg.users[int(each)] for duel in duels for each in duel[3:]]
        left_out = set(present) - set(paired)
        assert len(paired) == len(set(paired)) and set(paired) <= set(present)
        assert len(left_out) == len(present) % 2
        self.byes += left_out
        await asyncio.gather(*(self._duel(number, asleep, *duel) for duel in duels))

    def table(self):
        """Give each name its score, Buchholz and Sonneborn-Berger."""
        scores, met = Counter(self.byes), defaultdict(list)
        for result in self.results:
            scores.update(result)
            for player, rival in (list(result), reversed(result)):
                met[player].append((rival, result[player]))
        return {
            player.name: (
                score,
                sum(scores[rival] for rival, _ in met[player]),
                sum(scores[rival] * share for rival, share in met[player]),
            )
            for player, score in scores.items()
        }

    async def _duel(self, number, asleep, game_id, digits, mode, *ids):
        club, tg = self._club, self._tg
        table, sides = Table(club, "duel", game_id, digits, mode), [tg.users[int(i)] for i in ids]
        turns, points = Turns(), Counter()
        while not table.game.over:
            player, rival = sides[turns.side], sides[1 - turns.side]
            if player in asleep:
                self.results.append({player: 0, rival: 1})
                return
            await self._sees_turn(player, number, points.total())
            await asyncio.sleep(club.random.uniform(1, 4))
            before = table.game.points
            table.move(player, tg.private(player))
            points[player] += table.game.points - before
            turns = turns.moved()
        lead = points[sides[0]] - points[sides[1]]
        share = 0.5 if not lead else float(lead > 0)
        self.results.append({sides[0]: share, sides[1]: 1 - share})

    async def _sees_turn(self, player, number, points):
        def shows(text):
            said = sum(map(int, re.findall(r"cells?, (\d+) point", text)))
            return f"round {number}" in text and f"{player.name} to" in text and said == points

        posts = self._tg.posts[self._tg.private(player).id]
        try:
            await soon(lambda: any(shows(post.text) for post in posts))
        except TimeoutError:
            raise AssertionError([post.text for post in posts[-3:]]) from None


async def play_board(club, user, code, moves):
    """Open one's next board of a contest, make some moves, and give their points."""
    own = club.tg.private(user)
    await asyncio.sleep(club.random.uniform(0, 5))
    await ask(club, user, f"/start {code}", "×", own)
    [found] = club.bot.rows(_COPY, str(user.id))
    table = Table(club, "contest", *found)
    for _ in range(moves):
        await asyncio.sleep(club.random.uniform(1, 3))
        table.move(user, own)
    return table.game.points
