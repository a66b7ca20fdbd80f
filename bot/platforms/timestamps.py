"""Reading a platform's timestamps by this host's clock, which may be off."""

from math import inf

from bot.play.timing import Sent

_PERIOD_SECONDS = 3600
_TRANSIT_SECONDS = 0.5
_CLOCK_SET_SECONDS = 2


class Timestamps:
    """Learns how far the host's clock is ahead from the quickest message of the last hours."""

    def __init__(self, precision: float = 0) -> None:
        self._precision = precision
        self._least_lag = self._least_lag_before = inf
        self._period_began = -inf

    @property
    def least_lag(self) -> float | None:
        """The shortest time from a timestamp to its arrival. None before the first message."""
        least = min(self._least_lag, self._least_lag_before)
        return None if least == inf else least

    def recall(self, least_lag: float | None) -> None:
        """Start from an earlier process's figure. A backlog's lags would all be too long."""
        if self.least_lag is None and least_lag is not None:
            self._least_lag = least_lag

    def sent(self, stamp: float, since: float, now: float, *, held_up: bool) -> Sent:
        """Tell when a message was sent, by the host's clock.

        It was not sent before `since`. `held_up` means that it may have waited out an outage. A
        timestamp in whole seconds is read as its second's end, so that no late move counts.
        """
        if self._start_of(stamp) + self._precision < since - _CLOCK_SET_SECONDS:
            self._least_lag = self._least_lag_before = inf  # the host's clock has been put forward
        if self.least_lag is not None or not held_up:
            self._note_lag(now - stamp, now)
        start = self._start_of(stamp)
        earliest, at = (min(max(each, since), now) for each in (start, start + self._precision))
        return Sent(earliest if now - at > self._precision else at, at, at)

    def _start_of(self, stamp: float) -> float:
        """Put a timestamp on the host's clock, taken to be right if the least lag is small."""
        lag = self.least_lag or 0
        return stamp if 0 <= lag < self._precision + _TRANSIT_SECONDS else stamp + lag

    def _note_lag(self, lag: float, now: float) -> None:
        if abs(now - self._period_began) > _PERIOD_SECONDS:
            self._least_lag_before, self._least_lag, self._period_began = self._least_lag, inf, now
        self._least_lag = min(self._least_lag, lag)
