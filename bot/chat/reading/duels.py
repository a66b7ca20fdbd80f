"""The words of /duel, where a rival's name stands among the options."""

import re
from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from bot.chat.context import Context
from bot.chat.races.times import read_time
from bot.chat.reading.arguments import Words, close_up_sizes, is_size, read_size, split
from bot.chat.reading.people import check_same_person
from bot.chat.reading.steps import read_variant, take_steps
from bot.chat.reading.vocabulary import is_said, nearest, said, vocabulary
from bot.engine import Deal, Goal, Level, Mode
from bot.locales.markup import quoted
from bot.plaintext import normal
from bot.play import names
from bot.play.kinds.challenges import TURN_LIMITS, Rival, usual_turn_seconds
from bot.play.kinds.duel import DuelTerms
from bot.play.names import Fit
from bot.storage.kind_data import TURN_SECONDS

_MISSPELT = 0.8  # closer than usual, since Harry is no misspelling of hard
_MISSPELT_WITH_DIGITS = 0.6
_QUOTED = re.compile(r"[\"«“]([^\"«»“”]+)[\"»”]")
_OPTIONS = (*Mode, *Level, *Goal, *Deal, "bot", "labels", "ten")
_LISTED = {*Mode, *Level, *Goal, *Deal}.union(*map(said, (*_OPTIONS, "anyone", "me")))
_NAME_WORDS = 6


class AskedDuel(NamedTuple):
    """The duel that was asked for. With a level it is against the bot."""

    rival: Rival
    terms: DuelTerms
    level: Level | None


class _Parts(NamedTuple):
    name: str
    options: list[str]


async def read_duel(ctx: Context, text: str, verbs: Iterable[str]) -> AskedDuel:
    """Read whom a duel is against, and on what. A misspelt option or verb is declined."""
    seconds, text = read_time(ctx, text, TURN_LIMITS, "duel-clock-wrong")
    name, options = await _take_name(ctx, text, verbs)
    steps, rest = take_steps(ctx, " ".join(options))
    typed = split(rest)
    against_bot = any(is_said(word, "bot") for word in typed)
    anyone = next((word for word in typed if word in said("anyone")), "")
    about_game = " ".join(filter(_is_about_the_game, typed))
    words = Words(ctx, about_game, Mode, Level, sized=True, stepped=True)
    level = words.get(Level) or (Level.MEDIUM if against_bot else None)
    if level and (name or anyone):
        raise ctx.decline("word-conflict", first=quoted(name or anyone), second=f"bot {level}")
    if name and anyone:
        raise ctx.decline("word-conflict", first=quoted(name), second=anyone)
    check_same_person(ctx, name)
    mentioned = None if anyone else ctx.event.mentioned
    seconds = seconds or (TURN_SECONDS if level else usual_turn_seconds(ctx.play))
    return AskedDuel(
        Rival(mentioned.name, mentioned.id) if mentioned else Rival(name),
        DuelTerms(read_variant(ctx, words, steps), words.size or ctx.preferences.size, seconds),
        level,
    )


async def _take_name(ctx: Context, text: str, verbs: Iterable[str]) -> _Parts:
    """Tell the rival's name from the options. Beside @handle or `bot`, all else is an option."""
    if (match := _QUOTED.search(text)) and not all(map(_is_option, match[1].split())):
        return _Parts(match[1].strip(), [text[: match.start()], text[match.end() :]])
    tokens = close_up_sizes(text.replace(",", " ")).split()
    if member := await _take_member(ctx, tokens):
        return member
    steps, rest = take_steps(ctx, text)  # only now, since a member may be called Step
    if steps:
        parts = await _take_name(ctx, rest, verbs)
        return _Parts(parts.name, [*parts.options, *(f"step={step}" for step in steps)])
    if handle := next((token for token in tokens if token.startswith("@")), ""):
        return _Parts(handle.rstrip(".!?:"), [token for token in tokens if token != handle])
    if any(normal(token) in said("bot") for token in tokens):
        return _Parts("", tokens)
    strange = [at for at, token in enumerate(tokens) if not _is_option(token)]
    if not strange:
        return _Parts("", tokens)
    # A small word belongs to the name if it is inside it, or has a capital as an initial does.
    name = [
        token
        for at, token in enumerate(tokens)
        if not _is_option(token)
        or (normal(token) in said("fillers") and (token.istitle() or strange[0] < at < strange[-1]))
    ]
    _check_is_a_name(ctx, name, verbs)
    await _check_nothing_is_added(ctx, name, verbs)
    return _Parts(" ".join(name).rstrip("!?"), list(filter(_is_option, tokens)))


