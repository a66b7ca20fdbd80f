from renderers import BoardView, draw_text, seat_badge, seat_colour, seat_mark
from tests.renderers.looking import view


def test_the_text_board_marks_used_hinted_and_unreachable_cells():
    board = BoardView(
        ("1234", "5678", "9123", "4567"),
        owners={(0, 0): 0, (1, 0): 1, (0, 2): 0},
        unreachable=frozenset({(3, 1)}),
        hint=((0, 2), (1, 2), (2, 2)),
    )
    assert draw_text(board).splitlines() == [
        "   A  B  C  D",
        "1 [1][2] 3  4",
        "2  5  6  7  ·",
        "3 «9»«1»«2» 3",
        "4  4  5  6  7",
    ]


def test_columns_stay_aligned_past_row_nine():
    header, *rows = draw_text(view(12)).splitlines()
    assert {row.rindex("8") for row in rows} == {header.index("L")}
    assert max(map(len, rows)) <= 3 + 3 * 12


def test_eight_seats_have_their_own_colour_mark_and_emoji():
    for trait in (seat_colour, seat_mark, lambda seat: seat_badge(seat)[0]):
        assert len(set(map(trait, range(8)))) == 8


def test_later_seats_have_their_own_badge():
    assert len(set(map(seat_badge, range(64)))) == 64
    assert seat_badge(10**6).endswith(seat_mark(10**6))
