"""Finding a time zone by a name that people use, in the tz database and `places.tsv`.

It runs in the search worker, so it imports little of the bot, and it keeps no place between calls.
"""

import re
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from difflib import get_close_matches
from functools import cache
from pathlib import Path
from typing import NamedTuple
from zoneinfo import ZoneInfo, available_timezones

from babel import Locale

from bot.chat.reading.spellings import fold, in_latin, is_adjective, is_inflected, zone_city

TABLE = Path(__file__).with_name("places.tsv")
_OVERSHADOWS = 8  # a well-known place with this many times the people is the one that is meant
_MOST_OFFERED = 6
_LIKENESS = 0.82
_SHORTEST_MISSPELLING = 5
_LONG_NAME = 8

# The tz database gives these to Panama and the Philippines too, or lacks them.
_NORTH_AMERICAN = {
    **dict.fromkeys(("et", "est", "edt", "eastern"), "America/New_York"),
    **dict.fromkeys(("ct", "cdt", "central"), "America/Chicago"),
    **dict.fromkeys(("mt", "mdt", "mountain"), "America/Denver"),
    **dict.fromkeys(("pt", "pst", "pdt", "pacific"), "America/Los_Angeles"),
}
_NO_PLACES = {"localtime", "Factory", "MST"}  # as a zone, MST has no summer time
_AROUND_A_NAME = re.compile(
    r"^(?:(?:in|по|во?|г|город|время) )+|(?: (?:standard|daylight|time|zone|время|времени))+$"
)
_REGIONS = ("country", "state")
_WELL_KNOWN = ("famous", *_REGIONS)
_UNHIDDEN = ("famous", "country")


class Locality(NamedTuple):
    """A row of the table, whose roles and columns `places.md` describes."""

    role: str
    zone: str
    name: str
    region: str = ""
    people: int = 0
    spellings: Sequence[str] = ()

    def where(self, language: str) -> str:
        country = Locale(language).territories.get(self.region[:2])
        return f"{self.name}, {country}" if country else self.name


class ZoneMatch(NamedTuple):
    """The places that a name may mean, the likeliest first."""

    places: Sequence[Locality] = ()
    guessed: bool = False
    """Whether the match is too weak to act on without asking."""


def find_zone(text: str, year: int) -> ZoneMatch:
    """Look up a lower-case name: a zone, an abbreviation, a city, a region, or a town in one."""
    name = _AROUND_A_NAME.sub("", fold(text))
    if name in _NORTH_AMERICAN:
        return ZoneMatch([_bare_zone(_NORTH_AMERICAN[name])])
    if zone := _zones().get(text.replace(" ", "_")):
        return ZoneMatch([_bare_zone(zone)])
    if "/" in text:  # a zone's name, which is not quite right
        name = fold(text.rpartition("/")[2])
    if not name or re.search("[0-9]", name):
        return ZoneMatch()
    table = _read_table(name[0])
    places, guessed = (
        _by_abbreviation(name, table, year)
        or _by_name(name, table, in_a_phrase=name != fold(text))
        or _by_region(name, fold(text.rpartition(",")[2]) if "," in text else "", table)
        or _by_misspelling(name, table)
    )
    firsts: dict[object, Locality] = {}
    for place in places:
        firsts.setdefault(_clock(place.zone, year), place)
    return ZoneMatch(list(firsts.values())[:_MOST_OFFERED], guessed or "/" in text)


def _by_abbreviation(name: str, table: list[Locality], year: int) -> ZoneMatch | None:
    """Find the zones whose clocks show the name, in winter or in summer."""
    places = [p for p in table if p.role == "country" and name in _abbreviations(p.zone, year)]
    # The zones that Americans know come before larger ones in China and Mexico.
    places.sort(key=lambda place: place.zone not in _NORTH_AMERICAN.values())
    return ZoneMatch(places) if places else None


