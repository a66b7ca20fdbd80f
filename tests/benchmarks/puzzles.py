"""How hard puzzles are, and how soon one arrives: `python -m tests.benchmarks.puzzles`."""

import argparse
import asyncio
import sys
from contextlib import aclosing
from itertools import cycle, islice, pairwise, product
from math import sqrt
from pathlib import Path
from random import Random
from statistics import correlation, fmean, median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import NamedTuple

from bot.chat.events import Person, Place
from bot.chat.service import ChatService
from bot.engine import Mode, legal_groups
from bot.engine.puzzles.levels import RECIPES
from bot.engine.puzzles.making import make_puzzle
from bot.engine.shapes import line_step_length
from bot.play.context import Request
from bot.play.ports import Ports
from bot.runtime.workers import Workers
from bot.storage.db.database import Database
from bot.storage.db.location import Location
from bot.storage.places import Audience
from tests.benchmarks.move import say
from tests.benchmarks.pace import slowness
from tests.benchmarks.solver import report
from tests.harness.puzzling import put_on_level
from tests.web.serving import SkippingClock

MOST_SECONDS = 1
PUZZLES = 300
TRIES = 8
BAND = 5
LEAST_CORRELATION = 0.9


class Solver(NamedTuple):
    """A simulated player, who knows nothing of levels and shares no search with the generator."""

    sight: float
    """The chance of noticing a group of unused cells side by side."""
    plans: int
    """How many orders of moves they think through before playing."""

    def notices(self, group, unused, size, random):
        """A longer step makes a group harder to see, and so does each used cell in it."""
        effort = sqrt(line_step_length(group, size)) + len(set(group) - unused) / 2
        return random.random() < self.sight**effort

    def solves(self, puzzle, groups, random):
        unused, size = set(map(puzzle.board.index, puzzle.unused)), puzzle.board.size
        seen = [set(group) for group in groups if self.notices(group, unused, size, random)]
        return any(plan_works(seen, unused, puzzle.moves, random) for _ in range(self.plans))


SOLVERS = {
    "beginner": Solver(0.7, 1),
    "casual": Solver(0.82, 3),
    "keen": Solver(0.9, 8),
    "expert": Solver(0.96, 25),
}


def plan_works(seen, unused, moves, random):
    """Think a game through. A move that takes one more cell is four times as tempting."""
    for _ in range(moves):
        if not (useful := [group for group in seen if group & unused]):
            break
        [chosen] = random.choices(useful, [4 ** len(group & unused) for group in useful])
        unused = unused - chosen
    return not unused


def shares_solved(level, count):
    """Give each player's share of a level's puzzles, in the three modes by turns."""
    random, solved = Random(level), dict.fromkeys(SOLVERS, 0)
    for mode in islice(cycle(Mode), count):
        puzzle = make_puzzle(mode, level, random)
        groups = legal_groups(puzzle.board, mode)
        for name, solver in SOLVERS.items():
            solved[name] += sum(solver.solves(puzzle, groups, random) for _ in range(TRIES))
    return {name: times / count / TRIES for name, times in solved.items()}


def rank_correlation(values):
    """Spearman's, between some values and their positions."""
    ordered = sorted(values)
    ranks = [ordered.index(value) + ordered.count(value) / 2 for value in values]
    return correlation(range(len(values)), ranks)


def difficulty(count):
    print(f"Share solved of {count} puzzles a level, each tried {TRIES} times")
    print("  level moves", *(f"{name:>8}" for name in SOLVERS))
    table = []
    for level, recipe in RECIPES.items():
        table.append(shares := shares_solved(level, count))
        print(f"  {level:5} {recipe.moves:5}", *(f"{share:8.1%}" for share in shares.values()))
    print(f"By {BAND} levels. Target: each lower, rank correlation below -{LEAST_CORRELATION}")
    for name in SOLVERS:
        shares = [row[name] for row in table]
        bands = [fmean(shares[start : start + BAND]) for start in range(0, len(shares), BAND)]
        ranked = rank_correlation(shares)
        falls = all(earlier > later for earlier, later in pairwise(bands))
        text = f"{name:8} {' '.join(f'{band:6.1%}' for band in bands)} {ranked:6.3f}"
        yield report(text, falls and ranked <= -LEAST_CORRELATION)


async def id_of_player(play):
    return play.player.id


async def waits(folder, rounds):
    """Time `/puzzle` from its text to its encoded picture, at every level and in every mode."""
    location, ann = Location.of_file(folder / "puzzles.db"), Person("1", "Ann")
    place, seconds = (
        Place("telegram", "1", "1", audience=Audience.PLAYER),
        {level: [] for level in RECIPES},
    )
    async with Database.open(location) as database, aclosing(Workers()) as workers:
        clock = SkippingClock()
        service = ChatService(database, Ports(workers, clock, Random(0)))
        player_id = await service.play.run(Request(place, ann), id_of_player)
        for level, mode, _ in product(RECIPES, Mode, range(rounds)):
            clock.ahead += 60  # past the limits on a chat
            await put_on_level(database, player_id, level)
            start = perf_counter()
            frame = await say(service, place, ann, f"/puzzle {mode}")
            seconds[level].append(perf_counter() - start)
            assert f"level {level}" in frame.content.text
            await say(service, place, ann, "/stop")
    return seconds


def arrival(rounds):
    with TemporaryDirectory() as folder:
        seconds = asyncio.run(waits(Path(folder), rounds))
    most = MOST_SECONDS * slowness()
    print(f"From /puzzle to its picture, in a real worker. Target: p95 under {most:.2f} s")
    for first in range(1, len(seconds), BAND):
        band = [each for level in range(first, first + BAND) for each in seconds[level]]
        p95 = quantiles(band, n=20, method="inclusive")[-1]
        text = f"levels {first:2} to {first + BAND - 1:2}, {len(band)} puzzles:"
        text += f" median {median(band):.3f} s, p95 {p95:.3f} s, slowest {max(band):.3f} s"
        yield report(text, p95 < most)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--short", action="store_true", help="make a fifth of the puzzles")
    count = PUZZLES // 5 if parser.parse_args().short else PUZZLES
    met = [*arrival(count // 30), *difficulty(count)]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