async def _take_member(ctx: Context, tokens: list[str]) -> _Parts | None:
    """Find a member's whole name, which may hold options' words, with only options round it."""
    unlisted = (at for at, token in enumerate(tokens) if not _is_listed(token))
    strange = list(islice(unlisted, _NAME_WORDS + 1))  # that many are no name, so read no further
    if not strange or strange[-1] - strange[0] >= _NAME_WORDS:
        return None
    for start in range(max(strange[0] - 2, 0), strange[0] + 1):
        for end in range(strange[-1] + 3, strange[-1], -1):
            name = " ".join(tokens[start:end])
            # With an option in it, the name has to be exact: `bob 4` does not mean bob4.
            is_bare = tokens[start:end] == tokens[strange[0] : strange[-1] + 1]
            found = await names.find(ctx.play, name)
            if found.fit >= (Fit.RESPELT if is_bare else Fit.EXACT):
                return _Parts(name, tokens[:start] + tokens[end:])
    return None


def _check_is_a_name(ctx: Context, name: list[str], verbs: Iterable[str]) -> None:
    """Decline a stranger's name that is more likely a misspelt option, or holds one."""
    if len(name) == 1:
        known = [*vocabulary(Mode), *Level, *verbs]
        if near := nearest(normal(name[0]), known, _MISSPELT):
            raise ctx.decline("duel-name-near", near=near, name=quoted(name[0]))
        return
    for word in map(normal, name[:_NAME_WORDS]):
        likeness = _MISSPELT if word.isalpha() else _MISSPELT_WITH_DIGITS
        if near := nearest(word, [*vocabulary(Mode), Goal.POINTS.value], likeness):
            raise ctx.decline("word-near-or-name", word=quoted(word), near=near)
        if word[0].isdigit():
            read_size(ctx, word)


async def _check_nothing_is_added(ctx: Context, name: list[str], verbs: Iterable[str]) -> None:
    """Decline a name that fits nobody, and is a verb or a member's name with other words.

    A capital makes those words a surname, as a newcomer may be Bob Lee, unless they name a member.
    """
    if not 1 < len(name) <= _NAME_WORDS:
        return

    async def is_known(words: list[str]) -> bool:
        return bool((await names.find(ctx.play, " ".join(words))).players)

    if await is_known(name):
        return
    for word in name:
        if any(normal(word) in said(verb) for verb in verbs):
            raise ctx.decline("duel-name-and-more", word=quoted(word))
    for length in range(len(name) - 1, 0, -1):
        for part, rest in ((name[:length], name[length:]), (name[-length:], name[:-length])):
            if await is_known(part) and (" ".join(rest).islower() or await is_known(rest)):
                raise ctx.decline("duel-name-and-more", word=quoted(" ".join(rest)))


def _is_about_the_game(word: str) -> bool:
    """Tell whether a word is about the board, not the rival or the goal, which is always points."""
    about_rival = is_said(word, "bot") or word in said("anyone") or word in said("me")
    return not about_rival and word != Goal.POINTS and not is_said(word, Goal.POINTS)


def _is_listed(token: str) -> bool:
    """Tell whether a token is an option in one of its listed forms, or a small word."""
    is_worded = any(map(str.isalnum, token))
    return is_worded and all(word in _LISTED or is_size(word) for word in split(token))


def _is_option(token: str) -> bool:
    """Tell whether a token is an option in any form. Harding, with its capital, is no `hard`."""
    if _is_listed(token) or not (words := split(token)):
        return True
    return token.islower() and all(any(is_said(word, name) for name in _OPTIONS) for word in words)
