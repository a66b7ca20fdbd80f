"""/export, which gives an admin any table, event or range of dates as a file."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import pairwise

from bot.chat.commands import standings
from bot.chat.context import Context
from bot.chat.reading.arguments import Words, split
from bot.chat.reading.days import is_part_of_date, read_days, read_period
from bot.chat.reading.ids import take_id
from bot.chat.reading.vocabulary import is_said, look_up, vocabulary
from bot.chat.replies import Answer, Button, Content, Document
from bot.chat.seasons import commands as seasons
from bot.chat.seasons.showing import Which
from bot.chat.showing.spreadsheet import FileFormat, Sheet, record_of, spreadsheet
from bot.engine import Mode
from bot.locales.markup import lines, quoted
from bot.play import codes, exports
from bot.play import standings as tables
from bot.play.exports import Days
from bot.play.limits import CHAT_EXPORTS
from bot.play.standings import Order, TableKind
from bot.storage.contests import contests
from bot.storage.contests.contests import Contest
from bot.storage.contests.terms import ContestForm

_FORMS = {"contests": ContestForm.ORGANISED, "tournaments": ContestForm.TOURNAMENT}
TABLES = (*TableKind, "season", "last-season", "champions", *_FORMS)
"""The tables beside the ordinary leaderboard, for a platform that offers a choice."""

_WRITER = ThreadPoolExecutor(1, thread_name_prefix="export")
_FILE = "exported file"
_BY_DAYS = {TableKind.RACES: exports.races, TableKind.DAILY: exports.dailies}


async def export(ctx: Context, text: str) -> None:
    """Send what the words name as a file, which is written while nothing is locked."""
    play = ctx.play
    play.check_admin()
    play.spend(CHAT_EXPORTS)
    is_excel = any(is_said(word, FileFormat.XLSX) for word in split(text))
    kind, other = reversed(FileFormat) if is_excel else FileFormat
    if _FILE not in play.memo:  # or the second try would read the whole table again
        sheet = await _sheet(ctx, text)
        play.need(_FILE, partial(_written, ctx, sheet, kind))
    file, words = play.memo[_FILE]
    if not file:
        raise ctx.decline("export-empty")
    again = Button(ctx.t.plain("button-export", format=other.value), f"export {other} {words}")
    said = lines([ctx.t("export-done", name=file.filename), "" if text else ctx.t("export-more")])
    fallback = ctx.t("export-forbidden")
    ctx.reply(Answer(Content(said, ((again,),), document=file, fallback=fallback)))


async def leaderboard(ctx: Context, text: str) -> None:
    """Show the table or season that /leaderboard names, or send it as a file if asked."""
    if _names_a_season(text):
        await season(ctx, text)
    else:
        await (export if _asks_for_file(text) else standings.leaderboard)(ctx, text)


async def season(ctx: Context, text: str) -> None:
    """Show the season that /season names, or send it as a file if asked."""
    if _asks_for_file(text):
        await export(ctx, f"season {text}")
    else:
        await seasons.season(ctx, text)


async def _written(ctx: Context, sheet: Sheet, kind: FileFormat) -> tuple[Document | None, str]:
    loop = asyncio.get_running_loop()
    file = await loop.run_in_executor(_WRITER, spreadsheet, ctx.t, sheet, kind)
    return file, " ".join(map(str, sheet.words))


async def _sheet(ctx: Context, text: str) -> Sheet:
    """Read the event, the days or the table that some words name."""
    typed = _with_mode_whole([word for word in text.split() if not _is_format(word)])
    if sheet := await _event_sheet(ctx, typed):
        return sheet
    choices = " ".join(word for word in typed if _is_choice(word))
    rest = " ".join(word for word in typed if not _is_choice(word))
    words = " ".join(word for word in split(text) if not _is_format(word))
    is_season = _names_a_season(text)
    is_paged = any(is_said(word, "page") for word in split(rest))
    today = ctx.play.utc_day if is_season else ctx.play.local_time.date()
    is_by_days = any(look_up(word, vocabulary(TableKind)) in _BY_DAYS for word in split(choices))
    if is_by_days and not rest.isdigit() and (period := read_period(rest, today)):
        return await _between(ctx, choices, period)
    if not any(map(is_part_of_date, split(rest.replace("#", " ")))) or is_paged:
        return await (seasons.as_sheet if is_season else standings.as_sheet)(ctx, words)
    if days := read_days(rest, today):
        return await (_seasons if is_season else _between)(ctx, choices, days)
    event_id, others = take_id(ctx, rest)
    if is_season or event_id is None or others:
        raise ctx.decline("export-unreadable", word=quoted(rest, 60))
    _check_only(ctx, choices, TableKind.RACES)
    return await _one_event(ctx, await exports.event_by_id(ctx.play, event_id))


async def _event_sheet(ctx: Context, typed: list[str]) -> Sheet | None:
    """Read the event that a code names, the last contest or tournament, or those of some days."""
    play, named = (
        ctx.play,
        [name for name in _FORMS for word in typed if is_said(word.lower(), name)],
    )
    rest = " ".join(
        word for word in typed if not any(is_said(word.lower(), name) for name in named)
    )
    if codes.is_whole(rest) and (found := await contests.by_code(play.tx, codes.as_stored(rest))):
        return await _one_event(ctx, found)
    if not named:
        return None
    if not rest or is_said(rest.lower(), Which.LAST):
        return await _one_event(ctx, await exports.last_event(play, _FORMS[named[0]]))
    today = play.local_time.date()
    if not (days := read_period(rest, today) or read_days(rest, today)):
        raise ctx.decline("export-unreadable", word=quoted(rest, 60))
    return Sheet(
        [named[0], days], [named[0], days], await exports.events(play, _FORMS[named[0]], days)
    )


async def _one_event(ctx: Context, contest: Contest) -> Sheet:
    return Sheet(["event", contest.id], [contest.id], await exports.event(ctx.play, contest))


async def _seasons(ctx: Context, choices: str, days: Days) -> Sheet:
    """Read the season that a day is in, or all that have any of several days."""
    if unused := [word for word in split(choices) if not is_said(word, "season")]:
        raise ctx.decline("word-not-for-table", word=quoted(unused[0]), table="season")
    if days.first == days.last:
        return await seasons.as_sheet(ctx, str(days))
    return Sheet(["seasons", days], ["season", days], await exports.season_scores(ctx.play, days))


async def _between(ctx: Context, choices: str, days: Days) -> Sheet:
    """Read the leaderboard of some days, or their races or dailies."""
    words = Words(ctx, choices, Mode, Order, TableKind)
    if kind := words.get(TableKind):
        _check_only(ctx, choices, kind)
        if not (read := _BY_DAYS.get(kind)):
            raise ctx.decline("word-not-for-table", word=str(days), table=kind.value)
        return Sheet([kind, days], [kind, days], await read(ctx.play, days))
    mode, order = words.get(Mode), words.get(Order) or Order.CELLS
    table = await tables.leaderboard(ctx.play, days, mode, order, None)
    asked = [*([mode] if mode else []), order, days]
    records, zone = map(record_of, table.rows), ctx.preferences.zone
    everyone = await exports.with_entrants(ctx.play, records, days, zone, {order.value: 0})
    return Sheet(["leaderboard", *asked], asked, everyone)


def _check_only(ctx: Context, choices: str, kind: TableKind) -> None:
    if unused := Words(ctx, choices, Mode, Order, TableKind).other_than(kind):
        raise ctx.decline("word-not-for-table", word=quoted(unused[0]), table=kind.value)


def _with_mode_whole(typed: list[str]) -> list[str]:
    """Make `sum 10` one word, so that its 10 is taken for no day or id."""
    for at, pair in enumerate(pairwise(typed)):
        if split(" ".join(pair)) == [Mode.SUM10] and all(map(split, pair)):
            return [*typed[:at], Mode.SUM10, *typed[at + 2 :]]
    return typed


def _is_choice(typed: str) -> bool:
    """Tell whether a word chooses a table, a mode or an order."""
    known = {word: kind for kind in (Mode, Order, TableKind) for word in vocabulary(kind)}
    return any(look_up(word, known) or _names_a_season(word) for word in split(typed))


def _names_a_season(text: str) -> bool:
    return any(is_said(word, "season") or is_said(word, Which.CHAMPIONS) for word in split(text))


def _asks_for_file(text: str) -> bool:
    return any(map(_is_format, split(text)))


def _is_format(typed: str) -> bool:
    return any(is_said(word, kind) for word in split(typed) for kind in FileFormat)
