"""How long a streak is."""

from datetime import date, timedelta

import pytest

from bot.storage.dailies import streak_of


@pytest.mark.parametrize(
    ("days", "streak"),
    [
        (".", 0),
        ("x", 1),
        ("xx.", 2),
        ("xx..", 2),
        ("xx.x", 3),
        ("xx...", 0),
        ("xx..x", 1),
        ("x.xxxxx.x", 1),
        ("x.xxxxx..", 0),
        ("x.xxxxxx.x", 8),
        ("x.x.x.x", 2),
    ],
)
def test_a_streak_survives_one_missed_day_in_seven(days, streak):
    """Each sign is a day that was played or not, and the last is today."""
    today = date(2027, 3, 1)
    played = {today - timedelta(ago) for ago, sign in enumerate(reversed(days)) if sign == "x"}
    assert streak_of(played, today) == streak
