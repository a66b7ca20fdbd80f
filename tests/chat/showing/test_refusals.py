"""Each refusal, with the player's own numbers, in both languages."""

import pytest

from bot.engine import Reason
from tests.data import EXAMPLE

# By mode: the cells, the reason, and a part of the answer in English and in Russian.
REFUSALS = {
    "sum10": [
        ("A1 B2 G7", "off_board", "G7 is not on the board, which runs from A1 to F6", "G7 здесь"),
        ("A1 B2 A1", "repeated_cell", "A1 is named twice", "A1 повторяется"),
        ("A1 B2", "too_few_cells", "this has 2", "а здесь 2"),
        (
            "A1 B1 C2",
            "unequal_sides",
            "A1→B1 goes 1 across, while B1→C2 goes 1 across and 1 up or down",
            "A1→B1 — это 1 вбок, а B1→C2 — это 1 вбок и 1 по вертикали",
        ),
        ("F1 F3 F2 F4", "unequal_sides", "this order: F1 F2 F3 F4", "порядок: F1 F2 F3 F4"),
        ("A1 B3 C1", "not_right_angle", "the turn at B3", "угол в B3"),
        ("A1 C2 B4 D5", "tilted_zigzag", "zigzag is tilted", "зигзаг перекошен"),
        ("A1 B1 C1 C2", "no_shape", "See /rules", "не ромб и не зигзаг"),
        ("A1 B2 C3", "needs_four_cells", "exactly four cells, not 3", "четыре клетки, а не 3"),
        ("A1 B2 C3 D4", "sum_not_multiple_of_10", "8+9+2+9 = 28, not a", "8+9+2+9 = 28, а"),
        ("F1 F2 F3 F4", None, "straight line, 4+8+7+1 = 20, +10", "прямая, 4+8+7+1 = 20, +10"),
        ("F4 F3 F2 F1", "nothing_new", "taken, by ann", "заняты (ann)"),
    ],
    "progression": [
        ("A1 B2 C3", "not_progression", "2, 8, 9 rise by 6, 1", "2, 8, 9 растут неравномерно"),
        ("A2 C4 E6", None, "1, 3, 5 (step 2), +3", "1, 3, 5 (шаг 2), +3"),
    ],
    "twins": [
        ("A1 B2 C3", "not_all_equal", "2, 8, 9 are not all equal", "2, 8, 9 не все равны"),
        ("F1 F2 F3 F4", "too_many_different", "This has 4 different", "разных цифр: 4"),
        ("D1 C1 C2", None, "corner, 8, 8, 8 (all equal), +4", "уголок, 8, 8, 8 (все равны), +4"),
    ],
}


@pytest.mark.parametrize("language", ["en", "ru"])
async def test_each_answer(console, room, language):
    ann, met = console.user("ann", language), set()
    for mode, cases in REFUSALS.items():
        await room.say(ann, f"/newgame {mode} board={EXAMPLE}")
        for cells, reason, english, russian in cases:
            seen = await room.say(ann, f"/move {cells}")
            assert room.output["verdict"].get("reason") == reason
            assert (english if language == "en" else russian) in seen.text
            met.add(reason)
        await room.say(ann, "/stop")
    assert met == {*Reason, None} - {Reason.WRONG_STEP}  # no command fixes a step yet
