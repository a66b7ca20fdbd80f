"""A community's settings."""

import json
import re
from dataclasses import asdict, dataclass
from datetime import time, timedelta, timezone, tzinfo
from functools import lru_cache
from typing import Final, Literal, NamedTuple
from zoneinfo import ZoneInfo

from bot.engine import DEFAULT_SIZE, Deal, Goal, Mode
from bot.play.outcomes import Declined, Why
from bot.storage.places import Chat, Place

WEEK = tuple(range(7))
"""The days of the week, from Monday."""
_WITH_MINUTES = re.compile(r"UTC([+-])([0-9]+):([0-9]+)")

ANY_STEP: Final = "any"
AskedStep = int | Literal["any"]


class Variant(NamedTuple):
    """A mode, and its fixed step if it has one."""

    mode: Mode
    step: int | None = None

    @property
    def asked_step(self) -> AskedStep:
        """The step to name so as to get this variant, whatever the chat's own setting."""
        return ANY_STEP if self.step is None else self.step


@dataclass(frozen=True, slots=True)
class Preferences:
    """Stored as JSON, with only what differs from these defaults."""

    language: str = "auto"
    mode: str = Mode.SUM10
    step: int | None = None
    """The step of a progression that names none. With None all five are in play."""
    size: int = DEFAULT_SIZE
    goal: str = Goal.CELLS
    deal: str = Deal.FRIENDLY
    timezone: str = "UTC"
    """A name from the tz database, or an offset that it has no name for, such as UTC+5:30."""
    theme: Literal["dark", "light"] = "dark"
    display: str = "pictures"
    places: tuple[str, ...] = ()
    """The channels or topics where games may run. None listed means everywhere."""
    starters: str = "anyone"
    daily: int | None = None
    """The local hour of the daily post."""
    announced_day: str = ""
    """The day of the last board that the daily post announced. Admins cannot set it."""
    first_game: int = 0
    """The id of the game whose result offers the daily post. Admins cannot set it."""
    race: int | None = None
    """The local hour of the club race."""
    race_minute: int = 0
    race_days: tuple[int, ...] = WEEK
    title: str = ""
    """What a guests' room is called."""
    admins: tuple[int, ...] = ()
    """The ids of those who have been made a guests' room's admins, beside its creator."""

    @property
    def race_time(self) -> time | None:
        """The local time of the club race, if there is one."""
        return None if self.race is None else time(self.race, self.race_minute)

    @property
    def zone(self) -> tzinfo:
        """The community's time zone."""
        return zone_named(self.timezone)

    def variant(self, mode: Mode | None = None, step: AskedStep | None = None) -> Variant:
        """Complete a mode and a step from the settings. A step alone asks for a progression."""
        mode = mode or (Mode(self.mode) if step is None else Mode.PROGRESSION)
        if step == ANY_STEP:
            return Variant(mode)
        if mode is Mode.PROGRESSION:
            return Variant(mode, self.step if step is None else step)
        if step is not None:
            raise Declined(Why.MODE_HAS_NO_STEP, mode=mode)
        return Variant(mode)

    def to_json(self) -> str:
        """Give the settings that differ from the defaults, as JSON."""
        usual = asdict(Preferences())
        return json.dumps(
            {key: value for key, value in asdict(self).items() if value != usual[key]}
        )

    def allows(self, place: Place) -> bool:
        """Whether games may run in a place. A Discord channel's threads follow the channel."""
        return not self.places or place_key(place) in self.places or _channel(place) in self.places


def zone_named(name: str) -> tzinfo:
    """Give the time zone that `Preferences.timezone` stores under a name."""
    if not (fixed := _WITH_MINUTES.fullmatch(name)):
        return ZoneInfo(name)
    offset = timedelta(hours=int(fixed[2]), minutes=int(fixed[3]))
    return timezone(-offset if fixed[1] == "-" else offset)


def fixed_zone(offset: timedelta) -> str:
    """Give an offset from UTC as `Preferences.timezone` stores it."""
    hours, minutes = divmod(abs(offset) // timedelta(minutes=1), 60)
    west = offset < timedelta()
    if minutes:
        return f"UTC{'-' if west else '+'}{hours}:{minutes:02}"
    # The tz database reverses the sign.
    return f"Etc/GMT{'+' if west else '-'}{hours}" if hours else "UTC"


def place_key(place: Place) -> str:
    """Name a channel or topic for `Preferences.places`. The key outlives a group's change of id."""
    channel = _channel(place)
    return f"{channel}/{place.thread}" if place.thread or not channel else channel


def preferences_of(chat: Chat) -> Preferences:
    """The settings of a chat's community."""
    return _parse(chat.settings)


def _channel(place: Place) -> str:
    return "" if place.chat == place.community else place.chat


@lru_cache(1024)
def _parse(stored: str) -> Preferences:
    fields = json.loads(stored)
    lists = {name: tuple(value) for name, value in fields.items() if isinstance(value, list)}
    return Preferences(**fields | lists)
