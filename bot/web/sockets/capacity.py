"""Sharing a process's sockets between addresses, so that no visitor can lock out another."""

from typing import Protocol

from bot.web.limits import Limits


class Socket(Protocol):
    """An open connection."""

    address_key: bytes

    def abort(self) -> None: ...


class _ByAddress:
    """Sockets by their address, oldest first."""

    def __init__(self) -> None:
        self.groups: dict[bytes, dict[Socket, None]] = {}
        self.count = 0

    def add(self, socket: Socket) -> None:
        self.groups.setdefault(socket.address_key, {})[socket] = None
        self.count += 1

    def discard(self, socket: Socket) -> bool:
        if socket not in (group := self.at(socket.address_key)):
            return False
        del group[socket]
        if not group:
            del self.groups[socket.address_key]
        self.count -= 1
        return True

    def at(self, address: bytes) -> dict[Socket, None]:
        return self.groups.get(address, {})


class Capacity:
    """Shares out sockets. An address may use all that are free, and gives way when others come."""

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._strangers, self._players = _ByAddress(), _ByAddress()

    def admit(self, new: Socket) -> bool:
        """Take a socket, dropping another if need be. False means that there is no room."""
        if (
            len(waiting := self._strangers.at(new.address_key))
            >= self._limits.signing_in_of_address
        ):
            self._drop(next(iter(waiting)))
        elif self._strangers.count + self._players.count >= self._limits.sockets:
            if not (other := self._giving_way_to(new)):
                return False
            self._drop(other)
        self._strangers.add(new)
        return True

    def note_sign_in(self, socket: Socket) -> None:
        """Count a socket as a player's from now on."""
        if self._strangers.discard(socket):
            self._players.add(socket)

    def release(self, socket: Socket) -> None:
        """Free a socket's place, if it has one."""
        self._strangers.discard(socket)
        self._players.discard(socket)

    def _giving_way_to(self, new: Socket) -> Socket | None:
        """Choose the socket to drop for a new one, from the address that holds the most.

        That is its oldest that has not signed in, or else its newest if it has over its share.
        An address that holds fewer than the new socket's loses none.
        """
        held = {address: len(group) for address, group in self._players.groups.items()}
        for address, group in self._strangers.groups.items():
            held[address] = held.get(address, 0) + len(group)
        own = held.get(new.address_key, 0)
        fair = max(self._limits.sockets_kept_of_address, own + 1)
        able = [address for address in self._strangers.groups if held[address] >= own]
        able += [address for address, count in held.items() if count > fair]
        if not able:
            return None
        most = max(able, key=held.__getitem__)
        if waiting := self._strangers.at(most):
            return next(iter(waiting))
        return next(reversed(self._players.at(most)))

    def _drop(self, socket: Socket) -> None:
        self.release(socket)
        socket.abort()
