from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from io import BytesIO
from itertools import combinations
from random import Random

import pytest
from PIL import Image, ImageChops, ImageColor, ImageOps

from renderers import draw, draw_board, seat_colour
from renderers.board import board_grid
from renderers.palette import PALETTES
from tests.renderers.games import played_game
from tests.renderers.looking import cell, changed_box, look, on_a_grey_phone, view

themes = pytest.mark.parametrize("theme", PALETTES)
sizes = pytest.mark.parametrize("size", [4, 6, 12])


def grey_gap(one, other):
    return ImageChops.difference(one, other).getextrema()[1]


@pytest.mark.parametrize("size", range(4, 13))
def test_a_board_is_a_720_px_palette_png_with_clear_margins(size):
    owners = {(size - 1, size - 1): 0}
    picture = draw(view(size, owners=owners, hint=((0, 0), (1, 0), (2, 0)), scores=((0, 1),)))
    image = Image.open(BytesIO(picture.data))
    assert (picture.filename, image.format, image.mode) == ("board.png", "PNG", "P")
    assert image.size == (720, 816)
    page = Image.new("RGB", image.size, PALETTES["dark"].page)
    left, top, right, bottom = changed_box(image.convert("RGB"), page)
    assert min(left, top, image.width - right, image.height - bottom) >= 8


@themes
def test_given_marked_and_dashed_cells_each_look_different_without_colour(theme):
    at = (1, 1)
    looks = [
        {},
        {"owners": {at: 0}},
        {"owners": {at: 0}, "given": frozenset([at])},
        {"marked": frozenset([at])},
        {"line": (at, (2, 1), (3, 1))},
        {"other_lines": ((at, (2, 1), (3, 1)),)},
    ]
    tiles = [cell(on_a_grey_phone(look(view(theme=theme, **each))), 6, at) for each in looks]
    assert all(grey_gap(*pair) > 50 for pair in combinations(tiles, 2))


def test_digits_stand_in_their_own_cells():
    changed = look(view(4, rows=("8888", "8888", "8188", "8888")))
    left, top, right, bottom = changed_box(look(view(4)), changed)
    grid = board_grid(4)
    x, y = grid.centre((1, 2))
    assert left < x < right and top < y < bottom
    assert grid.side * 0.4 < bottom - top < grid.side


@themes
def test_a_used_cell_has_its_seats_colour(theme):
    image = look(view(owners={(seat % 6, seat // 6): seat for seat in range(36)}, theme=theme))
    for seat in range(36):
        _, commonest = max(cell(image, 6, (seat % 6, seat // 6)).getcolors())
        assert commonest == ImageColor.getrgb(seat_colour(seat))


@themes
@sizes
def test_eight_seats_differ_by_shape_alone(size, theme):
    points = [(seat % 4, seat // 4) for seat in range(8)]
    image = look(view(size, owners=dict(zip(points, range(8), strict=True)), theme=theme))
    dark = [cell(image, size, point).convert("L").point(lambda v: v < 90) for point in points]
    for one, other in combinations(dark, 2):
        assert ImageChops.difference(one, other).histogram()[1] >= 12


@themes
@sizes
def test_every_kind_of_cell_differs_on_a_grey_phone(size, theme):
    line = ((0, 3), (1, 3), (2, 3))
    owners = dict.fromkeys([(1, 0), *line], 0)
    board = view(size, owners=owners, unreachable={(2, 0)}, hint=((3, 0),), line=line, theme=theme)
    image = on_a_grey_phone(look(board))
    kinds = [cell(image, size, point) for point in [(0, 0), (1, 0), (2, 0), (3, 0), (0, 3)]]
    for one, other in combinations(kinds, 2):
        assert grey_gap(one, other) > 50


@themes
@sizes
def test_a_line_is_drawn_but_hides_no_digit(size, theme):
    plain = look(view(size, theme=theme))
    lined = look(view(size, line=((0, 0), (3, 3), (3, 0), (0, 0)), theme=theme))
    grid, ink = board_grid(size), ImageColor.getrgb(PALETTES[theme].ink)
    assert lined.getpixel(grid.corner((2, 2))) == ink
    for point in [(0, 0), (1, 0), (1, 1), (3, 2)]:
        digits = [
            ImageOps.crop(cell(i, size, point), round(grid.side * 0.32)) for i in (plain, lined)
        ]
        assert changed_box(*digits) is None


def test_a_hint_shows_its_order_and_replaces_the_last_move():
    hint = ((0, 0), (2, 0), (4, 0))
    forward = look(view(hint=hint))
    assert changed_box(forward, look(view(hint=hint[::-1])))
    assert not changed_box(forward, look(view(hint=hint, line=((0, 5), (1, 5), (2, 5)))))


@pytest.mark.parametrize(("used", "share"), [(0, 0), (15, 0.5), (30, 1)])
def test_progress_counts_only_reachable_cells(used, share):
    points = [(x, y) for y in range(6) for x in range(6)]
    image = look(view(owners=dict.fromkeys(points[:used], 0), unreachable=frozenset(points[30:])))
    filled = sum(image.getpixel((x, 66)) == (255, 255, 255) for x in range(720))
    assert filled / board_grid(6).extent == pytest.approx(share, abs=0.01)


@pytest.mark.parametrize("title", ["Близнецы", "Щ" * 40, "i" * 5000, "two\nlines", "🎲 数", "Й\0"])
def test_any_title_keeps_to_its_place(title):
    owners = {(x, y): 0 for x in range(12) for y in range(12)}
    board = view(12, owners=owners, title="")
    _, _, right, bottom = changed_box(look(board), look(replace(board, title=title)))
    assert right < 540 and bottom < 62


def test_cyrillic_has_real_letters():
    assert changed_box(look(view(title="Ж")), look(view(title="Я")))


@pytest.mark.parametrize(("players", "named"), [(1, 1), (8, 8), (13, 7), (200, 7)])
def test_the_legend_keeps_to_its_place(players, named):
    scores = tuple((seat, 999) for seat in range(players))
    image = look(view(scores=scores))
    _, top, right, _ = changed_box(look(view()), image)
    assert top > 760 and right <= 700
    shown = {colour for _, colour in image.getcolors()}
    assert all(ImageColor.getrgb(seat_colour(seat)) in shown for seat in range(named))


def test_threads_draw_what_one_thread_draws():
    views = [frame for size in (5, 7) for frame in played_game(size, 9, Random(size))]
    views = [replace(frame, title=f"Ход {number}") for number, frame in enumerate(views)]
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(draw_board, views)) == list(map(draw_board, views))
