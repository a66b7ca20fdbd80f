"""The labelled terms of an event: `rounds=5`, `time=2m` and `teams=Red,Blue`."""

import re
from collections.abc import Sequence

from bot.chat.context import Context, Declining
from bot.chat.races.times import read_time
from bot.chat.reading.vocabulary import any_of
from bot.locales.markup import quoted
from bot.plaintext import clean, is_blank, normal
from bot.play.contests.teams import BEST, LONGEST_NAME, TEAMS
from bot.storage.contests.terms import USUAL_BEST

_QUOTES = "\"'«»“”"
_QUOTED = rf"[{_QUOTES}][^{_QUOTES}]*[{_QUOTES}]"
_BY_GROUPS = "groups"


def take_number(ctx: Context, text: str, name: str, allowed: range) -> tuple[int | None, str]:
    """Split a text into the number that the words `words-NAME` label, and the rest."""
    label = any_of(name)
    forms = rf"\b{label} ?[=:] ?(\S*)", rf"(?<!\S)([0-9]+) {label}\b", rf"\b{label} ([0-9]+)\b"
    if not (found := next(filter(None, (re.search(each, text, re.I) for each in forms)), None)):
        return None, text
    if found[1].rstrip(",") not in map(str, allowed):
        raise ctx.decline("event-number", name=name, least=allowed[0], most=allowed[-1])
    return int(found[1].rstrip(",")), _without(found)


def take_seconds(ctx: Context, text: str, allowed: range, wrong: str) -> tuple[int | None, str]:
    """Split a text into its labelled time, such as `time=5m`, and the rest."""
    value = r"([^\s=]*(?: [^\W\d_]+\b(?! ?=))?)"
    if not (found := re.search(rf"\b{any_of('time')} ?[=:] ?{value}", text, re.I)):
        return None, text
    seconds, rest = read_time(ctx, found[1], allowed, wrong)
    if not seconds:
        raise ctx.decline("event-time-unit", word=quoted(found[0]))
    return seconds, f"{_without(found)} {rest}"


def take_teams(ctx: Context, text: str) -> tuple[tuple[str, ...], int, str]:
    """Split a text into its teams' names, how many of each team count, and the rest.

    The last name has as many words as the longest before it, unless it is in quotes.
    """
    best, text = take_number(ctx, " ".join(text.split()), "best", BEST)
    earlier = rf"((?:(?:{_QUOTED}|[^,=]*) ?, ?)*)"
    if not (found := re.search(rf"\b{any_of('teams')} ?[=:] ?{earlier}", text, re.I)):
        return (), best or USUAL_BEST, text
    names = [_name(each) for each in found[1].split(",")[:-1]]
    more = max((len(name.split()) for name in names), default=1) - 1
    after = text[found.end() :]
    last = re.match(rf"{_QUOTED}|\S*(?: [^\s=]+(?!\S)){{0,{more}}}", after)
    assert last
    names.append(_name(last[0]))
    rest = f"{text[: found.start()]} {after[last.end() :]}"
    if len(names) == 1 and re.fullmatch(any_of(_BY_GROUPS), normal(names[0])):
        return (), best or USUAL_BEST, rest
    return checked_teams(ctx, names), best or USUAL_BEST, rest


def checked_teams(ctx: Declining, typed: Sequence[str]) -> tuple[str, ...]:
    """Give the teams' names as they are stored, or decline them."""
    names = tuple(map(_name, typed))
    is_unfit = any(is_blank(name) or len(name) > LONGEST_NAME for name in names)
    if is_unfit or len(names) not in TEAMS or len(set(map(normal, names))) < len(names):
        raise ctx.decline("teams-wrong", least=TEAMS[0], most=TEAMS[-1], length=LONGEST_NAME)
    return names


def _name(typed: str) -> str:
    return clean(typed).strip(f" {_QUOTES}")


def _without(found: re.Match[str]) -> str:
    return f"{found.string[: found.start()]} {found.string[found.end() :]}"
