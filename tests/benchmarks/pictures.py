"""A board's picture against fentoboardimage's chess board, both 720 px wide and saved as PNG.

Run as `python -m tests.benchmarks.pictures`. It exits with 1 if a target is missed.
"""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import process_time
from typing import TypeVar

from fentoboardimage import fen_to_image, load_pieces_folder
from PIL import Image, ImageDraw

from renderers import draw_board
from tests.renderers.games import played_game

Item = TypeVar("Item")

TARGETS = {6: 5.0, 12: 4.0}
ROUNDS = 21
PICTURES_PER_ROUND = 30
PLAYERS = 4
PIECES = ("Pawn", "Knight", "Bishop", "Rook", "Queen", "King")
POSITIONS = (
    "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1",
    "r1bqkb1r/pppp1ppp/2n2n2/1B2p3/4P3/5N2/PPPP1PPP/RNBQK2R w KQkq - 4 4",
    "r2q1rk1/1b2bppp/p2p1n2/1p2p3/4P3/1B3N1P/PP3PP1/R1BQR1K1 w - - 0 15",
    "2r3k1/5ppp/p2p1n2/1p2p3/4P3/5N1P/PP3PP1/4R1K1 w - - 0 25",
    "8/5pk1/p5p1/1p2p3/4P3/4K2P/PP3P2/8 w - - 0 40",
)


def peer_cpu_seconds() -> float:
    """The CPU time of one of the peer's pictures, with its caches warm."""
    with _peer() as draw_chess:
        return median(_cpu_seconds_each(draw_chess, POSITIONS) for _ in range(ROUNDS))


@contextmanager
def _peer() -> Iterator[Callable[[str], object]]:
    with TemporaryDirectory() as folder:
        _write_pieces(Path(folder))
        pieces = load_pieces_folder(folder)

        def draw_chess(position: str) -> None:
            fen_to_image(position, 720 // 8, pieces, "#b58863", "#f0d9b5").save(BytesIO(), "PNG")

        draw_chess(POSITIONS[0])
        yield draw_chess


def _write_pieces(folder: Path) -> None:
    """The peer ships no pieces. These are flat and plainer than real ones, which favours it."""
    for side, fill, outline in (("white", "white", "black"), ("black", "black", "gray")):
        (folder / side).mkdir()
        for corners, piece in enumerate(PIECES, start=3):
            image = Image.new("RGBA", (360, 360))
            draw = ImageDraw.Draw(image)
            draw.polygon([(180, 120), (270, 320), (90, 320)], fill, outline, 10)
            draw.regular_polygon((180, 120, 75), corners, fill=fill, outline=outline, width=10)
            image.reduce(4).save(folder / side / f"{piece}.png")


def _cpu_seconds_each(draw: Callable[[Item], object], items: Sequence[Item]) -> float:
    start = process_time()
    for item in items:
        draw(item)
    return (process_time() - start) / len(items)


def _round_of_games(size: int, random: Random) -> float:
    """The CPU time of a picture, over whole games that have not been drawn before."""
    views = []
    while len(views) < PICTURES_PER_ROUND:
        views += played_game(size, PLAYERS, random)
    return _cpu_seconds_each(draw_board, views)


def main() -> int:
    random, missed = Random(1), False
    with _peer() as draw_chess:
        for size, target in TARGETS.items():
            # The two take turns, so that a busy machine slows both alike.
            rounds = [
                (_round_of_games(size, random), _cpu_seconds_each(draw_chess, POSITIONS * 2))
                for _ in range(ROUNDS)
            ]
            ours, peer = map(median, zip(*rounds, strict=True))
            ratio = median(peer / ours for ours, peer in rounds)
            missed |= ratio < target
            print(
                f"{size}×{size}: {ours * 1000:.2f} ms against the peer's {peer * 1000:.2f} ms,"
                f" {ratio:.1f}× as fast (target {target:g}×): {'ok' if ratio >= target else 'MISS'}"
            )
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
