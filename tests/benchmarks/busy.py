"""Ten players flat out in one Telegram group, and then more groups than Telegram's limit serves.

Run as `python -m tests.benchmarks.busy [seconds] [language] [share]`. The adapter, its pacing, the
scheduler and the solver are the real ones, on the loopback Bot API with its limits enforced and
deletes counted. The network is far, and `share` of each request's time passes before Telegram
counts it. All moves are typed, the dearer way: each board is a new message and a deletion.
"""

import asyncio
import gc
import html
import itertools
import re
import sys
import tempfile
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from math import inf
from pathlib import Path
from random import Random

from bot.chat.events import Place
from bot.engine import Cell, Refusal, cell_names, suggest
from bot.platforms.telegram.connection import make_bot
from bot.platforms.telegram.platform import Telegram
from bot.runtime.lifetime import open_service
from bot.runtime.scheduler import Scheduler
from bot.storage import games, places
from bot.storage.db.location import Location
from tests.benchmarks.far import SHARE_BEFORE, FarTelegram

BOARD_TARGET, ANSWER_TARGET = 5, 1.5
SECONDS, TYPING_EVERY, ASKING_EVERY = 180, 0.2, 7
PICTURES_TARGET = 27
COUNTED_AT_END_TARGET = 23
"""Uploads vary by 0.5 s. Where they count at their end, no sender is sure of over 30 / 1.25."""
SLOWDOWNS, SLOWDOWN_SECONDS = 2, 2
"""The bot goes from 27 a second to 24 in two steps, each at a 429 and those already under way."""
GROUPS, GROUPS_SECONDS, GROUPS_ASK_EVERY, WARMING_SECONDS = 300, 45, 10, 15
SHARE_OF_MOVES = 0.4
SIZES = (6, 8, 10, 12)
NAMES = ("Anna", "Boris", "Carmen", "Dmitry", "Elif", "Farid", "Greta", "Hiro", "Irina", "Jonas")
QUESTIONS = ("/help", "/rules", "/newgame", "/leaderboard", "/board")
READING_SECONDS = 30  # an outcome that is told later than this counts as untold


@dataclass(frozen=True)
class Typed:
    time: float
    name: str
    cells: str
    message_id: int


@dataclass(frozen=True)
class Post:
    """A message or an edit of the bot's."""

    time: float
    text: str
    reply_to: int | None
    progress: tuple[int, int] | None
    """For a board, its game's id and how many cells are used."""


def posts(tg, chat):
    for call in tg.calls:
        if call.chat_id == chat.id and call.status == 200 and call.method[:4] in ("send", "edit"):
            fields = call.params.get("media", call.params)
            text = html.unescape(re.sub("<.*?>", "", fields.get("caption") or fields["text"]))
            game = re.search(r"'(?:hint|again) (\d+)'", str(call.params.get("reply_markup")))
            used = re.search(r"· (\d+)/\d+", text)
            progress = (int(game[1]), int(used[1])) if game and used else None
            reply_to = call.params.get("reply_parameters", {}).get("message_id")
            yield Post(call.time, text, reply_to, progress)


class Crowd:
    """Players who never pause, though they play only on a board that they have seen."""

    def __init__(self, tg, database, language):
        self.chat, self.typed, self.games = tg.group(), {}, {}
        self._tg, self._database, self._random = tg, database, Random(1)
        self._players = [tg.user(name, language=language) for name in NAMES]
        self._sizes, self._followed = itertools.cycle(SIZES), set()

    async def play(self, seconds):
        self._start_game()
        await self._tg.until(lambda: any(posts(self._tg, self.chat)))
        began = self._tg.now()
        for tick in range(round(seconds / TYPING_EVERY)):
            await asyncio.sleep(began + tick * TYPING_EVERY - self._tg.now())
            game = await self.look()
            seen = max(post.progress for post in posts(self._tg, self.chat) if post.progress)
            # Every other game is followed at once, before its end has been shown.
            end_seen = seen == (game.id, len(game.reachable))
            if game.over and game.id not in self._followed and (end_seen or game.id % 2):
                self._followed.add(game.id)
                self._start_game()
            self._type(game, playable=game.live and seen[0] == game.id)

    async def look(self):
        place = Place("telegram", str(self.chat.id), str(self.chat.id))
        async with self._database.read() as tx:
            game = await games.last_unowned(tx, await places.find(tx, place))
        self.games[game.id] = game
        return game

    def _start_game(self):
        self.chat.send(self._players[0], f"/newgame sum10 {next(self._sizes)}")

    def _type(self, game, playable):
        moving = playable and self._random.random() < SHARE_OF_MOVES
        while True:  # no player repeats themselves, so that each outcome can be traced
            player = self._random.choice(self._players)
            cells = cell_names(suggest(game.state).cells if moving else self._slip(game, playable))
            if (player.name, cells) not in self.typed:
                break
        sent = self.chat.send(player, cells)
        self.typed[player.name, cells] = Typed(self._tg.now(), player.name, cells, sent.id)

    def _slip(self, game, playable):
        """A good line with a wrong sum, or one too short to be a move on an unseen board."""
        size, length = (game.board.size, 4) if playable else (min(SIZES), 3)
        while True:
            lane, start = self._random.randrange(size), self._random.randrange(size - length + 1)
            steps = range(start, start + length)[:: self._random.choice((1, -1))]
            turn = self._random.choice((1, -1))
            cells = tuple(Cell(*(lane, step)[::turn]) for step in steps)
            if not playable or isinstance(game.state.judge(cells), Refusal):
                return cells


