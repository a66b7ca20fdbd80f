"""Time zones as people name them: by a city, a country, an abbreviation or an offset."""

import re
from datetime import timedelta

from bot.chat.context import Context
from bot.chat.reading.gazetteer import find_zone
from bot.locales.markup import lines, quoted
from bot.play.preferences import fixed_zone

_LONGEST_NAME = 80
_MINUS = re.compile("[\u2010-\u2015\u2212]")
_OFFSET = re.compile(
    r"(?:(?P<moscow>msk|мск)|utc|gmt|(?=[+-]))"
    r"(?P<sign>[+-]?)(?P<hours>[0-9]{1,2}?)(?P<part>[:.,]?[0-9]{2}|[.,][05])?"
)
_MOSCOW = timedelta(hours=3)
_FRACTIONS = {".0": 0, ".5": 30, ".50": 30, ".75": 45}
_MINUTES = (0, 30, 45)
_WESTMOST, _EASTMOST = timedelta(hours=-12), timedelta(hours=14)


def read_zone(ctx: Context, text: str, command: str = "/settings timezone") -> str:
    """Give the zone that lower-case text names, in the form that the settings store.

    An ambiguous or misspelt name is declined, and each zone it may mean is offered as `command`.
    """
    word = quoted(text)
    compact = _MINUS.sub("-", "".join(text.split()))
    if offset := _OFFSET.fullmatch(compact):
        return _read_offset(ctx, offset, word)
    if compact == "мск":
        return "Europe/Moscow"
    question = text[:_LONGEST_NAME], ctx.play.utc_day.year
    found, guessed = ctx.play.search(("zone", *question), find_zone, *question)
    places = [(place.zone, place.where(ctx.own_t.language)) for place in found]
    if not places:
        raise ctx.decline("zone-unknown", word=word)
    if len(places) > 1:
        choices = (
            ctx.own_t("zone-choice", command=command, zone=zone, where=where)
            for zone, where in places
        )
        raise ctx.decline("zone-ambiguous", word=word, choices=lines(choices))
    [(zone, where)] = places
    if guessed:
        raise ctx.decline("zone-near", word=word, command=command, zone=zone, where=where)
    return zone


def zone_label(zone: str) -> str:
    """Give a stored zone as players read it. Etc/GMT+3 is UTC-3, since its sign is reversed."""
    hours = re.fullmatch(r"Etc/GMT([+-]?[0-9]+)", zone)
    return f"UTC{-int(hours[1]):+}" if hours else zone


def _read_offset(ctx: Context, match: re.Match[str], word: str) -> str:
    part = (match["part"] or "0").replace(",", ".")
    minutes = _FRACTIONS.get(part, int(part.lstrip(":.")))
    offset = timedelta(hours=int(match["hours"]), minutes=minutes)
    offset = -offset if match["sign"] == "-" else offset
    offset += _MOSCOW if match["moscow"] else timedelta()
    if minutes not in _MINUTES or not _WESTMOST <= offset <= _EASTMOST:
        raise ctx.decline("zone-offset", word=word)
    return fixed_zone(offset)
