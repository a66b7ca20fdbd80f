"""Make the table of places that time zones are found in. `bot/chat/reading/places.md` says how."""

import re
from difflib import SequenceMatcher
from gettext import translation
from importlib.resources import files
from zoneinfo import available_timezones

from babel import Locale
from geonamescache import GeonamesCache
from pycountry import LOCALES_DIR, subdivisions

from bot.chat.reading.gazetteer import TABLE, Locality
from bot.chat.reading.spellings import fold, in_latin, stems, zone_city
from bot.locales.texts import LANGUAGES

LARGE, FAMOUS = 100_000, 500_000
WITH_STATES = ("US", "GB")  # GeoNames and ISO 3166-2 give their states the same codes
# All towns here are listed, so that "Kourou, France" is not given the time of Paris.
OVERSEAS = re.compile("AW|BL|BQ|CW|FO|GF|GL|GP|MF|MQ|NC|PF|PM|RE|SX|WF|YT")
ZONES = (files("tzdata") / "zoneinfo" / "zone.tab").read_text("utf-8")
OWN_ZONES = set(re.findall(r"(?m)^(\w\w)\t\S+\t(\S+)", ZONES))
OWN_ZONES |= {("VN", "Asia/Bangkok"), ("XK", "Europe/Belgrade")}
NICKNAMES = {"US": {"usa", "us", "сша"}, "GB": {"uk", "англия", "шотландия", "уэльс"}}
COMPASS = re.compile("^(north|south|east|west|северная|южная) ")
CYRILLIC = re.compile("[а-яіє ]+")


def read_towns() -> list[Locality]:
    """List every town of 500 people, the largest first. A large one has two rows."""
    rows = []
    for town in GeonamesCache(min_city_population=500).get_cities().values():
        name, zone, people = town["name"], town["timezone"], town["population"]
        region = town["countrycode"]
        region += f"-{town['admin1code']}" if region in WITH_STATES else ""
        # Names in lower case are bare transliterations, and those in capitals are airports.
        initials = re.sub("[^A-Z]", "", name)
        given = town["alternatenames"]
        others = {fold(n) for n in given if n == initials or n not in (n.lower(), n.upper())}
        names = {fold(name), *filter(CYRILLIC.fullmatch, others), *(others & {zone_city(zone)})}
        is_famous = people >= FAMOUS or zone_city(zone) in names
        role = "famous" if is_famous else "city" if people >= LARGE else "town"
        rows.append(Locality(role, zone, name, region, people, sorted(names)))
        if role != "town":
            # Latin names include forgotten ones and nicknames: Dayton is listed as Venice.
            alike = {n for n in others if SequenceMatcher(None, n, fold(name)).ratio() >= 0.6}
            aliases = filter(str.isascii, (others if people >= FAMOUS else alike) - names)
            rows.append(Locality("alias", zone, name, region, people, sorted(aliases)))
    return sorted(rows, key=lambda row: -row.people)


def read_provinces() -> dict[str, set[str]]:
    """Give the names of each province or state by its ISO code, without remarks that follow."""
    books = [translation("iso3166-2", LOCALES_DIR, [each], fallback=True) for each in LANGUAGES]
    return {
        each.code: {fold(re.split(r"[,(\[]", book.gettext(each.name))[0]) for book in books}
        for each in subdivisions
    }


def make_regions(towns: list[Locality], provinces: dict[str, set[str]]) -> list[Locality]:
    """Make a row for each zone of each country and state, named after its largest town."""
    rows: dict[tuple[str, str], Locality] = {}
    for town in (town for town in towns if town.role != "alias"):
        code = town.region[:2]
        names = {fold(Locale(each).territories.get(code, "")) for each in LANGUAGES}
        regions = [("country", code, names | NICKNAMES.get(code, set()))]
        if town.region in provinces:
            regions.append(("state", town.region, provinces[town.region]))
        for role, code, names in regions:
            first = Locality(role, town.zone, town.name, code, 0, sorted(names))
            row = rows.get((code, town.zone), first)
            rows[code, town.zone] = row._replace(people=row.people + town.people)
    return list(rows.values())


def make_table() -> list[Locality]:
    """List regions and large cities, and the towns and provinces that might be taken for them."""
    towns, provinces = read_towns(), read_provinces()
    # Some towns on a border keep the neighbour's time, which is not offered for their country.
    rows = make_regions([t for t in towns if (t.region[:2], t.zone) in OWN_ZONES], provinces)
    rivals = []
    for town in towns:
        is_plain = (town.region[:2], town.zone) in OWN_ZONES and not OVERSEAS.match(town.region)
        (rivals if town.role == "town" and is_plain else rows).append(town)
    taken = {stem for row in rows for name in row.spellings for stem in stems(name)}
    taken |= set(map(zone_city, available_timezones()))
    russian = {in_latin(n): n for row in rows for n in row.spellings if not n.isascii()}
    for code, names in sorted(provinces.items()):
        names = names | {COMPASS.sub("", n) for n in names} | {russian.get(n, n) for n in names}
        rivals.append(Locality("province", "", "", code[:2], 0, sorted(names)))
    for row in rivals:
        shared = [name for name in row.spellings if taken & {*stems(name), in_latin(name)}]
        rows.append(row._replace(spellings=shared))
    return sorted((row for row in rows if any(row.spellings)), key=lambda row: -row.people)


if __name__ == "__main__":
    with TABLE.open("w", encoding="utf-8", newline="\n") as file:
        for *columns, spellings in make_table():
            print(*columns, *filter(None, spellings), sep="\t", file=file)
