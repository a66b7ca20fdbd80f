"""The `club` benchmark at its smallest. Its clock is fake, so nothing here is timed."""

from bot.platforms.telegram.limits import GROUP_PACE
from tests.benchmarks.club.week import LAG_TARGET, play


def test_a_small_clubs_day_with_a_kill_in_its_race(tmp_path):
    week = play(tmp_path, members=8, days=1)
    assert week.doings["racers"] == 4
    assert (week.floods, week.lost, week.unsent) == ([], [], [])
    assert max(*week.lags, week.catching_up) <= LAG_TARGET
    assert week.catching_up < GROUP_PACE.board_every  # the first redraw was enough
    assert week.season and week.season == week.season_by_the_log
    assert len(week.crownings) == 1
