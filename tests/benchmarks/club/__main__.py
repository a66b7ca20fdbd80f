"""Run as `python -m tests.benchmarks.club [members] [days] [seed]`."""

import sys
import tempfile
from datetime import UTC, datetime
from pathlib import Path

from tests.benchmarks.club.week import LAG_TARGET, play

MEMBERS, DAYS = 200, 7


def main(members=MEMBERS, days=DAYS, seed=1):
    with tempfile.TemporaryDirectory() as folder:
        week = play(Path(folder), members, days, seed)
    print(f"{members} members for {days} days, with one kill")
    print(", ".join(f"{count:,} {what}" for what, count in week.doings.items()))
    for call in week.floods:
        print(f"429 for {call.method} at {datetime.fromtimestamp(call.time, UTC):%a %T}")
    ours, theirs = week.season_by_the_log, week.season
    differing = sum(ours.get(name) != theirs.get(name) for name in ours | theirs)
    figures = [
        ("429 answers", len(week.floods), 0),
        ("Moves lost", len(week.lost), 0),
        ("Moves counted late or twice", len(week.unsent), 0),
        ("Seconds that the scoreboard was behind, at worst", max(week.lags), LAG_TARGET),
        ("The same across the kill, with the time down", week.lag_at_the_kill, LAG_TARGET),
        ("Seconds from the restart until it had caught up", week.catching_up, LAG_TARGET),
        (f"Season scores that differ from the log's {len(ours)}", differing, 0),
        ("Announcements of the champion, missing or extra", abs(len(week.crownings) - 1), 0),
    ]
    for name, figure, target in figures:
        verdict = "met" if figure <= target else "MISSED"
        print(f"{name}: {round(figure, 1)}, target at most {target}: {verdict}")
    return all(figure <= target for _, figure, target in figures)


if __name__ == "__main__":
    sys.exit(not main(*map(int, sys.argv[1:])))