def _by_name(name: str, table: list[Locality], in_a_phrase: bool) -> ZoneMatch | None:
    """Find the cities and regions of that name, with the small towns that could be meant too."""
    zones = [_bare_zone(z) for z in _zones().values() if zone_city(z) in (name, in_latin(name))]
    named = [place for place in table if name in place.spellings]
    # Outside a phrase such as «по Москве», what looks like a case may be another town's name.
    guessed = not (named or zones or in_a_phrase)
    for matches in () if zones or name.isascii() else (is_inflected, is_adjective):
        named = named or [p for p in table if any(matches(name, s) for s in p.spellings)]
    places = [place for place in named if place.role != "province"]
    large = [place for place in places if place.role != "town"]
    if not (large or zones):
        return ZoneMatch() if named else None
    # Bali is a city in India, but most people mean the province of Indonesia.
    provinces = {place.region for place in named if place.role == "province"}
    if provinces and not zones and not provinces & {place.region[:2] for place in large}:
        return ZoneMatch([place for place in large if place.role in _WELL_KNOWN], guessed=True)
    if places and places[0].role in _WELL_KNOWN:
        least = places[0].people / _OVERSHADOWS
        places = [place for place in places if place.role in _UNHIDDEN or place.people > least]
    return ZoneMatch(sorted(places + zones, key=lambda place: place.role == "town"), guessed)


def _by_region(name: str, after_comma: str, table: list[Locality]) -> ZoneMatch | None:
    """Read a town and its country or state. An unlisted town may be in any zone there."""
    words = name.split()
    for length in range(1, len(words)):
        town, ending = " ".join(words[:length]), " ".join(words[length:])
        named = [place for place in table if place.role in _REGIONS and ending in place.spellings]
        coded = [p for p in table if p.role in _REGIONS and p.region[-2:].lower() == ending]
        if codes := tuple({place.region for place in named + coded}):
            towns = [p for p in table if town in p.spellings and p.zone and p.role not in _REGIONS]
            if within := [place for place in towns if place.region.startswith(codes)]:
                return ZoneMatch(within)
            # New England is not in England, and the WA of "Broome, WA" is not Washington.
            return ZoneMatch(
                named + coded, guessed=bool(towns or not named or ending != after_comma)
            )
    return None


def _by_misspelling(name: str, table: list[Locality]) -> ZoneMatch:
    """Find the well-known city whose name is nearly the same."""
    known = {
        spelling: place
        for place in reversed(table)
        if place.role == "famous" and len(name) >= _SHORTEST_MISSPELLING
        # Most short names are a letter away from some city, as Hainan is from Huainan.
        if len(name) >= _LONG_NAME or zone_city(place.zone) in place.spellings
        for spelling in place.spellings
    }
    near = get_close_matches(name, known, n=1, cutoff=_LIKENESS)
    return ZoneMatch([known[spelling] for spelling in near], guessed=True)


def _read_table(initial: str) -> list[Locality]:
    """List the regions, and the other places with a name that begins so. The largest are first."""
    places = []
    for line in TABLE.read_text("utf-8").splitlines():
        role, zone, name, region, people, *spellings = line.split("\t")
        if role in _REGIONS or (spellings := [s for s in spellings if s[0] == initial]):
            places.append(Locality(role, zone, name, region, int(people), spellings))
    return places


@cache
def _zones() -> dict[str, str]:
    return {zone.lower(): zone for zone in sorted(available_timezones() - _NO_PLACES)}


def _months(zone: str, year: int) -> list[datetime]:
    return [datetime(year, n, 15, tzinfo=UTC).astimezone(ZoneInfo(zone)) for n in range(1, 13)]


@cache
def _clock(zone: str, year: int) -> tuple[timedelta | None, ...]:
    """Describe a zone through a year, so that those which keep the same time compare equal."""
    return tuple(moment.utcoffset() for moment in _months(zone, year))


@cache
def _abbreviations(zone: str, year: int) -> set[str]:
    return {f"{moment:%Z}".lower() for moment in _months(zone, year)}


def _bare_zone(zone: str) -> Locality:
    return Locality("zone", zone, ", ".join(reversed(zone.replace("_", " ").split("/"))))