async def ask_now_and_then(tg, seconds):
    """How long each answer in another group took."""
    chat, asker, waits = tg.group(), tg.user("Quiet"), []
    for question in itertools.islice(itertools.cycle(QUESTIONS), int(seconds // ASKING_EVERY)):
        asked = tg.now()
        chat.send(asker, question)
        await asyncio.sleep(ASKING_EVERY)
        answered = (post.time for post in posts(tg, chat) if post.time > asked)
        waits.append(next(answered, inf) - asked)
    return waits


def board_delays(crowd, shown):
    """For each move that counted, the time until a board showed it or a later state."""
    for game in crowd.games.values():
        for count, action in enumerate(game.moves, 1):
            sent = crowd.typed[game.players[action.player_id].name, cell_names(action.cells)]
            state = game.id, len(game.state.rewound(count).owners)
            times = (post.time for post in shown if post.progress and post.progress >= state)
            yield sent, next(times, inf) - sent.time


def was_told(typed, shown):
    """Whether a reply, or a line with the player's name, says what became of these cells."""
    return any(
        post.reply_to == typed.message_id
        or any(typed.name in line and typed.cells in line for line in post.text.splitlines())
        for post in shown
        if 0 < post.time - typed.time < READING_SECONDS
    )


def report(tg, crowd, waits):
    shown = list(posts(tg, crowd.chat))
    delays = dict(board_delays(crowd, shown))
    mistakes = [typed for typed in crowd.typed.values() if typed not in delays]
    print(f"{len(crowd.games)} games, {len(delays)} moves and {len(mistakes)} mistakes")
    figures = [
        ("429 answers", len(tg.flood_errors), 0),
        ("Malformed requests", len(tg.rejected), 0),
        ("Worst seconds from a move to its board", max(delays.values()), BOARD_TARGET),
        ("Worst seconds to an answer in the other chat", max(waits), ANSWER_TARGET),
    ]
    for name, value, target in figures:
        verdict = "met" if value <= target else "MISSED"
        print(f"{name}: {round(value, 2)}, target at most {target}: {verdict}")
    for name, entries in (("moves", delays), ("mistakes", mistakes)):
        told = sum(was_told(typed, shown) for typed in entries)
        print(f"Outcome readable for {told} of {len(entries)} {name}: {told / len(entries):.1%}")
    return all(value <= target for _, value, target in figures)


@asynccontextmanager
async def serving(share, **options):
    """A far Bot API, and the database of a bot that serves it."""
    options |= {"enforce_rates": True, "count_deletes": True, "keep_media": False}
    with tempfile.TemporaryDirectory() as folder:
        location = Location.of_file(Path(folder) / "bench.db")
        far = FarTelegram(share, privacy=False, **options)
        async with far as tg, open_service(location) as service:
            platform = Telegram(service, make_bot(tg.token, tg.url))
            served = asyncio.create_task(platform.serve(Scheduler(platform).run))
            try:
                await tg.until(lambda: tg.call_counts["getUpdates"])
                gc.freeze()  # as the bot does once it has started
                yield tg, service.database
            finally:
                served.cancel()
                with suppress(asyncio.CancelledError):
                    await served


async def one_group(seconds, language, share):
    async with serving(share) as (tg, database):
        crowd = Crowd(tg, database, language)
        _, waits = await asyncio.gather(crowd.play(seconds), ask_now_and_then(tg, seconds))
        await asyncio.sleep(2 * BOARD_TARGET)
        await crowd.look()
    return report(tg, crowd, waits)


def once_settled(refusals, slowdowns):
    """The times of the 429s that came after the bot had slowed down so many times."""
    for _ in range(slowdowns):
        refusals = [time for time in refusals if time > min(refusals) + SLOWDOWN_SECONDS]
    return refusals


async def many_groups(seconds, share):
    """Each group asks for its board more often than its turn comes, so pictures never run out."""
    async with serving(share, validate=False, keep_calls=False) as (tg, _):
        groups = [(tg.group(), tg.user(f"Player {number}")) for number in range(GROUPS)]
        began, pause = tg.now(), GROUPS_ASK_EVERY / GROUPS
        for tick in range(round((WARMING_SECONDS + seconds) / pause)):
            await asyncio.sleep(began + tick * pause - tg.now())
            chat, player = groups[tick % GROUPS]
            chat.send(player, "/newgame" if tick < GROUPS else "/board")
        pictures = tg.pictures_a_second(seconds)
    refusals = [call.time - began for call in tg.flood_errors]
    target, slowdowns = (COUNTED_AT_END_TARGET, SLOWDOWNS) if share == 1 else (PICTURES_TARGET, 0)
    fast, floods = pictures >= target, len(once_settled(refusals, slowdowns))
    print(f"{GROUPS} groups that all wait for a board")
    verdict = "met" if fast else "MISSED"
    print(f"Pictures a second: {pictures:.1f}, target at least {target}: {verdict}")
    print(f"429 answers came at seconds {list(map(round, refusals))}")
    print(f"429 answers once settled: {floods}, target at most 0: {'MISSED' if floods else 'met'}")
    return fast and not floods


async def main(seconds=SECONDS, language="en", share=SHARE_BEFORE):
    seconds, share = float(seconds), float(share)
    print(f"{share:.0%} of each request's time passes before Telegram counts it")
    one = await one_group(seconds, language, share)
    return await many_groups(min(seconds, GROUPS_SECONDS), share) and one


if __name__ == "__main__":
    sys.exit(not asyncio.run(main(*sys.argv[1:])))
