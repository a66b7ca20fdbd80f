"""When a post or a reminder is due. Boards follow UTC days, and each gets one by a local hour."""

from datetime import UTC, date, datetime, time, timedelta, tzinfo
from typing import NamedTuple

_DAY = timedelta(1)


class Timetable(NamedTuple):
    """The local hour of a post or a reminder, which is sent once for each daily board."""

    hour: int
    zone: tzinfo
    last_day: str
    """The day of the last board for which the post or reminder was sent. Empty if there is none."""

    def moment_of(self, day: date) -> float:
        """Find when the local clock first shows the hour during a board's day.

        When clocks change, a day may pass without that hour. Its moment is then its start, which
        is next to the hour and leaves the whole day to play.
        """
        opens = datetime.combine(day, time(), UTC).timestamp()
        local_days = (day - _DAY, day, day + _DAY)
        hours = (datetime.combine(each, time(self.hour), self.zone) for each in local_days)
        moments = map(datetime.timestamp, hours)
        return next((at for at in moments if 0 <= at - opens < _DAY.total_seconds()), opens)

    def is_due(self, now: float) -> bool:
        """Tell whether today's hour has come, and nothing has been sent for today's board."""
        today = datetime.fromtimestamp(now, UTC).date()
        return self.last_day < str(today) and self.moment_of(today) <= now

    def next_moment(self, now: float) -> float:
        """Find when the next post or reminder is due.

        That is at once if it was sent for yesterday's board and today's hour has passed, since a
        change of the hour or the zone must skip no board.
        """
        today = datetime.fromtimestamp(now, UTC).date()
        moment = self.moment_of(today)
        if self.last_day == str(today - _DAY) or (self.last_day < str(today) and moment > now):
            return max(moment, now)
        return self.moment_of(today + _DAY)
