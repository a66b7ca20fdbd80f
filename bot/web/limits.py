"""How much the web board takes, beside the limits of play. docs/operations.md states these."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Limits:
    """One process's limits. Those on rooms count the whole database's."""

    sockets: int = 5_000
    sockets_of_player: int = 10
    signing_in_of_address: int = 400
    """Past it, the address's oldest socket that has not signed in is dropped."""
    message_bytes: int = 8_192
    messages: int = 300
    """A socket's in `messages_seconds`. It is above play's limit, which has a kinder answer."""
    messages_seconds: int = 30
    requests_waiting: int = 64
    hello_seconds: float = 5
    send_seconds: float = 10
    """How long a reader may leave its buffers full before it is dropped."""
    heartbeat_seconds: float = 20
    rooms: int = 1_000
    """Rooms made in a UTC day. Past it no room is made, and those that exist still open."""
    guests_in_room: int = 50
    """Those with a page open, and those who have played there and were seen in the last day."""
    new_guests_of_address: int = 300
    """New guests in a day. The invited are counted apart from those who make a room."""
    launches_a_minute: int = 10
    """One person's, also those that are refused, since each may be a question to Telegram."""

    @property
    def sockets_kept_of_address(self) -> int:
        """How many of an address's players never give way to others when the process is full."""
        return self.sockets // 10
