"""How far Telegram's updates have been received, and from that, when each was sent."""

from collections.abc import Awaitable, Callable, Sequence

from telegram import Update

from bot.platforms.base import Platform
from bot.play.timing import Sent

_TRANSIT_SECONDS = 1  # from a player's thumb to the Bot API's queue
_INTERRUPTED_SECONDS = 4  # a poll takes less, with its way there and back
_REPORT_LAG_SECONDS = 10

Store = Callable[[Sequence[Update]], Awaitable[bool]]
"""Stores updates, and tells whether it could."""


class Reception:
    """What polling or the webhook reports. A standby goes by the lease holder's stored report."""

    def __init__(self, platform: Platform) -> None:
        self.clock, self.set_connected = platform.service.ports.clock, platform.set_connected
        self._arrivals, self._stamps = platform.service.play.arrivals, platform.timestamps
        self._started_at = self._flowing_at = self.clock()
        self.received_until = 0.0
        """All that was sent before this moment has arrived. Zero means that nothing is known."""

    def take_over(self, handled_until: float) -> None:
        """Go by another process's report. One from before this process began means an outage."""
        is_live, self.received_until = handled_until > self._started_at, handled_until
        self._flowing_at = handled_until + _REPORT_LAG_SECONDS * is_live

    def note_received(self, moment: float) -> None:
        """Note that every update that Telegram had at a moment is stored."""
        self.received_until = self._later(self.received_until, moment - _TRANSIT_SECONDS)
        self._flowing_at = self._later(self._flowing_at, moment)

    def note_flowing(self, moment: float) -> None:
        """Note that updates came without delay at a moment. Only `note_received` ends a gap."""
        if moment - self._flowing_at <= _INTERRUPTED_SECONDS:
            self._flowing_at = self._later(self._flowing_at, moment)

    def sent(self, update: Update) -> Sent:
        """Tell when an update was sent. A tap has no timestamp, so a delayed one gets a range."""
        now, since = self.clock(), self._arrivals.earliest(self.received_until)
        is_interrupted = now - self._flowing_at > _INTERRUPTED_SECONDS
        if message := update.message or update.edited_message:
            stamp = (message.edit_date or message.date).timestamp()
            held_up = is_interrupted or since < now
            return self._stamps.sent(stamp, self.received_until, now, held_up=held_up)
        since = self.received_until or since if is_interrupted else max(since, self.received_until)
        return Sent(min(since, now), now, now)

    def _later(self, known: float, moment: float) -> float:
        """Choose the later moment, unless `known` is in the future as the clock was put back."""
        return max(known, moment) if known <= self.clock() else moment
