from io import BytesIO
from random import Random

import pytest
from PIL import Image, ImageSequence

from renderers import ReplayView, draw, draw_replay, replay
from tests.renderers.games import played_game
from tests.renderers.looking import changed_box, look, view


def test_a_replay_shows_every_board_and_rests_on_the_last():
    views = played_game(4, 3, Random(1))
    picture = draw(ReplayView(tuple(views)))
    gif = Image.open(BytesIO(picture.data))
    assert (picture.filename, gif.format, gif.info["loop"]) == ("replay.gif", "GIF", 0)
    durations = []
    for frame, board in zip(ImageSequence.Iterator(gif), views, strict=True):
        assert changed_box(frame.convert("RGB"), look(board)) is None
        durations.append(frame.info["duration"])
    assert durations[-1] >= 3 * max(durations[:-1])


@pytest.mark.parametrize("count", [1, 2])
def test_a_game_in_which_nothing_happens_has_a_replay(count):
    board = view(theme="light")
    gif = Image.open(BytesIO(draw_replay(ReplayView((board,) * count))))
    gif.seek(count - 1)
    assert changed_box(gif.convert("RGB"), look(board)) is None


def test_the_longest_game_fits_whole_in_2_mb():
    random, points = Random(1), [(x, y) for x in range(12) for y in range(12)]
    rows = tuple("".join(random.choices("123456789", k=12)) for _ in range(12))
    frames = [
        view(
            rows=rows,
            owners={point: number % 8 for number, point in enumerate(points[:used])},
            line=tuple(random.sample(points, 5)),
            scores=tuple((seat, used) for seat in random.sample(range(8), 8)),
        )
        for used in range(145)
    ]
    data = draw_replay(ReplayView(tuple(frames)))
    assert len(data) < 2_000_000
    assert Image.open(BytesIO(data)).n_frames == 145


def test_a_replay_over_the_limit_merges_moves_and_keeps_the_end(monkeypatch):
    game = ReplayView(tuple(played_game(5, 2, Random(1))))
    limit = len(draw_replay(game))
    monkeypatch.setattr(replay, "MAX_BYTES", limit)
    data = draw_replay(game)
    gif = Image.open(BytesIO(data))
    gif.seek(gif.n_frames - 1)
    assert len(data) < limit
    assert changed_box(gif.convert("RGB"), look(game.frames[-1])) is None


def test_a_replay_needs_a_frame():
    with pytest.raises(ValueError, match="frame"):
        draw_replay(ReplayView(()))
