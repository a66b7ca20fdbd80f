"""The CPU time of a 6×6 move, whole and through `bot.play` alone, against the peer's picture.

Run as `python -m tests.benchmarks.move`. A whole move is typed text in, and a committed move, its
caption, its buttons and its encoded picture out. All threads count. Deals are not timed.
"""

import asyncio
import itertools
import sys
import tempfile
import time
from functools import partial
from pathlib import Path
from random import Random
from statistics import median

from bot.chat.adapter import Adapter, Picker
from bot.chat.dispatch import is_for_the_bot
from bot.chat.events import Event, Person, Place, Trigger
from bot.chat.replies import Redraw
from bot.chat.service import ChatService
from bot.engine import cell_names, suggest
from bot.platforms.drawing import drawn
from bot.play import moves, starting
from bot.play.context import Request
from bot.play.outcomes import Played
from bot.play.ports import Ports
from bot.storage import games
from bot.storage.db.database import Database
from bot.storage.db.location import Location
from tests.benchmarks.pictures import peer_cpu_seconds
from tests.harness.stage import QuickSearches
from tests.harness.wordless import RANKED

WHOLE_TARGET, PLAY_TARGET = 0.33, 0.12
ROUNDS, GAMES_A_ROUND = 7, 10
PLAYERS = [Person(str(number), f"Player {number}") for number in range(4)]

_event_ids = itertools.count()


class KeyboardAdapter(Adapter):
    """With Telegram's grid of buttons, the dearest board to make."""

    picker = Picker.ON_BOARD


async def say(service, place, person, text):
    """Handle a message and draw the board that it asks for. Gives that board's frame."""
    assert is_for_the_bot(text, addressed=False)
    event = Event(place, Trigger.TEXT, text, person, f"bench:{next(_event_ids)}")
    outcome = await service.handle(KeyboardAdapter(), event)
    for reply in outcome.replies:
        if isinstance(reply, Redraw):
            frame = await service.frame(KeyboardAdapter(), place, reply.subject_id)
            assert (await drawn(frame.content)).picture
            return frame
    return None


async def move_cpu_seconds(service, place, game_count):
    """The mean over whole games of four players."""
    spent, count = 0, 0
    for _ in range(game_count):
        frame = await say(service, place, PLAYERS[0], "/newgame sum10 6")
        for player in itertools.cycle(PLAYERS):
            await service.shown(frame, "1")
            async with service.database.read() as tx:
                game = await games.by_id(tx, frame.subject.id)
            if game.over:
                break
            text = cell_names(suggest(game.state).cells)
            began = time.process_time()
            frame = await say(service, place, player, text)
            spent, count = spent + time.process_time() - began, count + 1
    return spent / count


async def play_cpu_seconds(service, place, game_count):
    """The same mean with no texts or pictures: cells in, and a committed move out."""

    async def run(person, action):
        request = Request(place, person, id=f"bench:{next(_event_ids)}")
        return await service.play.run(request, action)

    async def move(play, cells):
        return await moves.move(play, await games.live_shared(play.tx, play.chat), cells)

    spent, count = 0, 0
    for _ in range(game_count):
        game = await run(PLAYERS[0], lambda play: starting.start(play, RANKED))
        for player in itertools.cycle(PLAYERS):
            async with service.database.read() as tx:
                game = await games.by_id(tx, game.id)
            if game.over:
                break
            action = partial(move, cells=suggest(game.state).cells)
            began = time.process_time()
            outcome = await run(player, action)
            spent, count = spent + time.process_time() - began, count + 1
            assert isinstance(outcome, Played)
    return spent / count


def compare(name, ours, theirs, against, target, *, quick_ms=0):
    """Print the medians of rounds that were taken in turns, and tell whether the target is met.

    Work that takes under `quick_ms` meets it whatever its ratio.
    """
    ratio = median(mine / other for mine, other in zip(ours, theirs, strict=True))
    met = ratio <= target or median(ours) * 1e3 < quick_ms
    unless = f" or under {quick_ms} ms" if quick_ms else ""
    print(
        f"{name}: {median(ours) * 1e3:.2f} ms of CPU, against {median(theirs) * 1e3:.2f} ms "
        f"{against}. Ratio {ratio:.3f}, target at most {target}{unless}: "
        f"{'met' if met else 'MISSED'}"
    )
    return met


async def main(round_count=ROUNDS):
    with tempfile.TemporaryDirectory() as folder:
        async with Database.open(Location.of_file(Path(folder) / "bench.db")) as database:
            service = ChatService(database, Ports(QuickSearches(), random=Random(1)))
            place = Place("bench", "1", "1")
            await move_cpu_seconds(service, place, GAMES_A_ROUND)  # fills the caches
            rounds = [
                (
                    await move_cpu_seconds(service, place, GAMES_A_ROUND),
                    peer_cpu_seconds(),
                    await play_cpu_seconds(service, place, GAMES_A_ROUND),
                )
                for _ in range(int(round_count))
            ]
    whole, peer, alone = zip(*rounds, strict=True)
    against = "for the peer's picture"
    met = compare("A whole 6×6 move", whole, peer, against, WHOLE_TARGET)
    return compare("Through bot.play alone", alone, peer, against, PLAY_TARGET) and met


if __name__ == "__main__":
    sys.exit(not asyncio.run(main(*sys.argv[1:])))
