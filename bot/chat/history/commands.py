"""/history, and the buttons that turn its pages."""

from collections.abc import Sequence
from datetime import date, timedelta
from enum import StrEnum

from bot.chat.context import Context
from bot.chat.history import opening
from bot.chat.history.showing import day_line, game_line, race_line, short_date, turns
from bot.chat.reading.arguments import read_id, split
from bot.chat.reading.days import read_day
from bot.chat.reading.ids import take_id
from bot.chat.reading.pages import check_page, take_page
from bot.chat.reading.people import named_players
from bot.chat.reading.vocabulary import is_said, said
from bot.chat.replies import Ack, Button, Keyboard
from bot.chat.showing.buttons import button, in_rows
from bot.chat.showing.explain import name_of
from bot.chat.showing.tables import player_buttons
from bot.locales.markup import lines, paragraphs, quoted
from bot.play import daily_calendar, reach
from bot.play import history as lists
from bot.play.daily_calendar import CalendarDay
from bot.storage import players
from bot.storage.players import Player

LINK_PAYLOAD = "dailies"
_DAYS_SHOWN = timedelta(9)  # and the last one, which makes two rows of buttons


class Listing(StrEnum):
    """What /history can list instead of a player's games."""

    DAILY = "daily"
    RACES = "races"


async def history(ctx: Context, typed: str) -> None:
    """List the games of the sender or of a named member, the dailies or the races, or open one."""
    number, text = _take_page(ctx, typed)
    first, *rest = split(text) or [""]
    if is_said(first, Listing.DAILY):
        await _dailies_until(ctx, " ".join(split(typed)[1:]))  # these go by day, and not by page
    elif is_said(first, Listing.RACES) and not rest:
        starts = await lists.race_page_starts(ctx.play, number + 1) if number else []
        await races(ctx, str(_start_of(ctx, number, starts) or ""))
    elif (asked := take_id(ctx, text)).id is not None and not split(asked.rest):
        await opening.show(ctx, await opening.by_typed_id(ctx, asked.id))
    elif not ctx.event.mentioned and all(word in said("me") for word in split(text)):
        await _show_page(ctx, ctx.play.player, number)
    elif len(found := await named_players(ctx, text)) == 1:
        await _show_page(ctx, found[0], number)
    elif found:
        lists.check_may_read_others(ctx.play)
        ctx.answer(ctx.t("history-whose"), player_buttons(ctx.t, found, "games"))
    else:
        raise ctx.decline("history-unknown", words=quoted(text, 40))


async def games(ctx: Context, text: str) -> None:
    """Turn a list of games to another page. Whoever may not read that list gets their own."""
    play, (whose, _, start) = ctx.play, text.removeprefix("#").partition(" ")
    player_id = read_id(ctx, whose) if whose else play.player.id
    player = await players.by_id(play.tx, play.chat, player_id)
    if player and player.name is not None and lists.may_read(play, player.id):
        await _show_games(ctx, player, read_id(ctx, start) if start else 0)
    else:
        await _show_games(ctx, play.player)


async def races(ctx: Context, start: str) -> None:
    """List the races that were run here, from the one whose id is given or the newest."""
    t, play = ctx.t, ctx.play
    found = await lists.past_races(play, read_id(ctx, start) if start else 0)
    rows = lines(race_line(t, board, play.local_time) for board in found.races)
    opens = in_rows(_open_button(board.race.id) for board in found.races)
    text = paragraphs(t("history-races"), rows or t("history-no-races"))
    ctx.answer(text, opens + turns("races", found.newer, found.older), replace=bool(start))


async def dailies(ctx: Context, last_day: str) -> None:
    """List the dailies up to a button's day, or up to today."""
    await _dailies_until(ctx, last_day)


def _take_page(ctx: Context, text: str) -> tuple[int, str]:
    """Split off a closing `page 2`, counted from 0. A number by itself is a game's id."""
    words = split(text)
    if len(words) < 2 or not is_said(words[-2], "page") or not words[-1].isdigit():
        return 0, text
    return take_page(ctx, " ".join(words[-2:]))[0] or 0, " ".join(words[:-2])


def _start_of(ctx: Context, number: int, starts: Sequence[int]) -> int:
    check_page(ctx, number, len(starts) or 1)
    return starts[number] if 0 < number < len(starts) else 0


async def _show_page(ctx: Context, player: Player, number: int) -> None:
    starts = await lists.page_starts(ctx.play, player, number + 1) if number else []
    await _show_games(ctx, player, _start_of(ctx, number, starts))


async def _show_games(ctx: Context, player: Player, start: int = 0) -> None:
    t, play = ctx.t, ctx.play
    page = await lists.page(play, player, start)
    ctx.outcomes.append(page)
    title = t("history" if play.is_alone else "history-here", name=name_of(t, player))
    rows = lines(game_line(t, row, play.local_time.date()) for row in page.rows)
    shown = (row.game for row in page.rows if play.in_private or not row.game.is_secret(play.now))
    whose = () if player.id == play.player_id else (player.id,)
    opens = in_rows(_open_button(game.id, *whose) for game in shown)
    pages = turns(f"games #{player.id}", page.newer, page.older)
    text = paragraphs(title, rows or t("history-empty"), t("history-how") if opens else "")
    ctx.answer(text, opens + pages + await _other_lists(ctx), replace=bool(start))


async def _other_lists(ctx: Context) -> Keyboard:
    names = ["dailies"] if ctx.play.in_private or ctx.adapter.private_link(LINK_PAYLOAD) else []
    names += ["races"] if await lists.has_past_races(ctx.play) else []
    return in_rows(button(ctx.t, name) for name in names)


async def _dailies_until(ctx: Context, words: str) -> None:
    t, play, today = ctx.t, ctx.play, ctx.play.utc_day
    if not play.in_private:
        _lead_to_private(ctx)
        return
    if not (asked := read_day(words, today) if words else today):
        raise ctx.decline("history-which-day", words=quoted(words, 40))
    last = min(max(asked, date.min + _DAYS_SHOWN), today)
    calendar = await daily_calendar.between(play, last - _DAYS_SHOWN, last)
    days = calendar.days[::-1]
    rows = lines(day_line(t, each, today) for each in days)
    newer = calendar.later and min(calendar.later + _DAYS_SHOWN, today)
    opens = in_rows([await _day_button(ctx, each) for each in days])
    body = paragraphs(rows, t("history-dailies-how")) if rows else t("history-no-dailies")
    text = paragraphs(t("history-dailies"), body)
    ctx.answer(text, opens + turns("dailies", newer, calendar.earlier), replace=bool(words))


def _lead_to_private(ctx: Context) -> None:
    if not (link := ctx.adapter.private_link(LINK_PAYLOAD)):
        raise ctx.decline("history-dailies-privately")
    if ctx.tapped:
        ctx.reply(Ack(ctx.own_t("history-dailies-privately"), link))
    else:
        ctx.answer(lines([ctx.t("history-dailies-privately"), link]))


async def _day_button(ctx: Context, each: CalendarDay) -> Button:
    """Make the button that opens the player's result on a day, or else that day's board."""
    today = ctx.play.utc_day
    label = short_date(ctx.t, each.day, each.day)
    if each.day == today:
        return Button(label, "daily", "primary")
    if each.result and await reach.may_look_back(ctx.play, each.result.game):
        return Button(label, f"open {each.result.game.id}")
    return Button(label, f"daily {each.day}")


def _open_button(subject_id: int, *player_id: int) -> Button:
    return Button(f"#{subject_id}", " ".join(map(str, ("open", subject_id, *player_id))))
