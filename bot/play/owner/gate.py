"""Whom the owner keeps out: the blocked, strangers to a private bot, and all during maintenance."""

import asyncio
import re
from enum import StrEnum
from math import inf

from bot.play.contests.entries import is_binding
from bot.play.ports import Ports
from bot.play.rules import is_timed
from bot.storage import bars, games, owner_lists, players
from bot.storage.db.database import Database
from bot.storage.db.transaction import Transaction
from bot.storage.owner_lists import Switch
from bot.storage.places import Audience, Place
from bot.storage.web import matches
from bot.storage.web.access import PLATFORM as WEB

FRESH_SECONDS = 1
"""How long the lists and switches are used before they are read again."""

ID_SHAPES = {
    "telegram": r"-?[1-9][0-9]{0,19}",
    "discord": r"[1-9][0-9]{0,19}",
    "console": r".{1,200}",
    WEB: r"[0-9a-f]{32}",
}


class Shut(StrEnum):
    """Why someone is kept out. Each value is the key of a text."""

    BLOCKED = "shut-blocked"
    PRIVATE = "shut-private"
    MAINTENANCE = "shut-maintenance"


def is_id(platform: str, external_id: str) -> bool:
    """Tell whether some text could be a player's or a group's id on a platform."""
    return platform in ID_SHAPES and bool(re.fullmatch(ID_SHAPES[platform], external_id))


class Gate:
    """Judges from memory, so that a move costs no statement and a stranger is never stored."""

    def __init__(self, database: Database, ports: Ports) -> None:
        self._database, self._ports = database, ports
        self._read_at, self._key = -inf, ""
        self._allows: dict[str, bool] = {}
        self._switches: dict[Switch, str] = {}

    @property
    def notice(self) -> str:
        """The owner's own words about the maintenance, if any."""
        return self._switches.get(Switch.MAINTENANCE, "")

    def forget(self) -> None:
        """Have the lists read again, as after a change in this process."""
        self._read_at = -inf

    def is_blocked(self, platform: str, *ids: str) -> bool:
        """Tell whether any of some ids was blocked when the lists were last read."""
        return any(self._listed(platform, each) is False for each in ids)

    def is_paused(self, place: Place, person_id: str) -> bool:
        """Tell whether no timed game may begin in a place, as of when the lists were last read."""
        platform = place.platform
        if Switch.MAINTENANCE in self._switches and (platform, person_id) not in self._ports.owners:
            return True
        is_group = place.audience is Audience.GROUP and platform != WEB
        needs_listing = is_group and Switch.PRIVATE in self._switches
        listed = self._listed(platform, place.community)
        return listed is False or (needs_listing and not listed)

    async def refresh(self) -> None:
        """Read the lists and switches, unless that was done just now."""
        now = asyncio.get_running_loop().time()
        if now - self._read_at < FRESH_SECONDS:
            return
        if self._read_at > -inf:
            self._read_at = now  # others go on with what is known, and do not all read at once
        async with self._database.read() as tx:
            listed, switches = await owner_lists.listings(tx), await owner_lists.switched_on(tx)
            self._key = await bars.key(tx) if listed else ""
        self._allows = {each.digest: each.allows for each in listed}
        self._switches, self._read_at = switches, now

    async def shut_to(self, place: Place, person_id: str, *, acts: bool = True) -> Shut | None:
        """Say why a person, or with no id whoever is there, may not use the bot in a place.

        Maintenance stops only one who `acts`, and has no clock running. Owners always reach /owner.
        """
        await self.refresh()
        if not (self._allows or self._switches):
            return None
        if place.private and not person_id:
            async with self._database.read() as tx:
                person_id = await owner_lists.player_in(tx, place)
        platform = place.platform
        is_owner = (platform, person_id) in self._ports.owners
        if is_owner and place.private:
            return None
        if self.is_blocked(platform, place.community, person_id):
            return Shut.BLOCKED
        if Switch.PRIVATE in self._switches and not await self._is_allowed(place, person_id):
            return Shut.PRIVATE
        if Switch.MAINTENANCE in self._switches and acts and not is_owner:
            async with self._database.read() as tx:
                if not await _has_clock(tx, platform, person_id, self._ports.clock()):
                    return Shut.MAINTENANCE
        return None

    async def _is_allowed(self, place: Place, person_id: str) -> bool:
        """A group has to be listed. Elsewhere a person may be, or else be in a group that is."""
        if place.platform == WEB:  # WEB_GUESTS decides
            return True
        if place.audience is Audience.GROUP:
            return bool(self._listed(place.platform, place.community))
        is_owner = (place.platform, person_id) in self._ports.owners
        if not person_id or is_owner or self._listed(place.platform, person_id):
            return True
        async with self._database.read() as tx:
            groups = await owner_lists.groups_of(tx, place.platform, person_id)
        return any(self._listed(place.platform, each) for each in groups)

    def _listed(self, platform: str, external_id: str) -> bool | None:
        """True means allowed, False blocked, and None on neither list."""
        if not self._allows:
            return None
        return self._allows.get(bars.hashed(self._key, platform, external_id))


async def _has_clock(tx: Transaction, platform: str, person_id: str, now: float) -> bool:
    """Tell whether a person is in a duel, a race, a rush or a contest's timed board."""
    if not (player_id := await players.id_of(tx, platform, person_id)):
        return False
    if await matches.sides(tx, [player_id]):
        return True
    if any(is_binding(entry, now) for _, entry in await matches.entries(tx, [player_id])):
        return True
    return any(map(is_timed, await games.live_own_anywhere(tx, player_id)))
